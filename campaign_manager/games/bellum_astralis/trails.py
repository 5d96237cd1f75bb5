"""The longest trade route: the most links that can be walked in a row, using none twice."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush

from campaign_manager.games.bellum_astralis.state import Link

_Groups = frozenset[int]  # each is a bit mask of the open worlds that the chosen links have joined


def networks(links: Iterable[Link]) -> list[list[Link]]:
    """The links, sorted into the sets that hang together."""
    found: list[tuple[set[str], list[Link]]] = []
    for ends in links:
        met = [each for each in found if not each[0].isdisjoint(ends)]
        found = [each for each in found if each[0].isdisjoint(ends)]
        joined = [other for _, others in met for other in others]
        found.append((set(ends).union(*(worlds for worlds, _ in met)), [*joined, ends]))
    return [network for _, network in found]


@lru_cache(1024)
def longest_trail(links: tuple[Link, ...]) -> int:
    return max(map(_longest_in, networks(links)), default=0)


def _longest_in(links: list[Link]) -> int:
    """Links can be walked in one go if they hang together and at most two worlds have an odd number.

    So take or skip each link in turn, always following the choices that could still give the most. Worlds
    whose links are all decided are forgotten, which merges the choices that differ only behind us.
    """
    edges = _in_narrow_order(links)
    last = {end: place for place, ends in enumerate(edges) for end in ends}
    odd = 0
    for a, b in edges:
        odd ^= a | b
    best = 0
    seen: dict[tuple[int, int, int, _Groups], int] = {}
    heap: list[tuple[int, int, int, int, int, _Groups]] = [(-len(edges), 0, 0, odd, 2, frozenset())]
    while heap and -heap[0][0] > best:
        _, back, taken, odd, spare_ends, groups = heappop(heap)
        place = -back
        a, b = edges[place]
        closing = (a if last[a] == place else 0) | (b if last[b] == place else 0)
        apart = [group for group in groups if not group & (a | b)]
        joined = (sum(groups) - sum(apart)) | a | b
        for length, parity, parts in ((taken + 1, odd, [*apart, joined]), (taken, odd ^ (a | b), [*groups])):
            ends = spare_ends - (parity & closing).bit_count()
            still_open = [part & ~closing for part in parts]
            if ends < 0:
                continue
            if 0 in still_open:
                if len(still_open) == 1:  # otherwise a part was left behind, and the trail is in pieces
                    best = max(best, length)
                continue
            parity &= ~closing
            key = (place + 1, parity, ends, frozenset(still_open))
            if place + 1 < len(edges) and seen.get(key, -1) < length:
                seen[key] = length
                # Leaving out a link makes the number of links even at two worlds at most.
                bound = length + len(edges) - place - 1 - max(0, parity.bit_count() - ends + 1) // 2
                heappush(heap, (-bound, -place - 1, length, *key[1:]))
    return best


def _in_narrow_order(links: list[Link]) -> list[tuple[int, int]]:
    """The links as pairs of bits, in an order that keeps few worlds open at a time."""
    beside: defaultdict[str, set[str]] = defaultdict(set)
    for a, b in links:
        beside[a].add(b)
        beside[b].add(a)

    def sweep(start: str) -> tuple[int, dict[str, int]]:
        places, cost, front = {start: 0}, 0, [start]
        unplaced = {world: len(others - {start}) for world, others in beside.items()}

        def widening(world: str) -> tuple[int, int, int, str]:
            met = [other for other in beside[world] if other in places]
            closed = sum(unplaced[other] == 1 for other in met)
            return bool(unplaced[world]) - closed, -len(met), min(map(places.__getitem__, met)), world

        while len(places) < len(beside):
            world = min({o for w in front for o in beside[w] if o not in places}, key=widening)
            places[world] = len(places)
            for other in beside[world]:
                unplaced[other] -= 1
            front = [each for each in (*front, world) if unplaced[each]]
            cost += 4 ** len(front)
        return cost, places

    starts = sorted(beside, key=lambda world: (len(beside[world]), world))[:12]
    places = min(map(sweep, starts), key=lambda swept: swept[0])[1]
    pairs = sorted(sorted((places[a], places[b]), reverse=True) for a, b in links)
    return [(1 << a, 1 << b) for a, b in pairs]

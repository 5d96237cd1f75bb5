"""What can be done with the points that are left."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, miniature_of
from campaign_manager.games.silent_death.fleets.editing import with_skill
from campaign_manager.games.silent_death.fleets.fleet import HIGHEST_SKILL, LOWEST_SKILL, MOST_LINES, Fleet
from campaign_manager.games.silent_death.fleets.legality import limits_of, miniatures_used
from campaign_manager.games.silent_death.fleets.prices import price
from campaign_manager.games.silent_death.pack import Ship

Focus = Literal["even", "piloting", "gunnery"]


class Room:
    """What still fits into a fleet."""

    def __init__(self, fleet: Fleet, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._limits = limits_of(fleet, catalogue)
        self._used = miniatures_used(fleet, catalogue)
        self.points = self._limits.budget - price(fleet, catalogue).total

    def best_skill(self, ship: Ship) -> int:
        """The highest skill level that one more ship's whole crew could have."""
        return min((self.points - ship.bpv) // (2 + ship.gunners), HIGHEST_SKILL)

    def used(self, ship: Ship) -> int:
        use = self._used.get(self._catalogue.miniature_key(ship))
        return use.count if use else 0

    def fits(self, ship: Ship) -> bool:
        return bool(self.fitting([ship]))

    def fitting(self, ships: Iterable[Ship]) -> list[Ship]:
        """The ships of which one more would be legal with the least skilled crew."""
        full = {key for key, use in self._used.items() if use.count >= self._limits.miniatures}
        points, key_of = self.points, self._catalogue.miniature_key
        found = [ship for ship in ships if ship.bpv + LOWEST_SKILL * (2 + ship.gunners) <= points]
        return [ship for ship in found if key_of(ship) not in full] if full else found

    def why_not(self, ship: Ship) -> str:
        """Why one more of a ship would be illegal even with the least skilled crew, or nothing."""
        short = ship.bpv + LOWEST_SKILL * (2 + ship.gunners) - self.points
        if short > 0:
            return f"{counted(short, 'point')} short, even with the greenest crew"
        if self.used(ship) >= self._limits.miniatures:
            return f"The fleet has {self.used(ship)} of the {miniature_of(ship)} miniature already"
        return ""


def spend_the_rest(fleet: Fleet, catalogue: Catalogue, focus: Focus = "even") -> Fleet:
    """Skills that land on the budget, or as near as skills can: the weakest rise, or the best fall.

    A line of several ships is divided only for the last few points.
    """
    left = Room(fleet, catalogue).points
    step = 1 if left > 0 else -1
    lines, left = list(fleet.ships), abs(left)
    prices = [ship.bpv if (ship := catalogue.ship(line.ship)) else None for line in lines]
    while left:
        seats = [
            (step if _is_neglected(seat, focus) else 0, step * skill, -line.count, -step * bpv, index, seat)
            for index, (line, bpv) in enumerate(zip(lines, prices, strict=True))
            for seat, skill in enumerate(line.skills)
            if bpv is not None and (skill < HIGHEST_SKILL if step > 0 else skill > LOWEST_SKILL)
        ]
        whole = [each for each in seats if lines[each[-2]].count <= left]
        if not seats or (not whole and len(lines) >= MOST_LINES):
            break
        index, seat = min(whole or seats)[-2:]
        line = lines[index]
        changed = with_skill(line, seat, line.skills[seat] + step)
        if whole:
            lines[index], left = changed, left - line.count
        else:
            rest = replace(line, count=line.count - left, pilot="")
            lines[index : index + 1], left = [replace(changed, count=left), rest], 0
    return replace(fleet, ships=tuple(lines))


def _is_neglected(seat: int, focus: Focus) -> bool:
    return (focus == "piloting" and seat > 0) or (focus == "gunnery" and seat == 0)

"""What is on the map: worlds, fleets and trade, and what happened there."""

from collections import defaultdict

from campaign_manager.games.bellum_astralis import economy, forces
from campaign_manager.games.bellum_astralis.state import Fleet, Galaxy, Kind, Link, World
from campaign_manager.games.bellum_astralis.views import counters
from campaign_manager.games.bellum_astralis.views.standings import PHASES
from campaign_manager.games.common.words import counted, listed, unaccented
from campaign_manager.journal.records import Record

# Each seat's trade routes, in line widths: the cue beside colour, for grey printers and colour-blind eyes.
DASHES: tuple[tuple[float, ...], ...] = (
    (),
    (4, 2),
    (1, 1.4),
    (5, 1.4, 1, 1.4),
    (8, 2),
    (2, 2),
    (4, 1.2, 1, 1.2, 1, 1.2),
    (1, 3),
)


class WorldRow(Record):
    world: str
    type: Kind
    player: str
    troops: str
    defence: int
    bugs: int
    routes: str
    player_id: str


class FleetRow(Record):
    fleet: str
    player: str
    world: str
    ships: str
    battle_points: int
    moves: int
    troops: str
    space: int
    fleet_id: str
    player_id: str


class TradeLine(Record):
    ends: Link
    seat: int
    live: bool
    lane: int  # its place among those that share the way, from 0


class Happening(Record):
    turn: int
    phase: str
    summary: str
    details: str
    entry_id: str


def dash_of(seat: int) -> tuple[float, ...]:
    return DASHES[seat % len(DASHES)]


def tags(galaxy: Galaxy) -> dict[str, str]:
    """Two letters for each empire's counters and badges, and no two alike."""
    found: dict[str, str] = {}
    for empire in galaxy.empires.values():
        words = [letters for word in empire.name.split() if (letters := "".join(filter(str.isalnum, word)))]
        first, *others = words or [empire.name]
        tag = first[0].upper() + (others[-1][0].upper() if others else first[1:2])
        lettered = [tag[0] + each for each in reversed("".join(words)) if each.upper() != tag[0]]
        numbered = [f"{tag[0]}{n}" for n in range(empire.seat + 1, empire.seat + 2 + len(found))]
        taken = {each.casefold() for each in found.values()}
        found[empire.id] = next(each for each in (tag, *lettered, *numbered) if each.casefold() not in taken)
    return found


def counters_on_left(galaxy: Galaxy) -> set[str]:  # Released name
    """The worlds that have a counter on their left."""
    return {key for key, at in counters.spots(galaxy).items() if min(at.garrison[0], at.fleets[0]) < 0}


def owner_of(galaxy: Galaxy, world: World) -> str:
    empire = galaxy.empires.get(world.owner)
    return (
        "" if empire is None else f"Neutrals, once {empire.name}" if empire.status == "left" else empire.name
    )


def worlds(galaxy: Galaxy) -> list[WorldRow]:
    return [
        WorldRow(
            w.name,
            w.kind,
            owner_of(galaxy, w),
            forces.troops_in_words(w.troops) if w.troops else "",
            forces.defence(w),
            w.bugs,
            ", ".join(sorted(other.name for other in galaxy.neighbours(w.id))),
            w.owner,
        )
        for w in sorted(galaxy.worlds.values(), key=lambda world: unaccented(world.name))
    ]


def fleets(galaxy: Galaxy) -> list[FleetRow]:
    return [
        FleetRow(
            f.name,
            galaxy.empires[f.owner].name,
            galaxy.worlds[f.at].name,
            forces.ships_in_words(f.ships),
            forces.battle_points([f]),
            forces.allowance(galaxy.settings, f),
            forces.troops_in_words(f.troops),
            forces.space(galaxy.settings, f),
            f.id,
            f.owner,
        )
        for f in galaxy.fleets.values()
    ]


def chit_words(fleet: Fleet, tags: dict[str, str]) -> str:
    """What a fleet's counter says: its empire's letters, then its BP and its troops."""
    return f"{tags[fleet.owner]} {forces.battle_points([fleet])}/{len(fleet.troops)}"


def trade_lines(galaxy: Galaxy) -> list[TradeLine]:
    lines, sharing = [], defaultdict[Link, int](int)
    for empire in galaxy.empires.values():
        live = economy.live_trade(galaxy, empire.id) if empire.status == "playing" else ()
        for ends in galaxy.trade[empire.id]:
            lines.append(TradeLine(ends, empire.seat, ends in live, sharing[ends]))
            sharing[ends] += 1
    return lines


def happenings(galaxy: Galaxy) -> list[Happening]:
    return [
        Happening(e.turn, PHASES[e.phase], e.entry.summary, "\n".join(e.entry.details), e.entry.id)
        for e in galaxy.chronicle
    ]


def fleet_in_words(galaxy: Galaxy, fleet: Fleet) -> str:
    figures = f"{forces.battle_points([fleet])} BP, moves {forces.allowance(galaxy.settings, fleet)}"
    ships, troops = forces.ships_in_words(fleet.ships), forces.troops_in_words(fleet.troops)
    return f"{fleet.name}: {ships} ({figures}), {troops}"


def describe(galaxy: Galaxy, key: str) -> str:
    """All there is to know of a world, a line for each thing."""
    world = galaxy.worlds[key]
    routes, vp = counted(len(galaxy.routes[key]), "route"), forces.worth(galaxy.settings, world.kind)
    lines = [f"{world.name}: {world.kind}, {vp} VP, {routes}"]
    lines += [f"Home of {empire.name}" for empire in galaxy.empires.values() if empire.home == key]
    if world.owner:
        troops = forces.troops_in_words(world.troops)
        lines.append(f"{owner_of(galaxy, world)}: {troops}, defence {forces.defence(world)} in all")
    else:
        lines.append(f"Infested: {counted(world.bugs, 'bug')}" if world.bugs else "Nobody holds it")
    lines += [fleet_in_words(galaxy, fleet) for fleet in galaxy.fleets.values() if fleet.at == key]
    for empire, links in galaxy.trade.items():
        if partners := [
            galaxy.worlds[end].name for ends in links if key in ends for end in ends if end != key
        ]:
            lines.append(f"{galaxy.empires[empire].name}'s trade with {listed(partners)}")
    return "\n".join(lines)

"""Each system's control, what every faction still needs for it, and its place on the map."""

import math

from campaign_manager.games.common.words import listed
from campaign_manager.games.factions.grids import Grid, grid_name
from campaign_manager.games.factions.influence import Claim, claims, controller, is_blockaded, why_no_access
from campaign_manager.games.factions.rules.checks import amounts
from campaign_manager.games.factions.state import Fleet, Galaxy, Stock, System
from campaign_manager.journal.records import Record


class SystemLine(Record):
    system: str
    grid: str
    controller: str
    outposts: tuple[str, ...]
    siege: str
    garrisons: tuple[str, ...]
    fleets: tuple[str, ...]
    unclaimed: str
    notes: str
    system_id: str


class ControlLine(Record):
    system: str
    faction: str
    ip: int
    ground_ip: int
    status: str
    needs: int
    needs_not_ground: int
    working: str
    faction_id: str


class Look(Record):
    """What is drawn at one place. Factions are given by their colour's number."""

    deep_space: bool = False
    controller: tuple[int, str] | None = None  # with its name, for initials
    outposts: tuple[int, ...] = ()
    besieger: int | None = None
    subjugated: bool = False
    garrison: bool = False
    fleets: tuple[int, ...] = ()
    goods: bool = False
    battle: bool = False


class Mark(Record):
    id: str  # a system's, or the name of a grid for its deep space
    name: str
    x: float  # in grids: whole numbers are their middles
    y: float
    look: Look
    words: str


def goods_in_words(galaxy: Galaxy, stock: Stock | None) -> str:
    return (
        amounts(stock.rp, stock.credits, *map(galaxy.name_of, stock.items))
        if stock and stock.has_goods
        else ""
    )


def siege_in_words(galaxy: Galaxy, system: str) -> str:
    if not (siege := galaxy.sieges.get(system)):
        return ""
    return f"{'Subjugated' if siege.subjugated else 'Blockaded'} by {galaxy.name_of(siege.fleet)}"


def garrisons_in_words(galaxy: Galaxy, system: System) -> tuple[str, ...]:
    return tuple(
        f"{galaxy.name_of(f)}, Score {g.score}{' (beaten)' if g.beaten else ''}"
        for f, g in system.garrisons.items()
    )


def _outposts(galaxy: Galaxy, found: list[Claim]) -> list[str]:
    return [claim.faction for claim in found if claim.is_outpost(galaxy.settings)]


def _fleets_by_place(galaxy: Galaxy) -> dict[str, list[Fleet]]:
    found: dict[str, list[Fleet]] = {}
    for fleet in galaxy.fleets.values():
        found.setdefault(fleet.system or grid_name(fleet.grid), []).append(fleet)
    return found


def systems(galaxy: Galaxy) -> list[SystemLine]:
    fleets = _fleets_by_place(galaxy)
    return [
        SystemLine(
            system.name,
            grid_name(system.grid),
            galaxy.name_of(controller(galaxy, system)),
            tuple(map(galaxy.name_of, _outposts(galaxy, claims(galaxy, system)))),
            siege_in_words(galaxy, system.id),
            garrisons_in_words(galaxy, system),
            tuple(fleet.name for fleet in fleets.get(system.id, ())),
            goods_in_words(galaxy, system.stocks.get("")),
            system.notes,
            system.id,
        )
        for system in sorted(galaxy.systems.values(), key=lambda system: (system.grid, system.name))
    ]


def control_of(galaxy: Galaxy, system: System, *, everyone: bool = True) -> list[ControlLine]:
    rows = []
    for claim in claims(galaxy, system, everyone=everyone):
        if is_blockaded(galaxy, system.id, claim.faction) and not claim.lacks:
            status = "Outpost under blockade" if claim.reduced else "Control, but an outpost under blockade"
        else:
            status = (
                "Control"
                if not claim.lacks
                else ("Outpost" if claim.ip >= galaxy.settings.outpost_ip else "")
            )
        margin = f"{claim.opposing} opposing + {galaxy.settings.control_margin}"
        if claim.required > claim.opposing + galaxy.settings.control_margin:
            margin = "the campaign's minimum"
        working = (
            f"Control takes {claim.required} IP ({margin}), "
            f"{claim.required_built} of them not from ground units. "
            f"It has {claim.built} from entries and {claim.ground} from ground units."
        )
        name, needs = galaxy.name_of(claim.faction), (claim.lacks, claim.lacks_built)
        rows.append(
            ControlLine(system.name, name, claim.ip, claim.ground, status, *needs, working, claim.faction)
        )
    return rows


def control(galaxy: Galaxy) -> list[ControlLine]:
    return [row for system in galaxy.systems.values() for row in control_of(galaxy, system, everyone=False)]


def needs_in_words(line: ControlLine) -> str:
    if not line.needs:
        return line.status
    share = "none" if line.needs_not_ground == line.needs else f"{line.needs_not_ground} not"
    built = f", {share} from ground units" if line.needs_not_ground else ""
    return f"{'Outpost. ' if line.status else ''}Needs {line.needs} more{built}"


def closed_to(galaxy: Galaxy, system: System) -> dict[str, str]:
    """Why each faction that has no access has none."""
    return {id_: why for id_ in galaxy.factions if (why := why_no_access(galaxy, system, id_))}


def _spot(grid: Grid, place: int, count: int) -> tuple[float, float]:
    if count == 1:
        return grid
    if count <= 5:
        angle = 2 * math.pi * place / count - (2.3 if count % 2 == 0 else math.pi / 2)
        return grid[0] + 0.28 * math.cos(angle), grid[1] + 0.27 * math.sin(angle) + (
            0.03 if count == 3 else 0
        )
    across = math.ceil(math.sqrt(count))
    down, along = divmod(place, across)
    return grid[0] - 0.5 + (along + 0.5) / across, grid[1] - 0.5 + (down + 0.5) / across


def marks(galaxy: Galaxy) -> list[Mark]:
    """What the map shows: every system, and each grid's deep space if it holds fleets or goods."""
    fleets, colour = _fleets_by_place(galaxy), {f.id: f.colour for f in galaxy.factions.values()}
    deep = {f.grid for f in galaxy.fleets.values() if not f.system} | {
        g for g, s in galaxy.adrift.items() if s.has_goods
    }
    found = []
    for grid in sorted({*galaxy.by_grid, *deep}):
        places = (*galaxy.by_grid.get(grid, ()), *([grid_name(grid)] if grid in deep else []))
        for n, id_ in enumerate(places):
            here, system, siege = fleets.get(id_, []), galaxy.systems.get(id_), galaxy.sieges.get(id_)
            held = claims(galaxy, system) if system and system.stocks else []
            holder = held[0].faction if held and held[0].controls else ""
            pile = system.stocks.get("") if system else galaxy.adrift.get(grid)
            look = Look(
                system is None,
                (colour[holder], galaxy.name_of(holder)) if holder else None,
                tuple(colour[faction] for faction in _outposts(galaxy, held)),
                colour[siege.faction] if siege else None,
                bool(siege and siege.subjugated),
                bool(system and any(not garrison.beaten for garrison in system.garrisons.values())),
                tuple(colour[fleet.faction] for fleet in here),
                bool(pile and pile.has_goods),
                any(galaxy.freezing(fleet.id) for fleet in here),
            )
            words = listed([grid_name(grid), *(fleet.name for fleet in here)])
            found.append(
                Mark(id_, system.name if system else "Deep space", *_spot(grid, n, len(places)), look, words)
            )
    return found

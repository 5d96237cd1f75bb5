"""Fleet Commander in the fleet library: its rules, its fleets as chat text, and the builder's edits."""

from msgspec.structs import replace

from campaign_manager.games.common.editing import Renaming
from campaign_manager.games.common.fleets import Chat, ChatLine, FleetRules
from campaign_manager.games.common.words import listed, normalised
from campaign_manager.games.fleet_commander.commanders import PHOEBE
from campaign_manager.games.fleet_commander.fleets import Fleet, Line, check
from campaign_manager.games.fleet_commander.pack import (
    AVATAR_WEAPONS,
    SPECIAL_WEAPON,
    TOP_CLASS,
    Pack,
    Ship,
    assemble,
)
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.games.fleet_commander.tables import TABLES
from campaign_manager.journal.errors import BadInput

_FACING = "Facing a commander"


def with_ship(fleet: Fleet, ship: Ship) -> Fleet:
    """Adds a ship. One with a Special Weapon has a line to itself, so each can carry its own."""
    if ship.ability == SPECIAL_WEAPON:
        return replace(fleet, ships=(*fleet.ships, Line(ship.name, weapon=AVATAR_WEAPONS[0])))
    for at, line in enumerate(fleet.ships):
        if normalised(line.ship) == normalised(ship.name):
            return with_line(fleet, at, replace(line, count=line.count + 1))
    return replace(fleet, ships=(*fleet.ships, Line(ship.name)))


def with_line(fleet: Fleet, at: int, line: Line) -> Fleet:
    """Replaces one of a fleet's lines. A count of 0 removes it."""
    return replace(
        fleet, ships=(*fleet.ships[:at], *([line] if line.count > 0 else []), *fleet.ships[at + 1 :])
    )


def ready_made(empty: Fleet, pack: Pack, settings: Settings) -> Fleet:
    """Fills a fleet for a quick game: the faction's own class-5 ship, then ever smaller ones in turn."""
    ships = [ship for ship in pack.ships if ship.faction in ("", empty.faction)]
    ships.sort(key=lambda ship: (-ship.ship_class, not ship.faction))
    smaller = [ship for ship in ships if ship.ship_class < TOP_CLASS - 1]
    fleet = empty
    for ship in (*ships[:1], *smaller * TOP_CLASS):
        if ship.ship_class <= check(fleet, pack, {}, settings).left:
            fleet = with_ship(fleet, ship)
    return fleet


def _to_chat(fleet: Fleet, pack: Pack) -> Chat:
    facts = {
        "Faction": fleet.faction,
        "Commander": fleet.commander or "",
        "Scenario": SCENARIOS[fleet.scenario].title,
        "Points": "" if fleet.points is None else str(fleet.points),
        _FACING: "yes" if fleet.opponent_has_commander else "",
    }
    return Chat(facts, [ChatLine(n.count, n.ship, (n.weapon,) if n.weapon else ()) for n in fleet.ships])


def _from_chat(chat: Chat) -> Fleet:
    scenario, points = chat.facts.get("Scenario", "Battle"), chat.facts.get("Points", "")
    keys = [key for key, each in SCENARIOS.items() if normalised(scenario) in (key, normalised(each.title))]
    if not keys:
        known = listed((each.title for each in SCENARIOS.values()), "or")
        raise BadInput(f"The pasted fleet's scenario must be {known}, not “{scenario}”.")
    if points and not (points.isdecimal() and len(points) < 4):
        raise BadInput(f"The pasted fleet's points must be a whole number under 1000, not “{points}”.")
    return Fleet(
        faction=chat.facts.get("Faction", ""),
        scenario=keys[0],
        points=int(points) if points else None,
        commander=chat.facts.get("Commander") or None,
        opponent_has_commander=normalised(chat.facts.get(_FACING, "")) == "yes",
        ships=tuple(Line(line.ship, line.count, *line.notes[:1]) for line in chat.lines),
    )


def _renamed(fleet: Fleet, renaming: Renaming) -> Fleet:
    old = normalised(renaming.old)
    return replace(
        fleet,
        ships=tuple(replace(n, ship=renaming.new) if normalised(n.ship) == old else n for n in fleet.ships),
    )


FLEET_RULES = FleetRules[Fleet, Pack](
    fleet=Fleet,
    tables=TABLES,
    catalogue=lambda held: assemble(held.name, held.tables, held.invented),
    blank=lambda pack: Fleet(faction=PHOEBE),
    check=check,
    side=lambda fleet: fleet.faction,
    miniatures=lambda pack: [ship.name for ship in pack.ships],
    to_chat=_to_chat,
    from_chat=_from_chat,
    with_budget=lambda fleet, points: replace(fleet, points=points),
    renamed=_renamed,
)

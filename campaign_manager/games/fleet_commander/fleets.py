"""A fleet as its owner lists it, and what makes it legal."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from campaign_manager.games.common.fleets import AnyFleet, FleetProblem, Owned, Verdict
from campaign_manager.games.common.words import counted, listed, normalised
from campaign_manager.games.fleet_commander.commanders import (
    COMMANDERS,
    FACTIONS,
    commander_named,
    faction_named,
)
from campaign_manager.games.fleet_commander.pack import (
    SPECIAL_WEAPON,
    TOP_CLASS,
    WEAPONS,
    Pack,
    Ship,
    weapon_named,
)
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS, ScenarioKey
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.journal.errors import did_you_mean
from campaign_manager.journal.records import Record

MINIATURES = 2  # of class 5, in the box
MOST_SHIPS = 40  # far over any limit, and as many as a board can list
WAIVABLE = ("points", "variant", "faction-only", "commander-faction", "miniatures")


class Line(Record):
    ship: str
    count: Annotated[int, Meta(ge=1, le=999)] = 1
    weapon: str = ""  # drawn at random when the battle is set up, if left empty


class Fleet(AnyFleet, tag="fleet-commander", kw_only=True):
    faction: str = ""
    scenario: ScenarioKey = "battle"
    points: Annotated[int, Meta(ge=0, le=999)] | None = None  # in a Duel, of reinforcements
    commander: str | None = None
    opponent_has_commander: bool = False
    ships: tuple[Line, ...] = ()

    @property
    def agreed_points(self) -> int:
        return SCENARIOS[self.scenario].points if self.points is None else self.points


def allowances(fleet: Fleet, settings: Settings) -> list[tuple[int, str]]:
    """The lines that add up to the fleet's limit."""
    duel = fleet.scenario == "duel"
    lines = [(TOP_CLASS, "for the class-5 ship")] if duel else []
    lines.append((fleet.agreed_points, "of reinforcements" if duel else "class points"))
    if fleet.opponent_has_commander and not fleet.commander and (not duel or settings.duel_bonus == "added"):
        lines.append((settings.commander_bonus, "against a commander"))
    return lines


def priced(fleet: Fleet, pack: Pack) -> list[tuple[Line, Ship]]:
    """The lines that the pack knows."""
    return [(line, ship) for line in fleet.ships if (ship := pack.ship(line.ship))]


class Hull(Record):
    """One ship of a fleet. Those of a kind are numbered."""

    name: str
    ship: Ship
    weapon: str = ""


def hulls(fleet: Fleet, pack: Pack) -> list[Hull]:
    """Each ship of a fleet, the largest first."""
    each = [(line, ship) for line, ship in priced(fleet, pack) for _ in range(min(line.count, MOST_SHIPS))]
    alike, numbered, found = Counter(ship for _, ship in each), Counter[Ship](), []
    for line, ship in sorted(each, key=lambda pair: -pair[1].ship_class):
        numbered[ship] += 1
        name = f"{ship.name} {numbered[ship]}" if alike[ship] > 1 else ship.name
        found.append(Hull(name, ship, weapon_named(line.weapon)))
    return found


def check(fleet: Fleet, pack: Pack, owned: Owned | None = None, settings: Settings | None = None) -> Verdict:
    settings, lines, duel = settings or Settings(), priced(fleet, pack), fleet.scenario == "duel"
    total = sum(line.count * ship.ship_class for line, ship in lines)
    limit = sum(points for points, _ in allowances(fleet, settings))
    capitals = sum(line.count for line, ship in lines if ship.ship_class == TOP_CLASS)
    problems = [*_leadership(fleet), *_ships(fleet, pack), *_variant(fleet)]
    warnings = list(_advice(fleet, pack, owned or {}))
    if duel and capitals != 1:
        wrong = f"A Duel takes one class-5 ship, and the fleet has {capitals or 'none'}."
        problems.append(FleetProblem("flagship", wrong, "Keep only one." if capitals else "Add one."))
    elif capitals > MINIATURES:
        wrong = f"The fleet has {capitals} class-5 ships, and the box has {MINIATURES} miniatures."
        (problems if settings.miniatures == "enforce" else warnings).append(FleetProblem("miniatures", wrong))
    spent, allowed = total - (TOP_CLASS if duel and capitals > 0 else 0), limit - (TOP_CLASS if duel else 0)
    if spent > allowed:
        what = "The reinforcements come" if duel else "The fleet comes"
        wrong = f"{what} to {spent} class points, {spent - allowed} over the limit of {allowed}."
        problems.append(FleetProblem("points", wrong, "Remove a ship, or take a smaller one."))
    return Verdict(total, limit, tuple(problems), tuple(warnings))


def _leadership(fleet: Fleet) -> Iterator[FleetProblem]:
    if not (faction := faction_named(fleet.faction)):
        wrong = f"There is no faction “{fleet.faction}”." if fleet.faction else "The fleet has no faction."
        yield FleetProblem("faction", wrong, f"Choose {listed(FACTIONS, 'or')}.")
    if not fleet.commander:
        return
    if not (commander := commander_named(fleet.commander)):
        hint = did_you_mean(fleet.commander, (each.name for each in COMMANDERS)).strip()
        yield FleetProblem("commander", f"There is no commander “{fleet.commander}”.", hint)
    elif faction and commander.faction != faction:
        wrong = f"{commander.name} commands only for {commander.faction}."
        yield FleetProblem("commander-faction", wrong, f"Choose one of {faction}'s, or none.")


def _ships(fleet: Fleet, pack: Pack) -> Iterator[FleetProblem]:
    faction = faction_named(fleet.faction)
    if not fleet.ships:
        yield FleetProblem("empty", "The fleet has no ships.", "Add one.")
    if (ships := sum(line.count for line in fleet.ships)) > MOST_SHIPS:
        yield FleetProblem("crowd", f"The fleet has {ships} ships, and a board takes {MOST_SHIPS} a side.")
    for at, line in enumerate(fleet.ships):
        if not (ship := pack.ship(line.ship)):
            hint = did_you_mean(line.ship, (each.name for each in pack.ships)).strip()
            yield FleetProblem("ship", f"The pack has no ship “{line.ship}”, so it counts as 0.", hint, (at,))
            continue
        if faction and ship.faction not in ("", faction):
            wrong = f"Only {ship.faction} fields the {ship.name}."
            yield FleetProblem("faction-only", wrong, "Remove it, or change faction.", (at,))
        if line.weapon and ship.ability != SPECIAL_WEAPON:
            yield FleetProblem("weapon", f"The {ship.name} carries no Special Weapon.", "Take it off.", (at,))
        elif line.weapon and not weapon_named(line.weapon):
            wrong = f"There is no Special Weapon “{line.weapon}”."
            yield FleetProblem("weapon", wrong, f"Choose {listed(WEAPONS, 'or')}.", (at,))


def _variant(fleet: Fleet) -> Iterator[FleetProblem]:
    scenario = SCENARIOS[fleet.scenario]
    least, most = scenario.variants
    if fleet.scenario != "battle" and not least <= fleet.agreed_points <= most:
        unit = "points of reinforcements" if fleet.scenario == "duel" else "class points"
        yield FleetProblem(
            "variant", f"A {scenario.title} takes {least} to {most} {unit}, not {fleet.points}."
        )


def _advice(fleet: Fleet, pack: Pack, owned: Owned) -> Iterator[FleetProblem]:
    if fleet.scenario == "battle" and fleet.agreed_points != (usual := SCENARIOS["battle"].points):
        yield FleetProblem("variant", f"An ordinary battle is {usual} class points a side.")
    needed: Counter[str] = Counter()
    for at, line in enumerate(fleet.ships):
        if ship := pack.ship(line.ship):
            needed[ship.name] += line.count
            if ship.ability == SPECIAL_WEAPON and not line.weapon:
                wrong = f"The {ship.name} has no Special Weapon chosen."
                yield FleetProblem("weapon", wrong, "Pick one, or it is drawn at set-up.", (at,))
    have = {normalised(name): count for name, count in owned.items()}
    for name, count in needed.items() if owned else ():
        if count > (own := have.get(normalised(name), 0)):
            yield FleetProblem("owned", f"It needs {counted(count, f'{name} miniature')}, and you own {own}.")

"""A fleet as its owner lists it, and what makes it legal."""

from collections.abc import Iterator

from campaign_manager.games.common.words import counted, listed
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
from campaign_manager.journal.decision import Problem
from campaign_manager.journal.records import Record
from campaign_manager.journal.requests import did_you_mean

MINIATURES = 2  # of class 5, in the box
MOST_SHIPS = 40  # far over any limit, and as many as the board can list


class Line(Record):
    ship: str
    count: int = 1
    weapon: str = ""  # drawn at random when the battle is set up, if left empty


class Fleet(Record):
    name: str = ""
    faction: str = ""
    scenario: ScenarioKey = "battle"
    points: int | None = None  # in a Duel, of reinforcements. None is the scenario's usual figure.
    commander: str | None = None
    opponent_has_commander: bool = False
    ships: tuple[Line, ...] = ()

    @property
    def agreed_points(self) -> int:
        return SCENARIOS[self.scenario].points if self.points is None else self.points


class Assessment(Record):
    total: int
    limit: int  # of the total, so in a Duel it has the flagship's 5
    working: str  # how the limit is made up
    problems: tuple[Problem, ...]  # those with a code can be waived
    warnings: tuple[str, ...]

    @property
    def legal(self) -> bool:
        return not self.problems


def bonus(fleet: Fleet, settings: Settings) -> int:
    due = fleet.opponent_has_commander and not fleet.commander
    return settings.commander_bonus * (due and (fleet.scenario != "duel" or settings.duel_bonus == "added"))


def priced(fleet: Fleet, pack: Pack) -> list[tuple[Line, Ship]]:
    """The lines that the pack knows."""
    return [(line, ship) for line in fleet.ships if line.count > 0 and (ship := pack.ship(line.ship))]


def assess(fleet: Fleet, pack: Pack, settings: Settings) -> Assessment:
    lines, duel, extra = priced(fleet, pack), fleet.scenario == "duel", bonus(fleet, settings)
    total = sum(line.count * ship.ship_class for line, ship in lines)
    capitals = sum(line.count for line, ship in lines if ship.ship_class == TOP_CLASS)
    allowance = fleet.agreed_points + extra
    parts = [f"{TOP_CLASS} for the flagship"] * duel
    parts += [f"{fleet.agreed_points} {'of reinforcements' if duel else 'class points'}"]
    parts += [f"{extra} for facing a commander without one"] * bool(extra)
    problems = [*_leadership(fleet), *_ships(fleet, pack), *_variant(fleet)]
    warnings = [
        f"{ship.name} has no Special Weapon chosen, so one is drawn when the battle is set up."
        for line, ship in lines
        if ship.ability == SPECIAL_WEAPON and not line.weapon
    ]
    if duel and not capitals:
        problems.append(Problem("A Duel needs one class-5 ship. Add one."))
    elif duel and capitals > 1:
        problems.append(
            Problem(f"A Duel takes one class-5 ship, not {capitals}. Reinforcements are smaller.")
        )
    elif capitals > MINIATURES:
        many = f"The fleet has {capitals} class-5 ships, and the box has {MINIATURES} miniatures."
        if settings.miniatures == "enforce":
            problems.append(Problem(many, "miniatures"))
        else:
            warnings.append(many)
    if (spent := total - TOP_CLASS * (duel and capitals > 0)) > allowance:
        what = "The reinforcements come" if duel else "The fleet comes"
        over = f"{what} to {spent} class points, {spent - allowance} over the limit of {allowance}."
        problems.append(Problem(f"{over} Remove or swap a ship.", "points"))
    if fleet.scenario == "battle" and fleet.agreed_points != (usual := SCENARIOS["battle"].points):
        warnings.append(f"An ordinary battle is {usual} class points a side.")
    limit = allowance + TOP_CLASS * duel
    return Assessment(total, limit, " + ".join(parts), tuple(problems), tuple(dict.fromkeys(warnings)))


def _leadership(fleet: Fleet) -> Iterator[Problem]:
    if not (faction := faction_named(fleet.faction)):
        wrong = f", not “{fleet.faction}”" * bool(fleet.faction)
        yield Problem(f"The faction must be {listed(FACTIONS, 'or')}{wrong}.")
    if not fleet.commander:
        return
    if not (commander := commander_named(fleet.commander)):
        hint = did_you_mean(fleet.commander, (each.name for each in COMMANDERS))
        yield Problem(f"There is no commander “{fleet.commander}”.{hint}")
    elif faction and commander.faction != faction:
        other = f"{commander.name} commands only for {commander.faction}."
        yield Problem(f"{other} Choose one of {faction}'s, or none.", "commander")


def _ships(fleet: Fleet, pack: Pack) -> Iterator[Problem]:
    faction = faction_named(fleet.faction)
    if not fleet.ships:
        yield Problem("The fleet has no ships. Add one.")
    if (ships := sum(line.count for line in fleet.ships)) > MOST_SHIPS:
        yield Problem(
            f"The fleet has {counted(ships, 'ship')}, and {MOST_SHIPS} is the most that a board takes."
        )
    for line in fleet.ships:
        if not (ship := pack.ship(line.ship)):
            hint = did_you_mean(line.ship, (each.name for each in pack.ships))
            yield Problem(f"The pack has no ship “{line.ship}”, so it counts as 0.{hint}")
            continue
        if line.count < 1:
            yield Problem(f"The count of {ship.name} is {line.count}. It must be 1 or more.")
        if faction and ship.faction not in ("", faction):
            yield Problem(
                f"Only {ship.faction} fields the {ship.name}. Remove it, or change faction.", "faction"
            )
        if line.weapon and ship.ability != SPECIAL_WEAPON:
            yield Problem(f"The {ship.name} carries no Special Weapon. Take “{line.weapon}” off it.")
        elif line.weapon and not weapon_named(line.weapon):
            yield Problem(f"A Special Weapon is {listed(WEAPONS, 'or')}, not “{line.weapon}”.")


def _variant(fleet: Fleet) -> Iterator[Problem]:
    scenario = SCENARIOS[fleet.scenario]
    least, most = scenario.variants
    if fleet.scenario != "battle" and not least <= fleet.agreed_points <= most:
        unit = "points of reinforcements" if fleet.scenario == "duel" else "class points"
        yield Problem(
            f"A {scenario.title} takes {least} to {most} {unit}, not {fleet.agreed_points}.", "variant"
        )

"""A board in words and rows. Nothing here gives away a station's weapon, or what a signal hides."""

from collections.abc import Sequence

from campaign_manager.games.common.chances import percent
from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.fleet_commander.actions import Order, SetUp
from campaign_manager.games.fleet_commander.battle import Battle, Special, Unit
from campaign_manager.games.fleet_commander.commanders import AMYCLES
from campaign_manager.games.fleet_commander.effects import TurnSet
from campaign_manager.games.fleet_commander.odds import MARKERS, fires_within
from campaign_manager.games.fleet_commander.pack import BY_HAND
from campaign_manager.games.fleet_commander.rules.squadrons import STATION_SQUADRONS
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS, STATIONS, breaking_point
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.records import Entry, Record

_HORIZONS = (2, 6, 10, 20)


class BattleRow(Record):
    game: str
    scenario: str
    board: str
    players: str
    status: str
    game_id: str


class UnitRow(Record):
    game: str
    player: str
    ship: str
    hull: int | None  # not known of a signal
    where: str


class SquareRow(Record):
    game: str
    square: str
    holds: str


class DiceRow(Record):
    game: str
    player: str
    pool: str
    rolled: str
    stored: str


class ShipRow(Record):
    ship: str
    ship_class: int
    firepower: int
    hull: int
    ability: str
    faction: str
    source: str


def headline(battle: Battle) -> str:
    if ending := battle.ending:
        return "A draw" if ending.winner is None else f"{battle.sides[ending.winner].name} wins"
    return f"{battle.sides[battle.turn.side].name}'s turn" if battle.turn.number else "Setting up"


def status(battle: Battle) -> str:
    if battle.ending:
        return f"{headline(battle)}. {battle.ending.reason}"
    if not battle.turn.number:
        return headline(battle)
    return f"Turn {battle.turn.number}: {battle.sides[battle.turn.side].name} to play"


def whereabouts(battle: Battle, unit: Unit) -> str:
    if unit.fate:
        return unit.fate.capitalize()
    if unit.signal:
        return "Hidden"
    if unit.square:
        return f"Docked {unit.square}" if unit.docked else unit.square
    return "Reserve" if battle.scenario == "duel" and not unit.flagship else "To deploy"


def danger(battle: Battle, side: int) -> str:
    """How near that side is to losing."""
    if battle.scenario == "duel":
        flagship = next(unit for unit in battle.ships(side) if unit.flagship)
        if battle.ending or not any(unit.waiting and not unit.flagship for unit in battle.ships(side)):
            return "Loses with its class-5 ship"
        return (
            "Reinforcements may enter"
            if side in battle.unlocked
            else f"Reinforces at hull {flagship.ship.hull // 2}"
        )
    if battle.scenario == "planet-attack" and battle.sides[side].faction != AMYCLES:
        return f"{sum(special.disabled for special in battle.specials.values())} of {STATIONS} stations lost"
    fielded = battle.fielded(side)
    return f"{battle.points_left(side)} of {fielded} points, beaten at {breaking_point(fielded)}"


def hole_odds(hole: Special, settings: Settings) -> str:
    chances = [(turns, fires_within(turns, hole.markers, settings.special_chance)) for turns in _HORIZONS]
    first, *later = (f"{percent(chance)} within {turns}" for turns, chance in chances if chance)
    within = listed([f"{first} player turns", *later])
    return f"{hole.markers} of {MARKERS} markers. The chance that it fires is {within}."


def about_special(battle: Battle, special: Special, settings: Settings) -> str:
    if special.kind == "black-hole":
        return f"Black Hole: {hole_odds(special, settings)}"
    if special.kind == "other":
        return f"{special.name}: settled at the table. It blocks long-range fire."
    if special.disabled:
        return "Battle Station: disabled."
    if special.defence:
        inside = counted(STATION_SQUADRONS - len(battle.squadrons(special.square)), "squadron")
        return f"Phoebe's Battle Station, with {inside} inside."
    return f"Battle Station: its weapon is {special.weapon if special.fired else 'face down'}."


def about_square(battle: Battle, square: str, settings: Settings) -> list[str]:
    """Describes what a square holds, apart from its ships."""
    lines = [about_special(battle, battle.specials[square], settings)] if square in battle.specials else []
    for seat, side in enumerate(battle.sides):
        for kind, noun in (("mine", "mine"), ("bomb", "Gamma Bomb")):
            if found := sum(
                (t.kind, t.side, t.square) == (kind, seat, square) for t in battle.tokens.values()
            ):
                lines.append(f"{counted(found, noun)} of {side.name}'s.")
    if shelter := battle.sheltered(square):
        lines.append(f"Sanctuary, until {battle.sides[shelter.side].name}'s next turn.")
    return lines


def secrets(battle: Battle, side: int) -> list[str]:
    """What only that player may read."""
    seen = [s for s in battle.specials.values() if side in s.seen and not s.fired]
    weapons = [f"{s.square}: {s.weapon}" for s in seen if s.weapon != BY_HAND]
    hidden = sorted((unit for unit in battle.on_board(side) if unit.signal), key=lambda unit: unit.signal)
    return weapons + [f"{unit.label}: {unit.name}" for unit in hidden]


def battles(season: Season) -> list[BattleRow]:
    return [
        BattleRow(b.code, SCENARIOS[b.scenario].title, b.grid.title, b.billing, status(b), b.id)
        for b in season.battles.values()
    ]


def units(season: Season) -> list[UnitRow]:
    rows = []
    for battle in season.battles.values():
        for seat, side in enumerate(battle.sides):
            own = [unit for unit in battle.units.values() if unit.side == seat]
            rows += [
                UnitRow(battle.code, side.name, u.name, u.hull, whereabouts(battle, u))
                for u in own
                if not u.decoy
            ]
            signals = sorted((unit for unit in own if unit.signal), key=lambda unit: unit.signal)
            rows += [UnitRow(battle.code, side.name, unit.label, None, unit.square) for unit in signals]
    return rows


def squares(season: Season) -> list[SquareRow]:
    return [
        SquareRow(battle.code, square, " ".join(lines))
        for battle in season.battles.values()
        for square in battle.grid.squares
        if (lines := about_square(battle, square, season.settings))
    ]


def dice(season: Season) -> list[DiceRow]:
    return [
        DiceRow(
            battle.code,
            side.name,
            ", ".join(f"{count} {colour}" for colour, count in battle.pool(seat).items()),
            ", ".join(battle.dice[seat].rolled),
            ", ".join(battle.dice[seat].stored),
        )
        for battle in season.running()
        for seat, side in enumerate(battle.sides)
    ]


def ships(season: Season) -> list[ShipRow]:
    return [
        ShipRow(s.name, s.ship_class, s.firepower, s.hull, s.ability, s.faction or "Either", s.source)
        for s in season.pack.ships
    ]


def periods(season: Season, timeline: Sequence[Entry]) -> dict[str, str]:
    """For each entry of play, its battle and turn, such as "G1, turn 3"."""
    found: dict[str, str] = {}
    turns: dict[str, int] = {}
    for entry in timeline:
        if isinstance(entry.action, SetUp):
            turns[game := entry.action.game] = 0
        elif isinstance(entry.action, Order):
            game = entry.action.battle
        else:
            continue
        if fixture := season.club.fixtures.get(game):
            found[entry.id] = f"{fixture.code}, {f'turn {turns[game]}' if turns.get(game) else 'set-up'}"
        turns.update((game, each.turn.number) for each in entry.effects if isinstance(each, TurnSet))
    return found

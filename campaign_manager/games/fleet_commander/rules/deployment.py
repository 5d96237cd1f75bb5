"""Setting the board up: special squares, deployment zones, and a Duel's reinforcements."""

from campaign_manager.games.common.words import counted, listed, normalised, typed_name
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import effects as did
from campaign_manager.games.fleet_commander.battle import Battle, Special, Unit
from campaign_manager.games.fleet_commander.commanders import PHOEBE
from campaign_manager.games.fleet_commander.pack import AVATAR_WEAPONS, BY_HAND
from campaign_manager.games.fleet_commander.rules import turns, weapons
from campaign_manager.games.fleet_commander.rules.play import Play, names
from campaign_manager.games.fleet_commander.rules.signals import shuffled
from campaign_manager.games.fleet_commander.scenarios import CHOSEN_SQUARES, STATIONS
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.journal.decision import Impossible


def stations_owed(battle: Battle) -> int:
    if battle.scenario != "planet-attack":
        return 0
    return STATIONS - sum(special.defence for special in battle.specials.values())


def station_depths(rows: int, settings: Settings) -> range:
    """Phoebe's half, less its deployment zone, in rows from its own edge."""
    return range(1, (rows + (settings.middle_row == "both")) // 2)


def undeployed(battle: Battle, side: int) -> list[Unit]:
    """The ships that must be on the board before the battle begins."""
    return [u for u in battle.ships(side) if u.waiting and (u.flagship or battle.scenario != "duel")]


def place_square(play: Play, order: do.PlaceSquare) -> None:
    battle, square = play.battle, order.square
    side = battle.seat(order.player)
    defence = battle.scenario == "planet-attack" and battle.sides[side].faction == PHOEBE
    if defence:
        _check_defence(play, side, order)
    elif stations_owed(battle):
        raise Impossible(f"{play.name(1 - side)} places Phoebe's two stations first.", "player")
    elif (
        battle.scenario != "battle"
        and sum(s.side == side for s in battle.specials.values()) >= CHOSEN_SQUARES
    ):
        play.decision.object("squares", f"{play.name(side)} has placed the {CHOSEN_SQUARES} squares allowed.")
    if square in battle.specials:
        raise Impossible(f"{square} is a special square already: {battle.specials[square].title}.", "square")
    if battle.at(square):
        raise Impossible(f"{square} holds {names(battle.at(square))}. Choose an empty square.", "square")
    name = typed_name(order.name, "The square's name", "name", 30) if order.kind == "other" else ""
    special = Special(square, order.kind, side, name, defence=defence)
    play.say(f"{play.name(side)} places {special.title} at {square}")
    if order.kind == "station" and not defence:
        weapon = _station_weapon(play, order.weapon)
        where = " on your table. Say which it is when it first fires" if weapon == BY_HAND else ""
        play.tell(f"Its weapon lies face down{where}.")
        play.set_square(special, weapon=weapon)
    else:
        play.set_square(special)


def _check_defence(play: Play, side: int, order: do.PlaceSquare) -> None:
    if order.kind != "station" or not stations_owed(play.battle):
        raise Impossible("In a Planet Attack, Phoebe places its two stations and nothing else.", "kind")
    depths = station_depths(play.grid.rows, play.settings)
    if play.grid.depth(side, order.square) not in depths:
        rows = sorted(play.grid.rows - depth if side else depth + 1 for depth in depths)
        where = f"in Phoebe's half, outside its deployment zone: row {listed(map(str, rows), 'or')}"
        play.decision.object("station-zone", f"A station goes {where}.", "square")


def _station_weapon(play: Play, given: str) -> str:
    if given:
        return BY_HAND if normalised(given) == normalised(BY_HAND) else weapons.named(given)
    # The history shows every die, so the face alone must not tell which weapon it drew.
    (face,) = play.decision.roll("face-down weapon", len(AVATAR_WEAPONS))
    return AVATAR_WEAPONS[(face + shuffled(play, "weapon")) % len(AVATAR_WEAPONS)]


def clear_square(play: Play, order: do.ClearSquare) -> None:
    if not (special := play.battle.specials.get(order.square)):
        raise Impossible(f"{order.square} is no special square.", "square")
    play.put(did.SquareCleared(play.id, order.square))
    play.say(f"{special.title} is taken off {order.square}")


def deploy(play: Play, order: do.Deploy) -> None:
    battle, square = play.battle, order.square
    side, units = battle.seat(order.player), [battle.units[unit] for unit in order.ships]
    if not units or any(unit.side != side for unit in units):
        raise Impossible(f"Choose ships of {play.name(side)}'s fleet.", "ships")
    if battle.turn.number:
        _check_reinforcements(play, side, units)
    elif battle.scenario == "duel" and not all(unit.flagship for unit in units):
        raise Impossible("Only the class-5 ship deploys in a Duel. The others are reinforcements.", "ships")
    if play.grid.depth(side, square):
        zone = f"{play.name(side)}'s deployment zone, which is row {play.grid.home_row(side)}"
        play.decision.object("deployment-zone", f"{square} is outside {zone}.", "square")
    play.check_open(side, square)
    if battle.is_a("black-hole", square):
        raise Impossible(f"{square} is a Black Hole, which destroys whatever enters it.", "square")
    play.say(
        f"{play.name(side)} {'brings in' if battle.turn.number else 'deploys'} {names(units)} at {square}"
    )
    if battle.turn.number:
        play.enter(units, square)
    else:
        play.put(did.Moved(play.id, order.ships, square))


def _check_reinforcements(play: Play, side: int, units: list[Unit]) -> None:
    if placed := [unit for unit in units if not unit.waiting]:
        raise Impossible(f"{names(placed)} cannot be deployed again.", "ships")
    if side not in play.battle.unlocked:
        flagship = next(unit for unit in play.battle.ships(side) if unit.flagship)
        more = flagship.hull - flagship.ship.hull // 2
        raise Impossible(f"Reinforcements wait until {flagship.name} has lost half its hull: {more} more.")
    if side != play.side:
        raise Impossible(f"Reinforcements enter on {play.name(side)}'s own turn.")
    turns.check_step(play, "play")


def begin(play: Play, order: do.Begin) -> None:
    battle = play.battle
    if owed := stations_owed(battle):
        raise Impossible(f"{play.name(battle.side_of(PHOEBE))} has {counted(owed, 'station')} to place.")
    for side in (0, 1):
        if waiting := undeployed(battle, side):
            raise Impossible(f"{play.name(side)} has yet to deploy {names(waiting)}.")
    play.say(f"The battle begins, and {play.name(battle.seat(order.player))} goes first")
    for station in battle.squares_of("station"):
        if station.weapon and (visitors := battle.at(station.square)):
            play.set_square(station, seen=(visitors[0].side,))
    turns.start(play, battle.seat(order.player))

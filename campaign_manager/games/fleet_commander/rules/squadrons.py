"""Interceptor Bays, on a Carrier or on one of Phoebe's stations: launching, drift and the Offensive."""

from itertools import count

from campaign_manager.games.common.words import counted
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import effects as did
from campaign_manager.games.fleet_commander.battle import Battle, Unit
from campaign_manager.games.fleet_commander.pack import BAYS, SQUADRON
from campaign_manager.games.fleet_commander.rules import dice, moves
from campaign_manager.games.fleet_commander.rules.play import Play, names
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Record

CARRIER_SQUADRONS, STATION_SQUADRONS = 6, 3
OFFENSIVE_COST, OFFENSIVE_DAMAGE = 2, 2


class Bays(Record):
    id: str  # the Carrier's, or the station's square
    name: str
    square: str
    capacity: int


def bays_of(battle: Battle, side: int) -> list[Bays]:
    ships = [unit for unit in battle.on_board(side) if unit.ship.ability == BAYS]
    stations = [s for s in battle.specials.values() if s.defence and not s.disabled and s.side == side]
    return [
        *(Bays(unit.id, unit.name, unit.square, CARRIER_SQUADRONS) for unit in ships),
        *(Bays(s.square, f"Station {s.square}", s.square, STATION_SQUADRONS) for s in stations),
    ]


def within_strike(battle: Battle, squadron: Unit) -> list[Unit]:
    """The enemies that it could hit in an Offensive."""
    near = [
        u for u in battle.on_board(1 - squadron.side) if battle.grid.distance(squadron.square, u.square) == 1
    ]
    return [unit for unit in near if not unit.signal and not battle.sheltered(unit.square)]


def _working(play: Play, bays_id: str) -> Bays:
    if bays_id in play.battle.units:
        play.able(bays_id, "use its bays", "bays")
    if found := next((bays for bays in bays_of(play.battle, play.side) if bays.id == bays_id), None):
        return found
    what = play.battle.units[bays_id].label if bays_id in play.battle.units else bays_id
    raise Impossible(f"{what} has no working {BAYS} of {play.name(play.side)}'s.", "bays")


def launch(play: Play, order: do.Launch) -> None:
    bays, square = _working(play, order.bays), order.square
    if len(play.battle.squadrons(bays.id)) >= bays.capacity:
        raise Impossible(f"{bays.name} has all its {bays.capacity} squadrons out.", "bays")
    spent = dice.one_red(play, order.dice, (bays.square, square), "A launch")
    if play.grid.distance(bays.square, square) > 1:
        play.decision.object(
            "range", f"A die points to a square beside {bays.square}, and {square} is not one."
        )
    play.check_open(play.side, square)
    taken = {unit.name for unit in play.battle.on_board(play.side)}
    name = next(name for number in count(1) if (name := f"{SQUADRON.name} {number}") not in taken)
    squadron = Unit(play.decision.new_id("squadron"), play.side, name, SQUADRON, home=bays.id)
    play.say(f"{play.name(play.side)}'s {bays.name} launches a squadron to {square}")
    dice.use(play, spent)
    play.put(did.Added(play.id, squadron))
    play.enter([squadron], square)


def drift(play: Play, order: do.Drift) -> None:
    units = play.together(order.ships, play.side)
    for unit in units:
        if not unit.squadron:
            raise Impossible(f"Only squadrons drift, and {unit.label} is not one.", "ships")
        if unit.id in play.battle.turn.done:
            raise Impossible(f"{unit.label} has drifted already this turn.", "ships")
    if play.grid.distance(units[0].square, order.square) != 1:
        raise Impossible(
            f"A drift is one square, and {order.square} is not next to {units[0].square}.", "square"
        )
    moves.route(play, units, order.square)
    play.say(f"{play.name(play.side)} drifts {names(units)} from {units[0].square} to {order.square}")
    play.dealt_with(*order.ships)
    play.enter(units, order.square)


def offensive(play: Play, order: do.Offensive) -> None:
    bays = _working(play, order.bays)
    if not (squadrons := play.battle.squadrons(bays.id)):
        raise Impossible(f"{bays.name} has no squadron out.", "bays")
    dice.pay_specials(play, order.dice, OFFENSIVE_COST, "An Offensive")
    hits: dict[Unit, int] = {}
    for squadron_id, target_id in order.targets.items():
        squadron, target = play.battle.units[squadron_id], play.face_up(target_id, 1 - play.side, "targets")
        if squadron not in squadrons:
            raise Impossible(f"{squadron.label} is not one of {bays.name}'s squadrons.", "targets")
        if play.grid.distance(squadron.square, target.square) != 1:
            raise Impossible(
                f"{target.label} is not next to {squadron.label}, at {squadron.square}.", "targets"
            )
        play.check_targetable(target.square, "targets")
        hits[target] = hits.get(target, 0) + OFFENSIVE_DAMAGE
    striking = counted(len(order.targets), "squadron")
    play.say(f"{play.name(play.side)}'s {bays.name} orders an Offensive with {striking}")
    for target, damage in hits.items():
        play.hurt([target], damage)
    if play.battle.barring(play.side, bays.square):
        play.put(*[did.Removed(play.id, unit.id) for unit in squadrons])
        play.tell(f"The enemy holds {bays.square}, so the squadrons go back inside the station.")
    else:
        play.tell(f"Every squadron returns to {bays.square}.")
        play.enter(squadrons, bays.square)

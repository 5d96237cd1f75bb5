"""Moving. A blue die moves ships one square the way it points, or further with Ion Propulsion."""

from collections.abc import Sequence

from campaign_manager.games.common.words import counted
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle, Unit
from campaign_manager.games.fleet_commander.commanders import SAO
from campaign_manager.games.fleet_commander.energy import face_of
from campaign_manager.games.fleet_commander.grid import FAR
from campaign_manager.games.fleet_commander.pack import ION
from campaign_manager.games.fleet_commander.rules import dice
from campaign_manager.games.fleet_commander.rules.play import Play, names
from campaign_manager.journal.decision import Impossible

ABILITY_RANGE = 2


def ability_range(battle: Battle, side: int, spent: Sequence[str]) -> int:
    """The range of Ion Propulsion and Multipoint Weapons."""
    return ABILITY_RANGE + (battle.sides[side].leader is SAO and "multi" in map(face_of, spent))


def dice_for(play: Play, chosen: Sequence[str] | None, colour: str, start: str, end: str) -> Sequence[str]:
    """The dice chosen, or one that fits. Past an ability's usual range, that is Sao's multi face."""
    if chosen is not None:
        return chosen
    far = play.grid.distance(start, end) > ABILITY_RANGE
    return dice.fitting(play, colour, "multi" if far else play.grid.heading(start, end))


def route(play: Play, units: Sequence[Unit], end: str, field: str = "square") -> list[str]:
    """The squares that units moving by choice would enter, once nothing is found to stop them."""
    start, side = units[0].square, units[0].side
    if docked := [unit for unit in units if unit.docked]:
        raise Impossible(f"{names(docked)} is docked. It can undock as its turn starts.", field)
    if start == end:
        raise Impossible(f"That is {start} itself. Choose another square.", field)
    if not play.grid.heading(start, end) and play.grid.distance(start, end) != FAR:
        raise Impossible(f"{end} is on no straight line from {start}. Enter the move a leg at a time.", field)
    squares = [*(step[0] for step in play.grid.between(start, end)), end]
    for square in squares:
        play.check_open(side, square, field)
        if play.settings.hole_entry == "forbidden" and play.battle.is_a("black-hole", square):
            raise Impossible(f"This club lets no ship fly into a Black Hole, and {square} is one.", field)
    return squares


def travel(play: Play, units: Sequence[Unit], squares: Sequence[str]) -> None:
    for square in squares:
        if all(unit.squadron for unit in units):
            return
        play.enter(units, square)
        units = play.alive(units)


def escorted(play: Play, unit_ids: Sequence[str], side: int, field: str = "ships") -> list[Unit]:
    units = play.together(unit_ids, side, field)
    if all(unit.squadron for unit in units):
        raise Impossible("Apart from their drift, squadrons move only with a ship of their square.", field)
    return units


def reach_of(play: Play, units: Sequence[Unit], spent: Sequence[str]) -> int:
    """How many squares one die moves them."""
    nimble = all(unit.squadron or unit.signal or unit.ship.ability == ION for unit in units)
    return ability_range(play.battle, units[0].side, spent) if nimble else 1


def too_far(squares: int, reach: int, spent: Sequence[str]) -> str:
    is_too_far = squares > reach * max(1, len(spent))
    return f"That is {squares} squares for {counted(len(spent), 'die', 'dice')}." if is_too_far else ""


def move(play: Play, order: do.Move) -> None:
    units = escorted(play, order.ships, play.side)
    start, squares = units[0].square, route(play, units, order.square)
    spent = dice_for(play, order.dice, "blue", start, order.square)
    if (
        order.dice is None
        and play.settings.unpaid_orders == "refused"
        and len(squares) > reach_of(play, units, spent)
    ):
        needed = -(-len(squares) // reach_of(play, units, ()))
        spent = dice.fitting(play, "blue", play.grid.heading(start, order.square), count=needed)
    play.say(f"{play.name(play.side)} moves {names(units)} from {start} to {order.square}")
    dice.use(play, spent)
    reach = reach_of(play, units, spent)
    if play.grid.distance(start, order.square) == FAR:
        play.decision.warn("Crossing between zones is settled at the table.")
    elif fault := dice.misfit(play, play.side, spent, "blue", (start, order.square), "A move") or too_far(
        len(squares), reach, spent
    ):
        dice.insist(play, fault)
    elif len(squares) > ABILITY_RANGE and reach > ABILITY_RANGE:
        play.tell(f"{SAO.name}'s multi face stretches {ION} to {reach}.")
    travel(play, units, squares)


def leave(play: Play, order: do.Leave) -> None:
    units = escorted(play, order.ships, play.side)
    play.say(f"{play.name(play.side)} takes {names(units)} out of the Combat Zone")
    play.tell("A ship that has left counts as lost.")
    play.set_turn(used_dice=True)
    for each in units:
        for unit in play.alive([each]):
            play.lose(unit, "left")

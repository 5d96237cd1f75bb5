"""Which rule decides each order, and when it may be given."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.fleet_commander import orders
from campaign_manager.games.fleet_commander.battle import Battle, Step
from campaign_manager.games.fleet_commander.rules import (
    attacks,
    deployment,
    dice,
    moves,
    signals,
    squadrons,
    squares,
    turns,
    victory,
    weapons,
)
from campaign_manager.games.fleet_commander.rules.play import Play
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.journal.decision import Decision, Impossible

_Rules = dict[type[orders.Order], Callable[[Play, Any], None]]

_SET_UP: _Rules = {
    orders.PlaceSquare: deployment.place_square,
    orders.ClearSquare: deployment.clear_square,
    orders.Begin: deployment.begin,
}
_IN_TURN: dict[Step, _Rules] = {
    "drift": {orders.Drift: squadrons.drift},
    "bomb": {orders.Explode: weapons.explode},
    "holes": {orders.RollHole: squares.roll_hole},
    "dock": {orders.Dock: squares.dock, orders.Undock: squares.undock},
    "play": {
        orders.RollDice: dice.roll,
        orders.Store: dice.store,
        orders.Move: moves.move,
        orders.Leave: moves.leave,
        orders.Attack: attacks.attack,
        orders.Launch: squadrons.launch,
        orders.Offensive: squadrons.offensive,
        orders.Fire: weapons.fire,
        orders.LiftMine: weapons.lift_mine,
        orders.EndTurn: turns.end_turn,
    },
}
_AT_ANY_STEP: _Rules = {
    orders.CarryOn: turns.carry_on,
    orders.Spend: dice.spend,
    orders.Drain: dice.drain,
    orders.Camouflage: signals.camouflage,
    orders.Reveal: signals.reveal,
    orders.Referee: victory.referee,
    orders.Concede: victory.concede,
}
_STEP_OF = {kind: step for step, rules in _IN_TURN.items() for kind in rules}
ORDERS: _Rules = {
    **_SET_UP,
    orders.Deploy: deployment.deploy,
    **{kind: rule for rules in _IN_TURN.values() for kind, rule in rules.items()},
    **_AT_ANY_STEP,
}
# These come between two shots, or before a camouflage, without using the chance up.
_ASIDES = (orders.Reveal, orders.Referee, orders.Spend)


def decide_order(battle: Battle, settings: Settings, order: orders.Order, decision: Decision) -> Battle:
    """The board as the order would leave it."""
    kind, play = type(order), Play(battle, settings, decision)
    if battle.ending:
        raise Impossible(f"{battle.code} is over. Undo its last action to play on.")
    if battle.turn.number and kind in _SET_UP:
        raise Impossible("The set-up is over: the battle has begun.")
    if not battle.turn.number and kind not in _SET_UP and kind is not orders.Deploy:
        raise Impossible("The battle has not begun. Finish the set-up first.")
    if kind in _STEP_OF:
        turns.check_step(play, _STEP_OF[kind])
    if kind not in _ASIDES:
        play.offer(None)
    ORDERS[kind](play, order)
    if play.battle.turn.number:
        victory.settle(play)
    if not play.battle.ending:
        turns.advance(play)
    return play.battle

"""Which rule decides each order, and when it may be given."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.fleet_commander import actions as do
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

_Rules = dict[type[do.Order], Callable[[Play, Any], None]]

_SET_UP: _Rules = {
    do.PlaceSquare: deployment.place_square,
    do.ClearSquare: deployment.clear_square,
    do.Begin: deployment.begin,
}
_IN_TURN: dict[Step, _Rules] = {
    "drift": {do.Drift: squadrons.drift},
    "bomb": {do.Explode: weapons.explode},
    "holes": {do.RollHole: squares.roll_hole},
    "dock": {do.Dock: squares.dock, do.Undock: squares.undock},
    "play": {
        do.RollDice: dice.roll,
        do.Store: dice.store,
        do.Move: moves.move,
        do.Leave: moves.leave,
        do.Attack: attacks.attack,
        do.Launch: squadrons.launch,
        do.Offensive: squadrons.offensive,
        do.Fire: weapons.fire,
        do.LiftMine: weapons.lift_mine,
        do.EndTurn: turns.end_turn,
    },
}
_AT_ANY_STEP: _Rules = {
    do.CarryOn: turns.carry_on,
    do.Spend: dice.spend,
    do.Drain: dice.drain,
    do.Camouflage: signals.camouflage,
    do.Reveal: signals.reveal,
    do.Referee: victory.referee,
    do.Concede: victory.concede,
}
_STEP_OF = {kind: step for step, rules in _IN_TURN.items() for kind in rules}
ORDERS: _Rules = {
    **_SET_UP,
    do.Deploy: deployment.deploy,
    **{kind: rule for rules in _IN_TURN.values() for kind, rule in rules.items()},
    **_AT_ANY_STEP,
}
# These come between two shots, or before a camouflage, without using the chance up.
_ASIDES = (do.Reveal, do.Referee, do.Spend)


def decide_order(battle: Battle, settings: Settings, order: do.Order, decision: Decision) -> Battle:
    """Decides an order, and returns the board as the order would leave it."""
    kind, play = type(order), Play(battle, settings, decision)
    if battle.ending:
        raise Impossible(f"{battle.code} is over. Undo its last action to play on.")
    if battle.turn.number and kind in _SET_UP:
        raise Impossible("The set-up is over: the battle has begun.")
    if not battle.turn.number and kind not in _SET_UP and kind is not do.Deploy:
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

"""A turn's start runs in order: drift, Sanctuary ends, bombs, Black Holes, docking. Empty steps pass."""

from typing import get_args

from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle, Dice, Step, Turn
from campaign_manager.games.fleet_commander.effects import DiceSet, TurnSet
from campaign_manager.games.fleet_commander.rules import signals
from campaign_manager.games.fleet_commander.rules.play import Play
from campaign_manager.journal.decision import Impossible

STEPS: tuple[Step, ...] = get_args(Step)
_FIRST = {
    "drift": "drift the squadrons, or leave them",
    "bomb": "roll for the Gamma Bomb",
    "holes": "roll for the Black Hole",
    "dock": "dock or undock, or leave the bays as they are",
}
_NOT_NOW = {
    "drift": "Squadrons drift only as their owner's turn starts.",
    "bomb": "No Gamma Bomb is due to explode.",
    "holes": "No Black Hole is waiting for its roll.",
    "dock": "Ships dock and undock only as their owner's turn starts, at the station in their square.",
}


def outstanding(battle: Battle, step: Step) -> list[str]:
    """What a step has yet to deal with: squadrons for the drift, and otherwise squares."""
    side, found = battle.turn.side, []
    if step == "drift":
        found = [unit.id for unit in battle.on_board(side) if unit.squadron]
    elif step == "bomb":
        return [token.square for token in battle.tokens_of("bomb", side)]
    elif step == "holes":
        found = [hole.square for hole in battle.squares_of("black-hole")]
    elif step == "dock":
        manned = {unit.square for unit in battle.on_board(side) if not unit.squadron}
        found = [station.square for station in battle.squares_of("station") if station.square in manned]
    return [subject for subject in found if subject not in battle.turn.done]


def check_step(play: Play, step: Step) -> None:
    now = play.battle.turn.step
    if STEPS.index(now) < STEPS.index(step):
        raise Impossible(f"{play.name(play.side)}'s turn is still starting. First {_FIRST[now]}.")
    if now != step:
        raise Impossible(_NOT_NOW[step])


def due(play: Play, square: str, what: str) -> str:
    """The square that this step's roll is for: the one named, or else the first."""
    squares = outstanding(play.battle, play.battle.turn.step)
    if square and square not in squares:
        raise Impossible(f"No {what} is waiting at {square}. Roll for {listed(squares, 'or')}.", "square")
    return square or squares[0]


def start(play: Play, side: int) -> None:
    play.put(TurnSet(play.id, Turn(play.battle.turn.number + 1, side, STEPS[0])))


def advance(play: Play) -> None:
    step = play.battle.turn.step
    while step != "play" and not outstanding(play.battle, step):
        if step == "sanctuary":
            for token in play.battle.tokens_of("sanctuary", play.side):
                play.lift([token])
                play.tell(f"The Sanctuary at {token.square} ends.")
        step = STEPS[STEPS.index(step) + 1]
    if step != play.battle.turn.step:
        play.set_turn(step=step, done=())


def carry_on(play: Play, order: do.CarryOn) -> None:
    step = play.battle.turn.step
    if step not in ("drift", "dock"):
        check_step(play, "play")
        raise Impossible("The start of the turn is over already.")
    play.say(
        f"{play.name(play.side)} {'is done drifting' if step == 'drift' else 'leaves the bays as they are'}"
    )
    play.set_turn(step=STEPS[STEPS.index(step) + 1], done=())


def end_turn(play: Play, order: do.EndTurn) -> None:
    turn, dice = play.battle.turn, play.battle.dice[play.side]
    play.say(f"{play.name(turn.side)} ends the turn")
    if dice.rolled:
        play.put(DiceSet(play.id, turn.side, Dice(stored=dice.stored)))
        play.tell(f"Back to the pool: {listed(dice.rolled)}.")
    if not turn.used_dice:
        signals.offer_camouflage(play, turn.side)
    start(play, 1 - turn.side)

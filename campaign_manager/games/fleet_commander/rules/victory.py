"""What is checked after each whole action, and the two ways that the players overrule the board."""

from campaign_manager.games.common.words import counted, typed_name
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import effects as did
from campaign_manager.games.fleet_commander.battle import Battle, Ending
from campaign_manager.games.fleet_commander.commanders import AMYCLES
from campaign_manager.games.fleet_commander.rules.play import Play
from campaign_manager.games.fleet_commander.scenarios import breaking_point
from campaign_manager.journal.decision import Impossible


def why_beaten(battle: Battle, side: int) -> str:
    name = battle.sides[side].name
    if battle.scenario == "duel":
        lost = next((unit for unit in battle.ships(side) if unit.flagship and unit.fate), None)
        return f"{name}'s {lost.name} {'has left' if lost.fate == 'left' else 'is destroyed'}" if lost else ""
    if battle.scenario == "planet-attack" and battle.sides[side].faction != AMYCLES:
        standing = any(special.defence and not special.disabled for special in battle.specials.values())
        return "" if standing else "Both stations are disabled"
    left, fielded = battle.points_left(side), battle.fielded(side)
    return (
        f"{name} is down to {left} of {counted(fielded, 'class point')}"
        if left <= breaking_point(fielded)
        else ""
    )


def settle(play: Play) -> None:
    battle = play.battle
    if battle.ending:
        return
    beaten = [why_beaten(battle, side) for side in (0, 1)]
    if any(beaten):
        _end(play, None if all(beaten) else beaten.index(""), ". ".join(filter(None, beaten)))
        return
    for unit in list(battle.units.values()):
        if unit.flagship and unit.side not in battle.unlocked and 2 * unit.damage >= unit.ship.hull:
            play.put(did.Unlocked(play.id, unit.side))
            play.tell(f"{play.name(unit.side)} may now bring in reinforcements.")


def _end(play: Play, winner: int | None, reason: str) -> None:
    play.put(did.Ended(play.id, Ending(winner, reason)))
    play.tell(f"{reason}: {'a draw' if winner is None else f'{play.name(winner)} wins'}.")


def concede(play: Play, order: do.Concede) -> None:
    loser = None if order.player is None else play.battle.seat(order.player)
    reason = "The players agree to stop" if loser is None else f"{play.name(loser)} concedes"
    play.say(reason)
    _end(play, None if loser is None else 1 - loser, reason)


def referee(play: Play, order: do.Referee) -> None:
    """Sets a ship's hull or square. A lost ship comes back if it is given a square."""
    unit, reason = play.battle.units[order.ship], typed_name(order.reason, "The reason", "reason")
    if unit.signal:
        raise Impossible("That ship is hidden. Pick its signal alone, and turn it over first.", "ship")
    hull, square = unit.hull if order.hull is None else order.hull, order.square or unit.square
    if not 0 <= hull <= unit.ship.hull:
        raise Impossible(f"{unit.name}'s hull is from 0 to {unit.ship.hull}, not {hull}.", "hull")
    if not square or (not unit.square and not hull):
        raise Impossible(f"{unit.name} is off the board. Give it a square, and some hull.", "square")
    if (hull, square) == (unit.hull, unit.square):
        raise Impossible("Change its hull or its square.")
    play.say(f"The referee edits {play.whose(unit)}: {reason}")
    if hull > unit.hull:
        play.put(did.Damaged(play.id, unit.id, unit.hull - hull))
        play.tell(f"Its hull is now {hull} of {unit.ship.hull}.")
    if square != unit.square:
        play.check_open(unit.side, square)
        play.tell(f"It goes to {square}.")
        play.enter([unit], square)
    play.hurt([unit], max(0, unit.hull - hull))

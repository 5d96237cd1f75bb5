"""Ilya's camouflage. How signals are scouted is the base game's business, so the players turn them over."""

from hashlib import sha256

from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import effects as did
from campaign_manager.games.fleet_commander.battle import Opening, Unit
from campaign_manager.games.fleet_commander.commanders import ILYA
from campaign_manager.games.fleet_commander.pack import DECOY
from campaign_manager.games.fleet_commander.rules.play import Play
from campaign_manager.journal.decision import Impossible


def shuffled(play: Play, subject: str) -> int:
    """A number that nobody at the table can work out, since entries' ids are never shown."""
    return int.from_bytes(sha256(play.decision.new_id(subject).encode()).digest()[:4])


def _hideable(play: Play, side: int, square: str) -> list[Unit]:
    return [
        u for u in play.battle.on_board(side) if square in ("", u.square) and not (u.squadron or u.docked)
    ]


def offer_camouflage(play: Play, side: int, square: str = "") -> None:
    if play.battle.sides[side].leader is ILYA and _hideable(play, side, square):
        play.offer(Opening("camouflage", side, square))
        play.tell(f"{ILYA.name} may now camouflage {square or 'a square'}.")


def camouflage(play: Play, order: do.Camouflage) -> None:
    opening = play.before
    if opening is None or opening.kind != "camouflage":
        raise Impossible(
            f"{ILYA.name} camouflages just after reacting with a special, a Drain, or a diceless turn."
        )
    side = opening.side
    if opening.subject not in ("", order.square):
        raise Impossible(f"Only the attacked square, {opening.subject}, can be camouflaged now.", "square")
    if not (ships := _hideable(play, side, order.square)):
        raise Impossible(f"{play.name(side)} has no ship to hide at {order.square}.", "square")
    decoy = Unit(play.decision.new_id("decoy"), side, DECOY.name, DECOY, square=order.square)
    play.put(did.Added(play.id, decoy))
    taken = {unit.signal for unit in play.battle.units.values() if unit not in ships}
    free = (number for number in range(1, len(play.battle.units) + 1) if number not in taken)
    for unit in sorted([*ships, decoy], key=lambda unit: shuffled(play, unit.id)):
        play.put(did.Signalled(play.id, unit.id, next(free)))
    play.say(f"{play.name(side)} camouflages {order.square}")
    play.tell(f"It now holds {len(ships) + 1} signals, one of them a new decoy.")


def reveal(play: Play, order: do.Reveal) -> None:
    units = [play.battle.units[unit] for unit in order.ships]
    if not units or not all(unit.signal for unit in units):
        raise Impossible("Choose a signal to turn over.", "ships")
    play.say(f"{listed(unit.label for unit in units)} {'is' if len(units) == 1 else 'are'} turned over")
    for unit in units:
        play.tell(f"{unit.label} was {'a decoy' if unit.decoy else unit.name}.")
        play.put(did.Removed(play.id, unit.id) if unit.decoy else did.Signalled(play.id, unit.id, 0))

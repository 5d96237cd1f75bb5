"""The pool, the roll, the Command Board, and paying with dice."""

from collections import Counter
from collections.abc import Sequence

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import energy
from campaign_manager.games.fleet_commander.battle import Battle, Dice, Unit
from campaign_manager.games.fleet_commander.commanders import AROP
from campaign_manager.games.fleet_commander.effects import DiceSet
from campaign_manager.games.fleet_commander.energy import colour_of, face_of
from campaign_manager.games.fleet_commander.rules import signals
from campaign_manager.games.fleet_commander.rules.play import Play
from campaign_manager.journal.decision import Impossible

_EXCEPTION = "An exception: the dice do not allow it."
_REACTION_COLOURS = {"shields": "green", "counter-attack": "red", "withdrawal": "blue"}


def throw(play: Play, purpose: str, count: int, typed: Sequence[str] | None) -> list[str]:
    pips = None if typed is None else [energy.pips(face) for face in typed]
    sides = play.decision.roll(purpose, len(energy.SIDES), count, typed=pips, by=play.name(play.side))
    return [energy.SIDES[side - 1] for side in sides]


def roll(play: Play, order: do.RollDice) -> None:
    turn, name = play.battle.turn, play.name(play.side)
    colours = turn.reroll or order.colours
    if not turn.reroll:
        if turn.rolled:
            raise Impossible(f"{name} has rolled already this turn.")
        if len(colours) != energy.ROLLED_A_TURN:
            raise Impossible(f"A turn's roll is {energy.ROLLED_A_TURN} dice, not {len(colours)}.", "colours")
    pool = play.battle.pool(play.side)
    for colour, wanted in Counter(colours).items():
        if wanted > pool[colour]:
            left = counted(pool[colour], f"{colour} die", f"{colour} dice")
            raise Impossible(f"{name}'s pool has {left}, not {wanted}. Choose another colour.", "colours")
    play.say(f"{name} rolls {listed(colours)}")
    faces = throw(play, "energy", len(colours), order.faces)
    rolled = tuple(f"{colour} {face}" for colour, face in zip(colours, faces, strict=True))
    dice = play.battle.dice[play.side]
    play.put(DiceSet(play.id, play.side, Dice(dice.rolled + rolled, dice.stored)))
    play.set_turn(reroll=(), rolled=turn.rolled or not turn.reroll)
    play.say(f"{name} {'rerolls: ' if turn.reroll else 'rolls '}{listed(rolled)}")


def worth_storing(battle: Battle) -> tuple[str, ...]:
    """As many of the rolled dice as the Command Board has room for, the rarest faces first."""
    leader, dice = battle.sides[battle.turn.side].leader, battle.dice[battle.turn.side]
    kept: tuple[str, ...] = ()
    for die in sorted(dice.rolled, key=lambda die: (face_of(die) != "special", face_of(die) != "multi")):
        if leader.slots((*dice.stored, *kept, die)) is not None:
            kept += (die,)
    return kept


def store(play: Play, order: do.Store) -> None:
    dice, name = play.battle.dice[play.side], play.name(play.side)
    if not order.dice:
        raise Impossible("Choose the rolled dice to store.", "dice")
    if lacking := Counter(order.dice) - Counter(dice.rolled):
        raise Impossible(f"{name} has no newly rolled {listed(lacking)} to store.", "dice")
    leader, stored = play.battle.sides[play.side].leader, dice.stored + order.dice
    if leader.slots(stored) is None:
        raise Impossible(f"The Command Board holds {leader.storage}. Return a stored die first.", "dice")
    rolled = tuple((Counter(dice.rolled) - Counter(order.dice)).elements())
    play.put(DiceSet(play.id, play.side, Dice(rolled, stored)))
    play.say(f"{name} stores {listed(order.dice)}")


def pay(
    play: Play, side: int, spent: Sequence[str], field: str = "dice", *, stored_first: bool = False
) -> None:
    """Returns spent dice to the pool. Of two alike, the newly rolled one goes."""
    rolled, stored = list(play.battle.dice[side].rolled), list(play.battle.dice[side].stored)
    for die in spent:
        holder = next((h for h in ((stored, rolled) if stored_first else (rolled, stored)) if die in h), None)
        if holder is None:
            raise Impossible(f"{play.name(side)} has no {die} die to spend.", field)
        holder.remove(die)
    if spent:
        play.put(DiceSet(play.id, side, Dice(tuple(rolled), tuple(stored))))


def use(play: Play, spent: Sequence[str]) -> None:
    """Pays for the active player's order. One entered without a die has still used one at the table."""
    pay(play, play.side, spent)
    play.set_turn(used_dice=True)
    if spent:
        play.tell(f"Spends {listed(spent)}.")


def fitting(
    play: Play, colour: str, heading: str, *, any_face: bool = False, count: int = 1
) -> tuple[str, ...]:
    """The least valuable dice of that colour that point the right way. There may be too few."""
    held = [die for die in play.battle.dice[play.side].held if colour_of(die) == colour]
    # Where misfits are refused, a special that fits is better than a face that does not.
    others = energy.FACES[:: -1 if play.settings.unpaid_orders == "refused" else 1] if any_face else ()
    faces = dict.fromkeys((heading, "multi", *others))
    return tuple(die for face in faces for die in held if face_of(die) == face)[:count]


def for_reaction(battle: Battle, reaction: do.Reaction, target: Unit, towards: str) -> str:
    """The least valuable stored die that pays for a reaction, or nothing. A special is left to its owner."""
    any_way = reaction == "shields" or not towards
    faces = energy.DIRECTIONAL if any_way else (battle.grid.heading(target.square, towards),)
    wanted = (f"{_REACTION_COLOURS.get(reaction)} {face}" for face in (*faces, "multi"))
    return next((die for die in wanted if die in battle.dice[target.side].stored), "")


def insist(play: Play, fault: str, field: str = "dice") -> None:
    """Something that the dice do not allow. The club's setting says whether it needs a referee."""
    if play.settings.unpaid_orders == "refused":
        play.decision.object("unpaid", fault, field)
    else:
        play.decision.warn(fault)
    if _EXCEPTION not in play.decision.details:
        play.tell(_EXCEPTION)


def misfit(
    play: Play, side: int, spent: Sequence[str], colour: str, way: tuple[str, str] | None, what: str
) -> str:
    """Why those dice cannot pay for something that goes from one square to another, or nothing."""
    heading = play.grid.heading(*way) if way else ""
    if not spent:
        pointing = f" that points from {way[0]} to {way[1]}" if way else ""
        return f"{what} takes a {colour} die{pointing}, and {play.name(side)} spends none."
    if other := [die for die in spent if colour_of(die) != colour]:
        return f"{what} takes a {colour} die, not a {colour_of(other[0])} one."
    if way and (astray := [die for die in spent if not energy.points_along(face_of(die), heading)]):
        return f"The {astray[0]} die does not point from {way[0]} to {way[1]}."
    return ""


def one_red(play: Play, chosen: Sequence[str] | None, way: tuple[str, str], purpose: str) -> tuple[str, ...]:
    dice = fitting(play, "red", play.grid.heading(*way), any_face=True) if chosen is None else tuple(chosen)
    if [colour_of(die) for die in dice] != ["red"]:
        lack = f"{play.name(play.side)} has none" if chosen is None else "other dice are chosen"
        play.decision.object("dice", f"{purpose} takes one red die, and {lack}.", "dice")
    elif way[0] != way[1] and (fault := misfit(play, play.side, dice, "red", way, purpose)):
        insist(play, fault, "square")
    return dice


def pay_specials(play: Play, chosen: Sequence[str] | None, count: int, purpose: str) -> tuple[str, ...]:
    held = energy.specials(play.battle.dice[play.side].held)
    dice = tuple(held[:count] if chosen is None else chosen)
    if len(dice) != count or len(energy.specials(dice)) != count:
        lack = (
            f"{play.name(play.side)} has {len(held) or 'none'}" if chosen is None else "other dice are chosen"
        )
        play.decision.object("dice", f"{purpose} costs {counted(count, 'special')}, and {lack}.", "dice")
    use(play, dice)
    return dice


def spend(play: Play, order: do.Spend) -> None:
    side = play.battle.seat(order.player)
    if not order.dice:
        raise Impossible("Choose the dice first.", "dice")
    pay(play, side, order.dice, stored_first=order.unused)
    if side == play.side and not order.unused:
        play.set_turn(used_dice=True)
    verb = "returns" if order.unused else "spends"
    play.say(f"{play.name(side)} {verb} {listed(order.dice)}{' to the pool' if order.unused else ''}")


def drain(play: Play, order: do.Drain) -> None:
    side = play.battle.seat(order.player)
    arop = play.battle.sides[side].leader is AROP
    if order.drained not in play.battle.dice[1 - side].stored:
        raise Impossible(f"{play.name(1 - side)}'s Command Board holds no {order.drained} die.", "drained")
    if arop and colour_of(order.die) != "green":
        play.decision.object("dice", "Arop Tan drains with a green die, of any face.", "die")
    pay(play, side, [order.die], "die")
    pay(play, 1 - side, [order.drained], "drained", stored_first=True)
    if side == play.side:
        play.set_turn(used_dice=True)
    chooser = side if arop and face_of(order.die) not in energy.DIRECTIONAL else 1 - side
    play.say(f"{play.name(side)} drains {play.name(1 - side)}'s {order.drained}")
    play.tell(f"Spends {order.die}. {play.name(chooser)} chooses the die that goes back to the pool.")
    signals.offer_camouflage(play, side)

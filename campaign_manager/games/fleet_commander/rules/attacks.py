"""Attacks and reactions. The players enter what gets past the shields; the rest is checked here."""

from collections.abc import Iterable, Sequence

from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import energy
from campaign_manager.games.fleet_commander.battle import Battle, Opening, Unit
from campaign_manager.games.fleet_commander.commanders import BOROM, FEYN, SAO, Commander
from campaign_manager.games.fleet_commander.grid import FAR
from campaign_manager.games.fleet_commander.pack import MISSILES, MULTIPOINT
from campaign_manager.games.fleet_commander.rules import dice, moves, signals
from campaign_manager.games.fleet_commander.rules.play import Play, names
from campaign_manager.journal.decision import Impossible

MISSILE_RANGE = 2
MISSILE_SPECIALS = 2


def firepower(units: Iterable[Unit]) -> int:
    return sum(unit.ship.firepower for unit in units)


def missiles_armed(battle: Battle, side: int) -> bool:
    return len(energy.specials(battle.dice[side].stored)) >= MISSILE_SPECIALS


def attack(play: Play, order: do.Attack) -> None:
    ship = play.able(order.ship, "attack")
    if ship.squadron:
        raise Impossible("A squadron supports an attack, but makes none of its own.", "ship")
    targets = [play.face_up(unit, 1 - play.side, "damage") for unit in order.damage]
    square = play.together(list(order.damage), 1 - play.side, "damage")[0].square
    support = [play.able(unit, "support an attack", "support") for unit in order.support if unit != ship.id]
    play.check_targetable(square, "damage")
    verb = "fires missiles at" if order.missiles else "attacks"
    play.say(f"{play.whose(ship)} {verb} {names(targets)} at {square}")
    (_launch_missiles if order.missiles else _open_fire)(play, order, ship, square)
    if support and (order.missiles or play.grid.distance(ship.square, square) > 1):
        raise Impossible("A long-range attack is never supported.", "support")
    _check_sight(
        play, ship.square, square, ships_block=order.missiles and play.settings.missile_sight == "blocked"
    )
    strength, dealt = firepower([ship, *support]), sum(order.damage.values())
    if min(*order.damage.values(), order.damage_back) < 0:
        raise Impossible("Damage cannot be less than 0.", "damage")
    if dealt > strength:
        too_much = f"The attack's firepower is {strength}, so {dealt} is {dealt - strength} too much."
        play.decision.object("firepower", too_much, "damage")
    shares = " + ".join(f"{unit.ship.firepower} from {unit.label}" for unit in (ship, *support))
    play.tell(f"Firepower {strength}{f' ({shares})' if support else ''}; {dealt} gets through.")
    escape = _react(play, order, ship, targets)
    for target in targets:
        play.hurt([target], order.damage[target.id])
    if order.reaction == "counter-attack":
        play.hurt([ship], order.damage_back)
    if escape:
        moves.travel(play, play.alive(escape[0]), escape[1])
    if order.reaction and energy.specials(order.reaction_dice):
        signals.offer_camouflage(play, 1 - play.side, square)


def _open_fire(play: Play, order: do.Attack, ship: Unit, square: str) -> None:
    distance = play.grid.distance(ship.square, square)
    spent = moves.dice_for(play, order.dice, "red", ship.square, square)
    reach = moves.ability_range(play.battle, play.side, spent) if ship.ship.ability == MULTIPOINT else 1
    if distance > reach:
        play.decision.object("range", f"{_how_far(square, distance)}, and {ship.label} reaches {reach}.")
    elif distance > moves.ABILITY_RANGE:
        play.tell(f"{SAO.name}'s multi face stretches {MULTIPOINT} to {reach}.")
    dice.use(play, spent)
    if distance <= reach and (
        fault := dice.misfit(play, play.side, spent, "red", (ship.square, square), "An attack")
    ):
        dice.insist(play, fault)


def _launch_missiles(play: Play, order: do.Attack, ship: Unit, square: str) -> None:
    if ship.ship.ability != MISSILES:
        raise Impossible(f"{ship.label} has no {MISSILES}.", "missiles")
    if play.before == Opening("second-shot", play.side, ship.id):
        play.tell("This is the second shot of the same die.")
    else:
        dice.use(play, dice.one_red(play, order.dice, (ship.square, square), "A salvo"))
        play.offer(Opening("second-shot", play.side, ship.id))
        play.tell("The same die may fire once more, straight away.")
    if not missiles_armed(play.battle, play.side):
        stored = len(energy.specials(play.battle.dice[play.side].stored)) or "none"
        need = (
            f"Missiles need {MISSILE_SPECIALS} specials kept on the Command Board, which would hold {stored}."
        )
        play.decision.object("missiles", need, "missiles")
    if (distance := play.grid.distance(ship.square, square)) > MISSILE_RANGE:
        raise Impossible(f"{_how_far(square, distance)}, and missiles reach {MISSILE_RANGE}.")


def _how_far(square: str, distance: int) -> str:
    return f"{square} is in the other zone" if distance == FAR else f"{square} is {distance} squares away"


def _check_sight(play: Play, start: str, end: str, *, ships_block: bool = False) -> None:
    for step in play.grid.between(start, end):
        obstacles = [_obstacle(play.battle, square, ships_block) for square in step]
        if all(obstacles):
            raise Impossible(f"The line of sight is blocked by {listed(obstacles)}.")


def _obstacle(battle: Battle, square: str, ships_block: bool) -> str:
    if square in battle.specials:
        return f"the {battle.specials[square].title} at {square}"
    if ships_block and (ships := [unit for unit in battle.at(square) if not unit.squadron]):
        return f"{names(ships)} at {square}"
    return f"the squadrons at {square}" if any(unit.squadron for unit in battle.at(square)) else ""


def _react(
    play: Play, order: do.Attack, attacker: Unit, targets: Sequence[Unit]
) -> tuple[list[Unit], list[str]] | None:
    """Checks the reaction and pays for it. A withdrawal gives its ships and their route."""
    side, square = 1 - play.side, targets[0].square
    if order.damage_back and order.reaction != "counter-attack":
        raise Impossible("Only a counter-attack deals damage back.", "damage_back")
    if not order.reaction:
        return None
    if not any(unit.side == side and not (unit.squadron or unit.docked) for unit in play.battle.at(square)):
        raise Impossible(
            f"Squadrons and docked ships cannot react, and {square} holds nothing else.", "reaction"
        )
    dice.pay(play, side, order.reaction_dice, "reaction_dice")
    paid = f", spending {listed(order.reaction_dice)}" if order.reaction_dice else ""
    if order.reaction == "shields":
        _check_dice(play, order, "green", None, "Raising shields")
        play.tell(f"{play.name(side)} raises shields{paid}.")
        return None
    if order.reaction == "counter-attack":
        _check_counter_attack(play, order, attacker, square)
        play.tell(f"{play.name(side)} counter-attacks{paid}.")
        return None
    if not order.withdraw_to:
        raise Impossible("Say which square the withdrawal goes to.", "withdraw_to")
    units = moves.escorted(play, order.withdrawing or list(order.damage), side, "withdrawing")
    if units[0].square != square:
        raise Impossible(f"Only ships at {square} can withdraw from this attack.", "withdrawing")
    route = moves.route(play, units, order.withdraw_to, "withdraw_to")
    _check_dice(play, order, "blue", (square, order.withdraw_to), "A withdrawal", BOROM)
    if fault := moves.too_far(
        len(route), moves.reach_of(play, units, order.reaction_dice), order.reaction_dice
    ):
        dice.insist(play, fault, "withdraw_to")
    play.tell(f"{play.name(side)} withdraws {names(units)} to {order.withdraw_to}{paid}.")
    return units, route


def _check_counter_attack(play: Play, order: do.Attack, attacker: Unit, square: str) -> None:
    """It is held to an attack's dice, range and firepower, from the ships of the attacked square."""
    side = 1 - play.side
    able = [unit for unit in play.battle.at(square) if unit.side == side and not (unit.docked or unit.signal)]
    _check_dice(play, order, "red", (square, attacker.square), "A counter-attack", FEYN)
    if order.damage_back > (strength := firepower(able)):
        over = order.damage_back - strength
        too_much = f"The counter-attack's firepower is {strength}, so {order.damage_back} is {over} too much."
        play.decision.object("counter-firepower", too_much, "damage_back")
    far_reaching = any(unit.ship.ability == MULTIPOINT for unit in able)
    reach = moves.ability_range(play.battle, side, order.reaction_dice) if far_reaching else 1
    if (distance := play.grid.distance(square, attacker.square)) > reach:
        dice.insist(
            play, f"{_how_far(attacker.square, distance)}, and a counter-attack reaches {reach}.", "reaction"
        )


def _check_dice(
    play: Play,
    order: do.Attack,
    colour: str,
    way: tuple[str, str] | None,
    what: str,
    skilled: Commander | None = None,
) -> None:
    """A reaction takes a die of its colour that points the right way, or any special.

    The rulebook spells out two commanders' reactions, so those always need a referee to be broken.
    """
    side, spent = 1 - play.side, order.reaction_dice
    is_skill = play.battle.sides[side].leader is skilled
    if not is_skill:
        spent = tuple(f"{colour} special" if energy.specials([die]) else die for die in spent)
    if not (fault := dice.misfit(play, side, spent, colour, way, what)):
        return
    if is_skill:
        play.decision.object("reaction", fault, "reaction_dice")
    else:
        dice.insist(play, fault, "reaction_dice")

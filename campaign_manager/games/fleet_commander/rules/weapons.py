"""Special Weapons: Minefields, the Gamma Bomb and Sanctuary, from a ship or from a station."""

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import energy
from campaign_manager.games.fleet_commander.battle import Battle, Token, TokenKind, Unit
from campaign_manager.games.fleet_commander.commanders import ANATA
from campaign_manager.games.fleet_commander.effects import TokenLaid
from campaign_manager.games.fleet_commander.pack import (
    BY_HAND,
    GAMMA_BOMB,
    MINEFIELDS,
    SANCTUARY,
    WEAPONS,
    weapon_named,
)
from campaign_manager.games.fleet_commander.rules import dice, turns
from campaign_manager.games.fleet_commander.rules.play import Play, names, why_sheltered
from campaign_manager.journal.decision import Impossible

SHIP_COST, STATION_COST = 2, 1
WEAPON_RANGE = 2
MINES_A_SHOT, MOST_MINES = 2, 4
BLAST, DIRECT_BLAST = 2, 4


def named(given: str) -> str:
    if not (weapon := weapon_named(given)):
        raise Impossible(f"A weapon is {listed(WEAPONS, 'or')}, not “{given}”.", "weapon")
    return weapon


def weapon_of(battle: Battle, ship: Unit) -> str:
    """A ship's Special Weapon or, while it is docked, its station's."""
    return battle.specials[ship.square].weapon if ship.docked else ship.weapon


def squares_wanted(battle: Battle, ship: Unit) -> int:
    """How many squares its owner points at."""
    mines = max(1, min(MINES_A_SHOT, MOST_MINES - len(battle.tokens_of("mine", ship.side))))
    return {MINEFIELDS: mines, GAMMA_BOMB: 1}.get(weapon_of(battle, ship), 0)


def out_of_reach(battle: Battle, ship: Unit, square: str) -> str:
    """Why no weapon at all could be aimed there. The answer does not reveal a secret weapon."""
    if battle.grid.distance(ship.square, square) > WEAPON_RANGE:
        return f"{square} is more than {WEAPON_RANGE} squares from {ship.square}."
    return why_sheltered(battle, square)


def fire(play: Play, order: do.Fire) -> None:
    ship = play.face_up(order.ship, play.side)
    if not (weapon := weapon_of(play.battle, ship)):
        lack = "is docked at a station without a weapon" if ship.docked else "has no Special Weapon"
        raise Impossible(f"{ship.label} {lack}.", "ship")
    if play.battle.turn.reroll:
        raise Impossible(f"{ANATA.name} first rolls afresh what the last weapon cost.", "dice")
    cost, what = (STATION_COST, "A station's weapon") if ship.docked else (SHIP_COST, "A Special Weapon")
    spent = dice.pay_specials(play, order.dice, cost, what)
    if not play.decision.allowed and not order.squares and (ship.docked or squares_wanted(play.battle, ship)):
        # The cost comes first. Asking for a square would give a station's weapon away for nothing.
        raise Impossible(play.decision.why_not, "dice")
    if weapon == BY_HAND and not order.weapon:
        raise Impossible("Turn the station's token over, and say which weapon it is.", "weapon")
    if weapon == BY_HAND:
        weapon = named(order.weapon)
    elif order.weapon:
        raise Impossible(
            "Only a station's token that was drawn by hand is named, as it first fires.", "weapon"
        )
    source = f"{play.name(play.side)}'s station at {ship.square}" if ship.docked else play.whose(ship)
    if weapon == MINEFIELDS:
        _check_mines(play, ship, order.squares)
        _lay(play, "mine", ship, order.squares)
        play.say(
            f"{source} lays {counted(len(order.squares), 'mine')} at {listed(dict.fromkeys(order.squares))}"
        )
    elif weapon == GAMMA_BOMB:
        if len(order.squares) != 1:
            raise Impossible("A Gamma Bomb is aimed at one square.", "squares")
        _check_target(play, ship, order.squares[0])
        _lay(play, "bomb", ship, order.squares)
        play.say(f"{source} sets a Gamma Bomb at {order.squares[0]}")
        play.tell(f"It explodes as {play.name(play.side)}'s next turn starts.")
    elif weapon == SANCTUARY:
        _lay(play, "sanctuary", ship, (ship.square,))
        play.say(f"{source} raises a Sanctuary")
        play.tell(
            f"{ship.square} and its neighbours cannot be targeted until {play.name(play.side)}'s next turn."
        )
    else:
        play.say(f"{source} fires a base-game weapon")
        play.tell("Settle it at the table, and enter its outcome as a referee's edit.")
    if ship.docked:
        play.set_square(play.battle.specials[ship.square], weapon=weapon, fired=True)
    if play.battle.sides[play.side].leader is ANATA and spent:
        play.set_turn(reroll=(*play.battle.turn.reroll, *map(energy.colour_of, spent)))
        play.tell(f"{ANATA.name} now rolls {'that die' if len(spent) == 1 else 'those dice'} afresh.")


def _check_target(play: Play, ship: Unit, square: str) -> None:
    if why_not := out_of_reach(play.battle, ship, square):
        raise Impossible(why_not, "squares")


def _check_mines(play: Play, ship: Unit, squares: tuple[str, ...]) -> None:
    out = len(play.battle.tokens_of("mine", play.side))
    if out + max(1, len(squares)) > MOST_MINES:
        raise Impossible(
            f"{play.name(play.side)} has {out} mines out, and {MOST_MINES} is the most. Lift one first."
        )
    if not 1 <= len(squares) <= MINES_A_SHOT:
        raise Impossible("Give a square for each of the two mines. Both may share one.", "squares")
    for square in squares:
        _check_target(play, ship, square)
        if there := play.battle.at(square):
            raise Impossible(f"A mine needs an empty square, and {square} holds {names(there)}.", "squares")


def _lay(play: Play, kind: TokenKind, ship: Unit, squares: tuple[str, ...]) -> None:
    for number, square in enumerate(squares):
        token = Token(play.decision.new_id(f"{kind}{number}"), kind, ship.side, square, ship.id, ship.docked)
        play.put(TokenLaid(play.id, token))


def lift_mine(play: Play, order: do.LiftMine) -> None:
    if not (mines := [t for t in play.battle.tokens_of("mine", play.side) if t.square == order.square]):
        raise Impossible(f"{play.name(play.side)} has no mine at {order.square}.", "square")
    play.lift(mines[:1])
    play.say(f"{play.name(play.side)} lifts a mine from {order.square}")


def explode(play: Play, order: do.Explode) -> None:
    square = turns.due(play, order.square, "Gamma Bomb")
    play.say(f"The Gamma Bomb explodes at {square}")
    (face,) = dice.throw(play, "Gamma Bomb", 1, None if order.face is None else [order.face])
    play.say(f"The Gamma Bomb explodes at {square}: {face}")
    play.lift([token for token in play.battle.tokens_of("bomb", play.side) if token.square == square][:1])
    around = [] if face == "special" else play.grid.neighbours(square)
    blast = [square, *(near for near in around if energy.points_along(face, play.grid.heading(square, near)))]
    struck = play.exposed(unit for each in blast for unit in play.battle.at(each))
    if play.settings.bomb_hits == "enemies":
        struck = [unit for unit in struck if unit.side != play.side]
    if not struck:
        play.tell("No ship is caught in the blast.")
    play.hurt(struck, DIRECT_BLAST if face == "special" else BLAST)

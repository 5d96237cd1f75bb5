"""Conditions and payments that several rules share."""

from campaign_manager.games.common.cells import BadCell
from campaign_manager.games.common.dice import Dice, parse_dice
from campaign_manager.games.common.words import counted, listed, number
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import BattleMoved, Booked
from campaign_manager.games.silent_death.state import Battle, League, Player, Status
from campaign_manager.journal.decision import Decision, Impossible

LARGEST_FIGURE = 1_000_000

_STANDS: dict[Status, str] = {
    "issued": "has not been accepted yet",
    "accepted": "has been accepted, and has no result yet",
    "declined": "was declined",
    "cancelled": "was cancelled",
    "played": "has a result already",
    "void": "was closed without a result",
}


def battle_that_is(league: League, named: str, *statuses: Status) -> Battle:
    battle = lookup.battle(league, named)
    if battle.status not in statuses:
        raise Impossible(f"{battle.code} {_STANDS[battle.status]}.", "battle")
    return battle


def playing(league: League, named: str, decision: Decision, field: str = "player") -> Player:
    player = lookup.player(league, named, field)
    if player.withdrawn:
        decision.object(f"withdrawn:{player.id}", f"{player.name} has dropped out of the league.", field)
    return player


def side_of(battle: Battle, player: Player, field: str = "player") -> int:
    side = battle.side_of(player.id)
    if side is None:
        raise Impossible(f"{player.name} is not in {battle.code}.", field)
    return side


def afford(player: Player, price: int, what: str, decision: Decision) -> None:
    """Objects if a player lacks the CP for a purchase. Only penalties and corrections make a debt."""
    if price > 0 and player.cp < price:
        short = f"{player.name} has {number(player.cp)} CP, {price - player.cp} short of the {price}"
        decision.object(f"afford:{player.id}", f"{short} that {what} costs.")


def dice_of(text: str) -> Dice:
    """Reads the dice in a table's cell."""

    try:
        return parse_dice(text)
    except BadCell:
        raise Impossible(f"The table's “{text}” is not dice such as 2d6. Mend the table first.") from None


def return_stake(league: League, battle: Battle, player_id: str, decision: Decision) -> None:
    cp, challenges = battle.stakes.get(player_id, (0, 0))
    if cp or challenges:
        decision.add(Booked(player_id, "refund", cp, challenges, battle.id, stake=True))
        parts = ([f"{cp} CP"] if cp else []) + ([counted(challenges, "challenge")] if challenges else [])
        decision.tell(f"{league.name_of(player_id)} gets {listed(parts)} back.")


def call_off(league: League, battle: Battle, decision: Decision) -> None:
    decision.add(BattleMoved(battle.id, "cancelled"))
    for player_id in battle.players:
        return_stake(league, battle, player_id, decision)

"""Exact odds of a battle between two Scores with their pools of d4."""

from fractions import Fraction
from functools import lru_cache

from campaign_manager.games.common.chances import percent
from campaign_manager.games.factions.settings import Settings
from campaign_manager.games.factions.state import Log
from campaign_manager.journal.records import Record


class Odds(Record):
    """For the attacker."""

    win: Fraction
    tie: Fraction
    lose: Fraction


@lru_cache(maxsize=256)
def odds(lead: int, attacking_dice: int, defending_dice: int) -> Odds:
    """The chances in a battle. `lead` is the attacker's Score less the defender's."""
    # 5 minus a d4 has the same odds as a d4, so both sides' dice can be added up as one pool.
    dice, ways = attacking_dice + defending_dice, [1]  # for each sum, from 0
    for _ in range(dice):
        ways = [sum(ways[max(0, total - 4) : total]) for total in range(len(ways) + 4)]
    level = 5 * defending_dice - lead
    lose, tie = sum(ways[: max(0, level)]), ways[level] if 0 <= level < len(ways) else 0
    return Odds(*(Fraction(count, 4**dice) for count in (4**dice - tie - lose, tie, lose)))


def odds_between(attacker: Log, defender: Log) -> Odds:
    """The chances between two BattleLogs. Dice that are already rolled count as they fell."""
    attacking, defending = (0 if log.rolled else log.dice for log in (attacker, defender))
    return odds(attacker.total - defender.total, attacking, defending)


def in_words(found: Odds, settings: Settings) -> str:
    tie = {"defender": "goes to the defender", "stand-off": "costs nothing", "reroll": "is rolled again"}
    return (
        f"The attacker wins {percent(found.win)}, ties {percent(found.tie)} and loses {percent(found.lose)}. "
        f"A tie {tie[settings.tie]}."
    )

"""Every challenge and battle, and how it ended."""

from datetime import datetime

from campaign_manager.games.common.words import signed
from campaign_manager.games.silent_death.rules.results import headline
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.journal.records import Record

_STATUS = {
    "issued": "Waiting for an answer",
    "accepted": "To be fought",
    "declined": "Declined",
    "cancelled": "Cancelled",
    "void": "Void",
}


class BattleRow(Record):
    battle: str
    week: int
    kind: str
    players: str
    status: str
    result: str  # a sentence, whatever the status
    gained: str
    at: datetime
    battle_id: str
    report: str = ""


def battle_row(league: League, battle: Battle) -> BattleRow:
    kind = "Paid" if battle.paid else "Multiplayer" if battle.multiplayer else "Challenge"
    if outcome := battle.outcome:
        result = headline(league, battle, outcome)
        gained = ", ".join(f"{league.name_of(p)} {signed(cp)}" for p, cp in outcome.gained.items() if cp)
    else:
        result, gained = (battle.status == "accepted" and battle.postponed) or _STATUS[battle.status], ""
    billing = league.billing(battle)
    return BattleRow(
        battle.code,
        battle.week,
        kind,
        billing,
        battle.status,
        result,
        gained,
        battle.moved_at,
        battle.id,
        battle.report if outcome else "",
    )


def battles(league: League) -> list[BattleRow]:
    return [battle_row(league, battle) for battle in league.battles.values()]


def results_of(league: League, week: int) -> list[BattleRow]:
    """What was fought in that week, a battle postponed from an earlier one included."""
    fought = [b for b in league.battles.values() if b.status == "played" and b.moved_week == week]
    return [battle_row(league, battle) for battle in sorted(fought, key=lambda battle: battle.moved_at)]


def unplayed(league: League) -> list[BattleRow]:
    return [battle_row(league, battle) for battle in league.unplayed.values()]

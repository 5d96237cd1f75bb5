"""A battle's story in its players' words. It changes no figure."""

import unicodedata

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.effects import Reported
from campaign_manager.games.silent_death.rules.checks import battle_that_is
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.journal.decision import Decision, Impossible

LONGEST_REPORT = 5000


def report(league: League, action: do.Report, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "played")
    if add_report(battle, action.text, "text", decision):
        decision.say(f"{battle.code}: the battle report is {'rewritten' if battle.report else 'added'}")
    elif battle.report:
        decision.add(Reported(battle.id, ""))
        decision.say(f"{battle.code}: the battle report is removed")
    else:
        raise Impossible("The report is empty.", "text")


def add_report(battle: Battle, typed: str, field: str, decision: Decision) -> bool:
    """False if nothing was typed."""
    text = "\n".join(line.rstrip() for line in typed.strip().splitlines())
    if len(text) > LONGEST_REPORT:
        raise Impossible(f"The report has {len(text):,} letters, and {LONGEST_REPORT:,} is the most.", field)
    if any(unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\n\t" for letter in text):
        raise Impossible("The report holds a control character.", field)
    if text:
        decision.add(Reported(battle.id, text))
        decision.tell(f"Report: {text}")
    return bool(text)

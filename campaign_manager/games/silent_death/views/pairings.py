"""Who may challenge whom this week. It asks the rule that would refuse, so the two cannot differ."""

from datetime import UTC, datetime

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.rules import RULES
from campaign_manager.games.silent_death.rules.challenges import cost_of_declining
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Record

_ANY_TIME = datetime.min.replace(tzinfo=UTC)
_IN_SHORT = {
    "again": "Asked",
    "weekly": "Issued",
    "challenge": "None left",
    "retries": "No retry",
    "withdrawn": "Out",
}


class Pairing(Record):
    by: str
    to: str
    allowed: bool
    in_short: str  # a word or two for why not
    why_not: str
    decline_cost: int
    by_id: str
    to_id: str


def pairing(league: League, by: Player, to: Player) -> Pairing:
    decision = Decision("pairing", _ANY_TIME)
    try:
        RULES[do.Challenge](league, do.Challenge(by.id, to.id, lookup.next_code(league)), decision)
    except Impossible as impossible:
        decision.problems = [impossible.problem]
    codes = {problem.code.partition(":")[0] for problem in decision.problems}
    in_short = next((word for code, word in _IN_SHORT.items() if code in codes), "")
    cost, _ = cost_of_declining(league, to)
    return Pairing(by.name, to.name, decision.allowed, in_short, decision.why_not, cost, by.id, to.id)


def pairings(league: League) -> list[Pairing]:
    players = league.active_players()
    return [pairing(league, by, to) for by in players for to in players if by is not to]

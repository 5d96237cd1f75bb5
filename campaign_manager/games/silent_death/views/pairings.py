"""Who may challenge whom this week. It asks the rule that would refuse, so the two cannot differ."""

from campaign_manager.games.common.dispatch import try_out
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.rules import RULES
from campaign_manager.games.silent_death.rules.challenges import cost_of_declining
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.journal.records import Record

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
    decision = try_out(RULES, league, do.Challenge(by.id, to.id, lookup.next_code(league)))
    codes = {problem.code.partition(":")[0] for problem in decision.problems}
    in_short = next((word for code, word in _IN_SHORT.items() if code in codes), "")
    cost, _ = cost_of_declining(league, to)
    return Pairing(by.name, to.name, decision.allowed, in_short, decision.why_not, cost, by.id, to.id)


def pairings(league: League) -> list[Pairing]:
    players = league.active_players()
    return [pairing(league, by, to) for by in players for to in players if by is not to]

"""Every change to a player's CP and challenges, with its rule and its arithmetic."""

from datetime import datetime
from typing import ClassVar

from campaign_manager.games.common.ledger import LedgerRow
from campaign_manager.games.silent_death.state import League, Line, Player

_REASONS = {
    "start": "Starting kit",
    "catch-up": "Catch-up for joining late",
    "carried": "Carried over from the club's records",
    "challenge": "Challenged {opponents} ({code})",
    "ally": "Joined {code} against {opponents}",
    "decline": "Declined {opponents} ({code})",
    "fee": "Paid to fight {opponents} ({code})",
    "award": "Beat {opponents} ({code})",
    "draw": "Drew with {opponents} ({code})",
    "resources": "Earned by resources in {code}",
    "weekly": "A resource's weekly roll",
    "least": "Gained least in {code} against {opponents}",
    "no-show": "Did not show against {opponents} ({code})",
    "forfeit": "Forfeited to {opponents} ({code})",
    "walkover": "Walkover against {opponents} ({code})",
    "refund": "Returned from {code}",
    "bought": "Bought a challenge",
    "adjustment": "Adjusted by the scorekeeper",
    "reward": "Bought a resource after {code}",
    "boost": "Boosted the roll after {code}",
    "roll": "Paid to roll on",
    "keep": "Kept a temporary used in {code}",
    "trade": "Traded a resource up",
}
_WORKINGS = {
    "start": "What every player starts with",
    "challenge": "A challenge is spent when it is accepted",
    "ally": "An ally spends a challenge",
    "refund": "What was paid for a battle not fought comes back",
}


class LedgerLine(LedgerRow):
    player: str
    week: int  # 0 before the league started
    at: datetime
    reason: str
    working: str
    cp: int
    balance: int
    challenges: int
    player_id: str
    entry_id: str
    units: ClassVar = {"cp": "CP", "challenges": "ch."}

    @property
    def account(self) -> str:
        return self.player

    @property
    def when(self) -> str:
        return f"Wk {self.week}" if self.week else "Start"

    @property
    def note(self) -> str:
        return self.working


def statement(league: League, player: Player) -> list[LedgerLine]:
    rows, balance = [], 0
    for line in player.ledger:
        balance += line.cp
        words = _reason(league, player, line), line.working or _WORKINGS.get(line.rule, "")
        figures = line.cp, balance, line.challenges
        rows.append(LedgerLine(player.name, line.week, line.at, *words, *figures, player.id, line.entry_id))
    return rows


def ledger(league: League) -> list[LedgerLine]:
    return [row for player in league.players.values() for row in statement(league, player)]


def _reason(league: League, player: Player, line: Line) -> str:
    code = opponents = ""
    if battle := league.battles.get(line.battle):
        side = battle.side_of(player.id)
        code = battle.code
        opponents = "the other side" if side is None else league.names(battle.sides[1 - side])
    return _REASONS[line.rule].format(code=code, opponents=opponents)

"""Who plays in a campaign, who beat whom, and who holds its titles, in one shape for every game."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Literal

from campaign_manager.journal.records import Record

Verdict = Literal["won", "lost", "drew"]


class Participant(Record):
    """A player, an empire or a faction: whatever an action's `PlayerName` names."""

    id: str
    name: str
    seat: int  # the order of joining, which picks the colour
    person: str  # who plays it; empty for the computer
    faction: str = ""  # the house or faction, where it is kept for the whole campaign
    withdrawn: bool = False


class Contestant(Record):
    player: str  # a Participant's id
    score: int | None = None
    faction: str = ""  # the house or faction played in this game


class ResultSide(Record):
    team: tuple[Contestant, ...]
    verdict: Verdict


class GameResult(Record):
    id: str  # a correction keeps it
    code: str
    at: datetime
    period: str  # such as "Week 3"
    sides: tuple[ResultSide, ...]
    counts: bool = True  # a bye, a voided battle or a friendly does not
    fought: bool = True  # a no-show or a forfeit was not, and says nothing of skill


class Honour(Record):
    title: str
    players: tuple[str, ...]  # several on a full tie


class Results(Record):
    games: Sequence[GameResult] = ()
    titles: Sequence[Honour] = ()  # until the campaign is finished, as they would be if it ended now
    finished: bool = False
    played: str = ""  # the name of the game played, where the organiser gives it


def sides_of(teams: Iterable[Iterable[Contestant]], first: Collection[int]) -> tuple[ResultSide, ...]:
    """Gives each team its verdict. `first` holds the indices of the best: one wins, several draw."""
    best: Verdict = "won" if len(first) == 1 else "drew"
    return tuple(ResultSide(tuple(team), best if at in first else "lost") for at, team in enumerate(teams))

"""A game's part in reading results from a table: which games there are, and the actions that settle one."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Generic

from campaign_manager.games.common.cells import plain
from campaign_manager.journal.records import Action, Record
from campaign_manager.journal.rules import S


class ResultRow(Record):
    """One game, as a row of the table has it."""

    player: str
    opponent: str
    score: tuple[int, ...] = ()  # the player's, and then the opponent's if one cell holds both
    opponent_score: int | None = None
    winner: str = ""  # a name, or a word that speaks of the player, such as "won" or "draw"
    game: str = ""  # its code
    round: int | None = None
    date: str = ""
    report: str = ""  # the battle in words


class Result(Record):
    """How a game ended. Players are ids."""

    winner: str | None
    scores: Mapping[str, int]


class Meeting(Record):
    """A game that is waiting to be played, or that is over. Players are ids."""

    id: str
    code: str
    players: tuple[str, ...]
    waiting: bool
    result: Result | None = None
    round: int = 0  # 0 where a row's Round does not tell which game it is
    played_at: datetime | None = None


class Opening(Record):
    """One way to bring about the game that a row lacks."""

    key: str  # the same each time that this way is offered
    title: str
    code: str  # of the game that the actions leave waiting
    actions: tuple[Action, ...]
    accepts: bool = False  # the game is there already, as a challenge that has no answer


class Reporting(Record, Generic[S]):
    word: str  # what the game calls a meeting, such as "battle"
    score: str  # what each player ends it with, such as "TPV". Empty if a result has only a winner.
    names: Callable[[S], Mapping[str, str]]  # each player's name, by id
    meetings: Callable[[S], Sequence[Meeting]]  # the oldest first
    settle: Callable[[str, Result, ResultRow], Action]  # given a game's code
    # The game's id and its result, if a stored action is one. A result that was corrected is known by this.
    result_in: Callable[[Action], tuple[str, Result] | None]
    openings: Callable[[S, str, str], Sequence[Opening]]  # given two players' ids
    # What must be entered before a row's players are looked up, given that row and all of them.
    # A game whose rows make their own players and pairings does so here.
    prepare: Callable[[S, ResultRow, Sequence[ResultRow]], Sequence[Action]] = lambda state, row, rows: ()
    # The same for a game that follows from earlier results, so it is asked only once those are entered.
    post: Callable[[S, ResultRow, Sequence[ResultRow]], Sequence[Action]] | None = None


def is_bye(name: str) -> bool:
    """Whether a table has it in place of an opponent, as "BYE", "(bye)" or "Bye week"."""
    return re.fullmatch(r"[\W_]*bye(?: (?:week|round|player|\d+))?[\W_]*", plain(name[:100])) is not None

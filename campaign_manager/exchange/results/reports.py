"""From the rows of a table to the games that they report, each game once however often it was sent."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from campaign_manager.games.common.cells import closest, name_key, plain, quoted
from campaign_manager.games.common.reporting import Result, ResultRow
from campaign_manager.games.common.words import listed, normalised, number, unaccented
from campaign_manager.journal.records import Record

SAME_OCCASION = timedelta(days=3)  # a player may send the form a day or two after the game

_WON = re.compile(
    r"(?:i |we )?(?:w|won|win|victory)|me|i did|yes|y|player(?: ?(?:1|a|one))?|p1|home(?: win)?"
)
_LOST = re.compile(
    r"(?:i |we )?(?:l|lost|loss|lose|defeat)|no|n|(?:my |the )?opponent(?: won| did)?|them|they (?:won|did)|"
    r"player ?(?:2|b|two)|p2|away(?: win)?"
)
_DRAWN = re.compile(r"(?:it was |we )?(?:a )?(?:d|t|draw|drawn|drew|tie|tied)|nobody|neither|no one|none")


class RowFault(Exception):
    """A row cannot be used. `field` is its cell at fault, and `suggestion` could take the cell's place."""

    def __init__(self, message: str, field: str = "", suggestion: str = "") -> None:
        super().__init__(message)
        self.field, self.suggestion = field, suggestion


class Report(Record):
    """One row, with its players as ids. The first of them sent it."""

    place: int  # the row's index in its sheet
    row: ResultRow
    players: tuple[str, str]
    result: Result
    at: datetime | None

    @property
    def pair(self) -> frozenset[str]:
        return frozenset(self.players)

    def tells_of(self, result: Result | None) -> bool:
        """A row that names no winner goes by its figures, since the winner may have the lower one."""
        unnamed = bool(self.result.scores) and not self.row.winner
        return result is not None and (
            result == self.result or (unnamed and result.scores == self.result.scores)
        )


def player_called(names: Mapping[str, str], typed: str, field: str) -> str:
    """The id of the only player who has that name, with or without its accents, or a short form of it."""
    wanted = _loose_key(typed)
    for found in (
        [player for player, name in names.items() if normalised(name) == normalised(typed)],
        [player for player, name in names.items() if _loose_key(name) == wanted],
        [player for player, name in names.items() if _loose_key(name.split()[0]) == wanted],
        [player for player, name in names.items() if _is_short_for(typed, name)],
    ):
        if len(found) == 1:
            return found[0]
        if found:
            raise RowFault(f"{quoted(typed)} could be {listed((names[p] for p in found), 'or')}.", field)
    raise RowFault(f"No player is called {quoted(typed)}.", field, closest(typed, names.values()))


def _is_short_for(typed: str, name: str) -> bool:
    """Whether it is "Quill", "Dara Q.", "D. Quill" or "Quill, Dara", for "Dara Quill"."""
    if len(words := _words(name)) < 2:
        return False
    first, last = words[0], words[-1]
    forms = [last], words[1:], [first, last], [last, first], [first, last[0]], [first[0], last]
    return _words(typed) in forms


def _words(name: str) -> list[str]:
    return list(filter(None, map(_loose_key, re.split(r"[\s.,]+", name))))


def _loose_key(name: str) -> str:
    """It ignores spaces, accents, and the @ of a chat's handle."""
    return unaccented(name_key(name).removeprefix("@"))


def read_result(row: ResultRow, players: tuple[str, str], names: Mapping[str, str], score: str) -> Result:
    """With no winner named, the higher figure wins. `score` is empty in a game that keeps no figures."""
    figures = [*row.score, *([] if row.opponent_score is None else [row.opponent_score])]
    if len(figures) == 3 and figures[1] != figures[2]:
        raise RowFault("It has two different figures for the opponent.", "opponent_score")
    if len(figures) == 1 or (score and not figures):
        lacking = "opponent_score" if row.score else "score"
        raise RowFault(f"It needs the {score or 'score'} of both players.", lacking)
    scores = dict(zip(players, figures, strict=False))
    if row.winner:
        winner = _winner(row.winner, players, names)
    elif not scores:
        raise RowFault("It does not say who won. Name the winner, or write “draw”.", "winner")
    else:
        winner = None if figures[0] == figures[1] else max(players, key=scores.__getitem__)
    return Result(winner, scores if score else {})


def _winner(text: str, players: tuple[str, str], names: Mapping[str, str]) -> str | None:
    own, said = {player: names[player] for player in players}, plain(text).strip(".! ")
    if all(normalised(name) != normalised(text) for name in own.values()):
        for words, winner in ((_WON, players[0]), (_LOST, players[1]), (_DRAWN, None)):
            if words.fullmatch(said):
                return winner
    try:
        return player_called(own, re.sub(r"(?i) (?:won|wins?)[.!]?$", "", text), "winner")
    except RowFault as fault:
        message = f"{quoted(text)} is not {listed([*own.values(), 'a draw'], 'or')}."
        raise RowFault(message, "winner", fault.suggestion) from None


def in_words(report: Report, result: Result, names: Mapping[str, str]) -> str:
    """Such as "Ash beat Bolt, 212 to 40"."""
    first, second = sorted(report.players, key=lambda player: player != result.winner)
    figures = " to ".join(number(result.scores[each]) for each in (first, second) if each in result.scores)
    verb = "beat" if result.winner else "drew with"
    return f"{names[first]} {verb} {names[second]}" + (f", {figures}" if figures else "")


def far_apart(one: datetime | None, other: datetime | None) -> bool:
    return bool(one and other and abs(one - other) > SAME_OCCASION)


def is_repeat(report: Report, earlier: Sequence[Report]) -> bool:
    """Whether it tells of the same game as some earlier rows of the same two players."""
    first = earlier[0]
    if not all(report.tells_of(each.result) or each.tells_of(report.result) for each in earlier):
        return False
    if any(_differ(report.row, each.row) for each in earlier):
        return False
    # The other player's copy may come late. The same figures from the same player a week on are a new game.
    other_copy = report.result.scores and all(each.players != report.players for each in earlier)
    return bool(other_copy) or not far_apart(report.at, first.at)


def _differ(one: ResultRow, other: ResultRow) -> bool:
    codes = {re.sub(r"^\D+(?=\d)", "", normalised(row.game)) for row in (one, other)} - {""}
    return len(codes) > 1 or len({one.round, other.round} - {None}) > 1

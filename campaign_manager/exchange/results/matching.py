"""Which game each row of results settles, worked out by the rules before anything is written."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Generic, Literal

from msgspec.structs import replace

from campaign_manager.exchange.reading import Reading
from campaign_manager.exchange.results.columns import names_the_winner
from campaign_manager.exchange.results.dates import read_dates
from campaign_manager.exchange.results.reports import (
    Report,
    RowFault,
    far_apart,
    in_words,
    is_repeat,
    player_called,
    read_result,
)
from campaign_manager.exchange.row_labels import is_nobody
from campaign_manager.games.common.cells import quoted
from campaign_manager.games.common.dating import warn_if_ahead
from campaign_manager.games.common.references import with_ids
from campaign_manager.games.common.reporting import Meeting, Opening, Reporting, Result, ResultRow
from campaign_manager.games.common.tables import TableProblem
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action, Record, Request
from campaign_manager.journal.rules import Rules, S, enter, entry_from, judge
from campaign_manager.journal.timeline import Journal

LEAVE_OUT = "leave-out"  # in place of an opening's key


class Fate(Record):
    """What becomes of one row."""

    place: int
    kind: Literal["new", "recorded", "repeat", "left out"]
    words: str
    detail: str = ""


def former_results(reporting: Reporting[S], journal: Journal) -> dict[str, list[Result]]:
    """By game, every result that was entered and not undone, with those since corrected or voided."""
    found = defaultdict(list)
    for placing in (placing for step in journal.done for placing in step.placings):
        if entered := reporting.result_in(placing.entry.action):
            found[entered[0]].append(entered[1])
    return found


class Matching(Generic[S]):
    """Plays the rows on `scratch`, a state which this changes, so pass a copy.

    `choices` has, by a row's place, the key of the opening that gives it a game, or `LEAVE_OUT`.
    If no problem is an error, recording `requests` does to the campaign what was done to `scratch`.
    """

    def __init__(
        self,
        rules: Rules[S],
        reporting: Reporting[S],
        scratch: S,
        reading: Reading,
        former: Mapping[str, Sequence[Result]],
        now: datetime,
        choices: Mapping[int, str],
    ) -> None:
        self._rules, self._game, self._state, self._now = rules, reporting, scratch, now
        self._reading, self._former, self._choices = reading, former, choices
        self.requests: list[Request] = []
        self.fates: list[Fate] = []
        self.problems: list[TableProblem] = []
        self.offers: dict[int, Sequence[Opening]] = {}  # for each row that has no game, by its place
        self._taken: dict[str, Report] = {}  # by game, the row that accounts for it
        self._meetings: dict[frozenset[str], list[Meeting]] | None = None  # by pair, until the state moves
        self._match()

    def _match(self) -> None:
        games: dict[frozenset[str], list[list[Report]]] = defaultdict(list)
        fresh: list[Report] = []
        for report in self._reports():
            if same := next((each for each in games[report.pair] if is_repeat(report, each)), None):
                self._note_repeat(report, same[0])
                same.append(report)
            else:
                games[report.pair].append([report])
        # All that is recorded is found first, so that no new row can take its game.
        for rows in sorted((rows for own in games.values() for rows in own), key=lambda rows: rows[0].place):
            fresh += [] if self._is_recorded(report := _fullest(rows)) else [report]
        if all(report.at for report in fresh):
            fresh.sort(key=lambda report: report.at or self._now)
        fresh.sort(key=lambda report: not report.row.game)
        if self._game.post and all(report.row.round for report in fresh):
            fresh.sort(key=lambda report: report.row.round or 0)
        for report in fresh:
            try:
                self._settle(report)
            except RowFault as fault:
                self._refuse(report.place, fault)
        self.fates.sort(key=lambda fate: fate.place)

    def _reports(self) -> Iterable[Report]:
        reading, layout = self._reading, self._reading.layout
        headings = () if layout.heading_row is None else reading.sheet.rows[layout.heading_row]
        winner_first = any(
            field == "player" and names_the_winner(heading)
            for heading, field in zip(headings, layout.fields, strict=False)
        )
        has_results = not winner_first and any(map(_has_result, reading.rows))
        dates = read_dates([row.date for row in reading.rows], self._now)
        if dates.guessed:
            self.problems.append(self._reading.table.column("date").problem(dates.guessed, warning=True))
        for place, row, at in zip(reading.places, reading.rows, dates.moments, strict=True):
            if self._choices.get(place) == LEAVE_OUT or is_nobody(row.opponent) or is_nobody(row.player):
                self.fates.append(Fate(place, "left out", f"{row.player} v {row.opponent}"))
                continue
            try:
                self._enter(self._game.prepare(self._state, row, reading.rows), place, at)
                if has_results and not _has_result(row):
                    self.fates.append(
                        Fate(place, "left out", f"{row.player} v {row.opponent}", "No result yet")
                    )
                    self._warn(place, "It has no result yet, and is left out.")
                    continue
                yield self._report(
                    place, replace(row, winner=row.winner or "won") if winner_first else row, at
                )
            except RowFault as fault:
                self._refuse(place, fault)

    def _report(self, place: int, row: ResultRow, at: datetime | None) -> Report:
        names = self._game.names(self._state)
        players = player_called(names, row.player, "player"), player_called(names, row.opponent, "opponent")
        if players[0] == players[1]:
            raise RowFault(f"It has {names[players[0]]} on both sides.", "opponent")
        return Report(place, row, players, read_result(row, players, names, self._game.score), at)

    def _between(self, report: Report) -> list[Meeting]:
        """The two players' games, or of those the ones that the row's code or round points to."""
        if self._meetings is None:
            self._meetings = defaultdict(list)
            for meeting in self._game.meetings(self._state):
                self._meetings[frozenset(meeting.players)].append(meeting)
        theirs, code = self._meetings[report.pair], normalised(report.row.game)
        coded = (
            [m for m in theirs if code in (normalised(m.code), re.sub(r"^\D+", "", m.code))] if code else []
        )
        if coded or (code and not code.isdecimal()):  # a bare number may only count the rows
            return coded
        return [m for m in theirs if m.round and m.round == report.row.round] or theirs

    def _is_recorded(self, report: Report) -> bool:
        free = [meeting for meeting in self._between(report) if meeting.id not in self._taken]
        waiting = any(meeting.waiting for meeting in free)
        # Without figures, only its date tells a second win from one that was typed in.
        same = [
            meeting
            for meeting in free
            if report.tells_of(meeting.result)
            and (report.result.scores or not waiting or not _is_later(report.at, meeting.played_at))
        ]
        changed = [meeting for meeting in free if any(map(report.tells_of, self._former.get(meeting.id, ())))]
        changed = [meeting for meeting in changed if not report.tells_of(meeting.result)]
        if not (found := same or changed):
            return False
        self._taken[found[0].id] = report
        detail = found[0].code if same else f"{found[0].code}, which was {_how_changed(found[0])} since"
        self.fates.append(Fate(report.place, "recorded", self._words(report), detail))
        if not same:
            self._warn(report.place, f"It is the result of {detail}, so it is passed over.")
        return True

    def _settle(self, report: Report) -> None:
        if post := self._game.post:
            self._enter(post(self._state, report.row, self._reading.rows), report.place, report.at)
        theirs = self._between(report)
        if waiting := next((meeting for meeting in theirs if meeting.waiting), None):
            code = waiting.code
            self._warn_if_alike(report, theirs)
        elif twin := next((self._taken.get(m.id) for m in theirs if report.tells_of(m.result)), None):
            self._note_repeat(report, twin)
            return
        else:
            code = self._open(report, theirs)
        decisions = self._enter([self._game.settle(code, report.result, report.row)], report.place, report.at)
        self._taken.update((m.id, report) for m in self._between(report) if m.code == code)
        self.fates.append(Fate(report.place, "new", decisions[0].summary, " ".join(decisions[0].details)))

    def _open(self, report: Report, theirs: Sequence[Meeting]) -> str:
        """Enters the game that was chosen for a row that has none, and gives its code."""
        self.offers[report.place] = offers = self._game.openings(self._state, *report.players)
        chosen = next((each for each in offers if each.key == self._choices.get(report.place)), None)
        if chosen is None:
            raise RowFault(self._why_unsettled(report, theirs))
        decisions = self._enter(chosen.actions, report.place, report.at)
        self.fates += (Fate(report.place, "new", each.summary, " ".join(each.details)) for each in decisions)
        return chosen.code

    def _why_unsettled(self, report: Report, theirs: Sequence[Meeting]) -> str:
        names, word = self._game.names(self._state), self._game.word
        both, says = " and ".join(names[player] for player in report.players), self._words(report)
        for meeting in reversed(theirs):
            other = self._taken.get(meeting.id)
            if other and not far_apart(other.at, report.at):
                return (
                    f"It disagrees with row {other.place + 1}: {says}, against {self._words(other)}. "
                    f"If it is a second {word}, enter that {word} first."
                )
            if meeting.result and not other:
                recorded = f"{meeting.code} is recorded as {in_words(report, meeting.result, names)}"
                return f"It says {says}, but {recorded}, and they have no other {word} waiting."
        for meeting in self._game.meetings(self._state):
            if meeting.waiting and report.pair < set(meeting.players):
                return f"{both} are in {meeting.code} with other players. Enter its result by hand."
        called = f" {quoted(report.row.game)}" if report.row.game else ""
        unanswered = next((each.code for each in self.offers[report.place] if each.accepts), "")
        why = f" {unanswered} has not been accepted yet." if unanswered else ""
        return f"{both} have no {word}{called} that is waiting for its result.{why}"

    def _note_repeat(self, report: Report, first: Report) -> None:
        self.fates.append(
            Fate(report.place, "repeat", self._words(report), f"The same as row {first.place + 1}")
        )
        if not report.result.scores and sum(meeting.waiting for meeting in self._between(report)) > 1:
            self._warn(
                report.place, f"It counts as the game of row {first.place + 1}. If not, give its Round."
            )

    def _warn_if_alike(self, report: Report, theirs: Sequence[Meeting]) -> None:
        """A slip in the second player's copy would otherwise pass for the rematch."""
        for other in (self._taken[meeting.id] for meeting in theirs if meeting.id in self._taken):
            if other.players != report.players and not far_apart(other.at, report.at):
                second = f"It is taken for a second {self._game.word}, since row {other.place + 1} differs."
                self._warn(report.place, f"{second} If both rows tell of one, mend one of them.")

    def _enter(self, actions: Iterable[Action], place: int, at: datetime | None) -> list[Decision]:
        decisions = []
        for action in actions:
            decisions.append(decision := Decision(f"row-{len(self.requests)}", at or self._now))
            stored = judge(self._rules, self._state, action, decision)
            if not decision.allowed:
                raise RowFault(decision.why_not)
            warn_if_ahead(decision, self._now)
            enter(self._rules, self._state, entry_from(stored, decision, None))
            self.requests.append(Request(self._by_name(action), at=at))
            self._meetings = None
            for warning in decision.warnings:
                self._warn(place, warning)
        return decisions

    def _by_name(self, action: Action) -> Action:
        """A player who joins on the scratch state gets another id in the campaign."""
        names = self._game.names(self._state)
        return with_ids(action, player=lambda named, field: names.get(named, named))

    def _words(self, report: Report) -> str:
        return in_words(report, report.result, self._game.names(self._state))

    def _warn(self, place: int, message: str) -> None:
        self.problems.append(TableProblem(message, place, warning=True))

    def _refuse(self, place: int, fault: RowFault) -> None:
        column = self._reading.table.column(fault.field).title if fault.field else ""
        self.problems.append(TableProblem(str(fault), place, column, fault.suggestion, field=fault.field))


def _has_result(row: ResultRow) -> bool:
    return bool(row.score or row.winner) or row.opponent_score is not None


def _fullest(rows: Sequence[Report]) -> Report:
    """The first row of a game, with the winner, code, round and words that only a later one may give."""
    given = {
        field: next(filter(None, (getattr(each.row, field) for each in rows)), getattr(rows[0].row, field))
        for field in ("game", "round", "report")
    }
    named = next((each for each in rows if each.row.winner), rows[0])
    row = replace(rows[0].row, winner=named.row.winner, **given)
    return replace(rows[0], row=row, result=named.result)


def _is_later(at: datetime | None, played_at: datetime | None) -> bool:
    return bool(at and played_at and at > played_at) and far_apart(at, played_at)


def _how_changed(meeting: Meeting) -> str:
    return "corrected" if meeting.result else "voided"

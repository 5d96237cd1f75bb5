"""A table of results on its way in, for the preview and the command line alike."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from campaign_manager.exchange.headings import find_headings, map_headings
from campaign_manager.exchange.importing import fits
from campaign_manager.exchange.intake import Intake, to_mend
from campaign_manager.exchange.proposals import importable
from campaign_manager.exchange.reading import Reading, read_sheet
from campaign_manager.exchange.results.columns import names_the_winner, results_table
from campaign_manager.exchange.results.matching import LEAVE_OUT, Matching, former_results
from campaign_manager.exchange.sheets import Sheet, cell_at
from campaign_manager.games.common.reporting import Reporting
from campaign_manager.games.common.tables import Table
from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.game import Game
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.rules import replay
from campaign_manager.journal.timeline import Journal


def reporting_of(game: Game[Any]) -> Reporting[Any] | None:
    return game.editing().results if game.editing else None


def table_of(reporting: Reporting[Any]) -> Table:
    return results_table(reporting.word, reporting.score)


def holds_results(game: Game[Any], sheet: Sheet) -> bool:
    """Whether its rows name two players and how their game ended, and it is no table of standings."""
    reporting = reporting_of(game)
    if reporting is None or (top := find_headings(table := table_of(reporting), sheet.rows)) is None:
        return False
    places = {field: at for at, field in enumerate(map_headings(table, sheet.rows[top])) if field}
    if "player" not in places or "opponent" not in places:
        return False
    opponents = "".join(cell_at(row, places["opponent"]) for row in sheet.rows[top + 1 :])
    ended = "winner" in places or "score" in places or names_the_winner(sheet.rows[top][places["player"]])
    suits_best = all(fits(other, sheet) <= len(places) for other in importable(game))
    return ended and suits_best and not opponents.isdigit()


class ResultsIntake(Intake):
    """It reads one sheet. `choices` says, by a row's place, how a row without a game gets one."""

    def __init__(self, sheets: Sequence[Sheet], game: Game[Any], journal: Journal, now: datetime) -> None:
        if (reporting := reporting_of(game)) is None:
            raise BadInput("This game takes no results from a table.")
        self.reporting, self._game, self._journal, self._at = reporting, game, journal, now
        self.choices: dict[int, str] = {}
        self.matching: Matching[Any] | None = None
        table = table_of(reporting)
        super().__init__([each for each in sheets if holds_results(game, each)] or sheets, [table], {})

    @property
    def reading(self) -> Reading | None:
        return next((source.reading for source in self.sources if source.reading), None)

    @property
    def summary(self) -> str:
        """Such as "2 results entered and 5 rows recorded already"."""
        kinds = (
            list({fate.place: fate.kind for fate in self.matching.fates}.values()) if self.matching else []
        )
        parts = (
            ("new", "new result", ""),
            ("recorded", "row", " recorded already"),
            ("repeat", "row", " sent twice"),
            ("left out", "row", " left out"),
        )
        counts = [counted(kinds.count(kind), noun) + words for kind, noun, words in parts if kind in kinds]
        return listed(counts) or "no rows"

    def read(self) -> None:
        self.matching, self.why_not = None, ""
        for source in self.sources:
            source.reading = None
        chosen = [source for source in self.sources if source.table]
        if len(chosen) != 1:
            self.why_not = "Results are read from one sheet at a time. Leave the others out."
            return
        source, table = chosen[0], self.tables[0]
        reading = self._read(source, table, {})
        # A row that is left out may hold anything, so the sheet is read again without it.
        if skipped := {p.row for p in reading.problems if not p.warning} & self._left_out():
            rows = [() if place in skipped else row for place, row in enumerate(source.sheet.rows)]
            reading = read_sheet(table, replace(source.sheet, rows=rows), {}, reading.layout)
        if not reading.errors:
            rules, journal = self._game.rules, self._journal
            scratch, former = replay(rules, journal.timeline), former_results(self.reporting, journal)
            self.matching = Matching(rules, self.reporting, scratch, reading, former, self._at, self.choices)
            problems = sorted((*reading.problems, *self.matching.problems), key=lambda each: each.row or 0)
            reading = replace(reading, problems=tuple(problems))
        source.reading = reading
        if errors := len(reading.errors):
            self.why_not = to_mend(errors)

    def _left_out(self) -> set[int | None]:
        return {place for place, choice in self.choices.items() if choice == LEAVE_OUT}

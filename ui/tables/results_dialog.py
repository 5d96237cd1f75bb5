"""The preview of a table of results, where a row that has no game can be given one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign_manager.exchange.results.intake import ResultsIntake
from campaign_manager.exchange.results.matching import LEAVE_OUT, Fate
from ui.tables.preview_dialog import PreviewDialog
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, add, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label

_MOST_OPENINGS = 4
_WORDS = {"new": "New", "recorded": "Recorded", "repeat": "Sent twice", "left out": "Left out"}


class ResultsDialog(PreviewDialog):
    """It writes nothing: when it is accepted, the intake's requests are the caller's to record."""

    def __init__(self, parent: QWidget | None, intake: ResultsIntake) -> None:
        columns: list[Column[Fate]] = [
            Column("Row", lambda fate: fate.place + 1, number=True),
            Column("", lambda f: _WORDS[f.kind], colour=lambda f: "good" if f.kind == "new" else "muted"),
            Column("Result", lambda fate: fate.words, stretch=True, bold=True),
            Column("", lambda fate: fate.detail, stretch=True, colour="muted"),
        ]
        self.fates = RecordTable("Rows", columns, empty="Rows appear here once their cells can be read.")
        super().__init__(parent, "Import results", intake, self.fates)
        self.results, self._place = intake, -1
        self.question = Label("", "strong")
        self.openings = [Button("", partial(self._open, at)) for at in range(_MOST_OPENINGS)]
        self.leave_button = Button("Leave it out", lambda: self._choose(LEAVE_OUT), "quiet")
        self.reset_button = Button("Take back my choices", self._forget_choices, "quiet", "undo")
        self._offer_line = panel(row(self.question, *self.openings, self.leave_button, STRETCH))
        add(self.body, self._offer_line)
        add(self.choices, self.reset_button)
        self.problems.row_selected.connect(self._offer_openings)
        self.show_source(turned=True)

    def show_outcome(self) -> None:
        intake, reading = self.results, self.source.reading
        problems = sorted(reading.problems if reading else (), key=lambda problem: problem.warning)
        fates = intake.matching.fates if intake.matching else []
        # A sheet that grows all season has its few new rows at the bottom, out of sight.
        self.fates.set_rows(sorted(fates, key=lambda fate: fate.kind != "new"))
        self.outcome.setTabText(0, f"Rows ({len({fate.place for fate in self.fates.rows}):,})")
        self.show_problems(problems, first=bool(intake.why_not))
        idle = "" if intake.why_not or (intake.matching and intake.matching.requests) else "Nothing is new."
        warned = " See Notices." if problems and not intake.why_not else ""
        told = f"{idle} {intake.summary.capitalize()}.{warned}".strip()
        self.verdict.show_text(
            intake.why_not or told, "bad" if intake.why_not else "warning" if warned else "muted"
        )
        self.confirm_button.disable_because(intake.why_not or idle)
        self.reset_button.setVisible(bool(intake.choices))
        self._offer_openings()

    def _offer_openings(self) -> None:
        """For the chosen row at fault, or else the first."""
        reading, matching = self.source.reading, self.results.matching
        faults = (
            each for each in (self.problems.current(), *self.problems.rows) if each and not each.warning
        )
        top = reading.layout.heading_row if reading else None
        self._place = next((each.row for each in faults if each.row is not None and each.row != top), -1)
        offers = matching.offers.get(self._place, ()) if matching else ()
        word = self.results.reporting.word
        self.question.setText(
            f"Row {self._place + 1}" + (f": enter its {word} too" if offers else " cannot be used as it is")
        )
        for at, button in enumerate(self.openings):
            button.setVisible(at < len(offers))
            button.set_text(offers[at].title if at < len(offers) else "")
        self._offer_line.setVisible(self._place >= 0)

    def _open(self, at: int) -> None:
        if matching := self.results.matching:
            self._choose(matching.offers[self._place][at].key)

    def _choose(self, choice: str) -> None:
        self.results.choices[self._place] = choice
        self.problems.clearSelection()
        self.read_again()

    def _forget_choices(self) -> None:
        self.results.choices.clear()
        self.read_again()

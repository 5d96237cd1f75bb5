"""The preview of an import: how the file is read, what it would change, and all that is wrong with it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.exchange.intake import Intake
from campaign_manager.exchange.proposals import Proposal, RowChange
from campaign_manager.games.common.tables import TableProblem
from campaign_manager.journal.decision import Decision
from ui.tables.preview_dialog import PreviewDialog
from ui.theme import GAP, Tone
from ui.widgets.fields import TextField, Tick
from ui.widgets.layout import add
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted

Rehearse = Callable[[Sequence[Proposal]], Sequence[Decision]]

_TONES = {"added": "good", "changed": "accent", "removed": "bad"}


class ImportDialog(PreviewDialog):
    """It writes nothing: when it is accepted, the intake's proposals are the caller's to apply."""

    def __init__(
        self,
        parent: QWidget | None,
        intake: Intake,
        rehearse: Rehearse | None = None,
        setbacks: Callable[[Sequence[Proposal]], Sequence[str]] = lambda proposals: (),
    ) -> None:
        columns: list[Column[RowChange]] = [
            Column("Change", lambda c: c.fate.capitalize(), colour=lambda c: _TONES[c.fate]),
            Column("Row", lambda c: c.name, bold=True),
            Column("", lambda c: c.detail, stretch=True, colour="muted"),
        ]
        self.changes = RecordTable("Changes", columns, empty="No row changes.")
        super().__init__(parent, "Import", intake, self.changes)
        self._rehearse, self._setbacks = rehearse, setbacks
        self.replace = Tick("Replace the old rows")
        self.keep = Tick("Keep today's standings, and take only new players and other columns")
        self.owner, self._owner_title = TextField("Whose the rows are", placeholder="Not given"), muted()
        self.owner.setMaximumWidth(20 * GAP)
        self.choices.insertWidget(self.choices.count() - 1, self._owner_title)
        self.choices.insertWidget(self.choices.count() - 1, self.owner)
        add(self.choices, self.replace)
        add(self.body, self.keep)
        self.show_source(turned=True)
        self.replace.changed.connect(self._take_options)
        self.keep.changed.connect(self._take_options)
        self.owner.textEdited.connect(self._take_owner)

    def show_outcome(self) -> None:
        intake, reading = self.intake, self.source.reading
        decisions = self._rehearse(intake.proposals) if self._rehearse and not intake.why_not else ()
        refusals = [problem.message for decision in decisions for problem in decision.problems]
        setbacks = () if intake.why_not else self._setbacks(intake.proposals)
        problems = [TableProblem(text, warning=True) for text in setbacks]
        problems += [*(reading.problems if reading else ()), *map(TableProblem, refusals)]
        problems += [TableProblem(text, warning=True) for decision in decisions for text in decision.warnings]
        problems.sort(key=lambda problem: problem.warning)
        changes = [c for each in intake.proposals if each.table is self.source.table for c in each.changes]
        self.changes.set_rows(changes)
        self.outcome.setTabText(0, f"Changes ({len(changes):,})")
        self.show_problems(problems, first=bool(problems))
        self.keep.setVisible(bool(setbacks) or intake.keep_standings)
        self._show_owner()
        changing = [each for each in intake.proposals if each.changes]
        idle = "" if (decisions if self._rehearse else changing) else "All of it is there already."
        why_not = intake.why_not or next(iter(refusals), "")
        told = " ".join(f"{each.table.title}: {each.summary}." for each in changing)
        older = " It looks like an older sheet." if setbacks else ""
        tone: Tone = "bad" if why_not else "warning" if older else "muted"
        self.verdict.show_text(why_not or (idle or told) + older, tone)
        self.confirm_button.disable_because(why_not or idle)

    def _show_owner(self) -> None:
        """A sheet without a column of houses can be given to one house."""
        table = self.source.table
        asked = bool(table and table.owner and table.owner not in self._layout().fields)
        self._owner_title.setText(table.column(table.owner).title if table and asked else "")
        self._owner_title.setVisible(asked)
        self.owner.setVisible(asked)
        if self.owner.value() != self.source.sheet.owner:
            self.owner.set_value(self.source.sheet.owner)

    def _take_owner(self) -> None:
        self.source.sheet = replace(self.source.sheet, owner=self.owner.value())
        self.read_again()

    def _take_options(self) -> None:
        self.intake.replace, self.intake.keep_standings = self.replace.value(), self.keep.value()
        self.read_again()

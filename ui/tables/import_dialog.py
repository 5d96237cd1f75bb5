"""The preview of an import: how the file is read, what it would change, and all that is wrong with it."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSignalBlocker
from PySide6.QtGui import QActionGroup, QIcon
from PySide6.QtWidgets import QMenu, QTabBar, QTabWidget, QWidget

from campaign_manager.exchange.headings import ROLL, map_headings
from campaign_manager.exchange.intake import Intake, Source
from campaign_manager.exchange.proposals import Proposal, RowChange
from campaign_manager.exchange.reading import Layout
from campaign_manager.exchange.sheets import column_letter
from campaign_manager.games.common.cells import quoted, tidy
from campaign_manager.games.common.tables import TableProblem
from campaign_manager.journal.decision import Decision
from ui import icons
from ui.tables.editing_grid import EditingGrid
from ui.tables.grid import problem_list
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.fields import NumberField, Picker, Tick
from ui.widgets.layout import STRETCH, Card, add, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label, menu_text, muted

Rehearsal = Callable[[Sequence[Proposal]], Sequence[Decision]]

_LEFT_OUT = "-"
_TONES = {"added": "good", "changed": "accent", "removed": "bad"}


class ImportDialog(Dialog):
    """It writes nothing: when it is accepted, the intake's proposals are the caller's to apply."""

    def __init__(self, parent: QWidget | None, intake: Intake, rehearse: Rehearsal | None = None) -> None:
        super().__init__(parent, "Import", "Import", intro=" ", width=840)
        self.intake, self._rehearse = intake, rehearse
        self.sheets = QTabBar()
        self.sheets.setAccessibleName("Sheets")
        self.sheets.setExpanding(False)
        for source in intake.sources:
            self.sheets.addTab(menu_text(source.sheet.name, 24))
        self.sheets.setCurrentIndex(next((at for at, s in enumerate(intake.sources) if s.table), 0))
        self.kind = Picker(
            "Import as", [*((t.name, t.title) for t in intake.tables), (_LEFT_OUT, "Leave out")]
        )
        self.heading_row = NumberField("Headings in row", digits=3)
        self.heading_row.setPlaceholderText("none")
        self.replace = Tick("Replace the old rows")
        self.map_button = Button("Read column as…", lambda: self._choose_meaning(self._column_in_hand()))
        self.fix_button = Button("", self._take_suggestion, "quiet", "check")
        self.grid, self.problems = EditingGrid("The file"), problem_list()
        columns: list[Column[RowChange]] = [
            Column("Change", lambda c: c.fate.capitalize(), colour=lambda c: _TONES[c.fate]),
            Column("Row", lambda c: c.name, bold=True),
            Column("", lambda c: c.detail, stretch=True, colour=lambda c: "muted"),
        ]
        self.changes = RecordTable("Changes", columns, empty="No row changes.")
        self.outcome, self.verdict = QTabWidget(), Label("", wrap=True)
        self.outcome.addTab(self.changes, "Changes")
        self.outcome.addTab(self.problems, "Problems")
        self.outcome.setCornerWidget(self.fix_button)
        choices = muted("Import as"), self.kind, GAP, muted("Headings in row"), self.heading_row, GAP
        add(self.body, self.sheets, row(*choices, self.map_button, STRETCH, self.replace))
        add(self.body, (Card("", (self.grid, 1), padding=GAP), 1), (self.outcome, 1))
        self.sheets.setVisible(len(intake.sources) > 1)
        self.footer.insertWidget(0, self.verdict, 99)
        self.resize(self.fitting(1040, 680))
        self._show(turned=True)
        self.sheets.currentChanged.connect(lambda: self._show(turned=True))
        self.kind.changed.connect(self._read_as)
        self.heading_row.changed.connect(self._move_headings)
        self.replace.changed.connect(self._read)
        self.grid.horizontalHeader().sectionClicked.connect(self._choose_meaning)
        self.grid.cells.typed.connect(self._mend)
        self.problems.row_selected.connect(self._point_at)
        self.problems.row_activated.connect(lambda: self.grid.setFocus())

    @property
    def source(self) -> Source:
        return self.intake.sources[self.sheets.currentIndex()]

    def map_column(self, at: int, field: str) -> None:
        """A field that takes one column gives up the one that it had. A roll's ends may lie side by side."""
        table, layout = self.source.table, self._layout()
        many = not field or (table is not None and table.column(field).many)
        ends = (at - 1, at + 1) if table and table.dice and field == ROLL else ()
        fields = [own if many or own != field or n in ends else "" for n, own in enumerate(layout.fields)]
        fields[at] = field
        self.source.layout = replace(layout, fields=tuple(fields))
        self._read()

    def confirm(self) -> None:
        self.grid.finish_typing()
        if self.confirm_button.isEnabled():
            self.accept()

    def _mend(self, row: int, column: int, text: str) -> None:
        self.source.write(row, column, text)
        self._read()

    def _layout(self) -> Layout:
        layout = self.source.reading.layout if self.source.reading else Layout()
        spare = max(map(len, self.source.sheet.rows)) - len(layout.fields)
        return replace(layout, fields=(*layout.fields, *[""] * spare))

    def _column_in_hand(self) -> int:
        return max(self.grid.currentIndex().column(), 0)

    def _read_as(self) -> None:
        if self.kind.value():
            self.source.table = next((t for t in self.intake.tables if t.name == self.kind.value()), None)
            self.source.layout = None
            self._read(turned=True)

    def _move_headings(self) -> None:
        source, top = self.source, (self.heading_row.value() or 0) - 1
        if source.table and 0 <= top < len(source.sheet.rows):
            named = map_headings(source.table, source.sheet.rows[top])
            source.layout = Layout(top, named if any(named) else self._layout().fields)
        else:
            source.layout = replace(self._layout(), heading_row=None)
        self._read()

    def _choose_meaning(self, at: int) -> None:
        if not (table := self.source.table):
            return
        menu, now = QMenu(self), self._layout().fields[at]
        menu.aboutToHide.connect(menu.deleteLater)
        group = QActionGroup(menu)
        for field, title in [*((c.field, c.title) for c in table.columns), ("", self._unmapped(at))]:
            item = group.addAction(menu.addAction(menu_text(title), partial(self.map_column, at, field)))
            item.setCheckable(True)
            item.setChecked(field == now)
        header = self.grid.horizontalHeader()
        menu.popup(header.mapToGlobal(QPoint(header.sectionViewportPosition(at), header.height())))

    def _heading(self, at: int) -> str:
        top = self._layout().heading_row
        return "" if top is None else tidy("".join(self.source.sheet.rows[top][at : at + 1]))

    def _unmapped(self, at: int) -> str:
        table = self.source.table
        return "Kept as text" if table and table.further and self._heading(at) else "Left out"

    def _column_titled(self, title: str) -> int:
        table = self.source.table
        for at, field in enumerate(self._layout().fields):
            if title in (
                table.column(field).title if table and field else column_letter(at),
                self._heading(at),
            ):
                return at
        return 0

    def _point_at(self, problem: TableProblem | None) -> None:
        if problem and problem.row is not None:
            self.grid.go_to(problem.row, self._column_titled(problem.column))
        self._offer_suggestion()

    def _suggestion(self) -> tuple[int, int, str] | None:
        """That of the chosen problem, or else the first that there is."""
        chosen, reading = self.problems.current(), self.source.reading
        for problem in [chosen] if chosen else reading.problems if reading else ():
            if problem.row is not None and problem.suggestion:
                column = self._column_titled(problem.column)
                if text := self.source.suggested(problem, column):
                    return problem.row, column, text
        return None

    def _offer_suggestion(self) -> None:
        if found := self._suggestion():
            self.fix_button.set_text(f"Row {found[0] + 1}: change it to {quoted(found[2])}")
        self.fix_button.setVisible(bool(found))

    def _take_suggestion(self) -> None:
        if found := self._suggestion():
            self.problems.clearSelection()
            self._mend(*found)

    def _read(self, *, turned: bool = False) -> None:
        self.intake.replace = self.replace.value()
        self.intake.read()
        self._show(turned=turned)

    def _show(self, *, turned: bool = False) -> None:
        source, layout, table = self.source, self._layout(), self.source.table
        top = -1 if layout.heading_row is None else layout.heading_row
        if turned:
            with QSignalBlocker(self.kind), QSignalBlocker(self.heading_row):
                self.kind.set_value(table.name if table else _LEFT_OUT)
                self.heading_row.set_value(top + 1 or None)
        self.intro.setText(
            f"{source.sheet.place}. Click a column's title to change what it is read as, or type over a cell."
        )
        self.heading_row.setEnabled(bool(table))
        self.map_button.disable_because("" if table else "This sheet is left out.")
        titles = [
            table.column(f).title if table and f else self._unmapped(at) for at, f in enumerate(layout.fields)
        ]
        self.grid.cells.faint = lambda row, column: row <= top or titles[column] == "Left out"
        headings = [f"{title} ▾" for title in titles]
        reshaped = headings != self.grid.cells.headings
        self.grid.cells.fill(headings, source.sheet.rows)
        if turned or reshaped:
            self.grid.fit_columns()
        self._show_outcome()

    def _show_outcome(self) -> None:
        intake, reading = self.intake, self.source.reading
        decisions = self._rehearse(intake.proposals) if self._rehearse and not intake.why_not else ()
        refusals = [problem.message for decision in decisions for problem in decision.problems]
        problems = [*(reading.problems if reading else ()), *map(TableProblem, refusals)]
        problems += [TableProblem(text, warning=True) for decision in decisions for text in decision.warnings]
        problems.sort(key=lambda problem: problem.warning)
        changes = [c for each in intake.proposals if each.table is self.source.table for c in each.changes]
        self.grid.mark(problems, cache(self._column_titled))
        self.problems.set_rows(problems)
        self._offer_suggestion()
        self.changes.set_rows(changes)
        self.outcome.setTabText(0, f"Changes ({len(changes):,})")
        self.outcome.setTabText(1, f"Problems ({len(problems):,})")
        self.outcome.setCurrentIndex(bool(problems))
        for at, source in enumerate(intake.sources):
            faulty = source.reading and source.reading.errors
            self.sheets.setTabIcon(at, icons.icon("warning", "bad") if faulty else QIcon())
        changing = [each for each in intake.proposals if each.changes]
        idle = "" if (decisions if self._rehearse else changing) else "All of it is there already."
        why_not = intake.why_not or next(iter(refusals), idle)
        told = " ".join(f"{each.table.title}: {each.summary}." for each in changing)
        self.verdict.show_text(why_not or told, "bad" if why_not and why_not != idle else "muted")
        self.confirm_button.disable_because(why_not)

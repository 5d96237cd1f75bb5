"""What every import's preview has: the sheets, how each column is read, and the problems."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSignalBlocker
from PySide6.QtGui import QActionGroup, QIcon
from PySide6.QtWidgets import QMenu, QTabBar, QTabWidget, QWidget

from campaign_manager.exchange.headings import ROLL, is_derived, map_headings, piece_of
from campaign_manager.exchange.intake import Intake, Source
from campaign_manager.exchange.reading import Layout
from campaign_manager.exchange.sheets import cell_at, column_letter
from campaign_manager.games.common.cells import quoted, tidy
from campaign_manager.games.common.tables import TableProblem
from ui import icons
from ui.tables.editing_grid import EditingGrid
from ui.tables.grid import problem_list
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.fields import NumberField, Picker
from ui.widgets.layout import STRETCH, Card, add, row
from ui.widgets.text import Label, menu_text, muted

_LEFT_OUT = "-"


class PreviewDialog(Dialog):
    """The sheets of an intake, with what each column is read as. `changes` lists what would come of them."""

    def __init__(self, parent: QWidget | None, title: str, intake: Intake, changes: QWidget) -> None:
        super().__init__(parent, title, "Import", intro=" ", width=840)
        self.intake = intake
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
        self.map_button = Button("Read column as…", lambda: self._choose_meaning(self._column_in_hand()))
        self.fix_button = Button("", self._take_suggestion, "quiet", "check")
        self.grid = EditingGrid("The file", lambda: {"Del": self._clear, "Backspace": self._clear})
        self.problems = problem_list()
        self.outcome, self.verdict = QTabWidget(), Label("", wrap=True)
        self.outcome.addTab(changes, "Changes")
        self.outcome.addTab(self.problems, "Problems")
        self.outcome.setCornerWidget(self.fix_button)
        choices = muted("Import as"), self.kind, GAP, muted("Headings in row"), self.heading_row, GAP
        self.choices = row(*choices, self.map_button, GAP, STRETCH)
        add(self.body, self.sheets, self.choices)
        add(self.body, (Card("", (self.grid, 1), padding=GAP), 1), (self.outcome, 1))
        self.sheets.setVisible(len(intake.sources) > 1)
        self.footer.insertWidget(0, self.verdict, 99)
        self.resize(self.fitting(1040, 680))
        self.sheets.currentChanged.connect(lambda: self.show_source(turned=True))
        self.kind.changed.connect(self._read_as)
        self.heading_row.changed.connect(self._move_headings)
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
        many = not field or (table is not None and (table.column(field).many or self._is_piece(at, field)))
        ends = (at - 1, at + 1) if table and table.dice and field == ROLL else ()
        fields = [own if many or own != field or n in ends else "" for n, own in enumerate(layout.fields)]
        fields[at] = field
        self.source.layout = replace(layout, fields=tuple(fields))
        self.read_again()

    def confirm(self) -> None:
        self.grid.finish_typing()
        if self.confirm_button.isEnabled():
            self.accept()

    def _mend(self, row: int, column: int, text: str) -> None:
        self.source.write(row, column, text)
        self.read_again()

    def _clear(self) -> None:
        for at, column in self.grid.chosen_cells():
            self.source.write(at, column, "")
        self.read_again()

    def _layout(self) -> Layout:
        layout = self.source.reading.layout if self.source.reading else Layout()
        spare = max(map(len, self.source.sheet.rows)) - len(layout.fields)
        return replace(layout, fields=(*layout.fields, *[""] * spare))

    def _is_piece(self, at: int, field: str) -> bool:
        """Whether the column's heading makes it a first or a last name, which joins the other."""
        table = self.source.table
        return table is not None and piece_of(table.column(field), self._heading(at)) is not None

    def _column_in_hand(self) -> int:
        return max(self.grid.currentIndex().column(), 0)

    def _read_as(self) -> None:
        if self.kind.value():
            self.source.table = next((t for t in self.intake.tables if t.name == self.kind.value()), None)
            self.source.layout = None
            self.read_again(turned=True)

    def _move_headings(self) -> None:
        if self.heading_row.fault:
            return
        source, top = self.source, (self.heading_row.value() or 0) - 1
        if source.table and 0 <= top < len(source.sheet.rows):
            named = map_headings(source.table, source.sheet.rows[top])
            source.layout = Layout(top, named if any(named) else self._layout().fields)
        else:
            source.layout = replace(self._layout(), heading_row=None)
        self.read_again()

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
        return "" if top is None else tidy(cell_at(self.source.sheet.rows[top], at))

    def _is_kept(self, at: int) -> bool:
        """Whether a column that fills no field stays, as one of the club's own."""
        table, heading = self.source.table, self._heading(at)
        return bool(table and table.further and heading and not is_derived(table, heading))

    def _unmapped(self, at: int) -> str:
        if not self._is_kept(at):
            return "Left out"
        return "Kept private" if self.source.table and self.source.table.people else "Kept as text"

    def _column_of(self, field: str, heading: str) -> int:
        """The column that is read as that field or, without one, that has that heading or letter."""
        for at, own in enumerate(self._layout().fields):
            if own == field if field else heading in (self._heading(at), column_letter(at)):
                return at
        return 0

    def _point_at(self, problem: TableProblem | None) -> None:
        if problem and problem.row is not None:
            self.grid.go_to(problem.row, self._column_of(problem.field, problem.column))
        self._offer_suggestion()

    def _suggestion(self) -> tuple[int, int, str] | None:
        """That of the chosen problem, or else the first that there is."""
        chosen, reading = self.problems.current(), self.source.reading
        for problem in [chosen] if chosen else reading.problems if reading else ():
            if problem.row is not None and problem.suggestion:
                column = self._column_of(problem.field, problem.column)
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

    def read_again(self, *, turned: bool = False) -> None:
        self.intake.read()
        self.show_source(turned=turned)

    def show_source(self, *, turned: bool = False) -> None:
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
        used = [bool(field) or self._is_kept(at) for at, field in enumerate(layout.fields)]
        self.grid.cells.faint = lambda row, column: row <= top or not all(used[column : column + 1])
        headings = [f"{title} ▾" for title in titles]
        reshaped = headings != self.grid.cells.headings
        self.grid.cells.fill(headings, source.sheet.rows)
        if turned or reshaped:
            self.grid.fit_columns()
        self.show_outcome()

    def show_outcome(self) -> None:
        """Shows what would come of the intake as it has been read."""
        raise NotImplementedError

    def show_problems(self, problems: Sequence[TableProblem], *, first: bool) -> None:
        """With `first`, they are the tab in sight."""
        self.grid.mark(problems, cache(self._column_of))
        self.problems.set_rows(problems)
        self._offer_suggestion()
        only_notices = problems and all(problem.warning for problem in problems)
        self.outcome.setTabText(1, f"{'Notices' if only_notices else 'Problems'} ({len(problems):,})")
        self.outcome.setCurrentIndex(first)
        for at, source in enumerate(self.intake.sources):
            faulty = source.reading and source.reading.errors
            self.sheets.setTabIcon(at, icons.icon("warning", "bad") if faulty else QIcon())

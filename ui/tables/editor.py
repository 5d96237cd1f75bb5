"""The editor of any game's tables, in a campaign or outside one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QGuiApplication, QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTabBar, QWidget

from campaign_manager.exchange.drafts import Draft, Page
from campaign_manager.exchange.headings import knows_headings, map_headings
from campaign_manager.exchange.intake import Intake, in_part, suits_another
from campaign_manager.exchange.sheets import Sheet, pasted_sheet, read_sheets
from campaign_manager.games.common.cells import name_key, quoted
from campaign_manager.games.common.editing import HeldPack, PackEdit
from campaign_manager.games.common.tables import Table, TableProblem
from campaign_manager.games.common.words import counted, normalised
from campaign_manager.journal.errors import UserError
from ui import icons
from ui.shell import file_dialogs
from ui.tables.editing_grid import EditingGrid
from ui.tables.grid import problem_list
from ui.tables.naming import ask_free_name, ask_heading, pop_up_columns
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import TextField
from ui.widgets.layout import STRETCH, Card, column, panel, row
from ui.widgets.text import banner, menu_text, muted, pill, set_tooltip
from ui.widgets.timers import timer

UNCHANGED = "Nothing has been changed."
_CHECKED_AT_ONCE = 500  # rows. A larger pack is checked when the typing pauses.
_PAUSE = 300
_PROBLEMS_IN_SIGHT = 3


class PackEditor(QWidget):
    """It writes nothing. `load` a pack; when `why_not()` is empty, apply `edit()` and load the result."""

    changed = Signal()
    imported = Signal(bool)  # whether the import is all that has been changed

    def __init__(self, tables: Sequence[Table], held: HeldPack) -> None:
        super().__init__()
        self._tables, self.draft = tables, Draft(tables, held)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Tables")
        self.tabs.setExpanding(False)
        self.grid, self.problems = EditingGrid("Table", self._keys), problem_list()
        self.search = TextField("Find", placeholder="Find")
        self.search.setMaximumWidth(20 * GAP)
        self.count, self.notice, self.invented = muted(), banner(tone="bad"), pill("Invented", "warning")
        set_tooltip(self.invented, "Made up for the starter pack, and not from any rulebook.")
        self._timer = timer(self, _PAUSE, once=True)
        self._lay_out()
        self._timer.timeout.connect(self._check)
        self.setFocusProxy(self.grid)
        self.tabs.tabBarClicked.connect(self.grid.finish_typing)
        self.tabs.currentChanged.connect(self._turn)
        self.grid.cells.typed.connect(lambda r, c, text: self._do(self.draft.write, {(r, c): text}))
        self.grid.selectionModel().selectionChanged.connect(self._offer)
        self.problems.row_selected.connect(self._point_at)
        self.search.changed.connect(lambda: self.grid.find_text(self.search.value()))
        self.search.returnPressed.connect(lambda: self.grid.find_text(self.search.value(), skipped=1))
        self.load(held)

    @property
    def page(self) -> Page:
        return self.draft.pages[self.tabs.currentIndex()]

    def load(self, held: HeldPack) -> None:
        """Drops every edit, and stays on the same table."""
        self.grid.finish_typing()
        self.draft, shown = Draft(self._tables, held), self.tabs.currentIndex()
        self.tabs.blockSignals(True)
        while self.tabs.count():
            self.tabs.removeTab(0)
        for page in self.draft.pages:
            self.tabs.addTab(menu_text(page.title))
        self.tabs.setCurrentIndex(max(0, min(shown, self.tabs.count() - 1)))
        self.tabs.blockSignals(False)
        self._turn()

    def show_table(self, name: str) -> None:
        """By its name, or by its tab's title."""
        self.grid.finish_typing()
        names = [(page.table.name, normalised(page.title)) for page in self.draft.pages]
        self.tabs.setCurrentIndex(next((at for at, own in enumerate(names) if normalised(name) in own), 0))

    def why_not(self) -> str:
        if not self.draft.touched:
            return UNCHANGED
        faulty = self.draft.faulty()
        return f"{faulty[0].title}: {faulty[0].problems[0].sentence}" if faulty else ""

    def edit(self) -> PackEdit:
        return self.draft.edit()

    def paste(self) -> None:
        """Rows under their headings go to the import preview. Bare cells land at the cursor."""
        self.grid.finish_typing()
        text, table = QGuiApplication.clipboard().text().rstrip("\r\n"), self.page.table
        try:
            sheet = pasted_sheet(text, knows_headings([table]))
            headings = max((len(set(map_headings(table, row)) - {""}) for row in sheet.rows[:3]), default=0)
            if len(sheet.rows) > 1 and headings >= min(2, len(table.columns)):
                self._preview([sheet])
            elif text:
                self._do(self.draft.write, self.grid.landing(text))
        except UserError as error:
            self.notice.show_text(str(error))

    def import_file(self, path: Path | None = None) -> None:
        try:
            if path := path or file_dialogs.table_to_read(self, f"Import {self.page.table.name}"):
                self._preview(read_sheets(path, knows_headings(self._tables)))
        except UserError as error:
            self.notice.show_text(str(error))

    def _lay_out(self) -> None:
        self._for_rows = [
            Button("", self._duplicate, "quiet", "copy", "Duplicate the rows (Ctrl+D)"),
            Button("", partial(self._move, -1), "quiet", "move-up", "Move up (Alt+Up)"),
            Button("", partial(self._move, 1), "quiet", "move-down", "Move down (Alt+Down)"),
            Button("", self._delete, "quiet", "trash", "Delete the rows (Ctrl+Delete)"),
        ]
        self.rename_button = Button("Rename…", self._rename, "quiet", "edit")
        self.columns_button = Button("Columns", self._column_menu, "quiet", "tables")
        self.fix_button = Button("", self._take_suggestion, "quiet", "check")
        tools = row(
            Button("Add row", self._add, "quiet", "plus", "Below the cursor (Ctrl+Enter)"),
            *self._for_rows,
            self.rename_button,
            self.columns_button,
            Button("Paste", self.paste, "quiet", tip="Cells, or whole rows under their headings (Ctrl+V)"),
            Button("Import…", self.import_file, "quiet", tip="From a CSV, TSV, xlsx or ods file"),
            GAP,
            (self.count, 1),
            self.invented,
            GAP,
            self.search,
            spacing=2,
        )
        self._fix_line = panel(row(self.fix_button, STRETCH))
        self._problem_card = Card("", self.problems, self._fix_line, padding=GAP)
        card = Card("", tools, (self.grid, 1), padding=GAP)
        self.setLayout(column(self.tabs, self.notice, (card, 1), self._problem_card))

    def event(self, event: QEvent) -> bool:
        """Undo and Redo go to the edits first, even from the search or an open cell."""
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            pressed = QKeySequence(event.keyCombination()).toString()
            if pressed in self._undo_keys():
                if event.type() == QEvent.Type.KeyPress:
                    self.grid.finish_typing()
                    self._undo_keys().get(pressed, lambda: None)()
                event.accept()
                return True
        return super().event(event)

    def _keys(self) -> dict[str, Callable[[], object]]:
        return self._undo_keys() | {
            "Ctrl+C": self.grid.copy,
            "Ctrl+X": lambda: self._clear(copied=True),
            "Ctrl+V": self.paste,
            "Ctrl+D": self._duplicate,
            "Ctrl+F": self.search.setFocus,
            "Ctrl+Return": self._add,
            "Ctrl+Del": self._delete,
            "Alt+Up": partial(self._move, -1),
            "Alt+Down": partial(self._move, 1),
            "Del": self._clear,
            "Backspace": self._clear,
        }

    def _undo_keys(self) -> dict[str, Callable[[], object]]:
        keys: dict[str, Callable[[], object]] = {}
        if self.draft.can_undo:
            keys["Ctrl+Z"] = lambda: self._do(lambda _: self.draft.undo())
        if self.draft.can_redo:
            keys["Ctrl+Y"] = keys["Ctrl+Shift+Z"] = lambda: self._do(lambda _: self.draft.redo())
        return keys

    def _do(self, change: Callable[..., object], *arguments: object) -> None:
        change(self.page, *arguments)
        self._show()
        if sum(len(page.content.lines) for page in self.draft.pages) > _CHECKED_AT_ONCE:
            self._timer.start()
        else:
            self._check()

    def _turn(self) -> None:
        self.grid.cells.fill((), ())
        self._show()
        self.grid.go_to(0, self.grid.shown_columns()[0])
        self._check()

    def _show(self) -> None:
        page, reshaped = self.page, self.page.headings != self.grid.cells.headings
        self.grid.cells.marks = {}  # they are of the rows as they were, until the next check
        self.grid.cells.fill(page.headings, [line.cells for line in page.content.lines])
        if reshaped:
            self.grid.fit_columns(30 * GAP if len(page.headings) == 1 else 9 * GAP)
            for at in range(len(page.headings)):
                self.grid.setColumnHidden(at, bool(page.part) and at == page.place_of(page.table.part))
        self.grid.viewport().update()
        self.notice.show_text("")
        self.count.setText(counted(len(page.content.lines), "row"))
        self.invented.setVisible(self.draft.is_invented(page))
        starter = page.table.starter_names
        own = sum(name_key(row.name) not in starter for row in page.rows) if starter else 0
        self.invented.setText(f"{len(page.rows) - own} invented, {own} yours" if own else "Invented")
        self.columns_button.setVisible(page.table.further)
        self.rename_button.setVisible(
            any(c.names == page.table.name for t in self._tables for c in t.columns)
        )
        self._offer()

    def _check(self) -> None:
        faulty, page = self.draft.faulty(), self.page
        for at, each in enumerate(self.draft.pages):
            self.tabs.setTabIcon(at, icons.icon("warning", "bad") if each in faulty else QIcon())
        self.grid.mark(page.problems, self._column_of)
        self.problems.set_rows(page.problems)
        self.problems.setFixedHeight(self.problems.height_for(min(len(page.problems), _PROBLEMS_IN_SIGHT)))
        self._problem_card.setVisible(bool(page.problems))
        self._offer()
        self.changed.emit()

    def _offer(self) -> None:
        why_not = "" if self.grid.chosen_rows() else "Choose a row first."
        for button in (*self._for_rows, self.rename_button):
            button.disable_because(why_not)
        fix = self._fix()
        self.fix_button.set_text(f"Change it to {quoted(fix)}")
        self._fix_line.setVisible(bool(fix))

    def _column_of(self, field: str, heading: str) -> int:
        """A column of the club's own has only a heading."""
        if field:
            return self.page.place_of(field)
        headings = self.page.headings
        return headings.index(heading) if heading in headings else self.grid.shown_columns()[0]

    def _point_at(self, problem: TableProblem | None) -> None:
        if problem and problem.row is not None and self.problems.hasFocus():
            self.grid.go_to(problem.row, self._column_of(problem.field, problem.column))

    def _fix(self) -> str:
        here = self.grid.currentIndex()
        mark = self.grid.cells.marks.get((here.row(), here.column()))
        return self.page.mended(mark) if mark and not self._timer.isActive() else ""

    def _take_suggestion(self) -> None:
        here = self.grid.currentIndex()
        self._do(self.draft.write, {(here.row(), here.column()): self._fix()})

    def _add(self) -> None:
        self.grid.finish_typing()
        at = min(self.grid.currentIndex().row() + 1, len(self.page.content.lines))
        self._do(self.draft.insert, at)
        self.grid.go_to(at, self.grid.shown_columns()[0])
        self.grid.setFocus()

    def _duplicate(self) -> None:
        self.grid.finish_typing()
        if rows := self.grid.chosen_rows():
            self._do(self.draft.insert, rows[-1] + 1, rows)
            self.grid.go_to(rows[-1] + 1, self.grid.shown_columns()[0])

    def _delete(self) -> None:
        self.grid.finish_typing()
        if rows := self.grid.chosen_rows():
            self._do(self.draft.delete, rows)
            self.grid.go_to(rows[0], max(self.grid.currentIndex().column(), self.grid.shown_columns()[0]))

    def _move(self, by: int) -> None:
        self.grid.finish_typing()
        if self.draft.move(self.page, rows := self.grid.chosen_rows(), by):
            self._do(lambda _: None)
            self.grid.choose_rows([at + by for at in rows])

    def _clear(self, *, copied: bool = False) -> None:
        if copied:
            self.grid.copy()
        self._do(self.draft.write, dict.fromkeys(self.grid.chosen_cells(), ""))

    def _preview(self, sheets: Sequence[Sheet]) -> None:
        self.grid.finish_typing()
        from ui.tables.import_dialog import ImportDialog

        if self.draft.touched and (why_not := self.why_not()):
            raise UserError(f"Mend or discard your edits before importing. {why_not}")
        page, alone = self.page, not self.draft.touched
        own = len(sheets) == 1 and not suits_another(page.table, self._tables, sheets[0])
        if own and page.part:  # rows that name no part belong to the one in sight
            sheets = [in_part(page.table, sheets[0], page.part)]
        wanted = page.table if own else None
        intake = Intake(sheets, self._tables, self.draft.rows(), wanted=wanted)
        if ImportDialog(self, intake).ask():
            self._do(lambda _: self.draft.take({each.table.name: each.rows for each in intake.proposals}))
            if all(each.table is not page.table for each in intake.proposals):
                self.show_table(intake.proposals[0].table.name)
            self.grid.fit_columns()
            self.imported.emit(alone)

    def _rename(self) -> None:
        self.grid.finish_typing()
        place = self.grid.chosen_rows()[0], self.page.place_of(self.page.table.key)
        old, others = self.grid.cells.text(*place), self.page.content.lines
        taken = [line.cells[place[1]] for at, line in enumerate(others) if at != place[0]]
        if new := ask_free_name(
            self, f"Rename {old}", old, taken, "The new name carries over to all that use it."
        ):
            self._do(self.draft.write, {place: new})

    def _column_menu(self) -> None:
        pop_up_columns(
            self.columns_button,
            enumerate(self.page.content.further, len(self.page.table.columns)),
            rename=self._name_column,
            remove=lambda at: self._do(self.draft.name_column, at, ""),
            add=partial(self._name_column, len(self.page.headings)),
        )

    def _name_column(self, at: int) -> None:
        reserved = (heading for column in self.page.table.columns for heading in column.headings)
        if new := ask_heading(
            self, self.page.headings, at, reserved, "Its cells are kept as text, and printed."
        ):
            self._do(self.draft.name_column, at, new)
            self.grid.go_to(0, at)

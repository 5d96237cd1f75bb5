"""The editor's grid, with a spreadsheet's keys."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QItemSelectionRange, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QWidget

from campaign_manager.exchange.data_rows import unwrapped
from campaign_manager.exchange.sheets import pasted_sheet
from campaign_manager.exchange.writing import delimited
from campaign_manager.games.common.words import counted, unaccented
from campaign_manager.journal.errors import BadInput
from ui.tables.grid import CellGrid

_HINT = QAbstractItemDelegate.EndEditHint


class EditingGrid(CellGrid):
    """`keys` gives what a key does just now. Those that it has, it takes from the window's menus."""

    def __init__(self, name: str, keys: Callable[[], dict[str, Callable[[], object]]] = dict) -> None:
        super().__init__(name)
        self._keys = keys
        trigger = self.EditTrigger
        self.setEditTriggers(trigger.DoubleClicked | trigger.EditKeyPressed | trigger.AnyKeyPressed)

    def shown_columns(self) -> list[int]:
        return [column for column in range(self.cells.columnCount()) if not self.isColumnHidden(column)]

    def chosen_rows(self) -> list[int]:
        spans = (range(each.top(), each.bottom() + 1) for each in self._blocks())
        return sorted({row for span in spans for row in span if row < len(self.cells.rows)})

    def chosen_cells(self) -> list[tuple[int, int]]:
        shown = self.shown_columns()
        return [
            (row, column)
            for each in self._blocks()
            for row in range(each.top(), min(each.bottom() + 1, len(self.cells.rows)))
            for column in shown
            if each.left() <= column <= each.right()
        ]

    def choose_rows(self, rows: list[int]) -> None:
        self.go_to(rows[0], max(self.currentIndex().column(), self.shown_columns()[0]))
        selection, last = QItemSelection(), self.cells.columnCount() - 1
        for row in rows:
            selection.select(self.cells.index(row, 0), self.cells.index(row, last))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def copy(self) -> None:
        """Copy the chosen cells. The whole table is copied with its headings."""
        if cells := self.chosen_cells():
            rows, columns = (sorted(set(each)) for each in zip(*cells, strict=True))
            lines = [[self.cells.text(row, column) for column in columns] for row in rows]
            if len(rows) == len(self.cells.rows) > 1 and columns == self.shown_columns():
                lines.insert(0, [self.cells.headings[column] for column in columns])
            QGuiApplication.clipboard().setText(delimited(lines, "\t"))

    def landing(self, pasted: str) -> dict[tuple[int, int], str]:
        """Where pasted cells go: from the cursor on or, if there is one only, into all that is chosen."""
        rows = pasted_sheet(f"sep=\t\n{pasted}").rows[1:]  # only tabs divide cells, and never a comma
        here, width = self.currentIndex(), max(map(len, rows), default=0)
        places = [at for at in self.shown_columns() if at >= here.column()]
        if width > len(places):
            room = counted(len(places), "column")
            raise BadInput(
                f"The pasted cells are {width} wide, and there is room for {room} from the cursor."
            )
        cells = {
            (max(here.row(), 0) + down, places[across]): unwrapped(text)
            for down, line in enumerate(rows)
            for across, text in enumerate([*line, *[""] * (width - len(line))])
        }
        return dict.fromkeys(self.chosen_cells() or cells, *cells.values()) if len(cells) == 1 else cells

    def find_text(self, text: str, skipped: int = 0) -> None:
        """Goes to the next row that has it, and round from the top."""
        wanted, rows, shown = unaccented(text), self.cells.rows, self.shown_columns()
        for step in range(len(rows) if wanted else 0):
            at = (self.currentIndex().row() + skipped + step) % len(rows)
            if found := [place for place in shown if wanted in unaccented(rows[at][place])]:
                self.go_to(at, found[0])
                return

    def finish_typing(self) -> None:
        """Close the open cell, which a click on a button does not do by itself."""
        if self.state() == self.State.EditingState and (editor := self.indexWidget(self.currentIndex())):
            self.commitData(editor)
            self.closeEditor(editor, _HINT.NoHint)

    def closeEditor(self, editor: QWidget, hint: _HINT) -> None:
        super().closeEditor(editor, hint)
        self.typing.emit(self.state() == self.State.EditingState)
        here = self.currentIndex()
        if hint == _HINT.SubmitModelCache and here.row() + 1 < self.cells.rowCount():  # Enter
            self.go_to(here.row() + 1, here.column())

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self._meant(event)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if meant := self._meant(event):
            meant()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.state() != self.State.EditingState:
                self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _blocks(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(at) for at in range(selection.count())]

    def _meant(self, event: QKeyEvent) -> Callable[[], object] | None:
        if self.state() == self.State.EditingState:
            return None
        return self._keys().get(QKeySequence(event.keyCombination()).toString())

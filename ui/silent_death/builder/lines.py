"""The fleet's lines, of which several can be chosen and dragged at once."""

from collections.abc import Callable, Collection, Mapping, Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from campaign_manager.games.common.fleets import Verdict
from campaign_manager.games.silent_death.fleets.prices import PricedLine, weapons_in_words
from campaign_manager.journal.records import Record
from ui import theme
from ui.widgets.table import Column, RecordTable


class LineRow(Record):
    index: int
    line: PricedLine
    faults: tuple[str, ...]
    warnings: tuple[str, ...]


def _ship(row: LineRow) -> str:
    line = row.line
    return " · ".join(filter(None, (f"{line.ship} “{line.name}”" if line.name else line.ship, line.pilot)))


def _marks(row: LineRow) -> list[tuple[str, str]]:
    marks = [("settings", "muted")] if row.line.refit is not None else []
    return marks + ([("warning", "bad")] if row.faults else ([("info", "warning")] if row.warnings else []))


def _about(row: LineRow) -> str:
    weapons = weapons_in_words(row.line.weapons) + (" (refitted)" if row.line.refit is not None else "")
    return "\n".join((weapons, *row.faults, *row.warnings))


def _sums(row: LineRow) -> str:
    line = row.line
    return f"{line.arithmetic} = {line.tpv} each, × {line.count} = {line.total}"


_COLUMNS: tuple[Column[LineRow], ...] = (
    Column("", lambda r: f"{r.line.count}×", number=True, width=44),
    Column("Ship", _ship, stretch=True, icons=_marks, tooltip=_about),
    Column("BPV + skills", lambda r: r.line.arithmetic, number=True, colour="muted", optional=True),
    Column("TPV", lambda r: r.line.tpv, number=True, tooltip=_sums),
    Column("Total", lambda r: r.line.total, number=True, bold=True, tooltip=_sums),
)


class LineTable(RecordTable[LineRow]):
    choice_changed = Signal()
    dragged = Signal(int)  # the index that the first chosen line is to have

    def __init__(self, keys: Mapping[str, Callable[[], object]]) -> None:
        empty = "Choose a ship on the left and press Enter, or double-click it."
        super().__init__("Fleet", _COLUMNS, lambda row: row.index, empty=empty, tint=self._ground)
        self._keys, self._choosing = keys, False
        self.chosen: list[int] = []
        self._grabbed: QPoint | None = None
        self._gap: int | None = None  # the line before which a drag would land
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.selectionModel().selectionChanged.connect(self._user_chose)

    def show_lines(self, lines: Sequence[PricedLine], verdict: Verdict, chosen: Collection[int]) -> None:
        rows = [
            LineRow(
                index,
                line,
                tuple(each.message for each in verdict.problems if index in each.lines),
                tuple(each.message for each in verdict.warnings if index in each.lines),
            )
            for index, line in enumerate(lines)
        ]
        self._choosing, self._grabbed, self._gap = True, None, None
        self.set_rows(rows)
        self.choose([index for index in chosen if index < len(rows)] or range(len(rows))[-1:])

    def choose(self, chosen: Collection[int]) -> None:
        self.chosen, self._choosing = sorted(chosen), True
        model, selection, flags = self.model(), QItemSelection(), QItemSelectionModel.SelectionFlag
        for index in self.chosen:
            selection.select(model.index(index, 0), model.index(index, len(_COLUMNS) - 1))
        if self.chosen:
            self.selectionModel().setCurrentIndex(model.index(self.chosen[-1], 0), flags.NoUpdate)
            self.scrollTo(self.currentIndex())
        self.selectionModel().select(selection, flags.ClearAndSelect)
        self._choosing = False
        self.choice_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if do := self._keys.get(event.text()) or self._keys.get(QKeySequence(event.key()).toString()):
            do()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        line = self.rowAt(place.y())
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        self._grabbed = place if plain and line >= 0 else None
        if self._grabbed is None or line not in self.chosen or len(self.chosen) == 1:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        if self._grabbed is None or not event.buttons():
            super().mouseMoveEvent(event)
        elif self._gap is not None or abs(place.y() - self._grabbed.y()) >= QApplication.startDragDistance():
            gap = round((place.y() + self.verticalOffset()) / self.rowHeight(0))
            self._gap = max(0, min(gap, len(self.rows)))
            self.scrollTo(self.model().index(min(self._gap, len(self.rows) - 1), 0))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grabbed, gap, self._grabbed, self._gap = self._grabbed, self._gap, None, None
        super().mouseReleaseEvent(event)
        self.viewport().update()
        if gap is not None and self.chosen:
            self.dragged.emit(gap - sum(index < gap for index in self.chosen))
        elif grabbed is not None and len(self.chosen) > 1:
            self.choose([self.rowAt(grabbed.y())])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None:
            top = max(self._gap * self.rowHeight(0) - self.verticalOffset() - 2, 0)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(0, top, self.viewport().width(), 2, theme.colour("accent"))

    def _user_chose(self) -> None:
        if not self._choosing:
            self.chosen = sorted(index.row() for index in self.selectionModel().selectedRows())
            self.viewport().update()
            self.choice_changed.emit()

    def _ground(self, row: LineRow) -> str:
        return "accent_soft" if row.index in self.chosen else ""

"""A read-only table over a list of records. Only the rows in sight are ever asked for their text."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QStyleOptionViewItem, QTableView

from campaign_manager.games.common.stretches import in_reading_order
from campaign_manager.journal.records import Record
from ui import icons, theme
from ui.theme import GAP
from ui.widgets.badge import paint_badge
from ui.widgets.layout import own_viewport
from ui.widgets.text import tooltip_text

R = TypeVar("R")
Index = QModelIndex | QPersistentModelIndex

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROLE = Qt.ItemDataRole
_SAMPLED = 30  # rows measured at each end, to size the columns
_WIDEST = 18  # in text heights, for a column that does not stretch
_LEAST_STRETCHED = 9
_NARROWEST = 7  # that a column is squeezed to, before the table scrolls sideways


class Column(Record, Generic[R]):
    title: str
    text: Callable[[R], object]
    number: bool = False  # right-aligned
    stretch: bool = False
    bold: bool = False
    width: int = 0  # measured from the rows if not given
    # A player's name and colour index, and perhaps a mark in place of the initials.
    badge: Callable[[R], tuple[str, int] | tuple[str, int, str] | None] | None = None
    icons: Callable[[R], Sequence[tuple[str, str]]] | None = None  # after the text: (icon, colour name)
    colour: Callable[[R], str] | str = ""  # one of the theme's names, or ""
    tooltip: Callable[[R], str] | None = None
    optional: bool = False  # left out when room is short, the last first


def movement_column(gained: Callable[[R], int], tooltip: Callable[[R], str] | None = None) -> Column[R]:
    """The column of places gained or lost, such as ▲2."""

    def arrow(row: R) -> str:
        return f"{'▲' if places > 0 else '▼'}{abs(places)}" if (places := gained(row)) else ""

    return Column("", arrow, colour=lambda row: "good" if gained(row) > 0 else "bad", tooltip=tooltip)


class RecordTable(QTableView, Generic[R]):
    """A table with a row for each record. `key` tells rows apart, so the selection survives `set_rows`."""

    row_activated = Signal(object)  # by Enter or a double click
    row_selected = Signal(object)  # the record, or None

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[R]],
        key: Callable[[R], Hashable] | None = None,
        *,
        empty: str = "",
        tint: Callable[[R], str] | None = None,
        text_size: int = theme.TEXT_SIZE,
    ) -> None:
        super().__init__()
        own_viewport(self)
        self.columns, self.empty, self.tint = columns, empty, tint
        self.rows: Sequence[R] = ()
        self._key, self._widths, self._refilling = key, [0] * len(columns), False
        self._model = _Model(self)
        self.setModel(self._model)
        self._cells = _Cells(self)
        self.setItemDelegate(self._cells)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(GAP)
        self.set_text_size(text_size)
        self.doubleClicked.connect(self._activate)
        self.selectionModel().selectionChanged.connect(self._selection_moved)

    def set_text_size(self, pixels: int) -> None:
        """Rows, badges and icons grow with the text."""
        self.text_size = pixels
        self.fonts = theme.font(pixels), theme.font(pixels, bold=True)
        self.metrics = QFontMetrics(self.fonts[0]), QFontMetrics(self.fonts[1])
        self.verticalHeader().setDefaultSectionSize(round(pixels * 2.6))
        self._measure()

    def set_columns(self, columns: Sequence[Column[R]]) -> None:
        """Replace the columns, for a table whose figures follow a setting. The rows stay."""
        self.columns = columns
        self._widths = [0] * len(columns)
        self.set_rows(self.rows)

    def set_rows(self, rows: Sequence[R]) -> None:
        chosen = self.current()
        self._refilling = True
        self._model.beginResetModel()
        self.rows = rows
        self._model.endResetModel()
        self._measure()
        if chosen is not None:
            self.setAutoScroll(False)
            self.select(self._key_of(chosen))
            self.setAutoScroll(True)
        self._refilling = False
        if chosen is not None and self.current() != chosen:
            self.row_selected.emit(self.current())

    def current(self) -> R | None:
        ranges = self.selectionModel().selection()
        return self.rows[ranges.first().top()] if ranges.count() else None

    def chosen_id(self) -> str:
        """The key of the selected row, where keys are ids. Nothing if no row is selected."""
        return "" if (record := self.current()) is None else str(self._key_of(record))

    def select(self, key: object) -> bool:
        """Select the row with that key, if there is one."""
        place = next((n for n, record in enumerate(self.rows) if self._key_of(record) == key), None)
        if place is not None:
            self.selectRow(place)
        return place is not None

    def select_any(self) -> None:
        """Select the first row, unless one is selected already."""
        if self.current() is None:
            self.selectRow(0)

    def steer(self, event: QEvent) -> bool:
        """Take the arrow and page keys from a search field. False for any other event."""
        page = max(self.viewport().height() // self.verticalHeader().defaultSectionSize(), 1)
        keys = Qt.Key
        moves: dict[int, int] = {
            keys.Key_Down: 1,
            keys.Key_Up: -1,
            keys.Key_PageDown: page,
            keys.Key_PageUp: -page,
        }
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in moves:
            self.selectRow(max(0, min(len(self.rows) - 1, self.currentIndex().row() + moves[event.key()])))
            return True
        return False

    def texts(self) -> list[list[str]]:
        return [[str(column.text(record)) for column in self.columns] for record in self.rows]

    def height_for(self, rows: int) -> int:
        """The height that shows so many rows without scrolling."""
        top = 0 if self.horizontalHeader().isHidden() else self.horizontalHeader().sizeHint().height()
        return top + rows * self.verticalHeader().defaultSectionSize() + 2

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current() is not None:
            self._activate()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._cells.selected = self.current()
        super().paintEvent(event)
        if not self.rows and self.empty:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(self.viewport().rect().adjusted(GAP, 0, -GAP, 0), flags, self.empty)

    def _key_of(self, record: R) -> object:
        return self._key(record) if self._key else record

    def _activate(self) -> None:
        if (record := self.current()) is not None:
            self.row_activated.emit(record)

    def _selection_moved(self) -> None:
        if not self._refilling:
            self.row_selected.emit(self.current())

    def _measure(self) -> None:
        rows = self.rows
        sample = rows if len(rows) <= 2 * _SAMPLED else [*rows[:_SAMPLED], *rows[-_SAMPLED:]]
        self._widths = [column.width or self._width_of(column, sample) for column in self.columns]
        self._share_width()

    def _width_of(self, column: Column[R], sample: Sequence[R]) -> int:
        size, advance = self.text_size, self.metrics[column.bold].horizontalAdvance
        if column.stretch:
            return _LEAST_STRETCHED * size
        width = max(map(advance, {str(column.text(record)) for record in sample}), default=0)
        if column.badge:
            width += _badge_size(size) + GAP
        if column.icons:
            width += max((len(column.icons(record)) for record in sample), default=0) * (size + GAP)
        return min(max(width, advance(column.title)), _WIDEST * size) + 2 * GAP + 4

    def _share_width(self) -> None:
        """Size the columns. When room is short, optional ones are hidden and wide ones shrink."""
        widths, spare = list(self._widths), self.viewport().width() - sum(self._widths)
        for n, column in reversed(list(enumerate(self.columns))):
            if column.optional and spare < 0:
                spare, widths[n] = spare + widths[n], 0
        least = _NARROWEST * self.text_size
        if spare >= 0:
            takers = [n for n, column in enumerate(self.columns) if column.stretch] or [len(widths) - 1]
            for n in takers:
                widths[n] += spare // len(takers)
        elif slack := sum(max(0, width - least) for width in widths):
            widths = [width + max(0, width - least) * max(spare, -slack) // slack for width in widths]
        for n, width in enumerate(widths):
            self.setColumnHidden(n, not width)
            if width:
                self.setColumnWidth(n, width)


class _Model(QAbstractTableModel):
    def __init__(self, table: RecordTable[Any]) -> None:
        super().__init__(table)
        self._table = table

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return len(self._table.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self._table.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            column = self._table.columns[section]
            if role == _ROLE.DisplayRole:
                return column.title
            if role == _ROLE.TextAlignmentRole:
                return _RIGHT if column.number else _LEFT
        return None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        table = self._table
        record, column = table.rows[index.row()], table.columns[index.column()]
        if role in (_ROLE.DisplayRole, _ROLE.AccessibleTextRole):
            return str(column.text(record))
        if role == _ROLE.ToolTipRole:
            text = str(column.text(record))
            room = _text_room(table, column, record, table.columnWidth(index.column()))
            whole = text if table.metrics[column.bold].horizontalAdvance(text) > room else ""
            return tooltip_text(f"{whole}\n{column.tooltip(record) if column.tooltip else ''}".strip())
        return None


class _Cells(QAbstractItemDelegate):
    """Paints a whole cell in one call, where the stock delegate would call the model seven times."""

    def __init__(self, table: RecordTable[Any]) -> None:
        super().__init__(table)
        self._table = table
        self.selected: object = None

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, box = self._table, option.rect
        record, column = table.rows[index.row()], table.columns[index.column()]
        self._paint_ground(painter, box, record, first=index.column() == 0)
        size, left, middle = table.text_size, box.left() + GAP, box.top() + box.height() // 2
        if column.badge and (player := column.badge(record)):
            across = _badge_size(size)
            paint_badge(painter, QRectF(left, middle - across // 2, across, across), *player)
            left += across + GAP
        room, metrics = _text_room(table, column, record, box.width()), table.metrics[column.bold]
        text = metrics.elidedText(str(column.text(record)), Qt.TextElideMode.ElideRight, room)
        painter.setFont(table.fonts[column.bold])
        ink = column.colour if isinstance(column.colour, str) else column.colour(record)
        painter.setPen(theme.colour(ink or "text"))
        flags = (_RIGHT if column.number else _LEFT).value | Qt.TextFlag.TextSingleLine.value
        painter.drawText(QRect(left, box.top(), room, box.height()), flags, in_reading_order(text))
        if column.icons:
            left += room if column.number else metrics.horizontalAdvance(text)
            for name, colour in column.icons(record):
                painter.drawPixmap(left + 6, middle - size // 2 - 1, icons.pixmap(name, colour, size + 2))
                left += size + GAP

    def _paint_ground(self, painter: QPainter, box: QRect, record: object, *, first: bool) -> None:
        table = self._table
        if record is self.selected:
            painter.fillRect(box, theme.colour("accent_soft"))
            if first and table.hasFocus():
                painter.fillRect(box.left(), box.top(), 3, box.height(), theme.colour("accent"))
        elif table.tint and (tint := table.tint(record)):
            painter.fillRect(box, theme.colour(tint))
        painter.setPen(theme.colour("line"))
        painter.drawLine(box.bottomLeft(), box.bottomRight())


def _badge_size(text_size: int) -> int:
    return round(text_size * 1.7)


def _text_room(table: RecordTable[R], column: Column[R], record: R, width: int) -> int:
    if column.badge and column.badge(record):
        width -= _badge_size(table.text_size) + GAP
    if column.icons:
        width -= len(column.icons(record)) * (table.text_size + GAP)
    return width - 2 * GAP

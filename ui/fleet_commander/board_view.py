"""The drawn board. It reports what is pointed at and clicked, and decides nothing."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from campaign_manager.games.fleet_commander.battle import Battle, Unit
from campaign_manager.games.fleet_commander.grid import place, square_at
from campaign_manager.games.fleet_commander.rules.squares import in_line
from campaign_manager.games.fleet_commander.views.board import headline
from ui import theme
from ui.fleet_commander import art, pieces, scenery
from ui.fleet_commander.art import NO_BRUSH, Colours, faded, pen

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
KEYS = "Arrows point at a square, Space steps through its ships, Enter gives the order, Esc lets go."


class BoardView(QWidget):
    pointed = Signal(str, str)  # a square and the unit there; both empty off the board
    clicked = Signal(str, str)
    double_clicked = Signal(str, str)
    stepped = Signal(str)  # Space: choose the next of a square's ships
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The board")
        self.setAccessibleDescription(KEYS)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 200)
        self.battle: Battle | None = None
        self.pointer = ("", "")
        self.peek: int | None = None  # the side whose secrets are showing
        self._colours: Colours = (art.DIM, art.DIM)
        self._chosen: Collection[str] = ()
        self._marks: Mapping[str, QColor] = {}
        self._space: tuple[object, QPixmap] = (None, QPixmap())

    def show_battle(
        self, battle: Battle, colours: Colours, chosen: Collection[str], marks: Mapping[str, QColor]
    ) -> None:
        self.battle, self._colours, self._chosen, self._marks = battle, colours, chosen, marks
        if battle.ending or self.pointer[0] not in battle.grid.squares:
            self.pointer = ("", "")
        self.update()

    def cells(self) -> dict[str, QRectF]:
        return scenery.lay_out(self.battle.grid, QSizeF(self.size())) if self.battle else {}

    def pieces_at(self, square: str) -> list[tuple[Unit, QRectF]]:
        return pieces.arrange(self.battle, square, self.cells()[square]) if self.battle else []

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(*self._under(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square, unit = self._under(event.position())
        if event.button() == Qt.MouseButton.LeftButton and square:
            self.pointer = (square, unit)
            self.clicked.emit(square, unit)
        else:
            self.cancelled.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        square, unit = self._under(event.position())
        if event.button() == Qt.MouseButton.LeftButton and square:
            self.double_clicked.emit(square, unit)

    def leaveEvent(self, event: QEvent) -> None:
        self._point("", "")

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._point(self.pointer[0] or "A1", "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, square = Qt.Key(event.key()), self.pointer[0]
        if key in _ARROWS and self.battle:
            (column, row), (across, up) = place(square or "A1"), _ARROWS[key] if square else (0, 0)
            grid = self.battle.grid
            self._point(square_at((column + across) % grid.columns, (row + up) % grid.rows), "")
        elif key == Qt.Key.Key_Space and square:
            self.stepped.emit(square)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and square:
            self.clicked.emit(square, "")
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (battle := self.battle):
            return
        cells = self.cells()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop(battle, cells))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scenery.paint_shelters(painter, battle, cells)
            self._paint_marks(painter, battle, cells)
            for square, special in battle.specials.items():
                note = special.weapon * (special.fired or self.peek in special.seen)
                scenery.paint_special(
                    painter, cells[square], battle, special, note, self._colours[special.side]
                )
            for square, cell in cells.items():
                for unit, box in pieces.arrange(battle, square, cell):
                    colour, chosen = self._colours[unit.side], unit.id in self._chosen
                    pieces.paint_piece(painter, box, unit, colour, chosen=chosen, peek=self.peek == unit.side)
            scenery.paint_tokens(painter, battle, cells, self._colours)
            if battle.ending:
                self._paint_verdict(painter, battle, battle.ending.winner)

    def _paint_verdict(self, painter: QPainter, battle: Battle, winner: int | None) -> None:
        """Paint the result on a ribbon, unless the board is being looked over."""
        if self.pointer[0]:
            return
        ribbon = QRectF(0, self.height() / 2 - 32, self.width(), 64)
        colour = art.DIM if winner is None else self._colours[winner]
        painter.fillRect(ribbon, faded(art.VOID, 215))
        painter.setPen(pen(colour, 2))
        painter.drawLine(ribbon.topLeft(), ribbon.topRight())
        painter.drawLine(ribbon.bottomLeft(), ribbon.bottomRight())
        painter.setFont(theme.font(26, bold=True))
        words = headline(battle)
        words = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideMiddle, self.width() - 32)
        art.write(painter, ribbon, words, 26, art.STARLIGHT)

    def _backdrop(self, battle: Battle, cells: dict[str, QRectF]) -> QPixmap:
        """The picture behind the pieces, painted once for each board and size."""
        ratio = self.devicePixelRatioF()
        key = (self.size(), ratio, battle.size, battle.scenario, battle.sides[0].faction, self._colours)
        if key != self._space[0]:
            space = QPixmap(self.size() * ratio)
            space.setDevicePixelRatio(ratio)
            space.fill(Qt.GlobalColor.transparent)
            with QPainter(space) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                scenery.paint_space(painter, QRectF(self.rect()), battle, cells, self._colours)
            self._space = (key, space)
        return self._space[1]

    def _paint_marks(self, painter: QPainter, battle: Battle, cells: dict[str, QRectF]) -> None:
        square, marks = self.pointer[0], dict(self._marks)
        if not marks and battle.is_a("black-hole", square):
            marks = dict.fromkeys(in_line(battle, square), QColor("#b678ff"))
        for marked, colour in marks.items():
            painter.setPen(pen(faded(colour, 190), 1.3))
            painter.setBrush(faded(colour, 32))
            painter.drawRoundedRect(cells[marked].adjusted(2, 2, -2, -2), 6, 6)
        if square:
            painter.setPen(pen(art.STARLIGHT, 2))
            painter.setBrush(NO_BRUSH)
            painter.drawRoundedRect(cells[square].adjusted(2, 2, -2, -2), 6, 6)

    def _under(self, point: QPointF) -> tuple[str, str]:
        square = next((square for square, cell in self.cells().items() if cell.contains(point)), "")
        found = self.pieces_at(square) if square else []
        return square, next((unit.id for unit, box in found if box.contains(point)), "")

    def _point(self, square: str, unit: str) -> None:
        if (square, unit) != self.pointer:
            self.pointer = (square, unit)
            self.pointed.emit(square, unit)
            self.update()

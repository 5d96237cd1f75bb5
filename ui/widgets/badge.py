"""A player's mark: a colour, with initials as the second cue."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.widgets.text import set_tooltip

BADGE_SIZE = 22
_FIRST_WIDE_LETTER = 0x2E80


def initials(name: str) -> str:
    """The first letters of the first and last words, or else the first two letters."""
    words = [letters for word in name.split() if (letters := "".join(filter(str.isalnum, word)))]
    if not words:
        return name.strip()[:1]
    if ord(words[0][0]) >= _FIRST_WIDE_LETTER:
        return words[0][0]
    return words[0][0].upper() + (words[-1][0].upper() if len(words) > 1 else words[0][1:2])


def paint_badge(painter: QPainter, box: QRectF, name: str, index: int, mark: str = "") -> None:
    """`mark` takes the place of the initials, in a game that tells like names apart itself."""
    fill = theme.player_colour(index)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(box)
    painter.setPen(theme.ink_on(fill))
    painter.setFont(theme.font(round(box.height() * 0.45), bold=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, mark or initials(name))
    painter.restore()


class Badge(QWidget):
    def __init__(self, name: str = "", index: int = 0, size: int = BADGE_SIZE, mark: str = "") -> None:
        super().__init__()
        self.mark = mark
        self.setFixedSize(size, size)
        self.set_player(name, index)

    def set_player(self, name: str, index: int) -> None:
        self._name, self._index = name, index
        self.setAccessibleName(name)
        set_tooltip(self, name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._name:
            with QPainter(self) as painter:
                paint_badge(painter, QRectF(self.rect()), self._name, self._index, self.mark)

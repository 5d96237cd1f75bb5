"""A QR code on screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

_QUIET = 4  # squares of white that a camera needs around it


class QrCode(QWidget):
    """It is black on white in both themes, since some cameras read no other."""

    def __init__(self, side: int, link: str = "") -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self.link, self._rows = "", list[bytearray]()
        self.show_link(link)

    def show_link(self, link: str) -> None:
        if link and link != self.link:
            import segno

            self.link, self._rows = link, list(segno.make_qr(link, error="m").matrix)
            self.setAccessibleName("QR code")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        square = self.width() // (len(self._rows) + 2 * _QUIET)
        edge = (self.width() - square * len(self._rows)) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for y, row in enumerate(self._rows):
                for x in (x for x, dark in enumerate(row) if dark):
                    painter.fillRect(
                        edge + x * square, edge + y * square, square, square, Qt.GlobalColor.black
                    )

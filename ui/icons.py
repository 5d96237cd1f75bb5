"""The line icons in resources/icons, tinted with the theme's colours and drawn only when asked for."""

from functools import cache
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

import resources
from ui import theme


def pixmap(name: str, colour: str = "text", size: int = 16) -> QPixmap:
    """An icon's picture, in one of the theme's named colours."""
    ratio = cast(QGuiApplication, QGuiApplication.instance()).devicePixelRatio()
    return _drawn(name, theme.colour(colour).name(), size, ratio)


def icon(name: str, colour: str = "text", size: int = 16) -> QIcon:
    return QIcon(pixmap(name, colour, size))


def app_icon() -> QIcon:
    return icon("app", size=128)


@cache
def _drawn(name: str, ink: str, size: int, ratio: float) -> QPixmap:
    drawing = (resources.FOLDER / "icons" / f"{name}.svg").read_bytes()
    drawn = QPixmap(round(size * ratio), round(size * ratio))
    drawn.fill(Qt.GlobalColor.transparent)
    with QPainter(drawn) as painter:
        QSvgRenderer(drawing.replace(b"currentColor", ink.encode())).render(painter)
    drawn.setDevicePixelRatio(ratio)
    return drawn

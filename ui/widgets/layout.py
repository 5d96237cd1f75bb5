"""Rows, columns, cards and scrolling, on the theme's rhythm."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ui.theme import GAP
from ui.widgets.text import heading

STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A widget or a layout; either with its share of the spare room; a gap in pixels; or STRETCH."""
Margins = int | tuple[int, int, int, int]


def row(*items: Item, spacing: int = GAP, margins: Margins = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, items, spacing, margins)
    return layout


def column(*items: Item, spacing: int = GAP, margins: Margins = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, spacing, margins)
    return layout


def add(layout: QBoxLayout, *items: Item) -> None:
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        else:
            part, share = item if isinstance(item, tuple) else (item, 0)
            if isinstance(part, QLayout):
                layout.addLayout(part, share)
            else:
                layout.addWidget(part, share)


def clear(layout: QLayout) -> None:
    """Empty a layout, and dispose of all that it held."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def panel(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden or listed."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def tab_stops(part: QWidget | QLayout) -> list[QWidget]:
    """The controls that Tab reaches, in the order in which they are laid out."""
    if isinstance(part, QLayout):
        items = filter(None, map(part.itemAt, range(part.count())))
        parts = filter(None, (item.widget() or item.layout() for item in items))
        return [stop for each in parts for stop in tab_stops(each)]
    if isinstance(part, QTabWidget):
        return [part.tabBar(), *tab_stops(part.currentWidget())] if part.count() else []
    own = [part] if part.focusPolicy().value & Qt.FocusPolicy.TabFocus.value else []
    inner = part.widget() if isinstance(part, QScrollArea) else part.layout()
    return own + tab_stops(inner) if inner else own


def order_tabs(part: QWidget | QLayout) -> None:
    """Make Tab follow the layout, whatever order the controls were made in. Done as Tab is pressed."""
    for first, second in pairwise(stop for stop in tab_stops(part) if stop.isVisible()):
        QWidget.setTabOrder(first, second)


def divider() -> QFrame:
    line = QFrame()
    line.setObjectName("divider")
    line.setFixedHeight(1)
    return line


class Card(QFrame):
    """A titled panel. `corner` sits at the right of the title; more can be added to `body`."""

    def __init__(self, title: str = "", *items: Item, corner: Item = 0, padding: int = 2 * GAP) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(title)
        self.heading = heading(title)
        self.body = column(*items)
        top = [row((self.heading, 1), corner)] if title else []
        self.setLayout(column(*top, (self.body, 1), margins=padding))


class ScrollColumn(QScrollArea):
    """A column that scrolls when it is too tall, and never sideways. Add to `body`."""

    def __init__(self, *items: Item, spacing: int = GAP, margins: Margins = 0) -> None:
        super().__init__()
        self.setObjectName("scroll")
        self.viewport().setObjectName("viewport")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body = column(*items, spacing=spacing)
        content = panel(column(self.body, STRETCH, spacing=0, margins=margins))
        content.setObjectName("scrolled")
        self.setWidget(content)


def _fill(layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margins: Margins) -> None:
    layout.setSpacing(spacing)
    left, top, right, bottom = (margins,) * 4 if isinstance(margins, int) else margins
    layout.setContentsMargins(left, top, right, bottom)
    add(layout, *items)

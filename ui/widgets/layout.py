"""Rows, columns, cards and scrolling, on the theme's rhythm."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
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


def grid(widgets: Iterable[QWidget], across: int, spacing: int = GAP) -> QGridLayout:
    """The widgets in reading order, so many to a row."""
    layout = QGridLayout()
    layout.setSpacing(spacing)
    for place, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(place, across))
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


def own_viewport(area: QAbstractScrollArea) -> QWidget:
    """Asking for Qt's own viewport makes PySide build every widget class, which takes 20 ms of a launch."""
    viewport = QWidget()
    area.setViewport(viewport)
    return viewport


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
        own_viewport(self).setObjectName("viewport")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body = column(spacing=spacing)
        content = panel(column(self.body, STRETCH, spacing=0, margins=margins))
        content.setObjectName("scrolled")
        self.setWidget(content)  # while it is empty, since Qt styles and measures all that it holds
        add(self.body, *items)


def _fill(layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margins: Margins) -> None:
    layout.setSpacing(spacing)
    left, top, right, bottom = (margins,) * 4 if isinstance(margins, int) else margins
    layout.setContentsMargins(left, top, right, bottom)
    add(layout, *items)

"""What a screen or a card shows while it has nothing to list."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ui.theme import GAP
from ui.widgets.buttons import Icon
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.text import Label, muted


class EmptyState(QWidget):
    """Says what to do first, and may offer the buttons that do it."""

    def __init__(self, icon: str, title: str, text: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self.heading, self.text = Label(title, "heading", wrap=True), muted(text, wrap=True)
        for label in (self.heading, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture, offers = row(STRETCH, Icon(icon, "faint", 32), STRETCH), row(STRETCH, *buttons, STRETCH)
        self.setLayout(
            column(STRETCH, picture, self.heading, self.text, GAP // 2, offers, STRETCH, margins=2 * GAP)
        )

    def say(self, title: str, text: str = "") -> None:
        self.heading.setText(title)
        self.text.setText(text)

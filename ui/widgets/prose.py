"""A field for a few sentences."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit


class ProseField(QPlainTextEdit):
    """Enter starts a new line in it, and Tab leaves it."""

    changed = Signal()

    def __init__(self, name: str, value: str = "", placeholder: str = "", lines: int = 3) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 20)
        self.set_value(value)
        self.textChanged.connect(self.changed)

    def value(self) -> str:
        return self.toPlainText().strip()

    def set_value(self, value: str) -> None:
        self.setPlainText(value)

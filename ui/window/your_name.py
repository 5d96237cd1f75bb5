"""Asking for the scorekeeper's name, which signs what they enter."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextField
from ui.widgets.layout import Card, row
from ui.widgets.text import wrapped

_WHY = "The history shows who entered what, and Undo takes back only your own steps."
_LONGEST = 60


class NameQuestion(QWidget):
    """A strip under the screen, where its coming moves no toolbar. Any answer, even none, ends it."""

    def __init__(self, answer: Callable[[str], None]) -> None:
        super().__init__()
        self.name = TextField("Your name", placeholder="Your name")
        self.name.setMaxLength(_LONGEST)
        self.name.setFixedWidth(24 * GAP)
        save = Button("Save", lambda: answer(self.name.value()))
        self.name.returnPressed.connect(save.click)
        words = wrapped(f"Who is keeping score? {_WHY}")
        parts = row((words, 1), self.name, save, Button("Not now", lambda: answer(""), "quiet"))
        self.setLayout(row(Card("", parts, padding=GAP), margins=(3 * GAP, 0, 3 * GAP, 2 * GAP)))


def ask_name(parent: QWidget, now: str) -> str | None:
    """None if it was cancelled."""
    dialog, name = Dialog(parent, "Your name", "Save", intro=_WHY), TextField("Your name", now)
    name.setMaxLength(_LONGEST)
    dialog.body.addWidget(name)
    return name.value() if dialog.ask() else None

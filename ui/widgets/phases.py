"""The phases of a turn or a battle, with the present one marked."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from ui.theme import GAP
from ui.widgets.layout import STRETCH, row
from ui.widgets.text import pill


class PhaseStrip(QWidget):
    def __init__(self, titles: Mapping[Any, str]) -> None:
        super().__init__()
        self._pills = {phase: pill(title) for phase, title in titles.items()}
        self.setLayout(row(*self._pills.values(), STRETCH, spacing=GAP // 2))

    def mark(self, now: object, *, alone: bool = False) -> None:
        """Nothing shows outside these phases. `alone` hides the others, for want of room."""
        for phase, label in self._pills.items():
            label.setHidden(phase != now and (alone or now not in self._pills))
            label.set_tone("accent" if phase == now else "muted")

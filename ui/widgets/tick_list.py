"""Several ticks that make one value."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ui.widgets.fields import Tick
from ui.widgets.layout import clear, column
from ui.widgets.text import muted


class TickList(QWidget):
    changed = Signal()

    def __init__(self, nothing: str) -> None:
        super().__init__()
        self._nothing, self._column = nothing, column(margins=(0, 6, 0, 0))
        self.ticks: dict[str, Tick] = {}
        self.setLayout(self._column)

    def set_choices(self, choices: Sequence[tuple[str, str]], chosen: Sequence[str] = ()) -> None:
        clear(self._column)
        self.ticks = {key: Tick(label, key in chosen) for key, label in choices}
        for tick in self.ticks.values():
            tick.changed.connect(self.changed)
            self._column.addWidget(tick)
        if not choices:
            self._column.addWidget(muted(self._nothing))
        self.changed.emit()

    def value(self) -> tuple[str, ...]:
        return tuple(key for key, tick in self.ticks.items() if tick.value())

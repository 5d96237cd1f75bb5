"""The FTPV bands: where each starts, and what it earns."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign_manager.games.silent_death.settings import Band
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.text import Label


class BandsEditor(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.bands: list[tuple[NumberField, NumberField, QWidget]] = []
        self._lines = column()
        self.add_button = Button("Add a band", lambda: self._add(None), "quiet", "plus")
        self.setLayout(column(self._lines, row(self.add_button, STRETCH)))

    def value(self) -> tuple[Band, ...] | None:
        """Highest first, or None while a figure is missing."""
        figures = [(start.value(), cp.value()) for start, cp, _ in self.bands]
        bands = [Band(start, cp) for start, cp in figures if start is not None and cp is not None]
        return tuple(sorted(bands, key=lambda band: -band.ftpv)) if len(bands) == len(figures) else None

    def set_value(self, bands: Sequence[Band]) -> None:
        for _, _, line in list(self.bands):
            self._remove(line)
        for band in bands:
            self._add(band)

    def _add(self, band: Band | None) -> None:
        start = NumberField("The band's lowest FTPV", band.ftpv if band else None, signed=True, digits=5)
        cp = NumberField("The band's CP", band.cp if band else None, digits=4)
        remove = Button("", lambda: self._remove(line), "quiet", "trash", "Remove this band")
        words = Label("FTPV from", tone="muted"), Label("earns", tone="muted"), Label("CP", tone="muted")
        line = panel(row(words[0], start, words[1], cp, words[2], remove, STRETCH))
        start.changed.connect(self.changed)
        cp.changed.connect(self.changed)
        self.bands.append((start, cp, line))
        self._lines.addWidget(line)
        if band is None:
            start.setFocus()
        self.changed.emit()

    def _remove(self, line: QWidget) -> None:
        self.bands = [band for band in self.bands if band[2] is not line]
        self._lines.removeWidget(line)
        line.hide()
        line.deleteLater()
        self.changed.emit()

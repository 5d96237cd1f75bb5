"""A list of small widgets, one for each record, of which only the changed ones are built again."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QApplication, QWidget

from ui.widgets.focus import tab_stops
from ui.widgets.layout import column, divider, panel

R = TypeVar("R")


class KeyedList(QWidget, Generic[R]):
    """A widget for each record. It is kept, with what was typed in it, while its record stays equal."""

    def __init__(
        self,
        key: Callable[[R], Hashable],
        build: Callable[[R], QWidget],
        *,
        divided: bool = True,
        spacing: int = 0,
    ) -> None:
        super().__init__()
        self._key, self._build, self._divided = key, build, divided
        self._rows: dict[Hashable, _Row[R]] = {}
        self._column = column(spacing=spacing)
        self.setLayout(self._column)

    def set_rows(self, records: Iterable[R]) -> None:
        old, self._rows = self._rows, {}
        focused = QApplication.focusWidget()
        for place, record in enumerate(records):
            key = self._key(record)
            if key in old and old[key].record == record:
                row = old.pop(key)
            else:
                row = _Row(record, self._build(record))
            self._rows[key] = row
            if self._column.indexOf(row.frame) != place:
                self._column.removeWidget(row.frame)
                self._column.insertWidget(place, row.frame)
            row.line.setHidden(not (self._divided and place > 0))
            if self.isVisible():  # otherwise it shows with the list, and is not styled twice
                row.frame.show()
        for key, row in old.items():
            had_focus = focused is not None and row.frame.isAncestorOf(focused)
            self._column.removeWidget(row.frame)
            row.frame.hide()
            row.frame.deleteLater()
            if had_focus and self._rows:
                self.focus_row(key if key in self._rows else next(iter(self._rows)))

    def widget_for(self, key: Hashable) -> QWidget | None:
        return self._rows[key].widget if key in self._rows else None

    def widgets(self) -> list[QWidget]:
        return [row.widget for row in self._rows.values()]

    def focus_row(self, key: Hashable) -> None:
        """Put the keyboard on the row's focus proxy, or else its first control."""
        widget = self.widget_for(key)
        if widget and (target := widget.focusProxy() or next(iter(tab_stops(widget)), None)):
            target.setFocus()


class _Row(Generic[R]):
    def __init__(self, record: R, widget: QWidget) -> None:
        self.record, self.widget, self.line = record, widget, divider()
        self.frame = panel(column(self.line, widget, spacing=0))

"""The miniatures that a player owns."""

from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.words import counted
from campaign_manager.library import rules_of
from ui.fleets.open_fleet import OpenFleet
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextField
from ui.widgets.layout import add, row
from ui.widgets.matching import matches
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted

_MOST = 999


class OwnedDialog(Dialog):
    def __init__(self, parent: QWidget, opened: OpenFleet[Any, Any]) -> None:
        intro = "Type a few letters, Enter, and how many you have. A fleet that needs more gets a warning."
        super().__init__(parent, "My miniatures", "Save", intro=intro)
        self._opened, self._typed = opened, ""
        # Those of another pack are listed too, so that saving never forgets them.
        names = (*opened.owned, *rules_of(opened.fleet.game).miniatures(opened.catalogue))
        have = {name_key(name): count for name, count in opened.owned.items()}
        spelled = {name_key(name): name for name in names}
        self.counts = {spelled[key]: have.get(key, 0) for key in sorted(spelled)}
        columns: tuple[Column[str], ...] = (
            Column("Miniature", str, stretch=True, colour=lambda name: "" if self.counts[name] else "muted"),
            Column("Owned", lambda name: self.counts[name] or "—", number=True, bold=True),
        )
        self.search, self.sum = TextField("Find a miniature", placeholder="Find a miniature"), muted()
        self.table = RecordTable("Miniatures", columns, empty="No miniature matches.")
        self.table.setMinimumHeight(self.table.height_for(9))
        self.table.installEventFilter(self)
        self.search.installEventFilter(self)
        fewer = Button("", partial(self._step, -1), icon="minus", tip="One fewer (−)")
        more = Button("", partial(self._step, 1), icon="plus", tip="One more (+)")
        add(self.body, row((self.search, 1), fewer, more), (self.table, 1), self.sum)
        self.footer.insertWidget(0, Button("Clear the list", self._clear, "quiet"))
        self.search.changed.connect(self._filter)
        self.table.row_selected.connect(self._moved)
        self.table.row_activated.connect(self.confirm_button.setFocus)
        self._filter()
        self.table.setFocus()

    def confirm(self) -> None:
        self._opened.library.set_owned(self._opened.fleet.game, self.counts)
        self._opened.reload()
        self.accept()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if watched is self.table:
                return self._key_in_table(event)
            if watched is self.search:
                return self._key_in_search(event)
        return super().eventFilter(watched, event)

    def _key_in_search(self, event: QKeyEvent) -> bool:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return self.table.steer(event)
        self.table.setFocus()
        return True

    def _key_in_table(self, event: QKeyEvent) -> bool:
        if event.text() in tuple("0123456789.,"):
            self._typed += event.text()
            if self._typed.isdecimal() and int(self._typed) <= _MOST:
                self._set(int(self._typed))
            else:
                self.sum.setText(
                    f"“{self._typed}” is not a whole number up to {_MOST}. Press Delete to start again."
                )
        elif event.text() in ("+", "=", "-"):
            self._step(-1 if event.text() == "-" else 1)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._step(-_MOST)
        elif event.text().isalpha() and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.search.setFocus()
            self.search.setText(event.text())
        else:
            return False
        return True

    def _moved(self) -> None:
        self._typed = ""

    def _step(self, by: int) -> None:
        self._typed = ""
        self._set(self.counts.get(self.table.current() or "", 0) + by)

    def _set(self, count: int) -> None:
        if name := self.table.current():
            self.counts[name] = max(0, min(count, _MOST))
        self._show()

    def _clear(self) -> None:
        self.counts = dict.fromkeys(self.counts, 0)
        self._show()

    def _filter(self) -> None:
        typed, self._typed = self.search.value(), ""
        self.table.set_rows([name for name in self.counts if matches(typed, name)])
        self.table.selectRow(0)
        self._show()

    def _show(self) -> None:
        total = sum(self.counts.values())
        self.sum.setText(
            f"{counted(total, 'miniature')} in all." if total else "An empty list warns of nothing."
        )
        self.table.viewport().update()

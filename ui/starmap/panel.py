"""A map in a card, under its search box and zoom buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from ui.starmap.view import KEYS, StarMap
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import TextField
from ui.widgets.layout import Card, add, row
from ui.widgets.text import muted


class MapPanel(Card):
    """A map with its search and zoom. A game may add buttons to `tools`, and a legend to `body`."""

    def __init__(self, star_map: StarMap, find: str = "Find a world") -> None:
        super().__init__(padding=GAP)
        self.map = star_map
        self.search, self.found, self.tools = TextField(find, placeholder=find), muted(), row()
        self.search.setMaximumWidth(22 * GAP)
        zooming = row(
            Button("", lambda: star_map.zoom_by(0.8), "quiet", "minus", "Zoom out"),
            Button("", lambda: star_map.zoom_by(1.25), "quiet", "plus", "Zoom in"),
            Button("Fit", star_map.fit, "quiet", "full-screen", f"Show the whole map.\n{KEYS}"),
            spacing=0,
        )
        add(self.body, row((self.search, 2), (self.found, 1), self.tools, zooming), (star_map, 1))
        self.search.changed.connect(self._find)
        self.search.returnPressed.connect(self._take)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._begin)

    def forget(self) -> None:
        """Leave no sign of what anyone has searched for or looked at."""
        self.search.set_value("")
        self.found.setText("")
        self.map.forget()

    def _begin(self) -> None:
        self.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.search.selectAll()

    def _find(self) -> None:
        found = self.map.matches(self.search.value())
        more = f" and {len(found) - 1} more" if len(found) > 1 else ""
        said = f"{self.map.stars[found[0]].name}{more}" if found else "Nothing matches"
        self.found.setText(said if self.search.value() else "")
        if found:
            self.map.show_star(found[0])

    def _take(self) -> None:
        """Enter picks what was found, as a click would, and moves on to the next match when pressed again."""
        if found := self.map.matches(self.search.value()):
            star = self.map.selected if self.map.selected in found else found[0]
            if self.search.isModified():
                self.search.setModified(False)
            else:
                star = found[(found.index(star) + 1) % len(found)]
            self.map.show_star(star)
            self.map.picked.emit(star)

"""The campaign's name and its screens. In a narrow window only the icons show, to leave the screens room."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QFrame

from ui.shell.plug import ScreenSpec
from ui.theme import GAP, font
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, ScrollColumn, add, column, panel
from ui.widgets.text import Label, muted, set_tooltip

_WIDTH, _FOLDED_WIDTH = 24 * GAP, 6 * GAP + 3
_NARROW_WINDOW = 1100


class Sidebar(QFrame):
    def __init__(
        self,
        game: str,
        screens: Iterable[ScreenSpec],
        show: Callable[[str], None],
        find: Callable[[], None],
    ) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setFixedWidth(_WIDTH)
        self._folded = False
        self.tabs = {
            spec.key: Button(spec.title, partial(show, spec.key), "nav", spec.icon) for spec in screens
        }
        group = QButtonGroup(self)
        for tab in self.tabs.values():
            tab.setCheckable(True)
            group.addButton(tab)
        self._name = Label("", "heading", wrap=True)
        top = panel(column(self._name, muted(game), spacing=2, margins=(GAP, 12, GAP, GAP)))
        self._list = ScrollColumn(*self.tabs.values(), spacing=0)
        self.finder = finder = Button("Find or do…", find, "nav", "search", "The command palette (Ctrl+K)")
        self._column = column(top, (self._list, 1), finder, margins=GAP)
        self._wordy, self._buttons = [top], [*self.tabs.values(), finder]
        self._in_place_of_note: list[Button] = []
        self.setLayout(self._column)

    def mark_as_demo(self, invented: str, save: Callable[[], None]) -> None:
        words = f"The players and {invented} are invented."
        title, note = (
            Label("This is a demo", "strong", "warning"),
            Label(words, "caption", "muted", wrap=True),
        )
        card = Card("", title, note, Button("Save a copy…", save), padding=GAP + 2)
        if "phones" in self.tabs:
            card.body.addWidget(Button("Try it on a phone", self.tabs["phones"].click))
        card.body.setSpacing(GAP // 2)
        small = Button("", save, "nav", "warning", f"This is a demo. {words} Save a copy to keep it.")
        add(self._column, card, small)
        small.hide()
        self._wordy.append(card)
        self._in_place_of_note.append(small)

    def show_name(self, name: str) -> None:
        room = (_WIDTH - 4 * GAP) * (1.6 if " " in name[:18] else 1)  # two lines, if it can wrap
        metrics = QFontMetrics(font(15, bold=True))
        self._name.setText(metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(room)))
        set_tooltip(self._name, name)

    def mark(self, key: str) -> None:
        self.tabs[key].setChecked(True)
        if self.isVisible():
            self._list.ensureWidgetVisible(self.tabs[key], 0, 0)

    def fit(self, window_width: int) -> None:
        if self._folded == (folded := window_width < _NARROW_WINDOW):
            return
        self._folded = folded
        for part in self._wordy:
            part.setVisible(not folded)
        for button in self._in_place_of_note:
            button.setVisible(folded)
        for button in self._buttons:
            button.show_words(not folded)
        bar = Qt.ScrollBarPolicy.ScrollBarAlwaysOff if folded else Qt.ScrollBarPolicy.ScrollBarAsNeeded
        self._list.setVerticalScrollBarPolicy(bar)
        self.setFixedWidth(_FOLDED_WIDTH if folded else _WIDTH)

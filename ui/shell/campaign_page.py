"""An open campaign: the sidebar, and the one screen in sight."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QFrame, QStackedLayout, QWidget

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from ui.games import GAME_UIS
from ui.shell.file_watch import FileWatch
from ui.shell.plug import HISTORY, Screen
from ui.shell.session import Session
from ui.tables.commands import bring_in, tables_in
from ui.theme import GAP, font
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, ScrollColumn, column, row
from ui.widgets.text import Label, muted, set_tooltip

if TYPE_CHECKING:
    from ui.shell.window import Window

_SIDEBAR_WIDTH = 24 * GAP
_BREATH = 40  # ms between two screens built ahead, in which the user is answered


class CampaignPage(QWidget):
    def __init__(self, window: "Window", campaign: Campaign[Any], *, demo: bool) -> None:
        super().__init__()
        self.demo, self.current = demo, ""
        self.session = Session(campaign, window)
        self.watch = FileWatch(self.session)
        self.game_ui = GAME_UIS[campaign.game.key]()
        self.specs = {spec.key: spec for spec in self.game_ui.screens}
        self.specs.setdefault(HISTORY.key, HISTORY)
        self._screens: dict[str, Screen[Any]] = {}
        self._built_ahead: dict[str, Screen[Any]] = {}
        self._untried = list(self.specs)
        self.ahead = QTimer(self, singleShot=True, interval=_BREATH)  # started, it builds the other screens
        self.ahead.timeout.connect(self._build_ahead)
        self._fresh: set[str] = set()
        self._name, self._game = Label("", "heading", wrap=True), muted(GAMES[campaign.game.key].title)
        self._stack = QStackedLayout()
        self.tabs = {
            key: Button(spec.title, partial(self.show_screen, key), "nav", spec.icon)
            for key, spec in self.specs.items()
        }
        self.setLayout(row(self._sidebar(window), (self._stack, 1), spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(True)
        self._show_name()
        self.session.changed.connect(self._changed)
        self.session.screen_wanted.connect(self.show_screen)
        self._stack.currentChanged.connect(window.toasts.arrange)

    def screen_shown(self) -> Screen[Any]:
        return self._screens[self.current]

    def show_screen(self, key: str, subject: str = "") -> None:
        """An unknown key shows the first screen."""
        key = key if key in self.specs else next(iter(self.specs))
        if key not in self._screens:
            self._screens[key] = self._built_ahead.pop(key, None) or self.specs[key].build(self.session)
            self._stack.addWidget(self._screens[key])
        self.current = key
        self.tabs[key].setChecked(True)
        if self.isVisible():
            self._tab_list.ensureWidgetVisible(self.tabs[key], 0, 0)
        self._refresh()
        self._stack.setCurrentWidget(self.screen_shown())
        if not self.tabs[key].hasFocus():  # the arrow keys walk on down the sidebar
            self.screen_shown().setFocus()
        if subject:
            self.screen_shown().show_subject(subject)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.session.campaign.game.editing and tables_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := tables_in(event.mimeData()):
            event.acceptProposedAction()
            # Later, or the program that it was dragged from would wait for the preview to close.
            QTimer.singleShot(0, self, partial(bring_in, self.session, paths))

    def may_leave(self) -> bool:
        """Asks first, if a screen holds work that would be lost."""
        from ui.widgets.dialog import confirm

        for key, screen in self._screens.items():
            if unsaved := screen.unsaved():
                self.show_screen(key)
                return confirm(self, "Discard your edits?", unsaved, "Discard", danger=True)
        return True

    def leave(self) -> None:
        self.watch.stop()
        self.ahead.stop()
        self.session.close()
        self.session.setParent(self)  # to be disposed of together

    def _build_ahead(self) -> None:
        """Importing and building are most of a screen's first showing. It is filled only when shown."""
        if self._untried and (key := self._untried.pop(0)) not in self._screens:
            with suppress(Exception):  # showing it tries again, and says what is wrong
                screen = self.specs[key].build(self.session)
                screen.setParent(self)
                screen.hide()
                screen.ensurePolished()
                self._built_ahead[key] = screen
        if self._untried:
            self.ahead.start()

    def _changed(self) -> None:
        self._fresh.clear()
        self._show_name()
        self._refresh()

    def _refresh(self) -> None:
        if self.current and self.current not in self._fresh:
            self._fresh.add(self.current)
            self.screen_shown().refresh()

    def _show_name(self) -> None:
        name = self.session.campaign.name
        room = (_SIDEBAR_WIDTH - 4 * GAP) * (1.6 if " " in name[:18] else 1)  # two lines, if it can wrap
        metrics = QFontMetrics(font(15, bold=True))
        self._name.setText(metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(room)))
        set_tooltip(self._name, name)

    def _sidebar(self, window: "Window") -> QFrame:
        group = QButtonGroup(self)
        for tab in self.tabs.values():
            tab.setCheckable(True)
            group.addButton(tab)
        find = Button(
            "Find or do…", window.menus.open_palette, "nav", "search", "The command palette (Ctrl+K)"
        )
        foot: list[QWidget] = [find]
        if self.demo:
            made_up = "results" if self.session.campaign.game.starter_note else "game data"
            words = f"The players and {made_up} are invented. Save a Copy to keep it."
            note = Label("This is a demo", "strong", "warning"), Label(words, "caption", "muted", wrap=True)
            foot.append(Card("", *note, Button("Save a Copy…", window.menus.save_copy), padding=12))
        top = column(self._name, self._game, spacing=2, margins=(GAP, 12, GAP, GAP))
        self._tab_list = ScrollColumn(*self.tabs.values(), spacing=2)
        sidebar = QFrame()
        sidebar.setObjectName("sidebar")
        sidebar.setFixedWidth(_SIDEBAR_WIDTH)
        sidebar.setLayout(column(top, (self._tab_list, 1), *foot, margins=GAP))
        return sidebar

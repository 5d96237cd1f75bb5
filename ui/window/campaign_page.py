"""An open campaign: the sidebar, and the one screen in sight."""

import linecache
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.journal.records import Action
from campaign_manager.kinds import KINDS
from ui import theme
from ui.games import GAME_UIS
from ui.phones import PHONES
from ui.shell.file_watch import FileWatch
from ui.shell.plug import HISTORY, Screen
from ui.shell.session import Session
from ui.tables.commands import bring_in, tables_in
from ui.widgets.layout import column, row
from ui.widgets.timers import timer
from ui.window.requests import Requests
from ui.window.sidebar import Sidebar

if TYPE_CHECKING:
    from ui.window.missing_work import MissingWork

_PAUSE = 40  # ms between two screens built ahead, so that the window stays responsive


class CampaignPage(QWidget):
    screen_changed = Signal()

    def __init__(self, window: QWidget, requests: Requests, campaign: Campaign[Any], *, demo: bool) -> None:
        super().__init__()
        self.demo, self.current = demo, ""
        self.session = Session(campaign, window)
        self.watch = FileWatch(self.session)
        self.game_ui = GAME_UIS[campaign.game.key]()
        self.specs = {spec.key: spec for spec in self.game_ui.screens}
        self.specs.setdefault(HISTORY.key, HISTORY)
        if campaign.game.key in GAMES:
            self.specs[PHONES.key] = PHONES
        self._screens: dict[str, Screen[Any]] = {}
        self._built_ahead: dict[str, Screen[Any]] = {}
        self._untried = list(self.specs)
        self.ahead = timer(self, _PAUSE, once=True)  # once started, it builds the screens not yet visited
        self.ahead.timeout.connect(self._build_ahead)
        self._fresh: set[str] = set()
        self._stack = QStackedLayout()
        title = KINDS[campaign.game.key].title
        self._sidebar = Sidebar(title, self.specs.values(), self.show_screen, requests.palette.emit)
        self.tabs, self.finder = self._sidebar.tabs, self._sidebar.finder
        if demo:
            self._sidebar.mark_as_demo(
                "results" if campaign.game.starter_note else "game data", requests.save_copy.emit
            )
        self._sidebar.fit(window.width())
        self._beside = column((self._stack, 1), spacing=0)
        self._name_question: QWidget | None = None
        self.missing_work: MissingWork | None = None
        self.setLayout(row(self._sidebar, (self._beside, 1), spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(True)
        self._sidebar.show_name(self.session.campaign.name)
        self.session.changed.connect(self._changed)
        self.session.screen_wanted.connect(self.show_screen)
        self.session.form_wanted.connect(self._open_form)
        self.session.entry_edit_wanted.connect(self._edit_entry)
        self._stack.currentChanged.connect(self.screen_changed)

    def screen_shown(self) -> Screen[Any]:
        return self._screens[self.current]

    def show_screen(self, key: str, subject: str = "") -> None:
        """Show a screen, or the first one for an unknown key."""
        key = key if key in self.specs else next(iter(self.specs))
        if key not in self._screens:
            built = self._built_ahead.pop(key, None)
            self._screens[key] = built or self._build(key)
            self._stack.addWidget(self._screens[key])
        self.current = key
        self._sidebar.mark(key)
        theme.add_shapes()  # at launch: the screen is built, and refreshing may measure its rows
        self._refresh()
        self._stack.setCurrentWidget(self.screen_shown())
        if not self.tabs[key].hasFocus():  # the arrow keys walk on down the sidebar
            self.screen_shown().setFocus()
        if subject:
            self.screen_shown().show_subject(subject)

    def watch_for_missing_work(self) -> None:
        from ui.window.missing_work import MissingWork

        if self.missing_work is None and not self.demo:
            self.missing_work = MissingWork(self.session)
            self._beside.insertWidget(0, self.missing_work)
            self.missing_work.look()

    def ask_name(self, answer: Callable[[str], None]) -> None:
        from ui.window.your_name import NameQuestion

        self._name_question = NameQuestion(answer)
        self._beside.addWidget(self._name_question)

    def stop_asking_name(self) -> None:
        if self._name_question:
            self._name_question.hide()
            self.screen_shown().setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.fit(self.width())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.session.campaign.game.editing and tables_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := tables_in(event.mimeData()):
            event.acceptProposedAction()
            # Later, or the program that it was dragged from would wait for the preview to close.
            QTimer.singleShot(0, self, partial(bring_in, self.session, paths))

    def may_leave(self) -> bool:
        """Whether the page may close. It asks first if a screen holds work that would be lost."""
        from ui.widgets.dialog import confirm

        for key, screen in self._screens.items():
            if unsaved := screen.unsaved():
                self.show_screen(key)
                return confirm(self, "Discard your edits?", unsaved, "Discard", danger=True)
        return True

    def leave(self) -> None:
        self.watch.stop()
        self.ahead.stop()
        if self.missing_work:
            self.missing_work.clock.stop()
        self.session.campaign.back_up("On closing")
        self.session.close()
        self.session.setParent(self)  # to be disposed of together

    def _build(self, key: str) -> Screen[Any]:
        if build := self.specs[key].build:
            return build(self.session)
        from ui.window.history import HistoryScreen

        return HistoryScreen(self.session, self.game_ui)

    def _open_form(self, draft: Action) -> None:
        self.game_ui.forms()[type(draft)](self.session, draft, None).run()

    def _edit_entry(self, entry_id: str) -> None:
        entry = self.session.campaign.journal.find(entry_id)
        if entry and (change := self.game_ui.edit_entry(self.session, entry)):
            self.session.correct(change)

    def _build_ahead(self) -> None:
        """Build one more screen while idle, since that is most of the wait at its first showing."""
        if self._untried and (key := self._untried.pop(0)) not in self._screens:
            with suppress(Exception):  # showing it tries again, and says what is wrong
                screen = self._build(key)
                screen.setParent(self)
                screen.hide()
                screen.ensurePolished()
                self._built_ahead[key] = screen
        # PySide reads the source of each module that is imported, and Python would keep it all: 8 MB.
        linecache.clearcache()
        if self._untried:
            self.ahead.start()
        else:  # or the first action would wait for it
            import campaign_manager.storage.writing  # noqa: F401

    def _changed(self) -> None:
        self._fresh.clear()
        self._sidebar.show_name(self.session.campaign.name)
        self._refresh()

    def _refresh(self) -> None:
        if self.current and self.current not in self._fresh:
            self._fresh.add(self.current)
            self.screen_shown().refresh()

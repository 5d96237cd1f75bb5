"""A window: the start screen, one campaign or the fleet builder, under the menus and the notices."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.file_names import same_file
from campaign_manager.kinds import CLUB, CLUB_SUFFIX
from campaign_manager.storage.file import SUFFIX, CampaignFile, Unreadable, never_wait
from ui import icons, theme
from ui.shell.preferences import PreferenceFile, Recent
from ui.shell.toasts import Toasts
from ui.widgets.focus import step_focus, tab_stops
from ui.window.campaign_page import CampaignPage
from ui.window.menus import Menus
from ui.window.requests import Requests

if TYPE_CHECKING:
    from ui.fleets.page import BuilderPage

APP_NAME = "Campaign Manager"
FLEET_SUFFIXES = (".fleet", ".ros", ".rosz", ".json")
_PACK_SUFFIXES = (".xlsx", ".ods", ".csv")
_JOURNAL_SUFFIXES = (SUFFIX, CLUB_SUFFIX)
USUAL_SIZE = QSize(1280, 720)
_FRAME = QSize(0, 32)  # about what the system adds for a title bar


class Window(QMainWindow):
    page_changed = Signal()  # to the start screen, a campaign or the builder
    closed = Signal()

    def __init__(self, preferences: PreferenceFile, *, attended: bool) -> None:
        super().__init__()
        self.preferences, self.requests, self._attended = preferences, Requests(self), attended
        self.page: CampaignPage | None = None
        self.builder: BuilderPage | None = None
        self.settled = self._settling = False
        self.toasts = Toasts(self, self._notice_ground)
        self._last_warnings: tuple[str, ...] = ()
        self.menus = Menus(self, self.toasts.say)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.setMinimumSize(880, 500)
        liked = preferences.now
        size = QSize(*liked.size) if liked.size else USUAL_SIZE
        room = self.screen().availableSize() - _FRAME
        self.resize(size.boundedTo(room))
        # A picture or a test has no real screen to fit.
        cramped = size.height() > room.height() and QGuiApplication.platformName() != "offscreen"
        if liked.maximised or cramped:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def show_start(self) -> None:
        from ui.window.start import StartScreen

        self._leave_campaign()
        self.setCentralWidget(start := StartScreen(self.requests, self.preferences.now.recent))
        start.setFocus()
        self._announce_page()

    def show_campaign(self, campaign: Campaign[Any], *, demo: bool = False) -> CampaignPage:
        self._leave_campaign()
        campaign.author = self.preferences.author()
        self.page = page = CampaignPage(self, self.requests, campaign, demo=demo)
        session = page.session
        session.changed.connect(self._campaign_changed)
        session.recorded.connect(self._tell_outcome)
        session.noticed.connect(self.toasts.say)
        # Queued, because they dispose of the page whose button asked.
        session.file_wanted.connect(self.requests.open_file, Qt.ConnectionType.QueuedConnection)
        session.new_campaign_wanted.connect(self.requests.new_campaign, Qt.ConnectionType.QueuedConnection)
        session.builder_wanted.connect(self.requests.work_in_builder)
        session.rewind_wanted.connect(self._rewind)
        page.screen_changed.connect(self.toasts.arrange)
        self.setCentralWidget(page)
        self._announce_page()
        page.show_screen(self.preferences.screen_left_on(campaign.path))
        return page

    def show_builder(self, builder: "BuilderPage") -> None:
        self._leave_campaign()
        self.builder = builder
        builder.close_wanted.connect(self.requests.close_page)
        builder.editor_changed.connect(self.menus.bind_shortcuts)
        self.setCentralWidget(builder)
        self._announce_page()

    @property
    def shows_club(self) -> bool:
        return self.page is not None and self.page.session.campaign.game.key == CLUB.key

    def link_club(self) -> None:
        """Ties an open club to its seasons' files, or a campaign to its club. Others import none of that."""
        from campaign_manager.storage.club_links import club_of

        assert self.page
        session = self.page.session
        writes = session.campaign.backs_up or self.page.demo  # a picture of the window changes nothing
        if self.shows_club and writes:
            from ui.club.follower import follower_of

            follower_of(session).start()
        elif session.club is None and club_of(session.campaign.id):
            from ui.window.club_link import ClubLink

            ClubLink(session, writes=writes)

    def may_leave(self) -> bool:
        shown = self.page or self.builder
        return shown is None or shown.may_leave()

    def merge(self, path: Path | None = None) -> None:
        """Offer to merge that copy of the open campaign, or one that the user chooses."""
        from ui.shell.file_dialogs import copy_to_merge
        from ui.shell.merge import offer_merge

        if self.page and (path := path or copy_to_merge(self, self.page.session.campaign.path)):
            offer_merge(self.page.session, path)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.settled and not self._settling:
            self._settling = True
            QTimer.singleShot(0, self, self._settle)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toasts.arrange()

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and self.settled
            and self.page
        ):
            self.page.watch.look(closely=True)
        elif event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.builder:
            self.builder.catch_up()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and not self.may_leave():  # the menus have asked already
            event.ignore()
            return
        self._leave_campaign()
        size = self.normalGeometry().size() if self.isMaximized() else self.size()
        self.preferences.change(size=(size.width(), size.height()), maximised=self.isMaximized())
        self.closed.emit()

    def focusNextPrevChild(self, forward: bool) -> bool:
        parts = filter(None, (self.centralWidget(), *self.toasts.shown))
        stops = [stop for part in parts for stop in tab_stops(part)]
        return step_focus(self.focusWidget(), stops, forward=forward) or super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._seasons_in(event.mimeData()) or self._file_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if seasons := self._seasons_in(event.mimeData()):
            event.acceptProposedAction()
            QTimer.singleShot(0, self, lambda: self._take_seasons(seasons))
        elif path := self._file_in(event.mimeData()):
            event.acceptProposedAction()
            if path.suffix.lower() in _JOURNAL_SUFFIXES and self._is_a_copy(path):
                QTimer.singleShot(0, self, lambda: self.merge(path))
            elif path.suffix.lower() in _JOURNAL_SUFFIXES:
                self.requests.open_file.emit(path)
            else:  # later, so that the program it was dragged from does not wait on a dialog
                QTimer.singleShot(0, self, lambda: self._take_fleet(path))

    def _rewind(self, entry_id: str) -> None:
        from ui.window.rewind import offer_rewind

        assert self.page
        offer_rewind(self.page.session, entry_id)

    def _seasons_in(self, dragged: QMimeData) -> list[Path]:
        """What an open club would take or, on the start screen, several campaigns or a folder."""
        from ui.shell.file_dialogs import dropped_paths, is_folder

        paths = dropped_paths(dragged)
        folders = [path for path in paths if is_folder(path)]
        files = [path for path in paths if path.suffix.lower() == SUFFIX]
        at_start = not (self.page or self.builder)
        return folders + files if self.shows_club or (at_start and (folders or files[1:])) else []

    def _take_seasons(self, paths: list[Path]) -> None:
        if self.page:
            from ui.club.commands import add_seasons

            add_seasons(self.page.session, paths)
        else:
            self.requests.new_club.emit(paths)

    def _is_a_copy(self, path: Path) -> bool:
        if self.page is None or same_file(path, (campaign := self.page.session.campaign).path):
            return False
        try:
            return CampaignFile(path, never_wait).campaign_id() == campaign.id
        except Unreadable:
            return False

    def _take_fleet(self, path: Path) -> None:
        if self.page and self.page.game_ui.take_fleet:
            self.page.game_ui.take_fleet(self.page.session, path)
        else:
            self.requests.build_fleets.emit(path)

    def _file_in(self, dragged: QMimeData) -> Path | None:
        from ui.shell.file_dialogs import dropped_paths

        taken = (*_JOURNAL_SUFFIXES, *FLEET_SUFFIXES, *(_PACK_SUFFIXES if self.builder else ()))
        return next((path for path in dropped_paths(dragged) if path.suffix.lower() in taken), None)

    def _announce_page(self) -> None:
        self.settled = False
        self.toasts.clear()
        self.page_changed.emit()
        self._set_title()
        self.update()

    def _settle(self) -> None:
        """Do the work that can wait until the window has been painted."""
        self.settled, self._settling = True, False
        if not self.isVisible():
            return
        if self.page:
            self.page.session.campaign.back_up("On opening")
            self.page.watch.start()
            if self.page.session.campaign.backs_up:
                self.page.watch_for_missing_work()
            if self.page.session.campaign.file.is_read_only():
                self.toasts.say(
                    "This file is read-only. To enter anything, use File > Save a copy.", "warning"
                )
            self._remember()
            self.link_club()
            if self._attended and not self.page.demo and self.preferences.now.scorekeeper is None:
                self.page.ask_name(self.requests.named.emit)
            if self._attended:
                self.page.ahead.start()
        self.menus.bind_shortcuts()
        QGuiApplication.setWindowIcon(icons.app_icon())
        theme.add_fallback_fonts()

    def _leave_campaign(self) -> None:
        if self.page:
            self._remember()
            self.page.leave()
            self.page = None
        if self.builder:
            self.builder.leave()
            self.builder = None

    def _remember(self) -> None:
        if self.page and not self.page.demo:
            campaign = self.page.session.campaign
            about = campaign.name, campaign.game.key, campaign.game.period(campaign.state)
            self.preferences.remember(Recent(str(campaign.path), *about, self.page.current))

    def _set_title(self) -> None:
        title = f"{self.page.session.campaign.name} – {APP_NAME}" if self.page else APP_NAME
        title = f"Fleets – {APP_NAME}" if self.builder else title
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # [*] is Qt's mark for unsaved work

    def _notice_ground(self) -> QWidget | None:
        return self.page.screen_shown().notice_ground if self.page and self.page.current else None

    def _campaign_changed(self) -> None:
        self._set_title()
        self.toasts.drop_outdated(self._last_warnings)

    def _tell_outcome(self, outcome: Outcome) -> None:
        assert self.page
        session, step = self.page.session, outcome.step
        self._last_warnings = tuple(outcome.warnings)
        undone = session.campaign.journal.redoable
        if step.kind == "undo" and undone and undone.target:  # an undo by correction is itself undone
            self.toasts.say("Redone.", "good")
        elif step.kind == "undo":
            self.toasts.offer(f"Undone: {step.label}", "Redo", session.redo)
        elif step.kind == "redo":
            self.toasts.offer(f"Redone: {step.label}", "Undo", session.undo)
        elif step.target:
            self.toasts.offer(step.label, "Redo", session.redo)
        elif not self.page.screen_shown().shows_outcomes:
            self.toasts.offer(step.label, "Undo", session.undo)

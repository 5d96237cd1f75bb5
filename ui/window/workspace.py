"""The app's windows, and the campaigns open in them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from campaign_manager.campaign import Campaign
from campaign_manager.file_names import same_file
from campaign_manager.games import GAMES
from campaign_manager.journal.errors import UserError
from campaign_manager.kinds import CLUB, CLUB_SUFFIX
from campaign_manager.storage.file import SUFFIX
from ui.shell.plug import Prefill
from ui.shell.preferences import PreferenceFile
from ui.shell.recorder import WAITING
from ui.widgets.progress import Progress
from ui.window.commands import WindowCommands
from ui.window.window import FLEET_SUFFIXES, Window

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

    from ui.fleets.page import BuilderPage


class Workspace:
    def __init__(self, preferences: PreferenceFile) -> None:
        self.preferences = preferences
        # With a person at the window, screens are built ahead and the scorekeeper is asked for a name.
        self.attended = False
        self.windows: list[Window] = []
        self._demo_folders: list[TemporaryDirectory[str]] = []

    def new_window(self) -> Window:
        window = Window(self.preferences, attended=self.attended)
        asks, commands = window.requests, WindowCommands(window)
        window.page_changed.connect(lambda: window.menus.show(commands.menus()))
        window.closed.connect(lambda: self.windows.remove(window) if window in self.windows else None)
        asks.new_campaign.connect(lambda prefill: self.new_campaign(window, prefill))
        asks.new_club.connect(lambda paths: self.new_club(window, paths))
        asks.join_club.connect(lambda: self._join_club(window))
        asks.choose_file.connect(lambda: self._choose_file(window))
        asks.open_file.connect(lambda path: self.open_file(path, window))
        asks.open_demo.connect(lambda game: self.open_demo(game, window))
        asks.build_fleets.connect(lambda path: self.build_fleets(window, path))
        asks.work_in_builder.connect(lambda work: self._work_in_builder(window, work))
        asks.save_copy.connect(lambda: self._save_copy(window))
        asks.restore.connect(lambda: self._restore(window))
        asks.your_name.connect(lambda: self._ask_name(window))
        asks.named.connect(self._sign_as)
        asks.palette.connect(lambda: _open_palette(window))
        asks.second_window.connect(lambda: self.second_window(window))
        asks.close_page.connect(lambda: self._close_page(window))
        asks.quit.connect(self.quit)
        self.windows.append(window)
        return window

    def second_window(self, beside: Window) -> Window:
        window = self.new_window()
        if page := beside.page:
            window.show_campaign(page.session.campaign, demo=page.demo).show_screen(page.current)
        else:
            window.show_start()
        window.show()
        return window

    def open_file(self, path: Path, window: Window) -> None:
        """Open a campaign or a fleet. Windows on one file share its campaign, and so change at once."""
        if path.suffix.lower() in FLEET_SUFFIXES:
            self.build_fleets(window, path)
            return
        if not window.may_leave():
            return
        for other in self.windows_on(path):
            assert other.page
            if other is not window:
                window.show_campaign(other.page.session.campaign, demo=other.page.demo)
            return
        try:
            with Progress(window, WAITING) as waiting:
                campaign = Campaign.open(path, waiting)
        except UserError as error:
            failure = error
            # At launch, the window is not on screen yet.
            QTimer.singleShot(0, window, lambda: self._offer_backup(path, failure, window))
        else:
            # The demo club has campaigns beside it, which are demos too.
            demo = any(
                path.resolve().is_relative_to(Path(each.name).resolve()) for each in self._demo_folders
            )
            campaign.backs_up = not demo
            window.show_campaign(campaign, demo=demo)

    def build_fleets(self, window: Window, path: Path | None = None) -> None:
        """Open the fleet builder, and take that fleet file or pack into it."""
        self._work_in_builder(window, lambda page: page.commands.take_file(path) if path else None)

    def open_demo(self, game_key: str, window: Window) -> None:
        from tempfile import TemporaryDirectory

        from campaign_manager.founding import create_demo

        folder = TemporaryDirectory(prefix="campaign-manager-demo-", ignore_cleanup_errors=True)
        self._demo_folders.append(folder)
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            if game_key == CLUB.key:
                from campaign_manager.clubs.keeping import create_demo_club

                campaign: Campaign[Any] = create_demo_club(Path(folder.name) / "Demo.club")
            else:
                campaign = create_demo(Path(folder.name) / "Demo.campaign", GAMES[game_key].load())
        finally:
            QApplication.restoreOverrideCursor()
        campaign.backs_up = False
        window.show_campaign(campaign, demo=True)

    def new_campaign(self, window: Window, prefill: Prefill | None = None) -> None:
        from ui.window.new_campaign import NewCampaignDialog

        game_key = window.page.session.campaign.game.key if prefill and window.page else ""
        follows = window.page.session.campaign.id if prefill and window.page else ""
        dialog = NewCampaignDialog(window, self.preferences, game_key, prefill, follows)
        if window.may_leave() and dialog.ask() and dialog.campaign:
            window.show_campaign(dialog.campaign)
            if dialog.warnings:
                window.toasts.say("\n".join(dialog.warnings), "warning")

    def new_club(self, window: Window, paths: Sequence[Path] = ()) -> None:
        from ui.club.adding import NewClubDialog

        if window.may_leave() and (dialog := NewClubDialog(window, self.preferences, paths)).ask():
            assert dialog.club
            window.show_campaign(dialog.club)

    def _join_club(self, window: Window) -> None:
        from campaign_manager.clubs.keeping import join_club
        from ui.shell.file_dialogs import club_to_join

        assert window.page
        campaign = window.page.session.campaign
        if path := club_to_join(window, campaign.path.parent):
            try:
                window.toasts.say(f"{campaign.name} is now in {join_club(campaign, path).name}.", "good")
            except UserError as error:
                window.toasts.say(str(error), "bad")
            else:
                window.link_club()

    def _restore(self, window: Window) -> None:
        from ui.shell.restore import RestoreDialog

        assert window.page
        path = window.page.session.campaign.path
        may_leave = all(each.may_leave() for each in self.windows_on(path))
        if may_leave and (dialog := RestoreDialog(window, path)).ask():
            self._show_restored(path, window, dialog.outcome)

    def close(self) -> None:
        for window in list(self.windows):
            window.close()
        while self._demo_folders:
            self._demo_folders.pop().cleanup()

    def _ask_name(self, window: Window) -> None:
        from ui.window.your_name import ask_name

        if (name := ask_name(window, self.preferences.author().name)) is not None:
            self._sign_as(name)

    def _sign_as(self, name: str) -> None:
        self.preferences.change(scorekeeper=name)
        for page in (window.page for window in self.windows if window.page):
            page.session.campaign.author = self.preferences.author()
            page.stop_asking_name()

    def quit(self) -> bool:
        """Close every window, unless a dialog awaits its answer or the user keeps unsaved work."""
        if dialog := QApplication.activeModalWidget():
            dialog.raise_()
            dialog.activateWindow()
            return False
        if agreed := all(window.may_leave() for window in list(self.windows)):
            self.close()
        return agreed

    def _close_page(self, window: Window) -> None:
        if not window.may_leave():
            return
        if len(self.windows) > 1:
            window.close()
        else:
            window.show_start()

    def _work_in_builder(self, asking: Window, work: Callable[["BuilderPage"], None]) -> None:
        """Show the one builder and call `work` with it. A campaign keeps its own window."""
        from ui.fleets.opening import open_builder

        window = next((each for each in self.windows if each.builder), None)
        if window is None:
            window = self.new_window() if asking.page else asking
            open_builder(asking, window.toasts, self.preferences, window.show_builder)
        if not window.builder:
            if window is not asking:
                window.close()
            return
        if window is not asking:
            window.show()
            window.raise_()
            window.activateWindow()
        work(window.builder)

    def _choose_file(self, window: Window) -> None:
        from ui.shell import file_dialogs

        if path := file_dialogs.campaign_to_open(window, self.preferences):
            self.open_file(path, window)

    def _save_copy(self, window: Window) -> None:
        from ui.shell import file_dialogs

        assert window.page
        campaign, demo = window.page.session.campaign, window.page.demo
        folder = file_dialogs.usual_folder(self.preferences)
        name = campaign.name if demo else f"{campaign.path.stem} copy"
        offered = file_dialogs.unused_path(folder, name, CLUB_SUFFIX if window.shows_club else SUFFIX)
        if not (target := file_dialogs.file_to_write(window, "Save a copy", offered)):
            return
        try:
            campaign.save_copy(target)
        except UserError as error:
            window.toasts.say(str(error), "bad")
            return
        if demo:  # what is done from here on should be kept too
            self.open_file(target, window)
        window.toasts.say(f"{'You are now in the' if demo else 'Saved a'} copy at {target}", "good")

    def _offer_backup(self, path: Path, why: UserError, window: Window) -> None:
        from ui.shell.restore import offer_backup

        if outcome := offer_backup(window, path, why):
            self._show_restored(path, window, outcome)

    def _show_restored(self, path: Path, window: Window, outcome: str) -> None:
        campaign: Campaign[Any] = Campaign.open(path)
        for each in {window, *self.windows_on(path)}:
            each.show_campaign(campaign)
        window.toasts.say(outcome, "good", lasting=True)

    def windows_on(self, path: Path) -> list[Window]:
        return [w for w in self.windows if w.page and same_file(w.page.session.campaign.path, path)]


def _open_palette(window: Window) -> None:
    from ui.window.palette import Palette

    Palette(window).choose()

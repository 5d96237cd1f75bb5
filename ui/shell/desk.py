"""The app's windows, and the campaigns open in them."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.journal.errors import UserError
from ui.shell.plug import Prefill
from ui.shell.preferences import PreferenceFile
from ui.shell.window import FLEET_SUFFIXES, Window

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory


class Desk:
    def __init__(self, preferences: PreferenceFile) -> None:
        self.preferences = preferences
        self.builds_ahead = False  # the screens not yet visited; worth it only with a person at the window
        self.windows: list[Window] = []
        self._demo_folders: list[TemporaryDirectory[str]] = []

    def new_window(self) -> Window:
        window = Window(self)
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
        """Windows on one file share its campaign, and so change at once."""
        if path.suffix.lower() in FLEET_SUFFIXES:
            self.build_fleets(window, path)
            return
        if not window.may_leave():
            return
        for other in self._windows_on(path):
            assert other.page
            if other is not window:
                window.show_campaign(other.page.session.campaign, demo=other.page.demo)
            return
        try:
            campaign = Campaign.open(path)
        except UserError as error:
            said = str(error)
            # At launch, the window is not on screen yet.
            QTimer.singleShot(0, window, lambda: self._offer_backup(path, said, window))
        else:
            window.show_campaign(campaign)

    def build_fleets(self, window: Window, path: Path | None = None) -> None:
        """Open the fleet builder, and take that fleet file or pack into it."""
        from ui.fleets.opening import open_builder

        open_builder(window, path)

    def open_demo(self, game_key: str, window: Window) -> None:
        from tempfile import TemporaryDirectory

        from campaign_manager.founding import create_demo

        folder = TemporaryDirectory(prefix="campaign-manager-demo-", ignore_cleanup_errors=True)
        self._demo_folders.append(folder)
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            campaign = create_demo(Path(folder.name) / "Demo.campaign", GAMES[game_key].load())
        finally:
            QApplication.restoreOverrideCursor()
        campaign.backs_up = False
        window.show_campaign(campaign, demo=True)

    def new_campaign(self, window: Window, game_key: str = "", prefill: Prefill | None = None) -> None:
        from ui.shell.new_campaign import NewCampaignDialog

        dialog = NewCampaignDialog(window, self.preferences, game_key, prefill)
        if window.may_leave() and dialog.ask() and dialog.campaign:
            window.show_campaign(dialog.campaign)
            if dialog.warnings:
                window.toasts.say("\n".join(dialog.warnings), "warning")

    def restore(self, path: Path, window: Window) -> None:
        from ui.shell.restore import RestoreDialog

        may_leave = all(each.may_leave() for each in self._windows_on(path))
        if may_leave and (dialog := RestoreDialog(window, path)).ask():
            self._show_restored(path, window, dialog.outcome)

    def close(self) -> None:
        for window in list(self.windows):
            window.close()
        while self._demo_folders:
            self._demo_folders.pop().cleanup()

    def _offer_backup(self, path: Path, why: str, window: Window) -> None:
        from ui.shell.restore import offer_backup

        if outcome := offer_backup(window, path, why):
            self._show_restored(path, window, outcome)

    def _show_restored(self, path: Path, window: Window, outcome: str) -> None:
        campaign: Campaign[Any] = Campaign.open(path)
        for each in {window, *self._windows_on(path)}:
            each.show_campaign(campaign)
        window.toasts.say(outcome, "good", lasting=True)

    def _windows_on(self, path: Path) -> list[Window]:
        return [
            w for w in self.windows if w.page and w.page.session.campaign.path.resolve() == path.resolve()
        ]

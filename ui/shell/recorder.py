"""Writing to a campaign from the window, and telling the screens of each change."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action, Request
from campaign_manager.journal.rules import S
from campaign_manager.storage.file import never_wait
from ui.theme import Tone
from ui.widgets.progress import Progress

if TYPE_CHECKING:
    from campaign_manager.club.forecast import Forecast
    from campaign_manager.clubs.following import LinkedClub

WAITING = "Waiting for another program to let go of the file"


class Recorder(QObject, Generic[S]):
    """Writes to a campaign. Each method returns whether it did, and shows a UserError as a notice."""

    changed = Signal()  # by this window, another one, or another program
    recorded = Signal(object)  # the Outcome of a step taken here, after `changed`
    noticed = Signal(str, str)  # words and their tone
    closed = Signal()

    def __init__(self, campaign: Campaign[S], window: QWidget | None = None) -> None:
        super().__init__(window)
        self.campaign = campaign
        self.window = window  # the parent for dialogs
        self.club: LinkedClub | None = None  # set soon after opening, if the campaign is in one
        self.last_outcome: Outcome | None = None
        self.last_error = ""
        self._writing = self._moved = False
        campaign.file.on_wait = never_wait  # only a write that a person has asked for waits for a lock
        campaign.on_change.append(self._on_change)
        campaign.on_notice.append(self._warn)

    @property
    def state(self) -> S:
        """The present state. Do not keep it: undoing and correcting replace the object."""
        return self.campaign.state

    def close(self) -> None:
        self.closed.emit()
        self.campaign.on_change.remove(self._on_change)
        self.campaign.on_notice.remove(self._warn)

    def forecast(self, players: Sequence[str]) -> "Forecast | None":
        """What the campaign's club says of a game between two players, by their ids."""
        return self.club.forecast(*players) if self.club and len(players) == 2 else None

    def outlook(self, players: Sequence[str]) -> str:
        """The head-to-head and the chance of a win in a sentence, or nothing."""
        return found.sentence if (found := self.forecast(players)) else ""

    def preview(self, action: Action, state: S | None = None, at: datetime | None = None) -> Decision:
        return self.campaign.preview(action, state, at)

    def record(self, *actions: Action | Request, waive: str = "", label: str = "") -> bool:
        return self.write(lambda: self.campaign.record(*actions, waive=waive, label=label))

    def play(self, moves: Callable[[], object], label: str = "") -> bool:
        """Record as one step all that `moves` takes with `campaign.take`."""
        return self.write(lambda: self.campaign.play(moves, label))

    def write(self, step: Callable[[], Outcome], *, forewarned: Sequence[str] = ()) -> bool:
        """`forewarned` are warnings that the user has just read, which are not shown again."""
        # `changed` waits for the outcome, so that a screen refreshes once and sees both.
        self._writing, self._moved, self.last_error = True, False, ""
        outcome = None
        try:
            with Progress(self.window, WAITING) as self.campaign.file.on_wait:
                self.last_outcome = outcome = step()
        except UserError as error:
            self.last_error = str(error)
        finally:
            self._writing, self.campaign.file.on_wait = False, never_wait
            if self._moved:
                self.changed.emit()
        if outcome is None:
            self.notify(self.last_error, "bad")
            return False
        self.recorded.emit(outcome)
        if news := [warning for warning in dict.fromkeys(outcome.warnings) if warning not in forewarned]:
            self._warn("\n".join(news))
        return True

    def notify(self, text: str, tone: Tone = "") -> None:
        self.noticed.emit(text, tone)

    def _warn(self, text: str) -> None:
        self.notify(text, "warning")

    def _on_change(self) -> None:
        if self._writing:
            self._moved = True
        else:
            self.last_outcome = None
            self.changed.emit()

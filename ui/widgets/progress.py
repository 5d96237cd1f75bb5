"""Keeping the window alive through long work, with a bar and a way out."""

import time
from contextlib import ExitStack
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from campaign_manager.journal.errors import UserError
from campaign_manager.progress import watched_by
from ui import theme

if TYPE_CHECKING:
    from ui.widgets.dialog import Dialog

_CANCELLED = "It was cancelled, and nothing was changed."
_UNNOTICED_SECONDS = 0.25
_BETWEEN_SECONDS = 0.03


class Progress:
    """A progress bar, which the work calls with the share done. Cancel raises a UserError in the work.

    No thread is used: a garbage collection on another thread could dispose of a widget there.
    """

    def __init__(self, parent: QWidget | None, title: str, patience: float = _UNNOTICED_SECONDS) -> None:
        self._parent, self._title, self._due = parent, title, time.monotonic() + patience
        self.dialog: Dialog | None = None
        self._watching = ExitStack()

    def __enter__(self) -> "Progress":
        self._watching.enter_context(watched_by(self))
        return self

    def __exit__(self, *_: object) -> None:
        self._watching.close()
        if self.dialog:
            self.dialog.hide()
            self.dialog.deleteLater()

    def __call__(self, done: float | None) -> None:
        if self.dialog and not self.dialog.isVisible():
            raise UserError(_CANCELLED)
        if time.monotonic() < self._due:
            return
        if self.dialog is None:
            from ui.widgets.dialog import Dialog

            theme.add_shapes()  # at launch, a wait for the file comes before the style sheet
            self.dialog = Dialog(self._parent, self._title, width=400)
            self._bar = QProgressBar(textVisible=False)
            self.dialog.body.addWidget(self._bar)
            self.dialog.confirm_button.hide()
            self.dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            self.dialog.show()
        self._due = time.monotonic() + _BETWEEN_SECONDS
        self._bar.setMaximum(0 if done is None else 100)  # with no maximum, the bar only shows life
        self._bar.setValue(round(100 * (done or 0)))
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        if not self.dialog.isVisible():
            raise UserError(_CANCELLED)

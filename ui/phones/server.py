"""The phones' server, as a child of the window. In a process of its own, it can never stall the window."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

import campaign_manager
from campaign_manager.journal.errors import UserError
from campaign_manager.storage.keys import Keys
from ui.shell.preferences import PreferenceFile
from ui.shell.session import Session
from ui.widgets.timers import timer

LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
_GATHER_MS = 250  # a burst of changes is shown together
_LAST_WORDS_MS = 5000  # for its backup


def serve_command(path: Path, host: str, *, demo: bool) -> list[str]:
    program = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "campaign_manager"]
    )
    options = ["--host", host, "--paper", PreferenceFile().paper()]
    return [*program, "serve", str(path), *options, "--for-window", "demo" if demo else "campaign"]


class PhoneServer(QObject):
    """It ends with its session. If the window is killed, the child sees its input close, and ends too."""

    changed = Signal()  # it is starting, is ready or has ended

    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session)
        self._session, self.keys = session, Keys(session.campaign.id)
        self.host, self.port, self.trouble = "", 0, ""  # no host while off, and no port until it is ready
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._failed)
        self._gathering = timer(self, _GATHER_MS, once=True)
        self._gathering.timeout.connect(self._catch_up)
        session.closing.connect(self.stop)

    def start(self, host: str) -> None:
        self.stop()
        campaign = self._session.campaign
        program, *arguments = serve_command(campaign.path, host, demo=not campaign.backs_up)
        self.host, self.trouble = host, ""
        # "-m" looks in the working folder first, which must therefore hold this very package.
        self._process.setWorkingDirectory(str(Path(campaign_manager.__file__).parent.parent))
        self._process.start(program, arguments)
        self.changed.emit()

    def stop(self) -> None:
        if not self.host:
            return
        self.host, self.port = "", 0
        self._process.closeWriteChannel()
        if not self._process.waitForFinished(_LAST_WORDS_MS):
            self._process.kill()
            self._process.waitForFinished()
        self._gathering.stop()
        self.changed.emit()

    def _read(self) -> None:
        while self._process.canReadLine():
            line = bytes(self._process.readLine().data()).decode(errors="replace").strip()
            if not self.host:
                continue
            if not self.port:
                self.port = int(line.rpartition(":")[2])
                self.changed.emit()
            elif not self._gathering.isActive():
                self._gathering.start()

    def _catch_up(self) -> None:
        with suppress(UserError):  # the file's watch looks again, and says what is wrong
            self._session.campaign.refresh()

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._ended()

    def _ended(self) -> None:
        said = bytes(self._process.readAllStandardError().data()).decode(errors="replace").strip()
        if self.host:
            self.host, self.port = "", 0
            self.trouble = (
                f"The phones' server has stopped. Nothing was lost. {said.rpartition(chr(10))[2]}".strip()
            )
            self._session.notify(self.trouble, "bad")
            self.changed.emit()

"""The application, which the system may tell to quit or, on macOS, to open a double-clicked file."""

from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ui.window.workspace import Workspace


class Application(QApplication):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        super().__init__(["campaign-manager"])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and (file := event.file()):
            QTimer.singleShot(0, lambda: self._open(Path(file)))  # at launch, there is no window yet
            return True
        # From Cmd+Q, the Dock or logging out. Qt would close the windows without their asking.
        if event.type() == QEvent.Type.Quit and not self._workspace.quit():
            event.ignore()
            return True
        return super().event(event)

    def _open(self, path: Path) -> None:
        """Open a file in the window that shows it, or at a start screen, or else in a new window."""
        windows, showing = self._workspace.windows, self._workspace.windows_on(path)
        idle = [w for w in windows if not (w.page or w.builder)]
        window = next(iter(showing + idle), None) or self._workspace.new_window()
        if window.centralWidget() is None:
            window.show_start()
        window.show()
        window.raise_()
        self._workspace.open_file(path, window)

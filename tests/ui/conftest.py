"""For every test of the window: `workspace`, `open_window`, `demo`, and a `user` who clicks and types."""

import shutil
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel, QWidget

from campaign_manager.campaign import Campaign
from ui import theme
from ui.shell.preferences import PreferenceFile
from ui.window.workspace import Workspace


class User:
    """Finds controls by the words on them, and works them with the mouse and the keyboard."""

    def __init__(self, qtbot, monkeypatch):
        self._qtbot, self._monkeypatch = qtbot, monkeypatch
        self._scripts, self._failures = [], []
        monkeypatch.setattr(QDialog, "exec", lambda dialog: self._meet(dialog))

    @contextmanager
    def answering(self, *scripts):
        """Each dialog that opens inside is given to the next script, and cancelled if it is left open."""
        outer, self._scripts = self._scripts, list(scripts)
        try:
            yield
            QApplication.processEvents()
            if self._failures:
                raise self._failures.pop(0)
            assert not self._scripts, "a dialog that was expected did not open"
        finally:
            self._scripts = outer

    def button(self, within, words):
        """The first button in sight that says exactly this, or else that starts with it."""
        shown = [b for b in within.findChildren(QAbstractButton) if b.isVisibleTo(within)]
        named = [(b.accessibleName() or b.text().replace("&&", "&"), b) for b in shown]
        found = [b for name, b in named if name == words] or [b for n, b in named if n.startswith(words)]
        assert found, f"no button “{words}” among {[name for name, _ in named]}"
        return found[0]

    def click(self, within, words=None):
        """Click a button, or the one in `within` that has these words."""
        button = within if words is None else self.button(within, words)
        assert button.isEnabled(), f"“{button.text()}” is disabled: {button.accessibleDescription()}"
        self.settle()
        left = button.rect().center()
        left.setX(min(left.x(), 12))  # a check box answers only over its box and words
        QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=left)
        self.settle()

    def field(self, within, name):
        """The control in sight with this accessible name."""
        found = [
            w for w in within.findChildren(QWidget) if w.accessibleName() == name and w.isVisibleTo(within)
        ]
        assert found, f"no field “{name}”"
        return found[0]

    def type(self, into, text):
        """Type into a field, over what it held, or into whatever has the keyboard in a window.

        A tab is the Tab key, and a new line is Enter.
        """
        window = into.window()
        if into is not window:
            into.setFocus()
            QTest.keySequence(window.focusWidget(), QKeySequence(QKeySequence.StandardKey.SelectAll))
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_Backspace)
        for letter in text:
            self.settle()
            target = window.focusWidget() or window
            if key := {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}.get(letter):
                QTest.keyClick(target, key)
            else:  # QTest types only ASCII
                press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(target, press)

    def press(self, window, keys):
        """Such as "Ctrl+Z" or "Esc"."""
        self.activate(window)
        QTest.keySequence(window.focusWidget() or window, QKeySequence(keys))
        self.settle()

    def menu(self, window, title):
        """The items of a menu as it opens, by their words."""
        menu = window.menus.menus[title]
        menu.aboutToShow.emit()
        items = [
            each for item in menu.actions() for each in (item.menu().actions() if item.menu() else [item])
        ]
        return {item.text().partition("\t")[0].replace("&&", "&"): item for item in items if item.text()}

    def choose(self, window, title, words):
        """Take the first item of a menu that starts with these words."""
        item = next(item for said, item in self.menu(window, title).items() if said.startswith(words))
        assert item.isEnabled(), f"“{words}” is disabled: {item.toolTip()}"
        item.trigger()
        self.settle()

    def picks_file(self, path):
        """What the system's next file dialogs answer. None cancels them."""
        chosen = str(path or "")
        for asking in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, asking, lambda *_, **__: (chosen, ""))
        self._monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_, **__: chosen)

    def reads(self, within):
        """The words of every label in sight, a line each."""
        self.settle()
        return "\n".join(label.text() for label in within.findChildren(QLabel) if label.isVisibleTo(within))

    def activate(self, window):
        if not window.isActiveWindow() and window.windowType() != Qt.WindowType.Popup:
            window.activateWindow()
            self._qtbot.waitUntil(window.isActiveWindow)
        self._qtbot.waitUntil(lambda: getattr(window, "settled", True))

    def settle(self):
        QApplication.processEvents()

    def _meet(self, dialog):
        dialog.setModal(True)
        dialog.show()
        try:
            assert self._scripts, f"an unexpected dialog opened: {self.reads(dialog)}"
            self.activate(dialog)
            self._scripts.pop(0)(dialog)
        except Exception as failure:
            self._failures.append(failure)
        if dialog.isVisible():
            dialog.reject()
        return dialog.result()

    def check_no_surprise(self):
        if self._failures:
            raise self._failures[0]


@pytest.fixture(autouse=True)
def themed(qapp):
    theme.apply("light")


@pytest.fixture
def user(qtbot, monkeypatch):
    person = User(qtbot, monkeypatch)
    yield person
    person.check_no_surprise()


@pytest.fixture
def workspace(home, tmp_path):
    """The app. It offers to make new files in the test's own folder."""
    app = Workspace(PreferenceFile())
    app.preferences.change(folder=str(tmp_path))
    yield app
    app.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def open_window(workspace, user):
    """Opens the real window on a campaign, at a screen, or with no campaign at the start screen."""

    def opened(campaign=None, screen=""):
        window = workspace.new_window()
        if campaign is None:
            window.show_start()
        else:
            page = window.show_campaign(campaign)
            if screen:
                page.show_screen(screen)
        window.resize(1280, 720)
        window.show()
        user.activate(window)
        return window

    return opened


@pytest.fixture
def demo(demo_files, tmp_path):
    """The Silent Death demo, as a file of this test's own."""
    path = tmp_path / "demo.campaign"
    shutil.copy(demo_files("silent-death"), path)
    return Campaign.open(path)

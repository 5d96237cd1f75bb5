"""A seeded monkey clicks and types all over each demo. Nothing may crash, and the file must stay whole.

`MONKEY_SEEDS=20 MONKEY_MOVES=600` makes a long run of it.
"""

import os
import random
import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QGraphicsView,
    QLineEdit,
    QMenu,
    QWidget,
)

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES

SEEDS, MOVES = range(int(os.environ.get("MONKEY_SEEDS", "1"))), int(os.environ.get("MONKEY_MOVES", "150"))
TEXTS = ("", "0", "1", "3", "6", "42", "-5", "56.5", "999999999999", "Ash", "<b>R&D", "李雷", "B1", " ")
KEYS = ("Down", "Up", "Return", "Delete", "Tab", "Space", "End", "Right")
# These leave the window, start a server, or open the system's own dialogs.
NOT_FOR_A_MONKEY = ("Let phones", "Open the log", "Quit", "Close campaign", "Full screen")


class Monkey:
    def __init__(self, window, chance):
        self.window, self.chance, self.moves, self._depth = window, chance, [], 0

    def wander(self):
        roll, page = self.chance.random(), self.window.page
        if roll < 0.08:
            page.show_screen(self._any(list(page.specs), "screen"))
        elif roll < 0.2:
            offered = [
                command
                for menu, command in self.window.menus.commands()
                if menu not in ("File", "View", "Help")
            ]
            offered = [
                each for each in offered if not each.why_not and not each.title.startswith(NOT_FOR_A_MONKEY)
            ]
            self.moves.append((command := self.chance.choice(offered)).title)
            command.run()
        else:
            self.touch(page.screen_shown())
        QApplication.processEvents()

    def meet(self, dialog):
        """Stands in for a dialog's own loop."""
        dialog.setModal(True)
        dialog.show()
        self._depth += 1
        for _ in range(self.chance.randint(1, 9) if self._depth < 3 else 0):
            if dialog.isVisible():
                self.touch(dialog)
        confirm = getattr(dialog, "confirm_button", None)
        if dialog.isVisible() and confirm:
            confirm.click()
        self._depth -= 1
        if dialog.isVisible():
            dialog.done(QDialog.DialogCode.Rejected)
        return dialog.result()

    def choose(self, menu, *_):
        items = [each for each in menu.actions() if each.isEnabled() and each.text() and not each.menu()]
        if items := [each for each in items if not each.text().startswith(NOT_FOR_A_MONKEY)]:
            self.chance.choice(items).trigger()

    def touch(self, within):
        QApplication.processEvents()
        controls = [each for each in within.findChildren(QWidget) if each.isVisible() and _is_a_control(each)]
        if not controls:
            return
        control = self.chance.choice(controls)
        self.moves.append(f"{type(control).__name__} {control.accessibleName()}")
        if isinstance(control, QAbstractButton):
            menu = getattr(control, "menu", lambda: None)()
            if menu:
                menu.aboutToShow.emit()
            self.choose(menu) if menu else control.click()
        elif isinstance(control, QComboBox):
            control.setCurrentIndex(self.chance.randrange(control.count() or 1))
        elif isinstance(control, QLineEdit):
            control.setFocus()
            control.selectAll()
            control.insert(self._any(TEXTS, "text"))
        else:
            area = control.viewport() if isinstance(control, QAbstractItemView | QGraphicsView) else control
            point = QPoint(
                self.chance.randrange(area.width() or 1), self.chance.randrange(area.height() or 1)
            )
            QTest.mouseClick(area, Qt.MouseButton.LeftButton, pos=point)
            if self.chance.random() < 0.4:
                QTest.keyClick(control, getattr(Qt.Key, f"Key_{self._any(KEYS, 'key')}"))
        if popup := QApplication.activePopupWidget():
            popup.close()
            if isinstance(popup, QMenu):
                self.choose(popup)

    def _any(self, choices, what):
        self.moves.append(f"{what} {(choice := self.chance.choice(choices))!r}")
        return choice


def _is_a_control(widget):
    if not widget.isEnabled():
        return False
    if isinstance(widget, QAbstractButton):
        return not (widget.accessibleName() or widget.text()).startswith(NOT_FOR_A_MONKEY)
    is_drawn = "mousePressEvent" in vars(type(widget)) or "mouseReleaseEvent" in vars(type(widget))
    return is_drawn or isinstance(widget, QComboBox | QLineEdit | QAbstractItemView | QGraphicsView)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_breaks_nothing(game, seed, demo_files, open_window, user, qtbot, tmp_path, monkeypatch):
    campaign, chance = (
        Campaign.open(shutil.copy(demo_files(game), tmp_path / "demo.campaign")),
        random.Random(seed),
    )
    campaign.die = lambda sides: chance.randint(1, sides)
    monkey = Monkey(open_window(campaign), chance)
    user.picks_file(None)
    monkeypatch.setattr(QDialog, "exec", lambda dialog: monkey.meet(dialog))
    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: 0)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    with qtbot.captureExceptions() as crashes:
        for _ in range(MOVES):
            if not crashes and monkey.window.page:
                monkey.wander()
    if crashes:
        raise AssertionError(f"after {monkey.moves[-12:]}") from crashes[0][1]
    reopened = Campaign.open(campaign.path)
    assert reopened.journal.timeline == campaign.journal.timeline
    assert (reopened.file.faults(), list(reopened.game.audit(reopened.state))) == ([], [])

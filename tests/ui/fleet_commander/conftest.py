import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest


class AtTheBoard:
    """Two players sharing the Battle screen."""

    def __init__(self, window, user):
        self.window, self.user, self.screen = window, user, window.page.screen_shown()

    @property
    def battle(self):
        return self.screen.selection.battle

    @property
    def readout(self):
        return self.user.reads(self.screen.readout)

    def square(self, square):
        """A click on its rim, where no ship is."""
        self.user.settle()
        self._click(self.screen.board.cells()[square].topLeft().toPoint() + QPoint(3, 3))

    def piece(self, square, label):
        self.user.settle()
        box = next(box for unit, box in self.screen.board.pieces_at(square) if unit.label == label)
        self._click(box.center().toPoint())

    def press(self, *buttons):
        for words in buttons:
            self.user.click(self.screen, words)

    def deploy(self, side, ship, square):
        self.user.click(self.screen.sides[side], ship)
        self.square(square)

    def move(self, ship, start, end):
        self.piece(start, ship)
        self.square(end)

    def roll(self, *dice):
        for number, die in enumerate(dice, 1):
            colour, face = die.split()
            self.press(f"Die {number} is {colour}", f"Die {number} shows {face}")
        self.press("Enter this roll")

    def confirm(self, dialog):
        self.user.click(dialog.confirm_button)

    def attack(self, ship, start, target, end, script=None):
        self.piece(start, ship)
        with self.user.answering(script or self.confirm):
            self.piece(end, target)

    def _click(self, point):
        QTest.mouseClick(self.screen.board, Qt.MouseButton.LeftButton, pos=point)
        self.user.settle()


@pytest.fixture
def sit_down(open_window, user):
    return lambda campaign: AtTheBoard(open_window(campaign, "battle"), user)

"""Double clicks, sent through the window as a mouse sends them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.support.pointer import double_click
from ui.widgets.buttons import Button
from ui.widgets.fields import Tick
from ui.widgets.layout import clear, column


@pytest.fixture
def show(qtbot):
    def shown(*widgets):
        window = QWidget()
        window.setLayout(column(*widgets))
        window.setGeometry(100, 100, 200, 60)
        qtbot.addWidget(window)
        window.show()
        qtbot.waitExposed(window)
        return window

    return shown


@pytest.mark.parametrize("kind", [Button, Tick])
def test_what_appears_under_the_pointer_waits_for_a_click_of_its_own(show, kind):
    clicks, second = [], kind("Finish, with words long enough to lie under the pointer")
    second.clicked.connect(lambda: clicks.append("second"))

    def swap():
        clicks.append("first")
        clear(window.layout())
        window.layout().addWidget(second)
        second.show()

    window = show(first := Button("Build", swap))
    point = double_click(first)
    assert clicks == ["first"]
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert clicks == ["first", "second"]


@pytest.mark.parametrize(("icon", "times"), [("", 1), ("check", 1), ("plus", 2)])
def test_a_double_click_is_one_click_except_on_a_button_that_counts(show, icon, times):
    clicks = []
    window = show(button := Button("Go", lambda: clicks.append(window), icon=icon))
    double_click(button)
    assert len(clicks) == times


def test_a_button_behind_a_dialog_that_closes_is_not_clicked(show):
    clicks = []
    behind = show(Button("Close week", lambda: clicks.append("behind")))
    front = show(confirm := Button("OK", lambda: front.hide()))
    double_click(confirm, then_on=behind)
    assert (front.isVisible(), clicks) == (False, [])

"""A real double click, whose second half goes to whatever is then under the pointer."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def double_click(widget, then_on=None):
    """`then_on` is the window that is left under the pointer. Gives the point in the first window."""
    window = widget.window()
    point = widget.mapTo(window, widget.rect().center())
    on_screen = window.mapToGlobal(point)
    for target in (window, then_on or window):
        # With a delay, QTest does not space the clicks out, so Qt sees one double click.
        at = target.mapFromGlobal(on_screen)
        QTest.mousePress(target.windowHandle(), Qt.MouseButton.LeftButton, pos=at, delay=20)
        QTest.mouseRelease(target.windowHandle(), Qt.MouseButton.LeftButton, pos=at, delay=20)
        QApplication.processEvents()
        QApplication.processEvents()
    QTest.mouseMove(window.windowHandle(), point, delay=QApplication.doubleClickInterval())
    return point

"""A few commands as a menu, under a button or at the pointer."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from ui.shell.plug import Command
from ui.widgets.text import menu_text, native_keys, tooltip_text


def pop_up(over: QWidget, place: QPoint, commands: Sequence[Command]) -> None:
    menu = QMenu(over)
    menu.aboutToHide.connect(menu.deleteLater)
    fill_menu(menu, commands)
    menu.popup(over.mapToGlobal(place))


def fill_menu(menu: QMenu, commands: Sequence[Command]) -> None:
    menu.setToolTipsVisible(True)
    for command in commands:
        words = "\t".join(filter(None, (menu_text(command.title), native_keys(command.shortcut))))
        item = menu.addAction(words, command.run)
        if command.why_not:
            item.setEnabled(False)
            item.setToolTip(tooltip_text(command.why_not))

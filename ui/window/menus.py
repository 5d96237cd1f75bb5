"""A window's menu bar and shortcuts. Both ask for the commands afresh each time."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu

from ui.shell.plug import Command, Menu
from ui.widgets.text import menu_text, native_keys, tooltip_text

_ROLES = {"about": QAction.MenuRole.AboutRole, "quit": QAction.MenuRole.QuitRole}


class Menus(QObject):
    def __init__(self, window: QMainWindow, say: Callable[[str], None]) -> None:
        super().__init__(window)
        self._window, self._say = window, say
        self.listed: Sequence[Menu] = ()
        self._shortcuts: list[QShortcut] = []
        self.menus: dict[str, QMenu] = {}
        self._lasting: dict[str, QAction] = {}  # by role

    def show(self, listed: Sequence[Menu]) -> None:
        """Put up the titles. A menu is filled as it opens."""
        self.listed = listed
        bar = self._window.menuBar()
        bar.clear()
        for old in self.menus.values():
            old.deleteLater()
        self.menus = {}
        for each in listed:
            self.menus[each.title.replace("&", "")] = menu = QMenu(each.title, bar, toolTipsVisible=True)
            menu.aboutToShow.connect(partial(self._fill, menu, each.commands))
            menu.aboutToHide.connect(partial(_drop_keys, menu))
            menu.addAction(_in_place(QAction("…", menu)))  # macOS hides an empty menu
            bar.addAction(_in_place(menu.menuAction()))

    def commands(self) -> list[tuple[str, Command]]:
        """Every command, each with its menu's title."""
        return [(menu.title.replace("&", ""), c) for menu in self.listed for c in menu.commands()]

    def bind_shortcuts(self) -> None:
        from ui.widgets.undo_keys import pass_undo_keys_on

        pass_undo_keys_on()
        for old in self._shortcuts:
            old.setEnabled(False)
            old.deleteLater()
        self._shortcuts = []
        commands = self.commands()
        for title, command in commands:
            if command.role:  # now, since the app's own menu on a Mac does not wait for this one to open
                self.menus[title].addAction(self._item_for(command, self.menus[title]))
        bound = {command.shortcut: command.shortcut for _, command in commands if command.shortcut}
        for keys, meant in ({"Ctrl+Y": "Ctrl+Shift+Z"} | bound).items():
            self._shortcuts.append(QShortcut(QKeySequence(keys), self._window, autoRepeat=False))
            self._shortcuts[-1].activated.connect(partial(self._press, meant))

    def run(self, command: Command) -> None:
        if command.why_not:
            self._say(command.why_not)
        else:
            command.run()

    def _press(self, keys: str) -> None:
        if command := next((c for _, c in self.commands() if c.shortcut == keys), None):
            self.run(command)

    def _fill(self, menu: QMenu, source: Callable[[], Sequence[Command]]) -> None:
        menu.clear()
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        group, submenu, target = None, "", menu
        for command in source():
            if group not in (None, command.group):
                menu.addSeparator()
            if not command.submenu:
                target = menu
            elif command.submenu != submenu:
                target = QMenu(command.submenu, menu, toolTipsVisible=True)
                menu.addAction(_in_place(target.menuAction()))
            group, submenu = command.group, command.submenu
            keys, item = native_keys(command.shortcut), self._item_for(command, target)
            item.setText(menu_text(command.title) + (f"\t{keys}" if keys else ""))
            target.addAction(item)
            item.setEnabled(not command.why_not)
            if command.why_not:
                item.setToolTip(tooltip_text(command.why_not))
            if command.checked:
                item.setCheckable(True)
                item.setChecked(True)

    def _item_for(self, command: Command, menu: QMenu) -> QAction:
        """An item with a role outlives its menu's fillings, since macOS shows it in the app's own menu."""
        if command.role in self._lasting:
            return self._lasting[command.role]
        item = _in_place(QAction(menu_text(command.title), self if command.role else menu))
        item.triggered.connect(lambda _=False: self.run(command))
        if command.role:
            item.setMenuRole(_ROLES[command.role])
            self._lasting[command.role] = item
        return item


def _in_place(item: QAction) -> QAction:
    """Keep macOS from moving an item that starts with Settings, About or Quit to the app's own menu."""
    item.setMenuRole(QAction.MenuRole.NoRole)
    return item


def _drop_keys(menu: QMenu) -> None:
    """macOS makes a shortcut of the keys after a tab, which would run a command that is out of date."""
    for item in (*menu.actions(), *menu.findChildren(QAction)):
        item.setText(item.text().partition("\t")[0])

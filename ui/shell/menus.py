"""Every command of a window. The menus, the shortcuts and the palette all read these lists afresh."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from campaign_manager.journal.errors import UserError
from ui import theme
from ui.shell.plug import Command
from ui.tables import commands as exchange
from ui.widgets.text import menu_text, tooltip_text

if TYPE_CHECKING:
    from ui.shell.window import Window

_THEMES: dict[theme.Mode, str] = {"system": "Theme: System", "light": "Theme: Light", "dark": "Theme: Dark"}
_NO_CAMPAIGN = "No campaign is open."
_RECENT = "recent"


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._desk = window, window.desk
        self._sources: dict[str, Callable[[], Sequence[Command]]] = {}
        self._shortcuts: list[QShortcut] = []
        self.menus: dict[str, QMenu] = {}

    def rebuild(self) -> None:
        """Only the titles: a menu is filled as it opens."""
        own: dict[str, Callable[[], Sequence[Command]]] = {}
        if page := self._window.page:
            game = partial(page.game_ui.commands, page.session)
            own = {"&Edit": self._edit, page.game_ui.menu: game, "&Print": self._print}
        elif builder := self._window.builder:
            own = dict(builder.commands.menus())
        printing = {"&Print": own.pop("&Print")} if own else {}
        self._sources = {"&File": self._file, **own, "&View": self._view, **printing, "&Help": self._help}
        bar = self._window.menuBar()
        bar.clear()
        for old in self.menus.values():
            old.deleteLater()
        self.menus = {}
        for title, source in self._sources.items():
            self.menus[title.replace("&", "")] = menu = QMenu(title, bar, toolTipsVisible=True)
            menu.aboutToShow.connect(partial(self._fill, menu, source))
            menu.addAction("…")  # macOS hides an empty menu
            bar.addMenu(menu)

    def commands(self) -> list[tuple[str, Command]]:
        """Each with its menu's title."""
        return [(title.replace("&", ""), c) for title, source in self._sources.items() for c in source()]

    def bind_shortcuts(self) -> None:
        for old in self._shortcuts:
            old.setEnabled(False)
            old.deleteLater()
        self._shortcuts = []
        bound = {command.shortcut: command.shortcut for _, command in self.commands() if command.shortcut}
        for keys, meant in ({"Ctrl+Y": "Ctrl+Shift+Z"} | bound).items():
            self._shortcuts.append(QShortcut(QKeySequence(keys), self._window, autoRepeat=False))
            self._shortcuts[-1].activated.connect(partial(self._press, meant))

    def run(self, command: Command) -> None:
        if command.why_not:
            self._window.toasts.say(command.why_not)
        else:
            command.run()

    def open_palette(self) -> None:
        from ui.shell.palette import Palette

        Palette(self._window).choose()

    def open_file(self) -> None:
        from ui.shell import file_dialogs

        if path := file_dialogs.campaign_to_open(self._window, self._desk.preferences):
            self._desk.open_file(path, self._window)

    def save_copy(self) -> None:
        from ui.shell import file_dialogs

        assert self._window.page
        campaign, demo = self._window.page.session.campaign, self._window.page.demo
        folder = file_dialogs.usual_folder(self._desk.preferences)
        offered = file_dialogs.unused_path(folder, campaign.name if demo else f"{campaign.path.stem} copy")
        if not (target := file_dialogs.file_to_write(self._window, "Save a copy", offered)):
            return
        try:
            campaign.save_copy(target)
        except UserError as error:
            self._window.toasts.say(str(error), "bad")
            return
        if demo:  # what is done from here on should be kept too
            self._desk.open_file(target, self._window)
        self._window.toasts.say(f"{'You are now in the' if demo else 'Saved a'} copy at {target}", "good")

    def _press(self, keys: str) -> None:
        if command := next(
            (c for source in self._sources.values() for c in source() if c.shortcut == keys), None
        ):
            self.run(command)

    def _fill(self, menu: QMenu, source: Callable[[], Sequence[Command]]) -> None:
        menu.clear()
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        group, target = None, menu
        for command in source():
            if command.group == _RECENT:
                if group != _RECENT:
                    menu.addMenu(target := QMenu("Open recent", menu))
            else:
                target = menu
                if group not in (None, command.group):
                    menu.addSeparator()
            group = command.group
            keys = native_keys(command.shortcut)
            item = target.addAction(menu_text(command.title) + (f"\t{keys}" if keys else ""))
            item.setEnabled(not command.why_not)
            if command.why_not:
                item.setToolTip(tooltip_text(command.why_not))
            if command.title == _THEMES[theme.mode()]:
                item.setCheckable(True)
                item.setChecked(True)
            item.triggered.connect(lambda _=False, command=command: self.run(command))

    def _file(self) -> list[Command]:
        window, desk, page = self._window, self._desk, self._window.page
        closed = "" if page else _NO_CAMPAIGN
        recent = [
            Command(
                f"{r.name} ({Path(r.path).name})",
                partial(desk.open_file, Path(r.path), window),
                group=_RECENT,
            )
            for r in desk.preferences.now.recent
        ]
        no_backups = "A demo is not backed up." if page and page.demo else closed
        return [
            Command("New campaign…", partial(desk.new_campaign, window), "Ctrl+N"),
            Command("Build a fleet", partial(desk.build_fleets, window), "Ctrl+B"),
            Command("Open…", self.open_file, "Ctrl+O"),
            *recent,
            *(exchange.commands(page.session, page.current) if page else ()),
            Command("Save a copy…", self.save_copy, "Ctrl+Shift+S", closed, "keep"),
            Command("Restore a backup…", self._restore, "", no_backups, "keep"),
            Command("New window", partial(desk.second_window, window), "Ctrl+Shift+N", closed, "window"),
            Command("Close the builder", self.close_page, "Ctrl+W", group="window")
            if window.builder
            else Command("Close campaign", self.close_page, "Ctrl+W", closed, "window"),
            Command("Quit", self._quit, "Ctrl+Q", group="window"),
        ]

    def _edit(self) -> list[Command]:
        assert self._window.page
        session = self._window.page.session
        journal = session.campaign.journal
        return [
            Command(f"{verb}: {step.label}", do, keys)
            if step
            else Command(verb, do, keys, f"There is nothing to {verb.lower()}.")
            for verb, step, do, keys in (
                ("Undo", journal.undoable, session.undo, "Ctrl+Z"),
                ("Redo", journal.redoable, session.redo, "Ctrl+Shift+Z"),
            )
        ]

    def _view(self) -> list[Command]:
        found = []
        if page := self._window.page:
            for n, spec in enumerate(page.specs.values(), 1):
                keys = f"Ctrl+{n % 10}" if n <= 10 else ""
                found.append(Command(spec.title, partial(page.show_screen, spec.key), keys))
        found.append(Command("Command palette…", self.open_palette, "Ctrl+K", group="palette"))
        return found + [
            Command(title, partial(self._dress, mode), group="theme") for mode, title in _THEMES.items()
        ]

    def _print(self) -> list[Command]:
        from campaign_manager.documents import documents_of

        assert self._window.page
        session = self._window.page.session
        return [
            Command(
                f"{document.title}…", partial(session.print_document, document.name), "" if n else "Ctrl+P"
            )
            for n, document in enumerate(documents_of(session.campaign.game.key))
        ]

    def _help(self) -> list[Command]:
        game = self._window.page.session.campaign.game.key if self._window.page else ""
        rules = [Command("This game's rules", partial(self._manual, game), group="manual")] if game else []
        return [
            Command("Help for this screen", self._manual, "F1", group="manual"),
            *rules,
            Command("Open the log folder", self._open_logs),
            Command("About Campaign Manager", self._about),
        ]

    def _restore(self) -> None:
        assert self._window.page
        self._desk.restore(self._window.page.session.campaign.path, self._window)

    def _quit(self) -> None:
        if all(window.may_leave() for window in self._desk.windows):
            self._desk.close()

    def close_page(self) -> None:
        if not self._window.may_leave():
            return
        if len(self._desk.windows) > 1:
            self._window.close()
        else:
            self._window.show_start()

    def _dress(self, mode: theme.Mode) -> None:
        theme.apply(mode)
        self._desk.preferences.change(theme=mode)

    def _manual(self, page: str = "") -> None:
        from ui.help import manual
        from ui.help.window import show_help

        show_help(self._window, manual.path_of(page) if page else None)

    def _open_logs(self) -> None:
        from ui.shell.about import open_log_folder

        self._window.toasts.say(open_log_folder())

    def _about(self) -> None:
        from ui.shell.about import AboutDialog

        AboutDialog(self._window).ask()


def native_keys(shortcut: str) -> str:
    return QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)

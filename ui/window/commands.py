"""The commands that every window has, around those of its game or of the builder."""

from functools import partial
from pathlib import Path

from ui import theme
from ui.shell.plug import Command, Menu
from ui.tables import commands as exchange
from ui.window.window import Window

_THEMES: dict[theme.Mode, str] = {"system": "Theme: System", "light": "Theme: Light", "dark": "Theme: Dark"}
_NO_CAMPAIGN = "No campaign is open."


class WindowCommands:
    def __init__(self, window: Window) -> None:
        self._window = window

    def menus(self) -> list[Menu]:
        file, view, manual = (
            Menu("&File", self._file, 4),
            Menu("&View", self._view, 1),
            Menu("&Help", self._help, 5),
        )
        if page := self._window.page:
            own = Menu(page.game_ui.menu, partial(page.game_ui.commands, page.session))
            edit, printing = self._edit, self._print
        elif builder := self._window.builder:
            own = Menu("F&leet", builder.commands.fleet_menu)
            edit, printing = builder.commands.edit_menu, builder.commands.print_menu
        else:
            return [file, view, manual]
        return [file, Menu("&Edit", edit, 3), own, view, Menu("&Print", printing, 2), manual]

    def _file(self) -> list[Command]:
        window, asks, page = self._window, self._window.requests, self._window.page
        closed = "" if page else _NO_CAMPAIGN
        recent = [
            Command(
                f"{r.name} ({Path(r.path).name})",
                partial(asks.open_file.emit, Path(r.path)),
                submenu="Open recent",
            )
            for r in window.preferences.now.recent
        ]
        phones = []
        if page and "phones" in page.specs:
            phones.append(Command("Let phones join…", partial(page.show_screen, "phones"), group="phones"))
        no_backups = "A demo is not backed up." if page and page.demo else closed
        return [
            Command("New campaign…", partial(asks.new_campaign.emit, None), "Ctrl+N"),
            Command("New club…", partial(asks.new_club.emit, ())),
            Command("Build a fleet", partial(asks.build_fleets.emit, None), "Ctrl+B"),
            Command("Open…", asks.choose_file.emit, "Ctrl+O"),
            *recent,
            *self._club(),
            *(exchange.commands(page.session, page.current) if page else ()),
            *phones,
            Command("Save a copy…", asks.save_copy.emit, "Ctrl+Shift+S", closed, "keep"),
            Command("Merge another copy…", window.merge, "", closed, "keep"),
            Command("Restore a backup…", asks.restore.emit, "", no_backups, "keep"),
            Command("New window", asks.second_window.emit, "Ctrl+Shift+N", closed, "window"),
            Command("Close the builder", asks.close_page.emit, "Ctrl+W", group="window")
            if window.builder
            else Command(
                "Close club" if window.shows_club else "Close campaign",
                asks.close_page.emit,
                "Ctrl+W",
                closed,
                "window",
            ),
            Command("Quit", asks.quit.emit, "Ctrl+Q", group="window", role="quit"),
        ]

    def _club(self) -> list[Command]:
        window, asks = self._window, self._window.requests
        if window.page is None or window.shows_club:
            return []
        if linked := window.page.session.club:
            return [
                Command(
                    f"Open the club, {linked.name}",
                    partial(asks.open_file.emit, linked.club.path),
                    group="club",
                )
            ]
        why_not = "Save a copy of the demo first." if window.page.demo else ""
        return [Command("Add to a club…", asks.join_club.emit, "", why_not, "club")]

    def _edit(self) -> list[Command]:
        assert self._window.page
        session = self._window.page.session
        found = [
            Command(f"{verb}: {step.label}", do, keys)
            if step
            else Command(verb, do, keys, f"There is nothing to {verb.lower()}.")
            for verb, step, do, keys in (
                ("Undo", session.to_undo(), self._undo, "Ctrl+Z"),
                ("Redo", session.to_redo(), session.redo, "Ctrl+Shift+Z"),
            )
        ]
        last = session.campaign.journal.undoable
        if last and not last.author.is_same_person(session.campaign.author):
            title = f"Undo {last.author.name}'s step: {last.label}"
            found.append(Command(title, partial(session.write, partial(session.campaign.undo, last.id))))
        return [*found, Command("Your name…", self._window.requests.your_name.emit, group="name")]

    def _undo(self) -> None:
        """Beside edits that are not applied, the user may mean those, so no step is undone."""
        assert self._window.page
        if unsaved := self._window.page.screen_shown().unsaved():
            self._window.toasts.say(f"{unsaved} Apply or discard them before you undo an action.", "warning")
        else:
            self._window.page.session.undo()

    def _view(self) -> list[Command]:
        found = []
        if page := self._window.page:
            for n, spec in enumerate(page.specs.values(), 1):
                keys = f"Ctrl+{n % 10}" if n <= 10 else ""
                found.append(Command(spec.title, partial(page.show_screen, spec.key), keys))
        found.append(
            Command("Command palette…", self._window.requests.palette.emit, "Ctrl+K", group="palette")
        )
        return found + [
            Command(title, partial(self._set_theme, mode), group="theme", checked=mode == theme.mode())
            for mode, title in _THEMES.items()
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
        title = "How the club works" if self._window.shows_club else "This game's rules"
        rules = [Command(title, partial(self._manual, game), group="manual")] if game else []
        return [
            Command("Help for this screen", self._manual, "F1", group="manual"),
            *rules,
            Command("Open the log folder", self._open_logs),
            Command("About Campaign Manager", self._about, role="about"),
        ]

    def _set_theme(self, mode: theme.Mode) -> None:
        theme.apply(mode)
        self._window.preferences.change(theme=mode)

    def _manual(self, page: str = "") -> None:
        from ui.help.window import show_help

        show_help(self._window, *((page,) if page else help_topic(self._window)))

    def _open_logs(self) -> None:
        from ui.window.about import open_log_folder

        self._window.toasts.say(open_log_folder())

    def _about(self) -> None:
        from ui.window.about import AboutDialog

        AboutDialog(self._window).ask()


def help_topic(window: Window) -> tuple[str, str]:
    """The manual's page that fits what the window shows, and the topic to look for on it."""
    from ui.help.manual import path_of

    if not (page := window.page):
        return "player" if window.builder else "", ""
    if page.current == "phones":
        return "phones", ""
    if page.current == "tables":
        return "packs", ""
    game = page.session.campaign.game.key
    # A game's settings are told on its own page, unless its guide is the only one that it has.
    own_page = page.current == "settings" and path_of(game).exists()
    return game if own_page else page.game_ui.guide or game, page.specs[page.current].title

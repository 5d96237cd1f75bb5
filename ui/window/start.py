"""The first screen: make a campaign, build a fleet, open a file, or try a demo."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from campaign_manager.games import GAMES
from ui.shell.preferences import Recent
from ui.theme import GAP
from ui.widgets.buttons import Button, Icon
from ui.widgets.empty_state import EmptyState
from ui.widgets.layout import STRETCH, Card, ScrollColumn, column, panel, row
from ui.widgets.text import ElidedLabel, Label, heading, muted, set_tooltip
from ui.window.requests import Requests

_RECENT_SHOWN = 5


class Tile(Button):
    """A large button with a line of explanation."""

    def __init__(self, icon: str, title: str, text: str, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, "tile")
        self.words = title
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        words = column(STRETCH, ElidedLabel(title, "strong"), muted(text), STRETCH, spacing=2)
        self.setLayout(
            row(Icon(icon, "accent", 22), (words, 1), spacing=14, margins=(2 * GAP, 0, 2 * GAP, 0))
        )
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class StartScreen(QWidget):
    def __init__(self, requests: Requests, opened: Sequence[Recent]) -> None:
        super().__init__()
        name = column(
            Label("Campaign Manager", "display"),
            muted("Leagues, campaigns and fleets for tabletop space wargames"),
            spacing=0,
        )
        ways_in = row(
            (
                Tile(
                    "plus",
                    "New campaign",
                    "Start a season for your club",
                    partial(requests.new_campaign.emit, None),
                ),
                1,
            ),
            (
                Tile(
                    "fleets",
                    "Build a fleet",
                    "No league is needed",
                    partial(requests.build_fleets.emit, None),
                ),
                1,
            ),
            (Tile("folder", "Open", "A campaign or a fleet", requests.choose_file.emit), 1),
            spacing=2 * GAP,
        )
        recent: list[QWidget] = [_recent_tile(each, requests) for each in opened[:_RECENT_SHOWN]]
        nothing = Card("", EmptyState("clock", "Nothing yet", "The campaigns that you open are listed here."))
        demos = [
            Tile("play", game.title, game.blurb, partial(requests.open_demo.emit, game.key))
            for game in GAMES.values()
        ]
        lists = row(
            (column(heading("Recent"), *(recent or [nothing]), STRETCH), 1),
            (column(heading("Try a demo"), *demos, STRETCH), 1),
            spacing=2 * GAP,
        )
        top = row(Icon("app", size=8 * GAP), (name, 1), spacing=2 * GAP)
        content = panel(column(top, GAP, ways_in, lists, spacing=3 * GAP))
        content.setFixedWidth(100 * GAP)
        self.setLayout(column(ScrollColumn(row(STRETCH, content, STRETCH), margins=(0, 7 * GAP, 0, 2 * GAP))))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)


def _recent_tile(recent: Recent, requests: Requests) -> Tile:
    game = GAMES[recent.game].title if recent.game in GAMES else "Another game"
    opening = partial(requests.open_file.emit, Path(recent.path))
    tile = Tile("file", recent.name, f"{game} · {recent.period}", opening)
    set_tooltip(tile, f"{recent.name}\n{recent.path}")
    return tile

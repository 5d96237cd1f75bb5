"""The first screen: make a campaign, build a fleet, open a file, or try a demo."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from campaign_manager.games import GAMES
from campaign_manager.games.common.words import counted
from campaign_manager.kinds import CLUB, KINDS
from campaign_manager.storage.club_links import KnownClub, clubs_to_offer
from ui.shell.preferences import Recent
from ui.theme import GAP
from ui.widgets.buttons import Button, Icon
from ui.widgets.empty_state import EmptyState
from ui.widgets.layout import STRETCH, Card, Item, ScrollColumn, column, panel, row
from ui.widgets.text import ElidedLabel, Label, heading, muted, set_tooltip
from ui.window.requests import Requests

_RECENT_SHOWN = 5
_RUNNING_SHOWN = 2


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
            (Tile("folder", "Open", "A campaign, club or fleet", requests.choose_file.emit), 1),
            spacing=2 * GAP,
        )
        club = next(iter(clubs_to_offer()), None)
        club_demo = Tile("play", "Try the demo club", CLUB.blurb, partial(requests.open_demo.emit, CLUB.key))
        of_club = [*_club_tiles(club, requests), club_demo]
        shown = {club.path, *(file for _, _, file in club.running[:_RUNNING_SHOWN])} if club else set()
        others = [each for each in opened if each.path not in shown][:_RECENT_SHOWN]
        recent: list[QWidget] = [_recent_tile(each, requests) for each in others]
        nothing = Card("", EmptyState("clock", "Nothing yet", "The campaigns that you open are listed here."))
        demos = [
            Tile("play", game.title, game.blurb, partial(requests.open_demo.emit, game.key))
            for game in GAMES.values()
        ]
        recently: list[Item] = [GAP, heading("Recent"), *(recent or [nothing])] if recent or not club else []
        lists = row(
            (
                column(heading("Your club"), *of_club, *recently, STRETCH),
                1,
            ),
            (column(heading("Try a demo"), *demos, STRETCH), 1),
            spacing=2 * GAP,
        )
        top = row(Icon("app", size=8 * GAP), (name, 1), spacing=2 * GAP)
        content = panel(column(top, GAP, ways_in, lists, spacing=3 * GAP))
        content.setFixedWidth(100 * GAP)
        self.setLayout(column(ScrollColumn(row(STRETCH, content, STRETCH), margins=(0, 3 * GAP, 0, 2 * GAP))))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)


def _club_tiles(club: KnownClub | None, requests: Requests) -> list[Tile]:
    """The club that was last opened, with what it has running."""
    if club is None:
        hint = "Or drop a folder of your campaigns here"
        return [Tile("crown", "New club", hint, partial(requests.new_club.emit, ()))]
    about = f"{counted(len(club.campaigns), 'season')}, {len(club.running) or 'none'} running"
    return [
        Tile("crown", club.name, about, partial(requests.open_file.emit, Path(club.path))),
        *(
            Tile("game-night", name, f"Running now · {period}", partial(requests.open_file.emit, Path(file)))
            for name, period, file in club.running[:_RUNNING_SHOWN]
            if file
        ),
    ]


def _recent_tile(recent: Recent, requests: Requests) -> Tile:
    game = KINDS[recent.game].title if recent.game in KINDS else "Another game"
    opening = partial(requests.open_file.emit, Path(recent.path))
    tile = Tile("file", recent.name, f"{game} · {recent.period}", opening)
    set_tooltip(tile, f"{recent.name}\n{recent.path}")
    return tile

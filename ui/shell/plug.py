"""How a game plugs into the window. Each game's folder has one `GameUi`, named `GAME_UI`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, Literal

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from campaign_manager.games.game import Game
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Action, Entry, Record
from campaign_manager.journal.rules import S
from ui.shell.session import Prefill as Prefill
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.layout import column, row
from ui.widgets.text import muted, title

# A game's form for each kind of action. Each is made from a session, a draft and a `Past` or None.
Forms = Mapping[type[Action], Callable[[Session[Any], Any, Any], Any]]


class Screen(QWidget, Generic[S]):
    """A page of the window: a `title`, a `subtitle`, a `toolbar` at their right, and a `body` to fill.

    The window calls `refresh` before it first shows, and after each change. A hidden screen waits
    until it is next shown, so a screen does not listen to the session itself.
    """

    shows_outcomes = False  # True if it shows what was just recorded, so that the window need not
    notice_ground: QWidget | None = None  # notices go at its foot, if the window's foot must stay clear

    def __init__(self, session: Session[S], heading: str = "") -> None:
        super().__init__()
        self.session = session
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title, self.subtitle = title(heading), muted()
        self.toolbar, self.body = row(), column(spacing=2 * GAP)
        top = row((column(self.title, self.subtitle, spacing=2), 1), self.toolbar, spacing=2 * GAP)
        self.setLayout(column(top, (self.body, 1), spacing=2 * GAP, margins=(24, 16, 24, 24)))

    def refresh(self) -> None:
        """Show `session.state`."""

    def unsaved(self) -> str:
        """A sentence about typing that leaving the campaign would lose, if there is any."""
        return ""

    def show_subject(self, subject: str) -> None:
        """Bring forward the player or battle that `session.go_to` named."""


class ScreenSpec(Record):
    key: str
    title: str
    icon: str
    build: Callable[[Session[Any]], Screen[Any]] | None = None  # imports the screen, when it is first shown


class Command(Record):
    """Something to do, in the game's menu and the command palette."""

    title: str
    run: Callable[[], object]
    shortcut: str = ""
    why_not: str = ""
    group: str = ""  # the menu draws a line where it changes
    checked: bool = False
    submenu: str = ""  # the title of the submenu that holds it, with its neighbours of the same title
    role: Literal["", "about", "quit"] = ""  # macOS moves it to the app's own menu.


def in_submenu(title: str, commands: Sequence[Command]) -> list[Command]:
    """For a menu that would otherwise be taller than a small laptop's screen."""
    return [replace(command, submenu=title) for command in commands]


class Menu(Record):
    title: str  # with & before its key, such as "&File"
    commands: Callable[[], Sequence[Command]]  # asked each time, so that they are up to date
    rank: int = 0  # the palette lists the lowest first


class Destination(Record):
    """Something to go to from the command palette."""

    title: str
    kind: str  # "Player", "Battle"
    screen: str
    subject: str = ""


class SetupPage(QWidget):
    """The game's page of the new-campaign flow."""

    changed = Signal()

    def begin(self, game: Game[Any], state: Any, members: Sequence[Any]) -> None:
        """Told once, before it is shown: the state that the file opens with, and a Prefill's members."""

    def missing(self) -> str:
        """Why the campaign cannot be made yet, or nothing."""
        return ""

    def first_actions(self) -> Sequence[Action]:
        """Recorded after the opening, each as a step of its own."""
        return ()

    def last_actions(self, state: Any) -> Sequence[Action]:
        """Given the state after the first actions, and recorded as one more step."""
        return ()


class HistoryButton(Record):
    title: str
    # Given the selected entry, if any. The change that it returns goes to the correction preview.
    compose: Callable[[Session[Any], Entry | None], Change | None]
    icon: str = "plus"


class GameUi(Record):
    menu: str  # the title of the game's menu, such as "&League"
    screens: tuple[ScreenSpec, ...]  # in the sidebar's order, HISTORY among them
    commands: Callable[[Session[Any]], Sequence[Command]]
    destinations: Callable[[Session[Any]], Sequence[Destination]]
    # Given the state after the opening actions, and what a Prefill carried or None.
    setup_page: Callable[[Any, Any], SetupPage]
    can_edit: Callable[[Entry], bool] = lambda entry: False
    # Asks what the entry should have been. The preview asks for the reason, so it may be left empty.
    edit_entry: Callable[[Session[Any], Entry], Change | None] = lambda session, entry: None
    history_buttons: tuple[HistoryButton, ...] = ()
    # Takes a fleet file that is dropped on the window. Without it, the file opens in the builder.
    take_fleet: Callable[[Session[Any], Path], None] | None = None
    guide: str = ""  # the manual's page that walks through the screens, if it is not the game's own page
    forms: Callable[[], Forms] = dict  # imports the forms, when `session.ask` first needs one
    # The game that an entry of play is part of, as the first screen's subject. A rewind opens on it.
    game_of: Callable[[Entry], str] = lambda entry: ""


HISTORY = ScreenSpec("history", "History", "history")  # the window builds this one itself

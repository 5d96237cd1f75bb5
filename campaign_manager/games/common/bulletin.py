"""What a campaign tells its players: one description for the web page and for a chat."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from campaign_manager.games.common.tree import Tree
from campaign_manager.games.common.words import number, placed, signed
from campaign_manager.journal.records import Action, Record

NOBODYS = -1  # the seat of a holder who is no player


class Heading(Record):
    title: str
    number: bool = False
    optional: bool = False  # left out on a phone and in a chat


class Grid(Record):
    headings: Sequence[Heading]
    rows: Sequence[Sequence[str]]


class Item(Record):
    text: str
    note: str = ""  # a second, quieter line
    tag: str = ""  # before it, such as a battle's code
    figure: str = ""  # at its right
    quote: str = ""  # somebody's own words, such as a battle report
    mark: str = ""  # such as when it was corrected


class Piece(Record):
    name: str
    seat: int = NOBODYS


class Square(Record):
    name: str
    pieces: Sequence[Piece] = ()


class Board(Record):
    rows: Sequence[Sequence[Square | None]]  # from the top; None is a gap between zones
    sides: Sequence[Piece]  # whose colour is whose


class Group(Record):
    """A week's results, a player's ledger or a fleet. On the page it unfolds."""

    title: str
    items: Sequence[Item]
    figure: str = ""
    fleet: tuple[Any, Any] | None = None  # a fleet and its catalogue, which a chat gets as a list to paste in
    board: Board | None = None  # drawn above the items, on the page only


class Section(Record):
    """A titled part of the news, left out when empty. `chat` offers it to be copied."""

    title: str
    grid: Grid | None = None
    items: Sequence[Item] = ()
    groups: Sequence[Group] = ()
    first_open: bool = False  # the first group is the news, so it stands open
    chat: bool = False
    results: bool = False  # its items' tags are codes of games, so a corrected one can be marked
    name: str = ""  # what an option calls it, where its title changes with the season
    trees: Sequence[Tree] = ()  # a bracket, drawn on the page only

    @property
    def filled(self) -> bool:
        return bool((self.grid and self.grid.rows) or self.items or self.groups or self.trees)


class Series(Record):
    name: str
    seat: int  # picks its colour
    values: Sequence[int | None]


class Chart(Record):
    title: str
    steps: Sequence[str]
    series: Sequence[Series]


class Chit(Record):
    """A counter beside a spot."""

    words: str
    seat: int
    at: tuple[float, float]  # its middle, in pixels from the spot
    outlined: bool = False


class Spot(Record):
    name: str
    at: tuple[float, float]  # on any scale; y grows downwards
    holder: str = ""
    seat: int = 0  # the holder's
    major: bool = False
    note: str = ""
    mark: str = ""  # written on it, in place of the holder's initial
    ringed: bool = False
    chits: Sequence[Chit] = ()


class Map(Record):
    title: str
    spots: Sequence[Spot]
    routes: Sequence[tuple[int, int]] = ()  # indices into the spots
    key: str = ""  # a sentence under it
    squares: Sequence[tuple[str, tuple[int, int]]] = ()  # on a map of unit squares, their names and middles
    scale: float = 0  # pixels to a unit, where the chits were placed for one


class Digest(Record):
    """A week in one message. The corrections made after `since` go between `past` and `ahead`."""

    title: str
    past: Sequence[Section]
    ahead: Sequence[Section] = ()
    since: datetime | None = None


class Bulletin(Record):
    """A campaign's public news, the standings first. Nothing in it may be a player's secret."""

    sections: Sequence[Section]
    chart: Chart | None = None
    map: Map | None = None
    note: str = ""  # such as which data is invented
    # The code of the game that an action settles, or "" for other news. Only these are told of when
    # corrected: None keeps a correction of that action from the players.
    code_of: Callable[[Action], str | None] = lambda action: None
    digest: Digest | None = None  # without one, it is made from the sections
    withheld: str = ""  # a sentence on what a setting keeps out of it


def grouped(
    titled: Iterable[tuple[str, Item]], figure: Callable[[str], str] = lambda title: ""
) -> list[Group]:
    """A group for each title, in the order of their first items."""
    found: dict[str, list[Item]] = {}
    for title, item in titled:
        found.setdefault(title, []).append(item)
    return [Group(title, items, figure(title)) for title, items in found.items()]


def figures(*titles: str, optional: bool = False) -> list[Heading]:
    return [Heading(title, number=True, optional=optional) for title in titles]


def standings_section(headings: Sequence[Heading], rows: Sequence[Sequence[Any]]) -> Section:
    """Each row starts with its rank, which has no heading. The other cells are text or whole numbers."""
    ranks = [row[0] for row in rows]
    cells = [
        [placed(rank, ranks), *(number(c) if isinstance(c, int) else c for c in rest)] for rank, *rest in rows
    ]
    return Section("Standings", Grid([*figures("#"), *headings], cells), chat=True)


def amounts(by_unit: Mapping[str, int]) -> str:
    """Changes in words, such as "+2 food, −1 PP"."""
    return ", ".join(f"{signed(amount)} {unit}" for unit, amount in by_unit.items() if amount)

"""A knockout's bracket as a drawing, which a screen, a sheet and a web page each paint to their own scale."""

from collections.abc import Sequence

from campaign_manager.journal.records import Record

BOX_WIDTH, LINE_HEIGHT = 200, 24


class TreeLine(Record):
    text: str
    score: str = ""
    won: bool = False
    is_player: bool = True  # or else it says who will be, or that nobody is


class TreeBox(Record):
    """One match, two lines high. y grows downwards."""

    x: int
    y: int
    lines: Sequence[TreeLine]
    caption: str = ""  # above it, such as "Table 3"
    game_id: str = ""
    waiting: bool = False  # it is posted, and has no result yet


class Tree(Record):
    title: str
    width: int
    height: int
    headings: Sequence[tuple[int, str]]  # each column's left edge, and its name
    boxes: Sequence[TreeBox]
    links: Sequence[Sequence[tuple[int, int]]]  # each a line through these points

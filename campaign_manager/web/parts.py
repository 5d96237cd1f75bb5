"""What a phone's page is made of. A game describes its pages with these, and shared templates draw them."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from campaign_manager.exchange.figures import DrawnChart, DrawnMap
from campaign_manager.games.common.bulletin import Section
from campaign_manager.journal.records import Action, Record

Path = tuple[str | int, ...]  # where a field's value goes in the action's JSON, such as ("tpv", player_id)


class Button(Record):
    """One tap. It sends an action, posts to a route, edits the page's draft, or follows a link."""

    words: str
    action: Action | None = None
    link: str = ""
    post: str = ""
    edit: Mapping[str, Any] | None = None
    primary: bool = False
    why_not: str = ""
    label: str = ""  # for a screen reader, where the words alone do not say enough
    download: bool = False


class Field(Record):
    """One control of a form. Left blank, it is left out of what is sent."""

    kind: Literal["number", "text", "story", "choice", "list", "ticks", "tick", "file"]
    path: Path
    label: str
    options: Sequence[tuple[Any, str]] = ()  # values and their words, for "choice", "list" and "ticks"
    value: Any = ""
    required: bool = False
    least: int | None = 0  # for a number; None allows any


class Fold(Record):
    """Fields that are tucked away. With `instead_of`, they count only while open, and replace that field."""

    title: str
    fields: Sequence[Field]
    instead_of: Path = ()


class Form(Record):
    """Fills in an action, shows what it would do while it is typed, and sends it."""

    words: str  # on its button; with none, each change is sent at once
    fields: Sequence[Field | Fold]
    action: Action | None = None
    post: str = ""  # a route to send the fields to, in place of an action
    edit: Mapping[str, Any] | None = None  # or an edit of the page's draft
    fold: str = ""  # a title to tuck it under
    then: str = ""  # the page to go to once it is sent


class Card(Record):
    key: str  # the same while it is about the same thing, so that what is typed in it stays
    title: str
    lines: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    forms: Sequence[Form] = ()
    tag: str = ""
    figure: str = ""
    problems: Sequence[str] = ()


class Part(Record):
    """A titled run of cards. With no cards it shows `empty`, or else is left out."""

    title: str
    cards: Sequence[Card] = ()
    empty: str = ""
    pinned: bool = False  # it stays in sight while the page scrolls


class Links(Record):
    title: str
    links: Sequence[Button]


class Picture(Record):
    chart: DrawnChart | None = None
    map: DrawnMap | None = None


Block = Part | Section | Links | Picture


class Page(Record):
    title: str
    blocks: Sequence[Block]
    editor: str = ""  # the name of the editor whose draft follows the blocks
    note: str = ""

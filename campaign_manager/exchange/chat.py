"""A bulletin's sections as messages for Discord. A name never becomes markup, a link or a mention."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from campaign_manager.exchange.fleet_text import fleet_as_text
from campaign_manager.games.common.bulletin import Grid, Group, Item, Section
from campaign_manager.games.common.stretches import in_reading_order
from campaign_manager.journal.records import Record

LONGEST_MESSAGE = 2000
_WIDEST_CELL = 22  # so that a table does not wrap on a phone
_LONGEST_QUOTE = 600  # the web page has the whole of it
_FENCE = "```"
_BREAK = "\u200b"  # takes no room, and spoils what Discord would act on


class Message(Record):
    title: str
    text: str
    section: str = ""  # the title of the section, if the message holds only one of its groups

    @property
    def full_title(self) -> str:
        return f"{self.section}: {self.title}" if self.section else self.title


def messages(section: Section, campaign: str, period: str) -> list[Message]:
    """Each is short enough to send."""
    top = f"**{plain(campaign)}: {plain(section.title)}**"
    found: list[Message] = []
    if section.grid:
        headings, *rows = _aligned(section.grid)
        found += _divided(
            section.title, f"{top} · {plain(period)}\n{_FENCE}\n{headings}", rows, f"\n{_FENCE}"
        )
    if section.items:
        title = f"{section.title}: notes" if section.grid else section.title
        found += _divided(title, f"{top} · {plain(period)}", map(_bullet, section.items))
    for group in section.groups:
        found += (Message(each.title, each.text, section.title) for each in _group(group, top))
    return found


def joined(title: str, heading: str, sections: Sequence[Section]) -> list[Message]:
    """Several sections' tables and items in as few messages as will hold them."""
    top, blocks = f"## {plain(heading)}", []
    for section in sections:
        name, room = f"**{plain(section.title)}**", LONGEST_MESSAGE - len(top) - 2
        if section.grid:
            headings, *rows = _aligned(section.grid)
            blocks += _divided("", f"{name}\n{_FENCE}\n{headings}", rows, f"\n{_FENCE}", room)
        if section.items:
            blocks += _divided(
                "", "**Notes**" if section.grid else name, map(_bullet, section.items), "", room
            )
    return _divided(title, top, (f"\n{block.text}" for block in blocks))


def plain(text: str) -> str:
    escaped = re.sub(r"([\\*_~`|<>\[\]#])", r"\\\1", in_reading_order(" ".join(text.split())))
    return re.sub(r"(@|:(?=[\w/+-])(?!\d\d\b(?!:)))", rf"\1{_BREAK}", escaped)


def _group(group: Group, top: str) -> list[Message]:
    if group.fleet and len(text := fleet_as_text(*group.fleet)) <= LONGEST_MESSAGE:
        return [Message(group.title, text)]
    heading = " · ".join(filter(None, (top, plain(group.title), plain(group.figure))))
    return _divided(group.title, heading, map(_bullet, group.items))


def _bullet(item: Item) -> str:
    tag = item.tag and f"**{plain(item.tag)}** "
    text = re.sub(r"^(\d+)\.", r"\1\\.", plain(item.text))  # or it would start a list inside the list
    text = f"\\{text}" if text.startswith("-") else text
    line = " · ".join(filter(None, (tag + text, *map(plain, (item.figure, item.note, item.mark)))))
    words = " ".join(item.quote.split())
    quote = words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE].rstrip()}…"
    return f"- {line}" + (quote and f"\n  “{plain(quote)}”")


def _divided(
    title: str, top: str, lines: Iterable[str], end: str = "", longest: int = LONGEST_MESSAGE
) -> list[Message]:
    texts, room = [top], longest - len(end)
    for line in lines:
        if len(texts[-1]) + len(line) >= room and texts[-1] != top:
            texts.append(top)
        texts[-1] += f"\n{line[: room - len(top) - 1]}"
    parts = [f"{title}, part {n} of {len(texts)}" for n in range(1, len(texts) + 1)] if texts[1:] else [title]
    return [Message(part, text + end) for part, text in zip(parts, texts, strict=True)]


def _aligned(grid: Grid) -> list[str]:
    table: list[Sequence[str]] = [[heading.title for heading in grid.headings], *grid.rows]
    columns = []
    for at, heading in enumerate(grid.headings):
        if not heading.optional:
            cells = [_in_code(row[at]) for row in table]
            pads = [" " * (max(map(_width, cells)) - _width(cell)) for cell in cells]
            columns.append([p + c if heading.number else c + p for c, p in zip(cells, pads, strict=True)])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def _in_code(text: str) -> str:
    text = " ".join(text.split())
    if _width(text) > _WIDEST_CELL:
        text = text[:_WIDEST_CELL]
        while _width(text) >= _WIDEST_CELL:
            text = text[:-1]
        text += "…"
    return re.sub("([@`])", rf"\1{_BREAK}", in_reading_order(text))


def _width(text: str) -> int:
    """In a font of fixed width, where an ideograph takes two places and an accent none."""
    seen = (
        letter
        for letter in text
        if unicodedata.category(letter) != "Cf" and not unicodedata.combining(letter)
    )
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in seen)

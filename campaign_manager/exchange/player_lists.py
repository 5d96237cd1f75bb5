"""A typed or pasted list of players: one a line, each with their house or faction."""

import re
from collections.abc import Iterable

from campaign_manager.exchange.delimited import typed_row
from campaign_manager.games.common.words import normalised, typed_name
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Record

_HEADINGS = {"name", "player", "players", "player name", "house", "faction", "side"}
_LIST_MARK = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_DASH = re.compile(r"\s[-–—]\s")


class Entrant(Record):
    line: int
    name: str
    side: str = ""
    problem: str = ""


def read_entrants(text: str, *, sides: bool = True) -> list[Entrant]:
    """Each line is read by itself, since a list gathered from a chat mixes its separators."""
    entrants: list[Entrant] = []
    seen: dict[str, int] = {}
    for number, line in enumerate(text.splitlines(), 1):
        try:
            cells = _cells(_LIST_MARK.sub("", line), sides)
            if not cells or (not entrants and _HEADINGS.issuperset(map(normalised, cells))):
                continue
            if len(cells) > 2:
                raise Impossible(f"It has {len(cells)} parts. Put a name that holds a comma in quotes.")
            name, *side = (typed_name(cell, "A name", "") for cell in cells)
            first = seen.setdefault(normalised(name), number)
            entrants.append(
                Entrant(
                    number,
                    name,
                    "".join(side),
                    f"That name is on line {first} too." if first != number else "",
                )
            )
        except Impossible as problem:
            entrants.append(Entrant(number, line.strip(), problem=str(problem)))
    return entrants


def write_entrants(players: Iterable[tuple[str, str]], *, sides: bool = True) -> str:
    """Text that `read_entrants` reads back the same."""
    return "".join(f"{_quoted(name)}, {_quoted(side)}\n" if sides else f"{name}\n" for name, side in players)


def _cells(line: str, sides: bool) -> list[str]:
    unquoted = re.sub(r'"[^"]*"', "", line)
    separator = next((mark for mark in "\t;," if mark in unquoted), "")
    if not sides:
        cells = line.strip().split("\t")[:1]
    elif separator:
        cells = typed_row(line.strip(), separator)
    else:
        cells = _DASH.split(line, maxsplit=1)
    return [cell.strip() for cell in cells if cell.strip()]


def _quoted(text: str) -> str:
    plain = not (re.search('[,;"]', text) or _LIST_MARK.match(text))
    return text if plain else '"' + text.replace('"', '""') + '"'

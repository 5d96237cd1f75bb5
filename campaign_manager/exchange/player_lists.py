"""A typed or pasted list of players: one a line, each with their house or faction."""

import re
from collections.abc import Iterable

from campaign_manager.exchange.delimited import read_pasted
from campaign_manager.games.common.words import fold, typed_name
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record

_HEADINGS = ("name", "player", "players", "player name"), ("house", "faction", "side")
_LIST_MARK = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


class Entrant(Record):
    line: int
    name: str
    side: str = ""
    problem: str = ""


def read_entrants(text: str) -> list[Entrant]:
    """Each line is read by itself, since a list gathered from a chat mixes its separators."""
    entrants: list[Entrant] = []
    seen: dict[str, int] = {}
    for number, line in enumerate(text.splitlines(), 1):
        try:
            cells = _cells(line)
            if not cells or (
                not entrants
                and len(cells) == 2
                and all(fold(c) in h for c, h in zip(cells, _HEADINGS, strict=True))
            ):
                continue
            if len(cells) > 2:
                raise Impossible(f"It has {len(cells)} parts. Put a name that holds a comma in quotes.")
            name, side = (
                typed_name(cells[0], "The name", ""),
                cells[1:] and typed_name(cells[1], "The house", ""),
            )
            first = seen.setdefault(fold(name), number)
            entrants.append(
                Entrant(number, name, side or "", f"That name is on line {first} too." * (first != number))
            )
        except (Impossible, BadInput) as problem:
            entrants.append(Entrant(number, line.strip(), problem=str(problem)))
    return entrants


def write_entrants(players: Iterable[tuple[str, str]]) -> str:
    """Text that `read_entrants` reads back the same."""
    return "".join(f"{_quoted(name)}, {_quoted(side)}\n" for name, side in players)


def _cells(line: str) -> list[str]:
    line = _LIST_MARK.sub("", line)
    if "\t" not in line and not re.search('[,;"]', line):
        cells = re.split(r"\s[-–—]\s", line, maxsplit=1)
    else:
        cells = next(iter(read_pasted(line)), [])
    return [cell.strip() for cell in cells if cell.strip()]


def _quoted(text: str) -> str:
    plain = not (re.search('[,;"]', text) or _LIST_MARK.match(text))
    return text if plain else '"' + text.replace('"', '""') + '"'

"""A fleet's lines in a chat message: `2x Heron | P6 G5 | gunners 4 | refit Pulse Laser (F) | BPV 55`."""

import re
from collections.abc import Sequence
from typing import Any

from campaign_manager.games.common.cells import BadCell, name_key, quoted
from campaign_manager.games.common.fleets import Chat, ChatLine, ChatRow
from campaign_manager.games.common.tables import Table, parse_row
from campaign_manager.games.silent_death.figures import fault_in
from campaign_manager.games.silent_death.fleets.carried import supplied
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import USUAL_SKILL, Fleet, Line
from campaign_manager.games.silent_death.fleets.prices import price_line
from campaign_manager.games.silent_death.mounts import format_mounts, parse_mounts
from campaign_manager.games.silent_death.pack import Ship, Weapon
from campaign_manager.games.silent_death.tables import SHIPS, WEAPONS
from campaign_manager.journal.errors import BadInput

_SKILL = r"-?\d{1,3}"
_PILOT = re.compile(rf"p(?:iloting)? ?({_SKILL})[ ,/]*g(?:unnery)? ?({_SKILL})", re.IGNORECASE)
_GUNNERS = re.compile(rf"{_SKILL}(?:[ ,/+]+{_SKILL})*")
_POINTS = re.compile(r"\d{1,9}")


def to_chat(fleet: Fleet, catalogue: Catalogue) -> Chat:
    facts = {"House": fleet.house, "Budget": "" if fleet.budget is None else str(fleet.budget)}
    known = supplied(fleet, catalogue)
    lines = [ChatLine(line.count, line.ship, _notes(line, known)) for line in fleet.ships]
    rows = [_row("Ship", SHIPS, ship) for ship in fleet.ship_figures]
    return Chat(facts, lines, rows + [_row("Weapon", WEAPONS, weapon) for weapon in fleet.weapon_figures])


def _row(kind: str, table: Table, row: Ship | Weapon) -> ChatRow:
    """Reads `Ship: Heron | BPV: 55 | Gunners: 1`, with the headings of the pack's table."""
    columns = [column for column in table.columns[1:] if column.required or getattr(row, column.field)]
    cells = [(column.title, column.format(getattr(row, column.field))) for column in columns]
    return ChatRow(kind, row.name, tuple(f"{heading}: {cell}" for heading, cell in (*cells, *row.further)))


def _notes(line: Line, catalogue: Catalogue) -> tuple[str, ...]:
    notes = (
        line.name and f"name {line.name}",
        line.pilot and f"pilot {line.pilot}",
        f"P{line.piloting} G{line.gunnery}",
        f"gunners {', '.join(map(str, line.gunners))}" if line.gunners else "",
        "" if line.refit is None else f"refit {format_mounts(line.refit) or 'none'}",
        "" if line.bpv is None else f"BPV {line.bpv}",
        f"TPV {price_line(line, catalogue).tpv}",
    )
    return tuple(filter(None, notes))


def from_chat(chat: Chat) -> Fleet:
    budget = chat.facts.get("Budget", "")
    if budget and not _POINTS.fullmatch(budget):
        raise BadInput(f"The budget {quoted(budget)} is not a whole number.")
    lines = tuple(map(_line, chat.lines))
    return Fleet(
        house=chat.facts.get("House", ""),
        budget=int(budget) if budget else None,
        ships=lines,
        ship_figures=_figures("Ship", SHIPS, chat.rows),
        weapon_figures=_figures("Weapon", WEAPONS, chat.rows),
    )


def _figures(kind: str, table: Table, rows: Sequence[ChatRow]) -> tuple[Any, ...]:
    fields = {name_key(column.title): column.field for column in table.columns}
    found = []
    for row in (row for row in rows if row.kind == kind):
        cells, further = {"name": row.name}, []
        for note in row.notes:
            heading, _, cell = note.partition(":" if ":" in note else " ")
            if (field := fields.get(name_key(heading))) and field not in cells:
                cells[field] = cell
            else:
                further.append((heading, cell))
        figures, problems = parse_row(table, cells, tuple(further))
        if fault := problems[0].sentence if figures is None else fault_in([figures]):
            raise BadInput(f"The figures of {quoted(row.name)} cannot be read: {fault.rstrip('.')}.")
        found.append(figures)
    return tuple(found)


def _line(line: ChatLine) -> Line:
    values: dict[str, Any] = {"piloting": USUAL_SKILL, "gunnery": USUAL_SKILL}
    for note in line.notes:
        try:
            values |= _read(note)
        except BadCell as bad:
            raise BadInput(f"{quoted(line.ship)}: {bad}") from None
    return Line(line.ship, count=line.count, **values)


def _read(note: str) -> dict[str, Any]:
    word, _, rest = note.partition(" ")
    word = word.lower().rstrip(":")
    if skills := _PILOT.fullmatch(note):
        return {"piloting": int(skills[1]), "gunnery": int(skills[2])}
    if word in ("name", "pilot"):
        return {word: rest}
    if word in ("gunner", "gunners") and _GUNNERS.fullmatch(rest):
        return {"gunners": tuple(map(int, re.findall(_SKILL, rest)))}
    if word == "refit":
        return {"refit": () if rest.lower() == "none" else parse_mounts(rest)}
    if word == "bpv" and _POINTS.fullmatch(rest):
        return {"bpv": int(rest)}
    if word == "tpv":
        return {}
    raise BadCell(f"{quoted(note)} is not understood. Write such as: P6 G5 | gunners 4, 5 | refit none.")

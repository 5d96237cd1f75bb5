"""Systems and entries as tables, for the reader and the editor."""

import re
from collections.abc import Iterator, Sequence

from campaign_manager.games.common.cells import (
    BadCell,
    closest,
    format_unless_zero,
    one_of,
    plain,
    quoted,
    whole_between,
)
from campaign_manager.games.common.tables import Column, Table, TableProblem, Tables
from campaign_manager.games.common.words import listed, normalised, some_of
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import grid_name, read_grid
from campaign_manager.games.factions.rules.entries import HIGHEST_SCORE, rounded
from campaign_manager.games.factions.strength import SPEEDS

_KINDS = {
    "starship": ("starship", "ship"),
    "ip": ("IP", "influence"),
    "rp": ("RP", "resources", "resource"),
    "ground": ("ground unit", "ground", "ground units"),
}


def _grid(text: str) -> str:
    if grid := read_grid(plain(text)):
        return grid_name(grid)
    raise BadCell(f"{quoted(text)} is not a grid. Give a column and a row, such as C4.")


def _hyperdrive(text: str) -> float:
    written = plain(text).removeprefix("class").strip().replace(",", ".")
    for known in SPEEDS:
        if written in (f"{known:g}", f"{known:.1f}", f"{known:.2f}"):
            return known
    raise BadCell(f"{quoted(text)} is not a hyperdrive class: {listed(map(str, SPEEDS), 'or')}.")


def _average(text: str) -> float | None:
    """A Score with decimals. Three after a comma could be thousands, so that is left to be queried."""
    found = re.fullmatch(r"[0-9]{1,3}(\.[0-9]+|,(?![0-9]{3}$)[0-9]+)", plain(text))
    return float(found[0].replace(",", ".")) if found else None


def _score(text: str) -> int:
    average = _average(text)
    return whole_between(1, HIGHEST_SCORE)(text if average is None else str(rounded(average)))


def _rounding(heading: str, cells: Sequence[str]) -> str:
    changed = [f"{each:g} to {rounded(each)}" for each in map(_average, cells) if each and each % 1]
    return f"A Score is rounded to a whole number: {some_of(changed, 3)}." if changed else ""


def _check_entries(rows: Sequence[do.EntryRow], pack: Tables) -> Iterator[TableProblem]:
    systems = {normalised(row.name): row.name for row in pack.get("systems", ())}
    for index, row in enumerate(rows):
        if "systems" in pack and normalised(row.system) not in systems:
            message = f"There is no system {quoted(row.system)}."
            yield TableProblem(
                message, index, suggestion=closest(row.system, systems.values()), field="system"
            )
        for field in ("role", "size"):
            if row.kind == "starship" and not getattr(row, field):
                yield TableProblem(f"A starship needs its {ENTRIES.column(field).title}.", index, field=field)
        if row.size == "light" and row.bays:
            yield TableProblem("A light ship carries no cargo, so it has no bays.", index, field="bays")


def _or_nothing(value: object) -> str:
    return "" if value is None else str(value)


SYSTEMS = Table(
    "systems",
    "Systems",
    do.SystemRow,
    (
        Column("name", "Name", ("System", "Planet", "World"), required=True),
        Column("grid", "Grid", ("Square", "Coordinates", "Location"), _grid, required=True),
        Column("notes", "Notes", ("Note", "Region", "Sector", "Description")),
    ),
    key="name",
    other_names=("galaxy", "map", "planets"),
)
ENTRIES = Table(
    "entries",
    "Entries",
    do.EntryRow,
    (
        Column("name", "Name", ("Entry", "Build", "Title"), required=True),
        Column("faction", "Faction", ("Side", "Team"), required=True),
        Column("system", "System", ("Planet", "World", "Location"), required=True, names="systems"),
        Column(
            "kind", "Kind", ("Type", "Earns"), one_of(_KINDS), lambda kind: _KINDS[kind][0], required=True
        ),
        Column("score", "Score", ("Points", "Average"), _score, required=True, doubt=_rounding),
        Column("xp", "XP", ("Experience",), whole_between(0, HIGHEST_SCORE), _or_nothing),
        Column(
            "role", "Role", (), one_of({role: (role,) for role in ("military", "commercial")}), _or_nothing
        ),
        Column(
            "size", "Class", ("Size",), one_of({s: (s,) for s in ("light", "medium", "heavy")}), _or_nothing
        ),
        Column("bays", "Bays", ("Cargo bays", "Cargo"), whole_between(0, 99), format_unless_zero),
        Column("hangar", "Hangar", ("Carries", "Berths"), whole_between(0, 99), format_unless_zero),
        Column("hyperdrive", "Hyperdrive", ("Drive",), _hyperdrive, lambda c: "" if c == 4 else f"{c:g}"),
    ),
    key="name",
    check=_check_entries,
    other_names=("builds",),
    owner="faction",
)
TABLES = (SYSTEMS, ENTRIES)

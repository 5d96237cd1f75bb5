"""A pack: a folder with a CSV for each table, or a workbook with a sheet for each."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

import resources
from campaign_manager.exchange.headings import knows_headings
from campaign_manager.exchange.importing import fits, is_named_for, likeliest, read_together, refuse
from campaign_manager.exchange.sheets import SUFFIXES, Sheet, read_sheets
from campaign_manager.games.common.cells import tidy
from campaign_manager.games.common.tables import Table, Tables, part_name, parts_of
from campaign_manager.games.common.words import listed
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record

STARTER_NAME = "Starter pack (invented)"


class LoadedPack(Record):
    name: str
    tables: Tables  # every table, empty where the pack has none
    invented: tuple[str, ...] = ()  # from the starter pack: "terrain", or a part such as "greater resources"
    notices: tuple[str, ...] = ()


def read_pack(game_key: str, tables: Sequence[Table], path: Path | None) -> LoadedPack:
    """Without a path, the starter pack. Raises `BadInput` with every problem's place and cause."""
    starter = resources.FOLDER / "packs" / game_key
    if path is None:
        found, _ = _read_tables(tables, starter)
        return LoadedPack(STARTER_NAME, found, tuple(name for name, rows in found.items() if rows))
    found, notices = _read_tables(tables, path)
    if not any(found.values()):
        titles = listed([table.title for table in tables], "or")
        raise BadInput(f"{path} is not a pack: it has no sheet or CSV file of {titles} with rows in it.")
    invented = []
    dice_tables = [table for table in tables if table.dice]
    spare = _read_tables(tables, starter)[0] if dice_tables else {}
    for table in dice_tables:
        own, lent = found[table.name], spare[table.name]
        lacking = {part: at for part, at in parts_of(table, lent).items() if part not in parts_of(table, own)}
        found[table.name] += tuple(lent[index] for indices in lacking.values() for index in indices)
        for name in dict.fromkeys(part_name(table, part if own else "") for part in lacking):
            invented.append(name)
            notices.append(
                f"The pack has no {name} table, so it borrows the starter pack's, which is invented."
            )
    name = path.resolve().name if path.is_dir() else path.stem
    return LoadedPack(name, found, tuple(invented), tuple(notices))


def _read_tables(tables: Sequence[Table], path: Path) -> tuple[dict[str, tuple[Any, ...]], list[str]]:
    notices: list[str] = []
    sheets = [sheet for sheet in _sheets(tables, path, notices) if any(any(map(tidy, r)) for r in sheet.rows)]
    owners = [_owner(tables, sheet) for sheet in sheets]
    found: dict[str, tuple[Any, ...]] = {}
    errors, used = [], set()
    for table in tables:
        own = [sheet for sheet, owner in zip(sheets, owners, strict=True) if owner is table]
        readings = read_together(table, likeliest(table, own), found)
        found[table.name] = tuple(row for reading in readings for row in reading.rows)
        for reading in readings:
            errors += reading.errors
            notices += reading.warnings
            used.add(reading.sheet.place)
    refuse(errors)
    notices += [f"{sheet.place} was not used as a table." for sheet in sheets if sheet.place not in used]
    return found, notices


def _owner(tables: Sequence[Table], sheet: Sheet) -> Table | None:
    """The table that a sheet is called after or, if its name says nothing, that its headings clearly show."""
    named = [table for table in tables if is_named_for(table, sheet.name)]
    merits = sorted((fits(table, sheet), index) for index, table in enumerate(named or tables))
    if named:
        return named[merits[-1][1]]
    clear = merits[-1][0] > max([1, *(merit for merit, _ in merits[:-1])])
    return tables[merits[-1][1]] if clear else None


def _sheets(tables: Sequence[Table], path: Path, notices: list[str]) -> list[Sheet]:
    is_heading = knows_headings(tables)
    if not path.is_dir():
        return read_sheets(path, is_heading)
    try:
        files = sorted(path.iterdir())
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    sheets = []
    for file in files:
        # Spreadsheet programs and macOS leave lock and shadow files beside the real ones.
        if file.suffix.lower() not in SUFFIXES or file.name.startswith((".", "~$")) or not file.is_file():
            continue
        named = any(is_named_for(table, file.stem) for table in tables)
        try:
            tabs = read_sheets(file, is_heading)
        except BadInput as error:
            if named:
                raise
            notices.append(f"{error} It was not used.")
            continue
        sheets += [replace(tabs[0], name=file.stem)] if named and len(tabs) == 1 else tabs
    return sheets

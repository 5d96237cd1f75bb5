"""A pack: a folder with a CSV for each table, or a workbook with a sheet for each."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

import resources
from campaign_manager.exchange.blocks import split_blocks
from campaign_manager.exchange.headings import knows_headings
from campaign_manager.exchange.importing import fits, gathered, is_named_for, likeliest, read_together, refuse
from campaign_manager.exchange.sheets import SUFFIXES, Sheet, read_sheets
from campaign_manager.games.common.cells import format_names, parse_names, quoted, tidy
from campaign_manager.games.common.editing import HeldPack
from campaign_manager.games.common.tables import Table, Tables, format_rows, part_name, parts_of
from campaign_manager.games.common.words import listed
from campaign_manager.journal.errors import BadInput

STARTER_NAME = "Starter pack (invented)"
_ABOUT, _ABOUT_HEADINGS = "About", ("Setting", "Value")
_NAME, _GAME, _INVENTED = "Pack", "Game", "Invented"


class ForAnotherGame(BadInput):
    """The pack says that it belongs to a different game."""


class LoadedPack(HeldPack):
    """It has every table, empty where the file has none."""

    notices: tuple[str, ...] = ()
    loans: tuple[str, ...] = ()  # those of the notices that tell of a borrowed dice table


def read_pack(game_key: str, tables: Sequence[Table], path: Path | None) -> LoadedPack:
    """Without a path, the starter pack. Raises `BadInput` with every problem's place and cause."""
    if not tables:
        if path:
            raise BadInput(f"{path} cannot be used: this game has no tables to take from a pack.")
        return LoadedPack("", {})
    if path is None:
        found = _starter(game_key, tables)
        return LoadedPack(STARTER_NAME, found, tuple(name for name, rows in found.items() if rows))
    notices: list[str] = []
    sheets = sheets_in(tables, path, notices)
    about = _about(sheets)
    if (stated := about.pop(_GAME, game_key)) != game_key:
        raise ForAnotherGame(f"{path.name} is a pack for another game, {quoted(stated)}.")
    found = _read_tables(tables, split_blocks(tables, [s for s in sheets if not is_about(s)]), notices)
    if not any(found.values()):
        titles = listed([table.title for table in tables], "or")
        raise BadInput(f"{path} is not a pack: it has no sheet or CSV file of {titles} with rows in it.")
    claimed = parse_names(about.pop(_INVENTED, ""))
    dice_tables = [table for table in tables if table.dice]
    spare = _starter(game_key, tables) if dice_tables or claimed else {}
    # Whoever has typed their own rows over the invented ones will not have changed the About sheet.
    invented = [name for name in claimed if _keeps_a_starter_row(name, tables, found, spare)]
    loans = []
    for table in dice_tables:
        own, lent = found[table.name], spare[table.name]
        lacking = {part: at for part, at in parts_of(table, lent).items() if part not in parts_of(table, own)}
        found[table.name] += tuple(lent[index] for indices in lacking.values() for index in indices)
        for name in dict.fromkeys(part_name(table, part if own else "") for part in lacking):
            invented.append(name)
            loans.append(
                f"The pack has no {name} table, so it borrows the starter pack's, which is invented."
            )
    name = about.pop(_NAME, "") or (path.resolve().name if path.is_dir() else path.stem)
    return LoadedPack(name, found, tuple(invented), about, (*notices, *loans), tuple(loans))


def write_pack(game_key: str, tables: Sequence[Table], pack: HeldPack, path: Path) -> None:
    """A workbook that `read_pack` reads back the same."""
    from campaign_manager.exchange.writing import OutSheet, write_sheets

    about = {_NAME: pack.name, _GAME: game_key, **pack.about, _INVENTED: format_names(pack.invented)}
    sheets = []
    for table in tables:
        headings, grid = format_rows(table, pack.tables.get(table.name, ()))
        rows = [[int(c) if re.fullmatch(r"0|-?[1-9]\d{0,8}", c) else c for c in cells] for cells in grid]
        sheets.append(OutSheet(table.title, headings, rows))
    write_sheets(path, [*sheets, OutSheet(_ABOUT, _ABOUT_HEADINGS, [i for i in about.items() if i[1]])])


def is_about(sheet: Sheet) -> bool:
    return sheet.name == _ABOUT and bool(sheet.rows) and tuple(sheet.rows[0][:2]) == _ABOUT_HEADINGS


def _about(sheets: Sequence[Sheet]) -> dict[str, str]:
    rows = (row for sheet in sheets if is_about(sheet) for row in sheet.rows[1:])
    return {tidy(row[0]): tidy(row[1]) for row in rows if len(row) > 1 and tidy(row[1])}


def _keeps_a_starter_row(name: str, tables: Sequence[Table], found: Tables, starter: Tables) -> bool:
    return any(
        name in (table.name, part_name(table, getattr(row, table.part, ""))) and row in starter[table.name]
        for table in tables
        for row in found[table.name]
    )


def _starter(game_key: str, tables: Sequence[Table]) -> dict[str, tuple[Any, ...]]:
    return _read_tables(tables, sheets_in(tables, resources.FOLDER / "packs" / game_key, []), [])


def _read_tables(
    tables: Sequence[Table], sheets: Sequence[Sheet], notices: list[str]
) -> dict[str, tuple[Any, ...]]:
    sheets = [sheet for sheet in sheets if not sheet.is_empty]
    owners = [owner_of(tables, sheet) for sheet in sheets]
    found: dict[str, tuple[Any, ...]] = {}
    errors, used = [], set()
    for table in tables:
        own = [sheet for sheet, owner in zip(sheets, owners, strict=True) if owner is table]
        readings = read_together(table, likeliest(table, own), found)
        found[table.name] = gathered(table, readings)
        for reading in readings:
            errors += reading.errors
            notices += reading.warnings
            used.add(reading.sheet.place)
    refuse(errors)
    notices += [unused_notice(sheet) for sheet in sheets if sheet.place not in used]
    return found


def unused_notice(sheet: Sheet) -> str:
    return f"{sheet.place} was not used as a table."


def owner_of(tables: Sequence[Table], sheet: Sheet) -> Table | None:
    """The table that a sheet is called after or, if its name says nothing, that its headings clearly show."""
    named = [table for table in tables if is_named_for(table, sheet.name)]
    if sheet.block or len(sheet.name.split()) > 1:
        # "House Marrow" may hold ships, and a sheet's name is not that of each table on it.
        best = max((fits(table, sheet) for table in tables), default=0)
        named = [table for table in named if best < 2 or fits(table, sheet) >= min(best, 2)]
    merits = sorted((fits(table, sheet), index) for index, table in enumerate(named or tables))
    if named:
        return named[merits[-1][1]]
    clear = merits[-1][0] > max([1, *(merit for merit, _ in merits[:-1])])
    return tables[merits[-1][1]] if clear else None


def sheets_in(tables: Sequence[Table], path: Path, notices: list[str]) -> list[Sheet]:
    """Those of a file, or of every file in a folder."""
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

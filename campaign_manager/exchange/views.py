"""Any game's view as plain cells, for a spreadsheet, a page or a terminal."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from fractions import Fraction

import msgspec

from campaign_manager.exchange.writing import Cell, OutSheet
from campaign_manager.games.common.days import timestamp
from campaign_manager.games.common.words import capitalised
from campaign_manager.journal.records import Record
from campaign_manager.progress import reporting

_CAPITALS = ("cp", "bpv", "tpv", "ftpv", "vp", "xp", "ip", "rp", "pp", "bp")


def shown_fields(kind: type[Record]) -> list[str]:
    return [field for field in kind.__struct_fields__ if not field.endswith(("_id", "_ids", "_key"))]


def as_dict(row: Record) -> dict[str, object]:
    """A row for scripts, with every field but those that end in `_key`, which only screens need."""
    return {key: value for key, value in msgspec.structs.asdict(row).items() if not key.endswith("_key")}


def title_of(name: str) -> str:
    title = " ".join(
        word.upper() if word in _CAPITALS else word for word in name.replace("-", "_").split("_")
    )
    return capitalised(title)


def text_of(value: object) -> str:
    if isinstance(value, msgspec.Struct):
        own = (getattr(value, field) for field in value.__struct_fields__ if not field.endswith("_id"))
        return " ".join(filter(None, map(text_of, own)))
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {text_of(each)}" for key, each in value.items())
    if isinstance(value, tuple | list):
        return ", ".join(text_of(item) or "–" for item in value)
    if isinstance(value, datetime):
        return timestamp(value)
    if isinstance(value, bool):
        return "yes" if value else ""
    return "" if value is None else str(value)


def view_sheet(name: str, kind: type[Record], rows: Sequence[Record]) -> OutSheet:
    fields = shown_fields(kind)
    cells = [[_cell(getattr(row, field)) for field in fields] for row in reporting(rows)]
    return OutSheet(title_of(name), [title_of(field) for field in fields], cells)


def _cell(value: object) -> Cell:
    if isinstance(value, datetime):  # a spreadsheet knows no zones
        return value.astimezone().replace(tzinfo=None, microsecond=0)
    if isinstance(value, Fraction):
        return float(value)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else text_of(value)

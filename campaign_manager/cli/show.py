"""Show one of a campaign's views, or list their names."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

import msgspec

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, chosen
from campaign_manager.cli.looking_back import add_as_of, state_as_of
from campaign_manager.exchange.views import as_dict, shown_fields, text_of, title_of
from campaign_manager.journal.records import Record

_GUTTER = "   "
_MOST_FOLDED = 1000  # rich wraps cells to fit a terminal, but takes a millisecond a row


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("view", metavar="VIEW", nargs="?")
    parser.add_argument("--json", action="store_true", help="a list of rows")
    add_as_of(parser)


def run(given: Namespace) -> int:
    campaign = Campaign.open(given.file)
    views = campaign.views()
    if given.view is None:
        print(msgspec.json.encode(list(views)).decode() if given.json else "\n".join(views))
        return 0
    view = chosen(views, given.view, "view")
    rows = view.rows(state_as_of(campaign, given.as_of))
    if given.json:
        # Every key is in every row, also where it has its default.
        print(msgspec.json.format(msgspec.json.encode([as_dict(row) for row in rows])).decode())
    else:
        print_table(view.row, rows)
    return 0


def print_table(kind: type[Record], rows: Sequence[Record]) -> None:
    """Columns that are empty in every row are left out."""
    from rich.cells import cell_len

    shown = [field for field in msgspec.structs.fields(kind) if field.name in shown_fields(kind)]
    cells = [[title_of(f.name), *(text_of(getattr(row, f.name)) for row in rows)] for f in shown]
    filled = [
        (f.type is int, texts) for f, texts in zip(shown, cells, strict=True) if not rows or any(texts[1:])
    ]
    widths = [max(map(cell_len, texts)) for _, texts in filled]
    whole = sum(widths) + len(_GUTTER) * (len(widths) - 1)
    room = shutil.get_terminal_size().columns
    if sys.stdout.isatty() and whole > room and len(rows) <= _MOST_FOLDED:
        _print_folded(filled, room)
        return
    columns = [
        [_padded(" ".join(text.splitlines()), width - cell_len(text), right=numeric) for text in texts]
        for (numeric, texts), width in zip(filled, widths, strict=True)
    ]
    heading, *lines = (_GUTTER.join(line).rstrip() for line in zip(*columns, strict=True))
    print("\n".join([heading, "─" * whole, *lines]))


def _padded(text: str, spaces: int, *, right: bool) -> str:
    return " " * spaces + text if right else text + " " * spaces


def _print_folded(columns: Sequence[tuple[bool, list[str]]], width: int) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for numeric, texts in columns:
        table.add_column(texts[0], justify="right" if numeric else "left", overflow="fold")
    for line in zip(*(texts[1:] for _, texts in columns), strict=True):
        table.add_row(*map(Text, line))
    Console(width=width).print(table)

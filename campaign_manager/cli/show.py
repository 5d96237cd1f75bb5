"""Show one of a campaign's views, or list their names."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

import msgspec

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, chosen
from campaign_manager.exchange.views import as_dict, shown_fields, text_of, title_of
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("view", metavar="VIEW", nargs="?")
    parser.add_argument("--json", action="store_true", help="a list of rows")
    add_as_of(parser)


def add_as_of(parser: ArgumentParser) -> None:
    parser.add_argument("--as-of", metavar="PERIOD", help='as it stood at the end of, say, "week 2"')


def state_as_of(campaign: Campaign[Any], period: str | None) -> object:
    if period is None:
        return campaign.state
    ends = {milestone.label.lower(): milestone for milestone in campaign.game.milestones(campaign.state)}
    if not ends:
        raise BadInput(
            f"Nothing has ended yet in {campaign.name}, so there is no “{period}” to look back to."
        )
    return campaign.state_after(chosen(ends, period, "finished period").entry_id)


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
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    cells = {
        field.name: (field.type is int, [text_of(getattr(row, field.name)) for row in rows])
        for field in msgspec.structs.fields(kind)
        if field.name in shown_fields(kind)
    }
    filled = {name: column for name, column in cells.items() if not rows or any(column[1])}
    for name, (numeric, _) in filled.items():
        table.add_column(title_of(name), justify="right" if numeric else "left", overflow="fold")
    for line in zip(*(texts for _, texts in filled.values()), strict=True):
        table.add_row(*map(Text, line))
    Console(width=shutil.get_terminal_size().columns if sys.stdout.isatty() else 400).print(table)

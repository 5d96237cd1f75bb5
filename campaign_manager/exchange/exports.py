"""All that a campaign can be saved as, other than paper and the web page."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from campaign_manager.exchange.calendars import write_calendar
from campaign_manager.exchange.journal_lines import write_journal
from campaign_manager.exchange.members import members_sheet
from campaign_manager.exchange.views import title_of, view_sheet
from campaign_manager.exchange.writing import OutSheet, write_sheets
from campaign_manager.games.common.members import PRIVATE_VIEW
from campaign_manager.games.common.view import View
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Record
from campaign_manager.journal.rules import S
from campaign_manager.journal.timeline import Journal


class Export(Record):
    title: str
    suffixes: tuple[str, ...]
    write: Callable[[Path], None]


def exports(game: Game[S], views: Mapping[str, View[S]], state: S, journal: Journal) -> dict[str, Export]:
    """By name: each view, then `all`, `pack` and `calendar` where the game has them, and `journal`."""

    def sheet_of(name: str) -> OutSheet:
        rows = views[name].rows(state)
        return members_sheet(rows) if name == PRIVATE_VIEW else view_sheet(name, views[name].row, rows)

    def write_views(names: list[str], path: Path) -> None:
        write_sheets(path, [sheet_of(name) for name in names])

    def write_tables(path: Path) -> None:
        from campaign_manager.exchange.packs import write_pack

        assert game.editing
        write_pack(game.key, game.tables(), game.editing().held(state), path)

    def write_dates(path: Path) -> None:
        assert game.calendar
        write_calendar(getattr(state, "name", ""), game.calendar(state), journal, path)

    found = {name: Export(title_of(name), (".xlsx", ".csv"), partial(write_views, [name])) for name in views}
    public = [name for name, view in views.items() if not view.private]
    found["all"] = Export("Every public view, a sheet each", (".xlsx",), partial(write_views, public))
    if game.editing and game.tables():
        found["pack"] = Export("The tables, as a pack", (".xlsx",), write_tables)
    if game.calendar:
        found["calendar"] = Export("The nights, for a calendar", (".ics",), write_dates)
    found["journal"] = Export("The whole journal", (".jsonl",), partial(write_journal, journal.timeline))
    return found

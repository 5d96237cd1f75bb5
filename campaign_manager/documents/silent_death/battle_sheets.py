"""A record sheet for each open battle, with all that must be written down to enter it afterwards."""

from collections.abc import Iterable
from functools import partial

from campaign_manager.documents.half_pages import add_halves, fits_half
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.silent_death import sheet_forces, sheet_parts
from campaign_manager.documents.silent_death.options import TWO_TO_A_PAGE
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.state import Battle, League


def build(sheet: Sheet, league: League, only: str) -> None:
    """Prints the open battles' sheets and a blank one, or the one whose code or id is `only`."""
    add_sheets(sheet, league, [lookup.battle(league, only)] if only else [*league.unplayed.values(), None])


def build_blank(sheet: Sheet, league: League, only: str) -> None:
    add_sheets(sheet, league, [None] * (2 if TWO_TO_A_PAGE.name in sheet.options else 1))


def add_sheets(sheet: Sheet, league: League, battles: Iterable[Battle | None]) -> None:
    """Adds a sheet for each battle, or a blank for None. One too large for half a page gets a whole."""
    halves, halved = [], TWO_TO_A_PAGE.name in sheet.options
    for battle in battles:
        if not halved:
            _whole(sheet, league, battle)
        elif fits_half(sheet, half := sheet.set_apart(partial(_half, sheet, league, battle))):
            halves.append(half)
        else:
            sheet.new_page()
            sheet.add(*half)
    add_halves(sheet, halves)


def _whole(sheet: Sheet, league: League, battle: Battle | None) -> None:
    sheet.begin_page("Battle sheet")
    sheet.add(sheet_parts.billing(sheet, league, battle))
    sheet_parts.before_the_battle(sheet, league, battle)
    sheet_forces.forces(sheet, league, battle)
    sheet_parts.after_the_battle(sheet, league, battle)


def _half(sheet: Sheet, league: League, battle: Battle | None) -> None:
    """A half-page sheet: every box that the result needs, without the ships or the rules."""
    sheet.add(sheet_parts.byline(sheet), sheet_parts.billing(sheet, league, battle))
    sheet_parts.before_the_battle(sheet, league, battle, brief=True)
    sheet_forces.forces(sheet, league, battle, brief=True)
    sheet_parts.after_the_battle(sheet, league, battle, brief=True)

"""A record sheet for each open battle, with all that must be written down to enter it afterwards."""

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.silent_death import sheet_forces, sheet_parts
from campaign_manager.documents.silent_death.furniture import begin_page
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.state import Battle, League


def build(sheet: Sheet, league: League, only: str) -> None:
    """`only` is a battle's code or id. All the sheets end with a blank one, for a walk-in game."""
    if only:
        add_sheet(sheet, league, lookup.battle(league, only))
    else:
        for battle in (*league.unplayed.values(), None):
            add_sheet(sheet, league, battle)


def build_blank(sheet: Sheet, league: League, only: str) -> None:
    add_sheet(sheet, league, None)


def add_sheet(sheet: Sheet, league: League, battle: Battle | None) -> None:
    begin_page(sheet, league, "Battle sheet")
    sheet.add(sheet_parts.billing(sheet, league, battle))
    sheet_parts.before_the_battle(sheet, league, battle)
    sheet_forces.forces(sheet, league, battle)
    sheet_parts.after_the_battle(sheet, league, battle)

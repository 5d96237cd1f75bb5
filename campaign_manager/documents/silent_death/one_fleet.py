"""A player's own sheets, printed outside any league."""

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.silent_death.fleet_cards import add_ship_cards
from campaign_manager.documents.silent_death.fleet_roster import add_roster
from campaign_manager.documents.silent_death.ship_list import add_ship_list
from campaign_manager.games.common.fleets import ForeignRoster, check_roster
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.fleets.legality import check
from campaign_manager.games.silent_death.fleets.prices import price, price_roster
from campaign_manager.games.silent_death.views.reference import CREDIT

_INVENTED = " Its ships are invented, and are not published Silent Death data."


def _credit(sheet: Sheet, catalogue: Catalogue) -> None:
    sheet.credit = CREDIT + (_INVENTED if catalogue.is_invented else "")


def build_roster(sheet: Sheet, fleet: Fleet, catalogue: Catalogue) -> None:
    _credit(sheet, catalogue)
    sheet.masthead("Silent Death", "Fleet roster")
    add_roster(sheet, price(fleet, catalogue), check(fleet, catalogue), catalogue)


def build_cards(sheet: Sheet, fleet: Fleet, catalogue: Catalogue) -> None:
    _credit(sheet, catalogue)
    if not fleet.ships:
        sheet.masthead("Silent Death")
        sheet.paragraph("The fleet has no ships, and so no cards.")
    add_ship_cards(sheet, [price(fleet, catalogue)], catalogue)


def build_both(sheet: Sheet, fleet: Fleet, catalogue: Catalogue) -> None:
    sheet.title = "Fleet roster"
    build_roster(sheet, fleet, catalogue)
    add_ship_cards(sheet, [price(fleet, catalogue)], catalogue)


def build_ship_list(sheet: Sheet, fleet: Fleet, catalogue: Catalogue) -> None:
    _credit(sheet, catalogue)
    sheet.owner = " · ".join(filter(None, (catalogue.house(fleet.house) or fleet.house, catalogue.pack.name)))
    sheet.masthead("Silent Death")
    add_ship_list(sheet, fleet.house, catalogue)


def build_foreign_roster(sheet: Sheet, roster: ForeignRoster, budget: int) -> None:
    sheet.masthead(roster.system or "BattleScribe")
    add_roster(sheet, price_roster(roster), check_roster(roster, budget))

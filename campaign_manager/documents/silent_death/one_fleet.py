"""A player's own sheets, printed outside any league."""

from collections.abc import Iterable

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


def _credit(sheet: Sheet, catalogue: Catalogue, ships: Iterable[str]) -> None:
    invented = [catalogue.is_invented_ship(name) for name in ships]
    share = "Its ships" if all(invented) else "The starter pack's ships"
    note = f" {share} are invented, and are not published Silent Death data."
    sheet.credit = CREDIT + (note if any(invented) else "")


def build_roster(sheet: Sheet, fleet: Fleet, catalogue: Catalogue) -> None:
    _credit(sheet, catalogue, (line.ship for line in fleet.ships))
    sheet.masthead("Silent Death", "Fleet roster")
    add_roster(sheet, price(fleet, catalogue), check(fleet, catalogue), catalogue)


def build_cards(sheet: Sheet, fleet: Fleet, catalogue: Catalogue) -> None:
    _credit(sheet, catalogue, (line.ship for line in fleet.ships))
    if not fleet.ships:
        sheet.masthead("Silent Death")
        sheet.paragraph("The fleet has no ships, and so no cards.")
    add_ship_cards(sheet, [price(fleet, catalogue)], catalogue)


def build_both(sheet: Sheet, fleet: Fleet, catalogue: Catalogue) -> None:
    sheet.title = "Fleet roster"
    build_roster(sheet, fleet, catalogue)
    add_ship_cards(sheet, [price(fleet, catalogue)], catalogue)


def build_ship_list(sheet: Sheet, fleet: Fleet, catalogue: Catalogue) -> None:
    names = [ship.name for ship in catalogue.roster(fleet.house)]
    _credit(sheet, catalogue, names)
    house = catalogue.house(fleet.house) or fleet.house
    sheet.owner = " · ".join(filter(None, (house, catalogue.name_for(names))))
    sheet.masthead("Silent Death")
    add_ship_list(sheet, fleet.house, catalogue)


def build_foreign_roster(sheet: Sheet, roster: ForeignRoster, budget: int) -> None:
    sheet.masthead(roster.system or ("Silent Death" if roster.paper else "BattleScribe"))
    add_roster(sheet, price_roster(roster), check_roster(roster, budget))

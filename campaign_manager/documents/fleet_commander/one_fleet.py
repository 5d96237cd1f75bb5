"""A player's own sheets, printed from the fleet library."""

from campaign_manager.documents.cards import add_cards
from campaign_manager.documents.fleet_commander.commander_cards import commander_card
from campaign_manager.documents.fleet_commander.parts import Muster
from campaign_manager.documents.fleet_commander.rosters import add_roster
from campaign_manager.documents.fleet_commander.ship_cards import ship_cards
from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.fleet_commander.commanders import NOBODY, commander_named, faction_named
from campaign_manager.games.fleet_commander.fleets import Fleet, check, hulls
from campaign_manager.games.fleet_commander.pack import Pack
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS
from campaign_manager.games.fleet_commander.views.reference import CREDIT, GAME_TITLE


def _muster(fleet: Fleet, pack: Pack) -> Muster:
    title = " · ".join(filter(None, (fleet.player, fleet.title)))
    leader = commander_named(fleet.commander or "")
    occasion = f"{SCENARIOS[fleet.scenario].title}, up to {check(fleet, pack).budget}"
    faction = faction_named(fleet.faction) or fleet.faction
    return Muster(title, faction, leader or NOBODY, occasion, tuple(hulls(fleet, pack)))


def build_roster(sheet: Sheet, fleet: Fleet, pack: Pack) -> None:
    sheet.credit, verdict = CREDIT, check(fleet, pack)
    sheet.masthead(GAME_TITLE, "Fleet roster")
    if fleet.player:
        sheet.subject(fleet.player)
    add_roster(sheet, _muster(fleet, pack))
    if notes := (*verdict.problems, *verdict.warnings):
        sheet.heading(verdict.summary, room=20)
        sheet.add(*(sheet.typesetter.bullet(note.message) for note in notes))


def _cards(sheet: Sheet, fleet: Fleet, pack: Pack) -> None:
    sheet.credit, muster = CREDIT, _muster(fleet, pack)
    cards = [commander_card(sheet, muster.leader)] if muster.leader.name else []
    add_cards(sheet, cards + ship_cards(sheet, [muster]))


def build_cards(sheet: Sheet, fleet: Fleet, pack: Pack) -> None:
    if not hulls(fleet, pack):
        sheet.masthead(GAME_TITLE)
        sheet.paragraph("The fleet has no ships, and so no ship cards.")
    _cards(sheet, fleet, pack)


def build_both(sheet: Sheet, fleet: Fleet, pack: Pack) -> None:
    build_roster(sheet, fleet, pack)
    _cards(sheet, fleet, pack)

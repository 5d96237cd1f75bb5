"""The roster and the ship cards of every fleet handed in, at the prices it was handed in with."""

from msgspec.structs import replace

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.silent_death.fleet_cards import add_ship_cards
from campaign_manager.documents.silent_death.fleet_roster import add_roster
from campaign_manager.documents.styles import NOTE
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.fleets.priced import PricedFleet
from campaign_manager.games.silent_death.inspection import catalogue_of, recheck
from campaign_manager.games.silent_death.invented import invented_ships_note
from campaign_manager.games.silent_death.rules.benefits import budget
from campaign_manager.games.silent_death.secrecy import HIDDEN, may_see_latest
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.fleets import fleet_row


def build_rosters(sheet: Sheet, league: League, only: str) -> None:
    """Prints each player's roster, or that of the one whose name or id is `only`."""
    catalogue, fleets = catalogue_of(league), _fleets(league, only)
    for player, fleet in fleets:
        sheet.begin_page("Fleet roster")
        allowed, row = budget(league, player), fleet_row(league, catalogue, player, player.fleet)
        verdict = recheck(catalogue, player, fleet, allowed.total)
        add_roster(sheet, fleet, replace(verdict, total=fleet.total), None if fleet.foreign else catalogue)
        notes = [f"Budget: {allowed.working}."] if allowed.total != league.settings.budget else []
        notes += row.notes[len(verdict.warnings) :]
        notes.append(invented_ships_note(league.pack, (line.ship for line in fleet.lines)))
        sheet.paragraph(" ".join(notes), NOTE)
    if not fleets:
        _say_why_none(
            sheet, league, only, "No fleet has been handed in. Each gets a roster here; a league needs none."
        )


def build_cards(sheet: Sheet, league: League, only: str) -> None:
    fleets = [fleet for _, fleet in _fleets(league, only) if not fleet.foreign]
    add_ship_cards(sheet, fleets, catalogue_of(league))
    if not fleets:
        _say_why_none(
            sheet,
            league,
            only,
            "No Silent Death fleet has been handed in. Each of its ships would get a card here.",
        )


def _say_why_none(sheet: Sheet, league: League, only: str, otherwise: str) -> None:
    hidden = not only and any(
        player.fleet and not may_see_latest(league, player.id) for player in league.active_players()
    )
    sheet.notice(f"{HIDDEN} To print a player's own, select it on Fleets." if hidden else otherwise)


def _fleets(league: League, only: str) -> list[tuple[Player, PricedFleet]]:
    """One player's own print has their fleet even while it is hidden. A print of them all has not."""
    everyone = [player for player in league.active_players() if may_see_latest(league, player.id)]
    players = [lookup.player(league, only)] if only else everyone
    return [(player, replace(player.fleet.priced, player=player.name)) for player in players if player.fleet]

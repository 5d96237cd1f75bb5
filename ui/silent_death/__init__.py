"""The Silent Death league's screens. Each is imported when it is first shown."""

from pathlib import Path
from typing import Any

from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Entry
from ui.shell.plug import HISTORY, Forms, GameUi, HistoryButton, Screen, ScreenSpec, SetupPage
from ui.shell.session import Session
from ui.silent_death.commands import commands, destinations
from ui.tables import TABLES


def _game_night(session: Session[League]) -> Screen[League]:
    from ui.silent_death.game_night import GameNight

    return GameNight(session)


def _standings(session: Session[League]) -> Screen[League]:
    from ui.silent_death.standings import LeagueStandings

    return LeagueStandings(session)


def _challenges(session: Session[League]) -> Screen[League]:
    from ui.silent_death.challenges import ChallengesScreen

    return ChallengesScreen(session)


def _battles(session: Session[League]) -> Screen[League]:
    from ui.silent_death.battles import BattlesScreen

    return BattlesScreen(session)


def _players(session: Session[League]) -> Screen[League]:
    from ui.silent_death.players import PlayersScreen

    return PlayersScreen(session)


def _handed_in(session: Session[League]) -> Screen[League]:
    from ui.silent_death.handed_in import FleetsScreen

    return FleetsScreen(session)


def _resources(session: Session[League]) -> Screen[League]:
    from ui.silent_death.resources import ResourcesScreen

    return ResourcesScreen(session)


def _ledger(session: Session[League]) -> Screen[League]:
    from ui.silent_death.ledger import LedgerScreen

    return LedgerScreen(session)


def _settings(session: Session[League]) -> Screen[League]:
    from ui.silent_death.settings import SettingsScreen

    return SettingsScreen(session)


def _edit_entry(session: Session[League], entry: Entry) -> Change | None:
    from ui.silent_death.corrections import edit_entry

    return edit_entry(session, entry)


def _take_fleet(session: Session[League], path: Path) -> None:
    from ui.silent_death.handed_in import take_fleet

    take_fleet(session, path)


def _forgotten_battle(session: Session[League], near: Entry | None) -> Change | None:
    from ui.silent_death.corrections import forgotten_battle

    return forgotten_battle(session, near)


def _setup_page(league: League, carried: Any) -> SetupPage:
    from ui.silent_death.setup import PlayersPage

    return PlayersPage(league, *(carried or ()))


def _forms() -> Forms:
    from ui.silent_death.forms import FORMS

    return FORMS


GAME_UI = GameUi(
    menu="&League",
    screens=(
        ScreenSpec("game-night", "Game night", "game-night", _game_night),
        ScreenSpec("standings", "Standings", "standings", _standings),
        ScreenSpec("challenges", "Challenges", "challenges", _challenges),
        ScreenSpec("battles", "Battles", "battle", _battles),
        ScreenSpec("players", "Players", "players", _players),
        ScreenSpec("fleets", "Fleets", "fleets", _handed_in),
        ScreenSpec("resources", "Resources", "resources", _resources),
        ScreenSpec("ledger", "Ledger", "ledger", _ledger),
        HISTORY,
        TABLES,
        ScreenSpec("settings", "Settings", "settings", _settings),
    ),
    commands=commands,
    destinations=destinations,
    setup_page=_setup_page,
    guide="scorekeeper",
    forms=_forms,
    can_edit=lambda entry: type(entry.action) in _forms(),
    edit_entry=_edit_entry,
    take_fleet=_take_fleet,
    history_buttons=(HistoryButton("Insert a forgotten battle…", _forgotten_battle),),
)

"""The club's part of the window."""

from typing import Any

from campaign_manager.club import actions as do
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Entry
from ui.club import commands
from ui.shell.plug import HISTORY, Forms, GameUi, Screen, ScreenSpec, SetupPage
from ui.shell.session import Session


def _home(session: Session[Any]) -> Screen[Any]:
    from ui.club.home import HomeScreen

    return HomeScreen(session)


def _people(session: Session[Any]) -> Screen[Any]:
    from ui.club.people import PeopleScreen

    return PeopleScreen(session)


def _ratings(session: Session[Any]) -> Screen[Any]:
    from ui.club.ratings import RatingsScreen

    return RatingsScreen(session)


def _seasons(session: Session[Any]) -> Screen[Any]:
    from ui.club.seasons import SeasonsScreen

    return SeasonsScreen(session)


def _records(session: Session[Any]) -> Screen[Any]:
    from ui.club.records import RecordsScreen

    return RecordsScreen(session)


def _forms() -> Forms:
    from ui.club.forms import FORMS

    return FORMS


def _edit_entry(session: Session[Any], entry: Entry) -> Change | None:
    from ui.shell.action_form import retype

    return retype(session, _forms(), entry)


GAME_UI = GameUi(
    "&Club",
    (
        ScreenSpec("club", "Club", "crown", _home),
        ScreenSpec("people", "People", "players", _people),
        ScreenSpec("ratings", "Ratings", "chart", _ratings),
        ScreenSpec("seasons", "Seasons", "calendar", _seasons),
        ScreenSpec("records", "Records", "star", _records),
        HISTORY,
    ),
    commands.commands,
    commands.destinations,
    lambda state, carried: SetupPage(),
    can_edit=lambda entry: isinstance(entry.action, do.GiveAward | do.Rename | do.SomeoneElse),
    edit_entry=_edit_entry,
    forms=_forms,
)

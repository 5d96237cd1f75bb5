"""What the documents of Factions have in common."""

from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from campaign_manager.documents.sheet import Sheet, short_date
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.reference import CREDIT
from campaign_manager.games.factions.views.standings import period
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import UserError

T = TypeVar("T")


def begin_page(sheet: Sheet, galaxy: Galaxy) -> None:
    invented = any(system.invented for system in galaxy.systems.values())
    sheet.moment, sheet.credit = (
        period(galaxy),
        CREDIT + " The starter sector's systems are invented." * invented,
    )
    sheet.new_page()
    sheet.masthead("Factions")


def named(find: Callable[[Galaxy, str], T], galaxy: Galaxy, name_or_id: str) -> T:
    try:
        return find(galaxy, name_or_id)
    except Impossible as problem:
        raise UserError(str(problem)) from problem


def local_time(at: datetime) -> str:
    return f"{short_date(at)}, {at.astimezone():%H:%M %Z}"

"""What the documents of Factions have in common."""

from datetime import datetime

from campaign_manager.documents.sheet import Sheet, short_date
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.reference import CREDIT
from campaign_manager.games.factions.views.standings import period


def begin_page(sheet: Sheet, galaxy: Galaxy, title: str = "") -> None:
    invented = any(system.invented for system in galaxy.systems.values())
    sheet.moment, sheet.credit = (
        period(galaxy),
        CREDIT + (" The starter sector's systems are invented." if invented else ""),
    )
    sheet.new_page()
    sheet.masthead("Factions", title)


def local_time(at: datetime) -> str:
    return f"{short_date(at)}, {at.astimezone():%H:%M %Z}"

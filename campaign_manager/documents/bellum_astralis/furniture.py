"""What the game's documents have in common."""

from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views.reference import CREDIT
from campaign_manager.games.bellum_astralis.views.standings import period

# The screen's hues, darkened until white letters read on them.
_INKS = ("#1f66ab", "#a06a00", "#0b7358", "#a04c7c", "#b4460f", "#22809f", "#6a4cb8", "#6f6f1c")


def ink_of(seat: int) -> str:
    return _INKS[seat % len(_INKS)]


def begin_page(sheet: Sheet, galaxy: Galaxy, title: str = "", *, masthead: bool = True) -> None:
    sheet.moment, sheet.credit = period(galaxy), CREDIT
    sheet.new_page()
    if masthead:
        sheet.masthead("Bellum Astralis", title)

"""Which years a club's document covers."""

from campaign_manager.club.annals import Annals, annals_of
from campaign_manager.club.state import Club
from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Impossible


def scoped(sheet: Sheet, club: Club, only: str) -> Annals:
    """The annals of the year that `only` names, or of all. Each page's head and foot then say which."""
    annals = annals_of(club)
    years = [str(year) for year in sorted({annals.year_of(season) for season in annals.seasons})]
    if only := only.strip():
        if only not in years:
            raise Impossible(f"No season ended in “{only}”. The club has {listed(years) or 'none yet'}.")
        annals, years = Annals(club, int(only)), [only]
    sheet.moment = "–".join(dict.fromkeys(years[:1] + years[-1:]))
    sheet.game, sheet.owner = club.name, club.name
    return annals


def begin(sheet: Sheet, title: str, under: str = "") -> None:
    """Starts a page. The club's name is above the title, so the line under it is free for `under`."""
    owner, sheet.owner = sheet.owner, under
    sheet.begin_page(title)
    sheet.owner = owner

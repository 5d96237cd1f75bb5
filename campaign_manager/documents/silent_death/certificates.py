"""A certificate for each holder of a title."""

from campaign_manager.documents.certificate import Certificate, add_certificate
from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.ranking import EMPEROR
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.standings import Title, is_contested, period, titles


def build(sheet: Sheet, league: League, only: str) -> None:
    """Prints the certificates, or those of the player whose name or id is `only`."""
    held = titles(league) if is_contested(league) else []
    wanted = lookup.player(league, only) if only else None
    held = [title for title in held if wanted is None or title.player_id == wanted.id]
    for title in held:
        add_certificate(sheet, _certificate(league, title))
    if not held:
        sheet.begin_page()
        absence = f"{wanted.name} holds no title" if wanted else "Nobody holds a title"
        sheet.heading(absence if league.finished else f"{absence} yet")
        sheet.paragraph(
            "The player with most CP is crowned Emperor. The best win/loss ratio, with at least one win, "
            "makes the Commander of the armed forces. Each gets a certificate here."
        )


def _certificate(league: League, title: Title) -> Certificate:
    is_emperor = title.title_key == EMPEROR
    final_link = "is crowned" if is_emperor else "is named"
    return Certificate(
        emblem="crown" if is_emperor else "star",
        preamble="Let it be known throughout the stars that",
        name=title.player,
        affiliation=f"of {title.house}",
        link=final_link if league.finished else "would, if the season ended today, be",
        honour=title.title,
        citation=title.why,
        signer="Scorekeeper",
        proviso="" if league.finished else f"Provisional · {period(league)}",
    )

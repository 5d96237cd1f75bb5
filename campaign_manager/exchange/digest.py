"""The week in one message: results, standings, corrections, what is open and what is owed."""

from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.chat import Message, joined
from campaign_manager.exchange.corrections import amendments, corrections_section, with_marks
from campaign_manager.games.common.bulletin import Bulletin, Digest, Section
from campaign_manager.games.game import Game
from campaign_manager.journal.rules import S
from campaign_manager.journal.timeline import Journal


def digest(game: Game[S], state: S, name: str, journal: Journal) -> list[Message]:
    """One message, unless it is too long for a chat, or there is no news at all."""
    bulletin = bulletin_of(game, state)
    news = bulletin.digest or _usual(bulletin, game.period(state))
    made = amendments(journal, bulletin.code_of)
    recent = [each for each in made if news.since is None or each.at >= news.since]
    sections = [*news.past, corrections_section(recent), *news.ahead]
    filled = [with_marks(section, made) for section in sections if section.filled]
    return joined("Digest", f"{name}: {news.title}", filled) if filled else []


def _usual(bulletin: Bulletin, period: str) -> Digest:
    """Of what a chat is offered, the lists, and the newest group of each section that has such news."""
    sections = []
    for each in (section for section in bulletin.sections if section.chat):
        if each.first_open and each.groups:
            newest = each.groups[0]
            sections.append(
                Section(f"{each.title}: {newest.title}", items=newest.items, results=each.results)
            )
        elif not each.groups:
            sections.append(each)
    return Digest(period, sections)

"""What a club keeps of a campaign, so that it stands when the campaign's file is gone."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from campaign_manager.games import GAMES
from campaign_manager.games.common.results import GameResult, Verdict
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Record
from campaign_manager.journal.rules import S
from campaign_manager.journal.timeline import Journal

Moment = Annotated[datetime, Meta(tz=True)]


class About(Record):
    name: str
    game: str  # its title. Each game has ratings of its own.
    began: Moment
    as_of: Moment  # the campaign's latest step, which tells an older copy of its file from a newer one
    period: str = ""
    finished: bool = False
    file: str = ""  # from the club's own folder, so that the two can move together
    kind: str = ""  # the key of the game's listing


class Entrant(Record):
    """A line of the season's table."""

    id: str
    person: str  # the name in the campaign; empty for the computer
    playing: str = ""  # the house, faction or empire
    rank: int = 0
    score: str = ""
    withdrawn: bool = False


class Part(Record, gc=False):
    """One entrant's part in a game."""

    entrant: str
    side: int
    verdict: Verdict
    score: int | None = None
    faction: str = ""


class Match(Record, gc=False):
    id: str
    at: Moment
    parts: tuple[Part, ...]
    code: str = ""
    period: str = ""
    fought: bool = True  # a forfeit is a win and a loss, but is not rated


class Title(Record):
    title: str
    entrants: tuple[str, ...]


class Copy(Record):
    """All of one campaign that a club keeps."""

    campaign: str  # its id
    about: About
    entrants: tuple[Entrant, ...]
    titles: tuple[Title, ...]
    games: tuple[Match, ...]


def copy_of(game: Game[S], state: S, journal: Journal, file: str) -> Copy:
    """Reads a campaign through its game. Byes, voided games and friendlies are left out."""
    results, table = game.results(state), {row.id: row for row in game.placings(state)}
    entrants = tuple(
        Entrant(
            each.id,
            each.person,
            each.faction or (each.name if each.name != each.person else ""),
            table[each.id].rank if each.id in table else 0,
            table[each.id].score if each.id in table else "",
            each.withdrawn,
        )
        for each in game.players(state)
    )
    games = tuple(_match(result) for result in results.games if result.counts and len(result.sides) > 1)
    about = About(
        str(getattr(state, "name", "")),
        results.played or GAMES[game.key].title,
        min(entry.at for entry in journal.timeline) if journal.timeline else journal.steps[0].at,
        journal.steps[-1].at,
        game.period(state),
        results.finished,
        file,
        game.key,
    )
    titles = tuple(Title(honour.title, honour.players) for honour in results.titles)
    return Copy(journal.id, about, entrants, titles, games)


def _match(result: GameResult) -> Match:
    parts = tuple(
        Part(each.player, number, side.verdict, each.score, each.faction)
        for number, side in enumerate(result.sides)
        for each in side.team
    )
    return Match(result.id, result.at, parts, result.code, result.period, result.fought)

"""The seasons, their tables and their honours."""

from datetime import datetime
from itertools import accumulate

from campaign_manager.club.annals import Annals
from campaign_manager.club.state import Season
from campaign_manager.club.views.games import Tally, month, months, tally
from campaign_manager.games.common.results import Verdict
from campaign_manager.games.common.words import listed, ordinal
from campaign_manager.journal.records import Record


class HonourRow(Record):
    year: int
    season: str
    game: str
    title: str
    player: str
    season_id: str
    player_key: str


class SeasonRow(Record):
    season: str
    game: str
    first: datetime
    last: datetime
    finished: bool
    period: str
    players: int
    games: int
    leader: str  # the champion, once it is over
    season_id: str

    @property
    def when(self) -> str:
        return months(self.first, self.last)

    @property
    def status(self) -> str:
        return "Finished" if self.finished else self.period or "Running"


class TableRow(Record):
    rank: int  # 0 where the game gave none
    player: str
    playing: str
    score: str
    record: Tally
    titles: str
    withdrawn: bool
    player_key: str  # empty for the computer


def titles_in(annals: Annals, season: Season) -> list[tuple[str, str]]:
    """Each title and its holder's id, the game's own first. A running season has none."""
    if not season.finished:
        return []
    own = [(each.title, season.people.get(entrant)) for each in season.titles for entrant in each.entrants]
    given = [(award.title, award.person) for award in season.awards]
    return list(dict.fromkeys((annals.masked(title), person) for title, person in own + given if person))


def honours(annals: Annals) -> list[HonourRow]:
    """The newest season first."""
    return [
        HonourRow(
            annals.year_of(season),
            annals.season_name(season),
            annals.game_title(season),
            title,
            annals.names[person],
            season.id,
            person,
        )
        for season in reversed(annals.seasons)
        for title, person in titles_in(annals, season)
    ]


def seasons(annals: Annals) -> list[SeasonRow]:
    """The newest first."""
    return [season_row(annals, season) for season in reversed(annals.seasons)]


def season_row(annals: Annals, season: Season) -> SeasonRow:
    first = [each.id for each in season.entrants if each.rank == 1]
    if season.finished and season.titles:
        first = list(season.titles[0].entrants)
    elif len(first) == len(season.entrants) or len(first) > (3 if season.games else 1):  # nobody is ahead yet
        first = []
    return SeasonRow(
        annals.season_name(season),
        annals.game_title(season),
        *annals.spans[season.id],
        season.finished,
        annals.masked(season.about.period),
        len(set(season.people.values())),
        len(season.games),
        listed(annals.entrant_name(season, entrant) for entrant in first),
        season.id,
    )


def table(annals: Annals, season: Season) -> list[TableRow]:
    """The season's table as its game ranked it, with the record of the games that count."""
    if season.id not in annals.tables:
        annals.tables[season.id] = _table(annals, season)
    return list(annals.tables[season.id])


def _table(annals: Annals, season: Season) -> list[TableRow]:
    verdicts: dict[str, list[Verdict]] = {}
    for part in (part for match in season.games.values() for part in match.parts):
        verdicts.setdefault(part.entrant, []).append(part.verdict)
    titles = titles_in(annals, season)
    return [
        TableRow(
            each.rank,
            annals.entrant_name(season, each.id),
            annals.masked(each.playing) if each.id in season.people else "",
            each.score,
            tally(verdicts.get(each.id, ())),
            ", ".join(title for title, person in titles if person == season.people.get(each.id)),
            each.withdrawn,
            season.people.get(each.id, ""),
        )
        for each in sorted(season.entrants, key=lambda each: (not each.rank, each.rank))
    ]


def race(annals: Annals, season: Season) -> tuple[list[str], dict[str, tuple[int, ...]]]:
    """The season's weeks or rounds, and each person's wins by the end of each."""
    periods: dict[str, list[str]] = {"Start": []}
    for played in annals.games_in[season.id]:
        winners = periods.setdefault(played.match.period or month(played.match.at), [])
        winners += [person for person, part in played.parts.items() if part.verdict == "won"]
    return list(periods), {
        person: tuple(accumulate(winners.count(person) for winners in periods.values()))
        for person in season.people.values()
    }


def places(annals: Annals, person: str) -> list[tuple[SeasonRow, TableRow]]:
    """A person's line in each of their seasons, the newest first."""
    return [
        (season_row(annals, season), next(row for row in table(annals, season) if row.player_key == person))
        for season in reversed(annals.seasons_of.get(person, ()))
    ]


def place_in_words(season: SeasonRow, line: TableRow) -> str:
    if line.withdrawn:
        return "Withdrew"
    if not (season.games or season.leader):  # everybody is still level
        return "Entered"
    return f"{ordinal(line.rank)}{'' if season.finished else ' so far'}" if line.rank else ""

"""Careers, head-to-heads, and how each house or faction has done."""

from campaign_manager.club.annals import OVERALL, Annals, Played
from campaign_manager.club.views.games import Tally, tally
from campaign_manager.club.views.seasons import honours
from campaign_manager.games.common.results import Verdict
from campaign_manager.games.common.words import normalised, unaccented
from campaign_manager.journal.records import Record


class Career(Record):
    player: str
    seasons: int
    games: int
    wins: int
    losses: int
    draws: int
    titles: int
    first_year: int | None
    last_year: int | None
    player_key: str

    @property
    def record(self) -> Tally:
        return Tally(self.wins, self.losses, self.draws)

    @property
    def years(self) -> str:
        return "–".join(str(year) for year in dict.fromkeys((self.first_year, self.last_year)) if year)


class Rivalry(Record):
    player: str
    opponent: str
    wins: int
    losses: int
    draws: int
    player_key: str
    opponent_key: str

    @property
    def record(self) -> Tally:
        return Tally(self.wins, self.losses, self.draws)


class FactionRow(Record):
    game: str
    faction: str
    games: int
    wins: int
    losses: int
    draws: int
    percent: int
    most_played_by: str
    games_key: tuple[tuple[str, str], ...]


def careers(annals: Annals) -> list[Career]:
    """In the order of the names."""
    holders, rows = [honour.player_key for honour in honours(annals)], []
    for person in annals.people:
        record = tally(played.parts[person].verdict for played in annals.games_of.get(person, ()))
        years = [annals.year_of(season) for season in annals.seasons_of.get(person, ())]
        figures = len(years), record.games, record.wins, record.losses, record.draws, holders.count(person)
        span = min(years, default=None), max(years, default=None)
        rows.append(Career(annals.names[person], *figures, *span, person))
    return sorted(rows, key=lambda row: unaccented(row.player))


def rivals(annals: Annals, person: str, game: str = OVERALL) -> list[Rivalry]:
    """Everybody whom a person has met, in all games or in one, the most often first."""
    met: dict[str, list[Verdict]] = {}
    for played in _games_of(annals, person, game):
        for other, verdict in played.meetings(person):
            met.setdefault(other, []).append(verdict)
    names, records = annals.names, {other: tally(verdicts) for other, verdicts in met.items()}
    rows = (
        Rivalry(names[person], names[o], t.wins, t.losses, t.draws, person, o) for o, t in records.items()
    )
    return sorted(rows, key=lambda row: (-row.record.games, abs(row.wins - row.losses), row.opponent))


def head_to_head(annals: Annals) -> list[Rivalry]:
    people = sorted(annals.people, key=lambda person: unaccented(annals.names[person]))
    return [row for person in people for row in rivals(annals, person)]


def meetings(annals: Annals, person: str, other: str, game: str = OVERALL) -> list[Played]:
    shared = (played for played in _games_of(annals, person, game) if other in played.parts)
    return [played for played in shared if other in dict(played.meetings(person))]


def _games_of(annals: Annals, person: str, game: str) -> list[Played]:
    own = annals.games_of.get(person, [])
    return own if game == OVERALL else [each for each in own if annals.game_title(each.season) == game]


def factions(annals: Annals, only: str = "") -> list[FactionRow]:
    """Each game's houses or factions, the most played first. `only` narrows them to one person's."""
    found: dict[tuple[str, str], list[tuple[Played, str]]] = {}
    for played in annals.games_of.get(only, ()) if only else annals.games:
        for person, part in played.parts.items():
            if part.faction and only in ("", person):
                key = annals.game_title(played.season), normalised(part.faction)
                found.setdefault(key, []).append((played, person))
    rows = [_faction_row(annals, game, parts) for (game, _), parts in found.items()]
    return sorted(rows, key=lambda row: (unaccented(row.game), -row.games, row.faction))


def _faction_row(annals: Annals, game: str, parts: list[tuple[Played, str]]) -> FactionRow:
    record, people = tally(played.parts[who].verdict for played, who in parts), [who for _, who in parts]
    latest, person = parts[-1]
    return FactionRow(
        game,
        annals.masked(latest.parts[person].faction),
        *(record.games, record.wins, record.losses, record.draws, record.percent),
        annals.names[max(dict.fromkeys(people), key=people.count)],
        tuple(dict.fromkeys(played.key for played, _ in parts)),
    )

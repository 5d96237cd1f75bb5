"""Games as lines to read, and counting them."""

from collections.abc import Iterable
from datetime import datetime

from campaign_manager.club.annals import OVERALL, Annals, Played
from campaign_manager.club.copies import Part
from campaign_manager.club.ratings import percent
from campaign_manager.games.common.days import day_with_year, month_name
from campaign_manager.games.common.results import Verdict
from campaign_manager.games.common.words import listed, number
from campaign_manager.journal.records import Record


class Tally(Record):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def percent(self) -> int:
        """The share won, with a draw as half."""
        return round(100 * (self.wins + self.draws / 2) / self.games) if self.games else 0

    def __str__(self) -> str:
        return f"{self.wins}–{self.losses}{f'–{self.draws}' if self.draws else ''}"


class GameRow(Record):
    at: datetime
    season: str
    period: str
    code: str
    game: str
    result: str


class OwnGame(Record):
    """A game from one person's side, with what it did to their rating."""

    at: datetime
    season: str
    against: str
    verdict: Verdict
    score: str
    faction: str
    chance: int | None  # per cent, before the game
    change: int | None
    rating: int | None
    note: str  # why it was not rated
    game_key: tuple[str, str]


def tally(verdicts: Iterable[Verdict]) -> Tally:
    found = list(verdicts)
    return Tally(found.count("won"), found.count("lost"), found.count("drew"))


def day(at: datetime) -> str:
    """The local day, such as "4 Mar 2027"."""
    return day_with_year(at.astimezone())


def month(at: datetime) -> str:
    return month_name(at.astimezone())


def months(first: datetime, last: datetime) -> str:
    """Such as "January to March 2027", or the day of a one-day event."""
    start, end = first.astimezone(), last.astimezone()
    if start.date() == end.date():
        return day(last)
    if (start.year, start.month) == (end.year, end.month):
        return f"{month(last)} {end.year}"
    return f"{month(first)}{'' if start.year == end.year else f' {start.year}'} to {month(last)} {end.year}"


def games(annals: Annals, these: Iterable[Played] | None = None) -> list[GameRow]:
    return [
        GameRow(
            each.match.at,
            annals.season_name(each.season),
            each.match.period,
            annals.masked(each.match.code),
            annals.game_title(each.season),
            result_in_words(annals, each),
        )
        for each in (annals.games if these is None else these)
    ]


def result_in_words(annals: Annals, played: Played) -> str:
    sides = _sides(played)
    best = [side for side in sides if side[0].verdict != "lost"]
    rest = [side for side in sides if side[0].verdict == "lost"]
    first, others = ([_team(annals, played, side) for side in group] for group in (best, rest))
    if not first:
        return f"{listed(others)} all lost"
    if len(first) > 1:
        words = f"{listed(first)} drew{f', ahead of {listed(others)}' if others else ''}"
    else:
        words = f"{first[0]} beat {listed(others)}"
    if not played.match.fought:
        return f"{words} by forfeit"
    return f"{words}, {score}" if (score := _score([*best, *rest])) else words


def own_games(
    annals: Annals, person: str, game: str = OVERALL, these: Iterable[Played] | None = None
) -> list[OwnGame]:
    """A person's games in order of date, in all games or in one."""
    ratings, rows = annals.whole.ratings(game), []
    for played in annals.games_of.get(person, ()) if these is None else these:
        if game not in (OVERALL, annals.game_title(played.season)):
            continue
        own, change = played.parts[person], ratings.changes.get(played.key)
        sides = sorted(_sides(played), key=lambda side: side[0].side != own.side)
        chance = change.chance(person) if change else None
        rows.append(
            OwnGame(
                played.match.at,
                annals.season_name(played.season),
                listed(_team(annals, played, side) for side in sides[1:]),
                own.verdict,
                _score(sides) if played.match.fought else "",
                annals.masked(own.faction),
                None if chance is None else percent(chance),
                change.points(person) if change else None,
                change.after[person].rating if change else None,
                "" if change else "Not rated" if played.match.fought else "Forfeit",
                played.key,
            )
        )
    return rows


def _sides(played: Played) -> list[list[Part]]:
    sides: dict[int, list[Part]] = {}
    for part in played.match.parts:
        sides.setdefault(part.side, []).append(part)
    return list(sides.values())


def _team(annals: Annals, played: Played, side: list[Part]) -> str:
    return " + ".join(annals.entrant_name(played.season, part.entrant) for part in side)


def _score(sides: list[list[Part]]) -> str:
    if len(sides) != 2 or any(part.score is None for side in sides for part in side):
        return ""
    return " to ".join(number(sum(part.score or 0 for part in side)) for side in sides)

"""A club's seasons and games in order of date, under the names that may be shown.

Every public view reads from here, so this is the one place where a person is made anonymous.
"""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import Any

from campaign_manager.club.copies import Match, Part
from campaign_manager.club.effects import DERIVED
from campaign_manager.club.ratings import Contest, Ratings
from campaign_manager.club.state import Club, Season
from campaign_manager.games.common.results import Verdict
from campaign_manager.games.common.words import normalised, unaccented
from campaign_manager.journal.records import Record

OVERALL = ""  # in place of a game's title
COMPUTER = "The computer"
_PLACES: dict[Verdict, int] = {"won": 0, "drew": 1, "lost": 2}


class Played(Record, gc=False):
    """One game, with the people in it. The computer's parts are only in `match`."""

    season: Season
    match: Match
    parts: dict[str, Part]  # by person

    @property
    def key(self) -> tuple[str, str]:
        return self.season.id, self.match.id

    def meetings(self, person: str) -> Iterator[tuple[str, Verdict]]:
        """Each opponent, and how the person did against them. Two who both lost did not meet."""
        own = self.parts[person]
        for other, part in self.parts.items():
            if part.side != own.side and not part.verdict == own.verdict == "lost":
                lead = _PLACES[part.verdict] - _PLACES[own.verdict]
                yield other, "won" if lead > 0 else "lost" if lead < 0 else "drew"


class Annals:
    """With a `year`, it holds only the seasons whose last game was in that year."""

    def __init__(self, club: Club, year: int | None = None) -> None:
        self.club, self.year = club, year
        self.names = {person.id: person.shown for person in club.people.values()}
        self.seats = {person: seat for seat, person in enumerate(club.people)}
        self.spans = {season.id: _span(season) for season in club.seasons.values()}
        kept = (each for each in club.seasons.values() if year in (None, self.year_of(each)))
        self.seasons = sorted(kept, key=lambda each: (self.spans[each.id][1], each.id))
        self._ratings: dict[str, Ratings] = {}
        self.tables: dict[str, Any] = {}  # by season, kept for each of its players' pages

    def year_of(self, season: Season) -> int:
        return self.spans[season.id][1].astimezone().year

    def masked(self, text: str) -> str:
        """A season's, faction's or honour's name, without any anonymous person's name in it."""
        for name, shown in self._hidden:
            text = name.sub(shown, text)
        return text

    def season_name(self, season: Season) -> str:
        return self.masked(season.about.name)

    def game_title(self, season: Season) -> str:
        """One spelling for all the seasons of a game."""
        return self._titles[normalised(season.about.game)]

    def entrant_name(self, season: Season, entrant: str) -> str:
        if entrant in season.people:
            return self.names[season.people[entrant]]
        playing = next((each.playing for each in season.entrants if each.id == entrant), "")
        return f"{self.masked(playing)} (computer)" if playing else COMPUTER

    @cached_property
    def people(self) -> list[str]:
        """The ids of those to list."""
        return [each.id for each in self.club.members() if self.year is None or each.id in self.seasons_of]

    @cached_property
    def games(self) -> list[Played]:
        found = (_played(season, match) for season in self.seasons for match in season.games.values())
        return sorted(filter(None, found), key=lambda played: played.match.at)

    @cached_property
    def games_of(self) -> dict[str, list[Played]]:
        found: dict[str, list[Played]] = {}
        for played in self.games:
            for person in played.parts:
                found.setdefault(person, []).append(played)
        return found

    @cached_property
    def games_in(self) -> dict[str, list[Played]]:
        found: dict[str, list[Played]] = {season.id: [] for season in self.seasons}
        for played in self.games:
            found[played.season.id].append(played)
        return found

    @cached_property
    def by_key(self) -> dict[tuple[str, str], Played]:
        return {played.key: played for played in self.games}

    @cached_property
    def seasons_of(self) -> dict[str, list[Season]]:
        found: dict[str, list[Season]] = {}
        for season in self.seasons:
            for person in dict.fromkeys(season.people.values()):
                found.setdefault(person, []).append(season)
        return found

    @cached_property
    def game_titles(self) -> list[str]:
        return sorted({self.game_title(each) for each in self.seasons if each.games}, key=unaccented)

    @cached_property
    def whole(self) -> "Annals":
        """The annals of all years, which the ratings need."""
        return self if self.year is None else annals_of(self.club)

    def is_rated(self, game: str = OVERALL) -> bool:
        """Whether `ratings` would answer at once."""
        return game in self._ratings

    def ratings(self, game: str = OVERALL) -> Ratings:
        """The ratings over all games, or in the game of that title. A year's are those at its end."""
        if game not in self._ratings:
            memo = f"ratings in {game}"
            earlier = self.club.memo.get(memo) if self.year is None else self.whole.ratings(game)
            self._ratings[game] = Ratings(self._contests(game), earlier)
            if self.year is None:
                self.club.memo[memo] = self._ratings[game]
        return self._ratings[game]

    def _contests(self, game: str) -> list[Contest]:
        seasons = {each.id for each in self.whole.seasons if game in (OVERALL, self.game_title(each))}
        games = (each for each in self.whole.games if each.match.fought and each.season.id in seasons)
        if self.year is not None:
            games = (each for each in games if each.match.at.astimezone().year <= self.year)
        return list(filter(None, map(_contest, games)))

    @cached_property
    def _titles(self) -> dict[str, str]:
        titles = (each.about.game for each in reversed(self.club.seasons.values()))
        return {normalised(title): self.masked(title) for title in titles}

    @cached_property
    def _hidden(self) -> list[tuple[re.Pattern[str], str]]:
        names = [(name, p.shown) for p in self.club.people.values() if p.anonymous for name in p.names]
        return [(_whole_name(name), shown) for name, shown in sorted(names, key=lambda pair: -len(pair[0]))]


def annals_of(club: Club) -> Annals:
    """The club's annals, which are kept until it changes."""
    annals: Annals | None = club.memo.get(DERIVED)
    if annals is None or annals.club is not club:
        annals = club.memo[DERIVED] = Annals(club)
    return annals


def _whole_name(name: str) -> re.Pattern[str]:
    """Finds a name that is not part of a longer Latin word. Other scripts may have no spaces."""
    words = r"\s+".join(re.escape(word).replace("’", "'").replace("'", "['’]") for word in name.split())
    return re.compile(rf"(?<![a-zà-ÿ0-9]){words}(?![a-zà-ÿ0-9])", re.IGNORECASE)


def _span(season: Season) -> tuple[datetime, datetime]:
    times = [match.at for match in season.games.values()] or [season.about.began]
    return min(times), max(times)


def _played(season: Season, match: Match) -> Played | None:
    """None for a game of the computer alone, or of somebody against themselves."""
    parts: dict[str, Part] = {}
    for part in match.parts:
        if (person := season.people.get(part.entrant)) and parts.setdefault(person, part).side != part.side:
            return None
    return Played(season, match, parts) if parts else None


def _contest(played: Played) -> Contest | None:
    """None unless people were on two sides, and one of them did not lose."""
    teams: dict[int, tuple[str, ...]] = {}
    places: dict[int, int] = {}
    for person, part in played.parts.items():
        teams[part.side] = (*teams.get(part.side, ()), person)
        places[part.side] = _PLACES[part.verdict]
    if len(teams) < 2 or min(places.values()) == _PLACES["lost"]:
        return None
    order = sorted(teams, key=places.__getitem__)
    return Contest(played.key, tuple(teams[side] for side in order), tuple(places[side] for side in order))

"""Keeping a club level with its campaigns' files, from either side."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.club.annals import Annals, annals_of
from campaign_manager.club.forecast import Forecast, forecast, seeds
from campaign_manager.club.state import Club, Season
from campaign_manager.clubs.keeping import add, change_for, games_lacking, is_older, open_club
from campaign_manager.clubs.reading import Found, file_name, file_of, found_in, read
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.rules import preview_in_turn, replay
from campaign_manager.storage.club_links import club_of
from campaign_manager.storage.file import Busy, never_wait


class SeasonFiles:
    """Looks at an open club's season files. One that is missing or damaged takes nothing away."""

    def __init__(self, club: Campaign[Club]) -> None:
        self._club = club
        self._seen: dict[str, tuple[object, ...]] = {}
        self.problems: dict[str, str] = {}  # by season

    def changed(self) -> Iterator[Found | None]:
        """Reads each file that differs from the last look, the latest season first.

        It yields once for each, so that a window can do one at a time: what to copy in, or else None.
        """
        for held in reversed(annals_of(self._club.state).seasons):
            season = self._club.state.seasons.get(held.id)
            if season is None or (path := file_of(self._club.path, season)) is None:
                continue
            if self._seen.get(season.id) != (stamp := _stamp(path)):
                self._seen[season.id] = stamp
                yield self._look(season, path)

    def _look(self, season: Season, path: Path) -> Found | None:
        self.problems.pop(season.id, None)
        try:
            found = read(path, never_wait)
        except Busy:
            del self._seen[season.id]
        except UserError as error:
            self.problems[season.id] = str(error)
        else:
            if found.copy.campaign == season.id:
                return found if change_for(self._club, found) else None
            self.problems[season.id] = f"{path} now holds another campaign, “{found.copy.about.name}”."
        return None


class LinkedClub:
    """The club of an open campaign. Its answers take in the campaign as it is now, copied in or not."""

    def __init__(self, campaign: Campaign[Any], club: Campaign[Club]) -> None:
        self.campaign, self.club = campaign, club
        self._heads = ("", "")
        self._ahead = Club()

    @property
    def name(self) -> str:
        return self.club.name

    def forecast(self, player: str, opponent: str) -> Forecast | None:
        """The head-to-head and the chance of a win, for two of the campaign's players by id."""
        annals = self._annals()
        season = annals.club.seasons.get(self.campaign.id)
        return forecast(annals, season, player, opponent) if season else None

    def seeds(self) -> list[str]:
        """The ids of the campaign's players, the best rated first."""
        annals = self._annals()
        season = annals.club.seasons.get(self.campaign.id)
        return seeds(annals, season) if season else []

    def copy_in(self) -> Outcome | None:
        """Brings the club up to date, unless the campaign has been taken out of it, or is a lesser copy."""
        self.club.refresh()
        found, held = found_in(self.campaign), self.club.state.seasons.get(self.campaign.id)
        if held is None or games_lacking(self.club, found):
            return None
        if held.about.file != file_name(self.club.path, found.path):
            usual = file_of(self.club.path, held)
            still_there = usual is not None and usual.exists()
            if is_older(self.club, found) or (still_there and found.copy.about.as_of == held.about.as_of):
                return None
        return add(self.club, [found])

    def _annals(self) -> Annals:
        with suppress(UserError):  # what was read before still serves
            self.club.refresh()
        heads, rules = (self.club.journal.head, self.campaign.journal.head), self.club.game.rules
        if heads[0] != self._heads[0]:
            ratings, self._ahead = self._ahead.memo, replay(rules, self.club.journal.timeline)
            self._ahead.memo.update(ratings)
        if heads != self._heads and self.campaign.id in self._ahead.seasons:
            action = change_for(self.club, found_in(self.campaign), self._ahead)
            preview_in_turn(rules, self._ahead, [action] if action else [], self.campaign.clock())
        self._heads = heads
        return annals_of(self._ahead)


def linked_to(campaign: Campaign[Any]) -> LinkedClub | None:
    """The campaign's club, if this computer knows of one. It raises UserError if that cannot be read."""
    if (known := club_of(campaign.id)) is None:
        return None
    club = open_club(Path(known.path), never_wait)
    club.author, club.backs_up = campaign.author, not known.demo
    return LinkedClub(campaign, club) if campaign.id in club.state.seasons else None


def _stamp(path: Path) -> tuple[object, ...]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return (path,)
    return path, status.st_mtime_ns, status.st_size, status.st_ino

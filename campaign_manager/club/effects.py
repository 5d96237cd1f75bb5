"""What a club's journal stores, each with its bookkeeping."""

from typing import Any

from msgspec.structs import replace

from campaign_manager.club.actions import CopySeason
from campaign_manager.club.state import Award, Club, Person, Season
from campaign_manager.games.common.members import DetailsSet
from campaign_manager.journal.records import Effect, Entry

DERIVED = "annals"  # the key in `Club.memo` of what every change outdates


class _OnClub(Effect):
    """An effect on a club's people and seasons."""


class Named(_OnClub, tag="named"):
    name: str

    def apply(self, club: Club, entry: Entry) -> None:
        club.name = self.name


class MarkedInvented(_OnClub, tag="marked-invented"):
    def apply(self, club: Club, entry: Entry) -> None:
        club.invented = True


class PersonSet(_OnClub, tag="person-set"):
    person: Person

    def apply(self, club: Club, entry: Entry) -> None:
        club.people[self.person.id] = self.person


class SeasonCopied(_OnClub, tag="season-copied"):
    """The results are read from the entry's action, since storing them twice would double the file."""

    people: dict[str, str] | None = None  # each entrant's person, where that has changed

    def apply(self, club: Club, entry: Entry) -> None:
        copied = entry.action
        assert isinstance(copied, CopySeason)
        season = club.seasons.setdefault(copied.campaign, Season(copied.campaign, copied.about))
        season.about = copied.about
        if copied.entrants is not None:
            season.entrants = copied.entrants
        if copied.titles is not None:
            season.titles = copied.titles
        if self.people is not None:
            season.people = dict(self.people)
        season.games.update((game.id, game) for game in copied.games)
        for game in copied.gone:
            season.games.pop(game, None)


class SeasonRemoved(_OnClub, tag="season-removed"):
    season: str

    def apply(self, club: Club, entry: Entry) -> None:
        del club.seasons[self.season]


class SeasonClosed(_OnClub, tag="season-closed"):
    season: str
    closed: bool

    def apply(self, club: Club, entry: Entry) -> None:
        club.seasons[self.season].closed = self.closed


class Awarded(_OnClub, tag="awarded"):
    season: str
    award: Award

    def apply(self, club: Club, entry: Entry) -> None:
        club.seasons[self.season].awards += (self.award,)


class SeasonPassed(_OnClub, tag="season-passed"):
    """One person's part in a season becomes another's."""

    season: str
    giver: str
    taker: str

    def apply(self, club: Club, entry: Entry) -> None:
        _pass(club.seasons[self.season], self.giver, self.taker)


class PeopleJoined(_OnClub, tag="people-joined"):
    kept: str
    gone: str

    def apply(self, club: Club, entry: Entry) -> None:
        del club.people[self.gone]
        club.details.pop(self.gone, None)
        for season in club.seasons.values():
            _pass(season, self.gone, self.kept)
        club.told_apart = {
            frozenset(self.kept if each == self.gone else each for each in pair) for pair in club.told_apart
        }


class ToldApart(_OnClub, tag="told-apart"):
    people: tuple[str, str]

    def apply(self, club: Club, entry: Entry) -> None:
        club.told_apart.add(frozenset(self.people))


class EntrantRenamed(_OnClub, tag="entrant-renamed"):
    """A campaign renamed a player, so that the two names may be one person's."""

    people: tuple[str, str]

    def apply(self, club: Club, entry: Entry) -> None:
        club.renamed.add(frozenset(self.people))


EFFECTS: tuple[type[Effect], ...] = (*_OnClub.__subclasses__(), DetailsSet)


def apply(club: Club, effect: Any, entry: Entry) -> None:
    club.memo.pop(DERIVED, None)
    effect.apply(club, entry)


def _pass(season: Season, giver: str, taker: str) -> None:
    season.people = {entrant: taker if who == giver else who for entrant, who in season.people.items()}
    awards = (replace(award, person=taker) if award.person == giver else award for award in season.awards)
    season.awards = tuple(dict.fromkeys(awards))

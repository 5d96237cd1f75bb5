"""What a club's journal builds up: its people, and its copy of each season."""

from typing import Any

from msgspec import Struct, field

from campaign_manager.club.copies import About, Entrant, Match, Title
from campaign_manager.games.common.members import Details
from campaign_manager.games.common.words import person_key
from campaign_manager.journal.records import Record


class Person(Record):
    id: str
    name: str
    other_names: tuple[str, ...] = ()
    anonymous: int = 0  # their number among the anonymous
    enrolled: bool = False  # added by hand, so listed even without a season

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.other_names

    @property
    def shown(self) -> str:
        """The only name that may be shown outside the private views."""
        return f"Anonymous {self.anonymous}" if self.anonymous else self.name


class Award(Record):
    """An honour that the club gives, beside the game's own titles."""

    title: str
    person: str


class Season(Struct):
    id: str  # the campaign's
    about: About
    entrants: tuple[Entrant, ...] = ()
    titles: tuple[Title, ...] = ()
    games: dict[str, Match] = field(default_factory=dict)
    people: dict[str, str] = field(default_factory=dict)  # each entrant's person
    awards: tuple[Award, ...] = ()
    closed: bool = False  # the club counts it as over, although its campaign never ended

    @property
    def finished(self) -> bool:
        return self.about.finished or self.closed


class Club(Struct, dict=True):
    name: str = ""
    people: dict[str, Person] = field(default_factory=dict)
    seasons: dict[str, Season] = field(default_factory=dict)
    details: dict[str, Details] = field(default_factory=dict)
    told_apart: set[frozenset[str]] = field(default_factory=set)  # pairs that are not doubles
    renamed: set[frozenset[str]] = field(default_factory=set)  # pairs who have been one entrant
    invented: bool = False

    @property
    def memo(self) -> dict[str, Any]:
        """Room for what is worked out from the state. It is no field, so it is never compared."""
        return self.__dict__

    def by_name(self) -> dict[str, Person]:
        """Everybody under each of their names, by `person_key`."""
        return {person_key(name): person for person in self.people.values() for name in person.names}

    def members(self) -> list[Person]:
        """Those to list. Someone whose only season was removed is kept unlisted, with their wishes."""
        entered = {person for season in self.seasons.values() for person in season.people.values()}
        entered |= {award.person for season in self.seasons.values() for award in season.awards}
        return [each for each in self.people.values() if each.enrolled or each.id in entered]

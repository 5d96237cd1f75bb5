"""Finding a person or a season by id or by name, and making a new person."""

from collections.abc import Collection
from hashlib import sha256
from itertools import count

from campaign_manager.club.state import Club, Person, Season
from campaign_manager.games.common.words import person_key
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import did_you_mean


def person_named(club: Club, text: str, field: str = "player") -> Person:
    if text in club.people:
        return club.people[text]
    known = {person_key(each.shown): each for each in club.people.values()} | club.by_name()
    if person := known.get(person_key(text)):
        return person
    hint = did_you_mean(text, (each.shown for each in club.members()))
    raise Impossible(f"The club has nobody called “{text.strip()}”.{hint}", field)


def season_named(club: Club, text: str, field: str = "season") -> Season:
    if text in club.seasons:
        return club.seasons[text]
    found = [each for each in club.seasons.values() if person_key(each.about.name) == person_key(text)]
    if len(found) > 1:
        ids = ", ".join(f"{each.id} ({each.about.game}, begun {each.about.began:%Y-%m-%d})" for each in found)
        raise Impossible(f"Several seasons are called “{text.strip()}”. Give one's id: {ids}.", field)
    if not found:
        hint = did_you_mean(text, (each.about.name for each in club.seasons.values()))
        raise Impossible(f"The club has no season “{text.strip()}”.{hint}", field)
    return found[0]


def new_person(name: str, taken: Collection[str]) -> Person:
    """The id comes from the name, so that what was said of them outlives the entry that first named them."""
    stem = f"p-{sha256(person_key(name).encode(errors='replace')).hexdigest()[:12]}"
    ids = (f"{stem}-{number}" if number else stem for number in count())
    return Person(next(each for each in ids if each not in taken), name)


def next_anonymous(people: Collection[Person]) -> int:
    """Passes over a number that is somebody's name, as when a season had a player called Anonymous 1."""
    taken = {person_key(person.name) for person in people}
    numbers = count(1 + max((person.anonymous for person in people), default=0))
    return next(number for number in numbers if person_key(f"Anonymous {number}") not in taken)

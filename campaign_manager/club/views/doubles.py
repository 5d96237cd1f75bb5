"""People who may be one person. They are only ever suggested."""

import re
from difflib import SequenceMatcher
from itertools import combinations

from campaign_manager.club.annals import Annals
from campaign_manager.games.common.words import unaccented
from campaign_manager.journal.records import Record

_SLIP = 0.84  # how alike two spellings must be
_LEAST_SHORTENED = 3


class Double(Record):
    """It has real names, also of the anonymous, so it is private."""

    player: str  # who has played more
    other: str
    why: str
    player_key: str
    other_key: str


def doubles(annals: Annals) -> list[Double]:
    """Two who entered one season are not suggested, nor are two whom the club has told apart."""
    club, found = annals.club, []
    people = sorted(annals.people, key=lambda person: -len(annals.seasons_of.get(person, ())))
    entered = {person: {season.id for season in annals.seasons_of.get(person, ())} for person in people}
    names = {person: [_words(name) for name in club.people[person].names] for person in people}
    for one, other in combinations(people, 2):
        if entered[one] & entered[other] or (pair := frozenset((one, other))) in club.told_apart:
            continue
        reasons = (_likeness(a, b) for a in names[one] for b in names[other])
        if why := "Renamed in a campaign" if pair in club.renamed else next(filter(None, reasons), ""):
            found.append(Double(club.people[one].name, club.people[other].name, why, one, other))
    return found


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", unaccented(name))


def _likeness(one: list[str], other: list[str]) -> str:
    if not (one and other):
        return ""
    first, second = "".join(one), "".join(other)
    if first == second:
        return "The same but for accents, spaces or punctuation"
    if sorted(one) == sorted(other):
        return "The same words in another order"
    if first[0] != second[0] or _figures(first) != _figures(second):
        return ""
    pairs = list(zip(one, other, strict=False))
    if all(a.startswith(b) or b.startswith(a) for a, b in pairs) and any(
        min(len(a), len(b)) >= _LEAST_SHORTENED for a, b in pairs
    ):
        return "One is short for the other"
    # Word by word, or a long surname would hide that the first names differ.
    if len(one) == len(other) and all(
        a == b or SequenceMatcher(None, a, b).ratio() > _SLIP for a, b in pairs
    ):
        return "Spelled almost alike"
    return ""


def _figures(name: str) -> list[str]:
    return re.findall(r"\d+", name)

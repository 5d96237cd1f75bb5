"""Exact odds of a volley."""

from fractions import Fraction
from functools import lru_cache
from math import comb

from campaign_manager.journal.records import Record


class Volley(Record):
    """One weapon's dice against one target."""

    dice: int
    sides: int
    damage: int
    silhouette: int
    shields: int
    top_fails: bool = False

    def succeeds(self, face: int, needed: int) -> bool:
        """A hit and a save are both a roll at or under a figure."""
        return face <= needed and not (self.top_fails and face == self.sides)

    @property
    def lands(self) -> Fraction:
        """The chance that one die hits and is not saved."""
        hit, saved = (
            Fraction(sum(self.succeeds(face, needed) for face in range(1, self.sides + 1)), self.sides)
            for needed in (self.silhouette, self.shields)
        )
        return hit * (1 - saved)


class Odds(Record):
    """Damage beyond what destroys the ship is lost, and is not counted."""

    damage: dict[int, Fraction]
    kill: Fraction
    mean: Fraction
    volleys: Fraction | None  # on average, to destroy it; None if it cannot be hurt


@lru_cache(maxsize=4096)
def odds_of(volleys: tuple[Volley, ...], hull: int) -> Odds:
    """All the volleys fired at a ship that `hull` more damage destroys."""
    damage = {0: Fraction(1)}
    for volley in volleys:
        lands, after = volley.lands, dict[int, Fraction]()
        for hits in range(volley.dice + 1):
            if chance := comb(volley.dice, hits) * lands**hits * (1 - lands) ** (volley.dice - hits):
                for before, so_far in damage.items():
                    total = min(hull, before + hits * volley.damage)
                    after[total] = after.get(total, 0) + so_far * chance
        damage = dict(sorted(after.items()))
    mean = sum((tokens * chance for tokens, chance in damage.items()), Fraction())
    return Odds(damage, damage.get(hull, Fraction()), mean, _volleys_to_destroy(damage, hull))


def _volleys_to_destroy(damage: dict[int, Fraction], hull: int) -> Fraction | None:
    hurts = 1 - damage.get(0, Fraction())
    if not hurts:
        return None
    needed = [Fraction()]
    for left in range(1, hull + 1):
        later = sum(chance * needed[max(0, left - tokens)] for tokens, chance in damage.items() if tokens)
        needed.append((1 + later) / hurts)
    return needed[hull]

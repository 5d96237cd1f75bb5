"""Exact odds of a volley."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from campaign_manager.games.billion_suns.classes import ShipClass, Weapon
from campaign_manager.games.billion_suns.settings import Settings
from campaign_manager.games.billion_suns.state import Battle, Shot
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
        """Whether a die hits or saves, which both take a roll at or under a figure."""
        return face <= needed and not (self.top_fails and face == self.sides)

    def hits(self, faces: Sequence[int]) -> int:
        return sum(self.succeeds(face, self.silhouette) for face in faces)

    def saves_for(self, faces: Sequence[int]) -> int:
        """How many saves those attack dice call for. Without shields none could hold, so none is rolled."""
        return self.hits(faces) if self.shields else 0

    @property
    def lands(self) -> Fraction:
        """The chance that one die hits and is not saved."""
        hit, saved = (
            Fraction(sum(self.succeeds(face, needed) for face in range(1, self.sides + 1)), self.sides)
            for needed in (self.silhouette, self.shields)
        )
        return hit * (1 - saved)


class Odds(Record):
    """The odds of an attack. Damage beyond what destroys the ship is not counted."""

    damage: dict[int, Fraction]
    kill: Fraction
    mean: Fraction
    volleys: Fraction | None  # on average, to destroy it; None if it cannot be hurt


class Exchange(Record):
    """A ship moves into an enemy's auxiliary arc, suffers its passive attack, and fires back if it lives."""

    dies: Fraction
    kills: Fraction


def volley_at(weapon: Weapon, target: ShipClass, settings: Settings) -> Volley:
    damage = weapon.damage if settings.damage == "weapon" else 1
    return Volley(
        weapon.dice, weapon.sides, damage, target.silhouette, target.shields, settings.top_face == "fails"
    )


def volley_of(shot: Shot, battle: Battle, settings: Settings) -> Volley:
    weapon = battle.ships[shot.ship].kind.weapons[shot.weapon]
    return volley_at(weapon, battle.ships[shot.target].kind, settings)


def odds_against(weapons: Sequence[Weapon], target: ShipClass, settings: Settings, taken: int = 0) -> Odds:
    return odds_of(tuple(volley_at(each, target, settings) for each in weapons), target.silhouette - taken)


def best_salvo(attacker: ShipClass, target: ShipClass, settings: Settings) -> list[Weapon]:
    """The weapons that do most together. Two whose ranges do not meet cannot fire at one target."""
    weapons = attacker.weapons.values()
    salvos = ([each for each in weapons if each.reaches(weapon.nearest)] for weapon in weapons)
    return max(salvos, key=lambda salvo: odds_against(salvo, target, settings).mean, default=[])


def exchange(
    attacker: ShipClass, salvo: Sequence[Weapon], target: ShipClass, settings: Settings, taken: int = 0
) -> Exchange:
    """The odds both ways. The target fires back only if its auxiliary covers the salvo's range."""
    nearest = max((each.nearest for each in salvo), default=0)
    farthest = min((each.farthest for each in salvo), default=0)
    guard = target.weapons.get("auxiliary")
    passive = [guard] if guard and guard.reaches(nearest) and guard.reaches(farthest) else []
    dies = odds_against(passive, attacker, settings).kill
    return Exchange(dies, (1 - dies) * odds_against(salvo, target, settings, taken).kill)


@lru_cache(maxsize=4096)
def odds_of(volleys: tuple[Volley, ...], hull: int) -> Odds:
    """The odds of these volleys together, against a ship that `hull` more damage destroys."""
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

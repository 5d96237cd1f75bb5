"""Exact odds of the one roll that decides every fight, and of a run of duels."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import Engagement, Fleet, Galaxy, Troops, World
from campaign_manager.games.common.chances import percent

MOST_A_SIDE = 100  # beyond it exact fractions take too long to wait for


@cache
def one_roll(edge: int) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that d6 + edge beats, ties and loses to a d6."""
    margins = [a + edge - b for a in range(6) for b in range(6)]
    win, tie = Fraction(sum(m > 0 for m in margins), 36), Fraction(margins.count(0), 36)
    return win, tie, 1 - win - tie


@cache
def wins(edge: int, ties: str = "reroll") -> Fraction:
    win, tie, _ = one_roll(edge)
    return win / (1 - tie) if ties == "reroll" else win


@lru_cache(4096)
def invasion(shocks: Sequence[int], defences: Sequence[int], ties: str = "reroll") -> Fraction:
    """The chance that the attackers clear the world. Each side fights in order, and a winner stays on."""
    # ahead[j] is the chance from here, were the j-th defender up next.
    ahead = [Fraction(0)] * len(defences) + [Fraction(1)]
    for shock in reversed(shocks):
        for j in reversed(range(len(defences))):
            chance = wins(shock - defences[j], ties)
            ahead[j] = chance * ahead[j + 1] + (1 - chance) * ahead[j]
    return ahead[0]


@lru_cache(4096)
def _one_duel_each(shocks: Sequence[int], defences: Sequence[int], ties: str) -> Fraction:
    """The same chance, where each attacker fights only once."""
    ahead = [Fraction(0)] * len(defences) + [Fraction(1)]
    for shock in reversed(shocks):
        for j, defence in enumerate(defences):
            chance = wins(shock - defence, ties)
            ahead[j] = chance * ahead[j + 1] + (1 - chance) * ahead[j]
    return ahead[0]


def on_the_ground(galaxy: Galaxy, attackers: Troops, world: World) -> Fraction | None:
    """The chance of winning on the ground, each side sending its best. None for huge armies."""
    defenders = forces.defenders(world)
    if len(attackers) * len(defenders) > MOST_A_SIDE**2:
        return None
    defences, ties = tuple(troop[1] for troop in forces.by_defence(defenders)), galaxy.settings.ties
    now, later = forces.has_shock(galaxy), forces.has_shock(galaxy, later=True)
    once = galaxy.settings.duels == "once"

    def thereafter(troops: Troops, left: tuple[int, ...]) -> Fraction:
        shocks = tuple(forces.strike(t, later) for t in forces.strikers(troops, later))
        return (_one_duel_each if once else invasion)(shocks, left, ties)

    if now == later or not attackers or not defences:
        return thereafter(attackers, defences)
    first, *others = forces.by_shock(attackers)
    chance = wins(first[0] - defences[0], ties)
    after_a_win = tuple(others) if once else attackers
    return chance * thereafter(after_a_win, defences[1:]) + (1 - chance) * thereafter(tuple(others), defences)


def in_space(galaxy: Galaxy, fleet: Fleet, world: str) -> Fraction:
    hostile = galaxy.hostile_fleets(fleet.owner, world)
    edge = forces.battle_points([fleet]) - forces.battle_points(hostile)
    return wins(edge, galaxy.settings.ties) if hostile else Fraction(1)


def of_this_roll(galaxy: Galaxy, engagement: Engagement) -> Fraction:
    """The attacker's chance in the next roll of a space battle."""
    ours, theirs = forces.sides_in_space(galaxy, engagement)
    return wins(ours - theirs, galaxy.settings.ties)


def of_taking(galaxy: Galaxy, fleet: Fleet, world: World) -> Fraction | None:
    """The chance of taking a world. The winner in space is unharmed, so the two chances multiply.

    Where space battles are fought to the end, it counts only the first roll, and is a guide.
    """
    if not fleet.troops:
        return Fraction(0)
    ground = Fraction(1) if falls_freely(galaxy, fleet, world) else on_the_ground(galaxy, fleet.troops, world)
    return None if ground is None else ground * in_space(galaxy, fleet, world.id)


def falls_freely(galaxy: Galaxy, fleet: Fleet, world: World) -> bool:
    return galaxy.settings.capture == "free" and not galaxy.hostile_fleets(fleet.owner, world.id)


def in_words(chance: Fraction | None) -> str:
    if chance is None:
        return "too many troops to work out"
    return f"{percent(chance)} ({chance})" if 1 < chance.denominator < 10**5 else percent(chance)

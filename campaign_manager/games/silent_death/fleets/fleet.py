"""A player's list, as they wrote it. It may be illegal, and is never stripped for that."""

from typing import Annotated

from msgspec import Meta

from campaign_manager.games.common.fleets import AnyFleet
from campaign_manager.games.silent_death.figures import fault_in
from campaign_manager.games.silent_death.pack import Mount, Ship, Weapon
from campaign_manager.journal.records import Record

LOWEST_SKILL, USUAL_SKILL, HIGHEST_SKILL = 1, 5, 10
MOST_OF_A_LINE = 99
MOST_LINES = 200

# A file may hold a skill that the rules forbid, but not a figure that no screen could show.
Skill = Annotated[int, Meta(ge=-999, le=999)]
Points = Annotated[int, Meta(ge=0, le=999_999_999)]


class Line(Record):
    """One ship, or several that are alike in everything."""

    ship: str
    piloting: Skill
    gunnery: Skill
    count: Annotated[int, Meta(ge=1, le=MOST_OF_A_LINE)] = 1
    gunners: Annotated[tuple[Skill, ...], Meta(max_length=99)] = ()
    # What replaces the ship's banned weapons. Empty just removes them; None leaves them in.
    refit: Annotated[tuple[Mount, ...], Meta(max_length=99)] | None = None
    name: str = ""
    pilot: str = ""
    bpv: Points | None = None  # the price that its sender saw. It is compared, never charged.

    @property
    def skills(self) -> tuple[int, ...]:
        return (self.piloting, self.gunnery, *self.gunners)

    @property
    def label(self) -> str:
        return f"{self.ship} “{self.name}”" if self.name else self.ship


class Fleet(AnyFleet, tag="silent-death", kw_only=True):
    house: str = ""
    budget: Points | None = None  # the player's own figure, in place of the pack's
    ships: Annotated[tuple[Line, ...], Meta(max_length=MOST_LINES)] = ()
    # The sender's own rows of the pack, for whoever lacks them.
    ship_figures: Annotated[tuple[Ship, ...], Meta(max_length=2 * MOST_LINES)] = ()
    weapon_figures: Annotated[tuple[Weapon, ...], Meta(max_length=5 * MOST_LINES)] = ()

    def __post_init__(self) -> None:
        if fault := fault_in((*self.ship_figures, *self.weapon_figures)):
            raise ValueError(fault)


def crewed(ship: Ship, skill: int = USUAL_SKILL) -> Line:
    return Line(ship.name, skill, skill, gunners=(skill,) * ship.gunners)


def seat_name(seat: int) -> str:
    """What one of a line's `skills` is called."""
    return ("Piloting", "Gunnery")[seat] if seat < 2 else f"Gunner {seat - 1}"

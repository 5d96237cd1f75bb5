"""The three scenarios and their variants."""

from typing import Literal

from campaign_manager.games.fleet_commander.grid import Size
from campaign_manager.journal.records import Record

ScenarioKey = Literal["battle", "planet-attack", "duel"]

STATIONS = 2  # that Phoebe defends in a Planet Attack
CHOSEN_SQUARES = 2  # the most special squares that a player adds


class Scenario(Record):
    title: str
    points: int  # class points; in a Duel, of reinforcements
    variants: tuple[int, int]
    sizes: tuple[Size, ...]
    set_up: str
    victory: str


SCENARIOS: dict[ScenarioKey, Scenario] = {
    "battle": Scenario(
        "Battle",
        12,
        (12, 12),
        ("5x5",),
        "Add any special squares that you agree on, then deploy.",
        "Bring the enemy down to a third of the class points they fielded.",
    ),
    "planet-attack": Scenario(
        "Planet Attack",
        12,
        (9, 15),
        ("5x5", "5x6", "6x6"),
        "Phoebe puts two stations in its half, off its home row. Amycles then adds up to 2 special squares.",
        "Amycles must dock at both stations. Phoebe must bring Amycles down to a third of its class points.",
    ),
    "duel": Scenario(
        "Duel",
        5,
        (5, 9),
        ("5x5", "5x6", "6x6", "two-4x4"),
        "Each player adds up to two special squares, and deploys only the class-5 ship.",
        "Destroy the enemy's class-5 ship. Losing half of your own ship's hull frees your reinforcements.",
    ),
}


def breaking_point(fielded: int) -> int:
    """The class points at which a fleet is beaten."""
    return fielded // 3


def points_choices(key: ScenarioKey, *also: int) -> list[tuple[str, str]]:
    """The points that a scenario is played at, and any others given, for a drop-down."""
    (least, most), unit = SCENARIOS[key].variants, "to reinforce" if key == "duel" else "class points"
    return [(str(n), f"{n} {unit}") for n in sorted({*range(least, most + 1), *also})]

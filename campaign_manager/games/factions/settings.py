"""The campaign's numbers and rulings. The defaults are the rulebook's."""

from typing import Literal

from campaign_manager.games.common.settings import LARGEST, SettingsGuide
from campaign_manager.journal.records import Record


class Settings(Record):
    answer_hours: int = 48
    immunity_days: int = 14
    light_step: int = 20
    medium_step: int = 15
    heavy_step: int = 10
    slots: int = 8
    ground_bays: int = 2
    credits_a_point: int = 1000
    outpost_ip: int = 50
    control_margin: int = 50
    control_minimum: int = 0
    subjugation_ip: int = 100
    systems_to_open: int = 3
    dice: Literal["floor", "at-least-one"] = "floor"
    halving: Literal["each", "sum"] = "each"
    carried: Literal["fight", "stay-aboard"] = "fight"
    tie: Literal["defender", "stand-off", "reroll"] = "defender"
    silence: Literal["stands", "retreats"] = "stands"
    immunity: Literal["fleet", "faction"] = "fleet"
    carrier_drop: Literal["picked", "highest"] = "picked"
    opposing: Literal["all", "strongest"] = "all"
    ground_carriers: Literal["military", "any"] = "military"
    closed_grids: Literal["warn", "refuse", "ignore"] = "warn"


LABELS = {
    "answer_hours": "Hours to stand or retreat",
    "immunity_days": "Days of immunity after a retreat",
    "light_step": "XP for each d4, light",
    "medium_step": "XP for each d4, medium",
    "heavy_step": "XP for each d4, heavy",
    "slots": "Slots in a fleet",
    "ground_bays": "Bays for a ground unit",
    "credits_a_point": "Credits for a point of Score",
    "outpost_ip": "IP for an outpost",
    "control_margin": "IP margin for control",
    "control_minimum": "Least IP for control",
    "subjugation_ip": "IP for subjugation",
    "systems_to_open": "Systems that open the grids around",
    "dice": "A military ship with little XP",
    "halving": "Commercial Scores are halved",
    "carried": "Carried light ships",
    "tie": "A tied battle",
    "silence": "A defender who does not answer",
    "immunity": "A retreat protects against",
    "carrier_drop": "A retreating carrier drops",
    "opposing": "The IP to beat for control is",
    "ground_carriers": "Ground units travel in",
    "closed_grids": "Entering a grid that is not open",
}

CHOICES = {
    "dice": {"floor": "May roll no die", "at-least-one": "Rolls at least one d4"},
    "halving": {"each": "Ship by ship", "sum": "Once, on their sum"},
    "carried": {"fight": "Join the battle", "stay-aboard": "Stay out of the battle"},
    "tie": {
        "defender": "Goes to the defender",
        "stand-off": "Costs nobody anything",
        "reroll": "Is rolled again",
    },
    "silence": {"stands": "Stands and fights", "retreats": "Retreats"},
    "immunity": {"fleet": "The attacking fleet", "faction": "The attacker's whole faction"},
    "carrier_drop": {"picked": "The Score its owner picks", "highest": "Its highest carried Score"},
    "opposing": {"all": "All other factions' together", "strongest": "The strongest rival's"},
    "ground_carriers": {"military": "Military ships only", "any": "Commercial ships too, at 1 bay"},
    "closed_grids": {"warn": "Allowed with a warning", "refuse": "Refused", "ignore": "Allowed"},
}

_AT_LEAST_ONE = ("light_step", "medium_step", "heavy_step", "slots", "outpost_ip", "control_margin")

GUIDE = SettingsGuide(
    Settings(),
    LABELS,
    CHOICES,
    limits={
        **dict.fromkeys((*_AT_LEAST_ONE, "answer_hours", "systems_to_open"), (1, LARGEST)),
        "immunity_days": (0, 3650),
    },
)

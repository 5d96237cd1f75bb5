"""The rulebook's numbers, and the rulings on which clubs differ."""

from typing import Literal

from campaign_manager.games.common.settings import SettingsGuide
from campaign_manager.journal.records import Record


class Settings(Record, forbid_unknown_fields=True):
    rounds: int = 3
    beacon_credits: int = 5
    sector_credits: int = 5
    control_range: int = 6
    jump_distance: int = 10
    debt_limit: int = 0
    initiative: Literal["each-round", "once"] = "each-round"
    passing: Literal["open", "final"] = "open"
    passive_trigger: Literal["always", "after-moving"] = "always"
    passive_limit: Literal["none", "once"] = "none"
    damage: Literal["weapon", "one"] = "weapon"
    top_face: Literal["literal", "fails"] = "literal"
    repairs: Literal["none", "each-round"] = "none"
    tied_control: Literal["nobody", "split", "all"] = "nobody"
    massless: Literal["never", "alone"] = "never"
    final_tie: Literal["shared", "least-spent"] = "shared"


GUIDE = SettingsGuide(
    Settings(),
    {
        "rounds": "Rounds in a game",
        "beacon_credits": "Credits for a beacon",
        "sector_credits": "Credits for a sector",
        "control_range": "Inches from a beacon that count",
        "jump_distance": "Inches that arrivals keep from beacons",
        "debt_limit": "Deepest debt (0 for no limit)",
        "initiative": "The roll-off",
        "passing": "After passing",
        "passive_trigger": "Passive attacks follow",
        "passive_limit": "A ship's passive attacks",
        "damage": "An unsaved hit gives",
        "top_face": "A die's highest face",
        "repairs": "Between rounds",
        "tied_control": "Tied control",
        "massless": "Mass 0 at a beacon",
        "final_tie": "Level on credits at the end",
    },
    {
        "initiative": {"each-round": "Every round", "once": "Once, for the whole game"},
        "passing": {"open": "A player may still buy", "final": "A player buys no more"},
        "passive_trigger": {"always": "Every activation", "after-moving": "Only a move"},
        "passive_limit": {"none": "Have no limit", "once": "Are one a round"},
        "damage": {"weapon": "The weapon's damage", "one": "One damage"},
        "top_face": {"literal": "Counts like any other", "fails": "Never hits or saves"},
        "repairs": {"none": "Damage stays", "each-round": "Damage is cleared"},
        "tied_control": {
            "nobody": "Nobody scores",
            "split": "Split, rounding down",
            "all": "All score in full",
        },
        "massless": {"never": "Controls nothing", "alone": "Controls it if unopposed"},
        "final_tie": {"shared": "A shared result", "least-spent": "Whoever spent least wins"},
    },
    {
        "rounds": (1, 12),
        "beacon_credits": (0, 100),
        "sector_credits": (0, 100),
        "control_range": (1, 99),
        "jump_distance": (0, 99),
    },
)

"""The club's numbers and rulings. The defaults follow the rulebook, or its likeliest reading."""

from fractions import Fraction
from typing import Literal

from campaign_manager.games.common.settings import SettingsGuide
from campaign_manager.journal.records import Record


class Settings(Record):
    commander_bonus: int = 2
    duel_bonus: Literal["added", "none"] = "added"
    miniatures: Literal["warn", "enforce"] = "warn"
    middle_row: Literal["neither", "both"] = "neither"
    special_odds: Literal["sixth", "third"] = "sixth"
    hole_entry: Literal["destroys", "forbidden"] = "destroys"
    docked_pull: Literal["pulled", "stay"] = "pulled"
    squadron_hazards: Literal["hit", "spared"] = "hit"
    bomb_hits: Literal["all", "enemies"] = "all"

    @property
    def special_chance(self) -> Fraction:
        """On a Black Hole's die."""
        return Fraction(1, 6 if self.special_odds == "sixth" else 3)


GUIDE = SettingsGuide(
    Settings(),
    labels={
        "commander_bonus": "Extra points against a commander",
        "duel_bonus": "Those points in a Duel",
        "miniatures": "More than two class-5 ships",
        "middle_row": "The middle of five rows",
        "special_odds": "Chance of a marker",
        "hole_entry": "Flying in by choice",
        "docked_pull": "Docked ships in line",
        "squadron_hazards": "Mines, bombs and holes",
        "bomb_hits": "A Gamma Bomb hits",
    },
    choices={
        "duel_bonus": {"added": "Go to the reinforcements", "none": "Are not given"},
        "miniatures": {"warn": "Allowed, with a warning", "enforce": "Not allowed"},
        "middle_row": {"neither": "Is in neither half", "both": "Is in both halves"},
        "special_odds": {"sixth": "One in six", "third": "One in three"},
        "hole_entry": {"destroys": "Destroys the ship", "forbidden": "Is not allowed"},
        "docked_pull": {"pulled": "Are pulled too", "stay": "Stay docked"},
        "squadron_hazards": {"hit": "Affect squadrons", "spared": "Spare squadrons"},
        "bomb_hits": {"all": "Friend and enemy", "enemies": "Only enemies"},
    },
    limits={"commander_bonus": (0, 15)},
)

"""The rulebook's numbers, and the rulings on which clubs differ."""

from typing import Annotated, Literal

from campaign_manager.games.common.fixtures.settings import LeagueSettings, RoundsSetting, kit_guide
from campaign_manager.games.common.settings import group

_game = group("The game")
_scoring = group("Scoring")
_jumping = group("Jumping in")
_attacks = group("Attacks")


class Settings(LeagueSettings, forbid_unknown_fields=True):
    rounds: Annotated[int, _game("Rounds in a game", least=1, most=12)] = 3
    beacon_credits: Annotated[int, _scoring("Credits for a beacon", most=100)] = 5
    sector_credits: Annotated[int, _scoring("Credits for a sector", most=100)] = 5
    control_range: Annotated[int, _scoring("Inches from a beacon that count", least=1, most=99)] = 6
    jump_distance: Annotated[int, _jumping("Inches that arrivals keep from beacons", most=99)] = 10
    debt_limit: Annotated[int, _jumping("Deepest debt (0 for no limit)")] = 0
    initiative: Annotated[
        Literal["each-round", "once"], _game("The roll-off", "Every round", "Once, for the whole game")
    ] = "each-round"
    passing: Annotated[
        Literal["open", "final"], _jumping("After passing", "A player may still buy", "A player buys no more")
    ] = "open"
    passive_trigger: Annotated[
        Literal["always", "after-moving"],
        _attacks("Passive attacks follow", "Every activation", "Only a move"),
    ] = "always"
    passive_limit: Annotated[
        Literal["none", "once"], _attacks("A ship's passive attacks", "Have no limit", "Are one a round")
    ] = "none"
    damage: Annotated[
        Literal["weapon", "one"], _attacks("An unsaved hit gives", "The weapon's damage", "One damage")
    ] = "weapon"
    top_face: Annotated[
        Literal["literal", "fails"],
        _attacks("A die's highest face", "Counts like any other", "Never hits or saves"),
    ] = "literal"
    repairs: Annotated[
        Literal["none", "each-round"], _attacks("Between rounds", "Damage stays", "Damage is cleared")
    ] = "none"
    tied_control: Annotated[
        Literal["nobody", "split", "all"],
        _scoring("Tied control", "Nobody scores", "Split, rounding down", "All score in full"),
    ] = "nobody"
    massless: Annotated[
        Literal["never", "alone"],
        _scoring("Mass 0 at a beacon", "Controls nothing", "Controls it if unopposed"),
    ] = "never"
    final_tie: Annotated[
        Literal["shared", "least-spent"],
        _game("Level on credits at the end", "A shared result", "Whoever spent least wins"),
    ] = "shared"
    league_rounds: RoundsSetting = 0  # since `rounds` are those of one game

    @property
    def rounds_field(self) -> str:
        return "league_rounds"


GUIDE = kit_guide(Settings)

"""The game that is played, and how the event is run."""

from typing import Annotated

from campaign_manager.games.common.fixtures.settings import FormatSetting, KitSettings, kit_guide
from campaign_manager.games.common.settings import group

_game = group("The game")


class Settings(KitSettings, forbid_unknown_fields=True):
    played: Annotated[str, _game("The game played")] = ""
    score_name: Annotated[
        str, _game("What a game scores", help="Leave it empty if a result is only a win or a draw.")
    ] = "VP"
    format: FormatSetting = "swiss"


def _faults(settings: Settings) -> list[str]:
    texts = (("The game's name", settings.played, 80), ("The score's name", settings.score_name, 20))
    return [
        f"{what} must be one line of up to {longest} letters."
        for what, text, longest in texts
        if len(text) > longest or not text.isprintable()
    ]


GUIDE = kit_guide(Settings, _faults)

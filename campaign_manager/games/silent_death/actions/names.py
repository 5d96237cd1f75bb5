"""The types of the fields that name something of the league's, beside `PlayerName`."""

from typing import Annotated

from campaign_manager.games.common.references import Names

BattleCode = Annotated[str, Names("battle")]
DrawId = Annotated[str, Names("draw")]  # left empty, it is the player's oldest

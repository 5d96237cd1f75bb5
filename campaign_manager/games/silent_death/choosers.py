"""Whose choice each action is, where it names only a battle."""

from collections.abc import Sequence
from typing import Any

from campaign_manager.games.common.choosers import Choosers
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League


def _defender(league: League, action: Any) -> Sequence[str]:
    battle = league.battles.get(action.battle)
    return (battle.defender,) if battle else ()


def _either_lead(league: League, action: do.Accept) -> Sequence[str]:
    """If the two were entered the wrong way round, both still agreed to fight."""
    battle = league.battles.get(action.battle)
    return (battle.defender, battle.challenger) if battle else ()


def _terrain_chooser(league: League, action: Any) -> Sequence[str]:
    battle = league.battles.get(action.battle)
    return (battle.terrain_chooser,) if battle and battle.terrain_chooser else ()


CHOOSERS = Choosers[League](
    {
        do.Accept: _either_lead,
        do.Decline: _defender,
        do.ChooseEdges: _defender,
        do.ChooseTerrain: _terrain_chooser,
        do.RollTwice: _terrain_chooser,
    },
    lambda league, player: league.name_of(player) if player in league.players else "somebody else",
)

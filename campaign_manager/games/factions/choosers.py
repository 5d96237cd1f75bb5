"""Which faction's choice each action is, where it names only a battle or a system."""

from collections.abc import Callable, Sequence
from typing import Any

from campaign_manager.games.common.choosers import Choosers
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.influence import controller
from campaign_manager.games.factions.state import Battle, Galaxy, Side


def _in_battle(side_of: Callable[[Battle, Any], Side | None]) -> Callable[[Galaxy, Any], Sequence[str]]:
    def role(galaxy: Galaxy, action: Any) -> Sequence[str]:
        battle = galaxy.battles.get(action.battle)
        side = side_of(battle, action) if battle else None
        return (side.faction,) if side else ()

    return role


def _besieger(galaxy: Galaxy, action: do.Subjugate | do.LiftSiege) -> Sequence[str]:
    siege = galaxy.sieges.get(action.system)
    return (siege.faction,) if siege else ()


def _controller(galaxy: Galaxy, action: do.Deny) -> Sequence[str]:
    system = galaxy.systems.get(action.system)
    holder = controller(galaxy, system) if system else ""
    return (holder,) if holder else ()


def _picker_of_losses(galaxy: Galaxy, action: do.DropLosses) -> Sequence[str]:
    """A loser with one item or none has nothing to pick, so the drop stands whoever lost."""
    battle = galaxy.battles.get(action.battle)
    if not (battle and battle.loser and battle.winner and (fleet := galaxy.fleets.get(battle.loser.fleet))):
        return ()
    return (fleet.faction,) if len(galaxy.cargo(fleet)) > 1 else (fleet.faction, battle.winner.faction)


_DEFENDER = _in_battle(lambda battle, action: battle.sides[1])

CHOOSERS = Choosers[Galaxy](
    {
        do.Stand: _DEFENDER,
        do.Retreat: _DEFENDER,
        do.PostLog: _in_battle(lambda battle, action: battle.sides[action.side == "defender"]),
        do.DropLosses: _picker_of_losses,
        do.Aftermath: _in_battle(lambda battle, action: battle.loser),
        do.PassSalvage: _in_battle(lambda battle, action: battle.holds_the_field),
        do.Deny: _controller,
        do.Subjugate: _besieger,
        do.LiftSiege: _besieger,
    },
    lambda galaxy, faction: galaxy.name_of(faction) or "another faction",
)

"""Who may see a fleet. Whatever shows fleets to anyone but the scorekeeper asks here.

A viewer is a player's id, or `ANYONE` for a page, a chat, a projector or a sheet that two players share.
"""

from msgspec.structs import replace

from campaign_manager.games.common.access import ANYONE
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import Battle, FleetList, League, Player
from campaign_manager.journal.records import Action

HIDDEN = "Each fleet is hidden until its battle has been played."


def may_see_latest(league: League, owner: str, viewer: str = ANYONE) -> bool:
    """Whether the viewer may know what the owner would fly next: its name, its ships or its total.

    Having been flown before does not free a list, since that it is still the latest is the secret.
    """
    return not league.settings.hide_fleets or league.finished or viewer == owner


def visible_list(league: League, battle: Battle, owner: str, viewer: str = ANYONE) -> FleetList | None:
    """The owner's list for that battle, if the viewer may see it. A walkover shows nobody's ships."""
    fought = battle.outcome is not None and battle.outcome.ending == "fought"
    return league.list_for(battle, owner) if fought or may_see_latest(league, owner, viewer) else None


def visible_fleet(
    league: League, owner: Player, viewer: str = ANYONE
) -> tuple[FleetList | None, Battle | None]:
    """The owner's latest fleet or, where that is hidden, the last one flown and the battle that showed it."""
    if may_see_latest(league, owner.id, viewer):
        return owner.fleet, None
    for battle in sorted(owner.battles, key=lambda each: (each.moved_week, each.moved_at), reverse=True):
        if fleet := visible_list(league, battle, owner.id, viewer):
            return fleet, battle
    return None, None


def may_read(league: League, action: Action, viewer: str = ANYONE) -> bool:
    """Whether the viewer may read a stored action's line of the history, which names its fleet."""
    if isinstance(action, do.AddShips) and action.player:
        return may_see_latest(league, action.player, viewer)
    return not isinstance(action, do.HandIn | do.UseFleet) or may_see_latest(league, action.player, viewer)


def keep_secrets(earlier: League, today: League) -> League:
    """A look back at a week from before the setting was on would show lists that are still to be flown."""
    if today.settings.hide_fleets and not today.finished:
        return replace(earlier, settings=replace(earlier.settings, hide_fleets=True))
    return earlier

"""What an empire may do and see from a phone. The map is public, and only sealed orders are secret."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import secrecy, waiting
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views.choices import secret_orders
from campaign_manager.games.common.access import Access, Permit, as_named
from campaign_manager.games.common.members import SetDetails


def _engaged(galaxy: Galaxy, action: Any) -> list[str]:
    """The empire whose order is being carried out."""
    return [galaxy.engagement.empire] if galaxy.engagement else []


def _in_space(galaxy: Galaxy, action: do.SpaceBattle) -> list[str]:
    if not galaxy.engagement or action.dice != (None, None):
        return []
    return [fleet.owner for fleet in galaxy.fleets_at(galaxy.engagement.world)]


def _homeless(galaxy: Galaxy, action: do.ChooseHome) -> list[str]:
    """Choosing again would roll the home's type again."""
    return [] if galaxy.has_troops(action.player) else [action.player]


def _exploring(galaxy: Galaxy, action: do.Discover) -> list[str]:
    return [action.player] if action.dice == (None, None, None) else []


def _order(senders: Callable[[Galaxy, Any], Any]) -> Permit[Galaxy]:
    return Permit(senders, previewed_on=lambda galaxy, order: secrecy.as_if_open(galaxy, order.player))


_player = as_named("player")
_OWN = (
    do.PlaceBug,
    do.Convert,
    do.BuildShips,
    do.Recruit,
    do.Ready,
    do.Transfer,
    do.Embark,
    do.Send,
    do.PlayOn,
)
_ORDERS = (do.Promote, do.Trade, do.Imperial, do.Move, do.Attack, do.Pass)
# These take typed dice, or make both sides' choices, so they are for a deputy at the table.
_DEPUTYS = (do.Breed, do.Swarm, do.Income, do.Initiative, do.Reveal, do.CarryOut, do.Score)
_DEPUTYS_BATTLES = (do.Duel, do.FightOn, do.SpaceResult)

ACCESS = Access[Galaxy](
    permits={
        **dict.fromkeys(_OWN, Permit(_player)),
        **dict.fromkeys(_ORDERS, _order(_player)),
        **dict.fromkeys((do.Merge, do.Land, do.Finish), Permit(_engaged)),
        **dict.fromkeys((*_DEPUTYS, *_DEPUTYS_BATTLES), Permit()),
        do.Discover: _order(_exploring),
        do.ChooseHome: Permit(_homeless, deputy_fields=("d6",)),
        do.SpaceBattle: Permit(_in_space),
        do.TakeDamage: Permit(lambda galaxy, action: waiting.awaited(galaxy)),
    },
    public=("standings", "progress", "ledger", "worlds", "fleets", "turns", "rules"),
    filtered={"orders": secret_orders},
    may_read=lambda galaxy, action, viewer: not isinstance(action, SetDetails),
)

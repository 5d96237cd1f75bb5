"""Sealed orders: how one is kept, tried out and put into words. Nothing else reads one before the reveal."""

from typing import get_args

from msgspec.structs import asdict, replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.state import Galaxy, Order
from campaign_manager.games.bellum_astralis.waiting import is_sealing
from campaign_manager.journal.records import kind_of

_KINDS: dict[str, type[do.AnyOrder]] = {kind_of(kind): kind for kind in get_args(do.AnyOrder)}
_WORDS = {
    "discover": "Discover, from {world}",
    "infrastructure": "Infrastructure, on {world}",
    "trade": "Trade, between {world} and {other}",
    "imperial": "Imperial",
    "move": "Move {fleet} to {world}",
    "attack": "Attack {world} with {fleet}",
    "pass": "Pass",
}


def sealed(action: do.AnyOrder) -> Order:
    return Order(kind_of(action), **{key: value for key, value in asdict(action).items() if key != "player"})


def opened(order: Order, empire: str) -> do.AnyOrder:
    kind = _KINDS[order.kind]
    return kind(
        empire, **{key: value for key, value in asdict(order).items() if key in kind.__struct_fields__}
    )


def as_if_open(galaxy: Galaxy, empire: str) -> Galaxy:
    """The galaxy on which to preview an empire's order, so that a secret one shows its odds too."""
    if not is_sealing(galaxy):
        return galaxy
    trial = galaxy.copy()
    trial.settings, trial.sealed, trial.waiting = replace(galaxy.settings, orders="open"), {}, (empire,)
    return trial


def in_words(galaxy: Galaxy, order: Order) -> str:
    world, other = (
        galaxy.worlds[key].name if key in galaxy.worlds else "a world that is gone"
        for key in (order.world, order.other)
    )
    fleet = galaxy.fleets[order.fleet].name if order.fleet in galaxy.fleets else "a fleet that is gone"
    return _WORDS[order.kind].format(world=world, other=other, fleet=fleet)


def why_not_rewind(galaxy: Galaxy) -> str:
    """A rewind rehearses on a copy, where the sealed orders could be revealed without a trace."""
    if galaxy.sealed and not galaxy.revealed:
        return "Some orders are sealed, and a rewind could show them. Rewind once they are revealed."
    return ""

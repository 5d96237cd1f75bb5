"""What an empire may choose now, and what the game is waiting for, for the window and for phones."""

from collections.abc import Iterator
from typing import Literal

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import forces, secrecy, waiting
from campaign_manager.games.bellum_astralis.rules import RULES
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.common.dispatch import try_out
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Record

ORDERS = {
    "discover": "Discover",
    "infrastructure": "Infrastructure",
    "trade": "Trade",
    "imperial": "Imperial",
    "move": "Move",
    "attack": "Attack",
}
_NONE_OPEN = {
    "discover": "Each of its worlds has all the routes that it can have.",
    "infrastructure": "It has no world that it can promote, or cannot pay for it.",
    "trade": "It has no two worlds that a new trade route could join.",
    "move": "None of its fleets can move.",
    "attack": "None of its fleets has anything to attack.",
}
_CHOOSING = {
    "setup": "a world",
    "income": "whether to convert food",
    "production": "what to build",
    "orders": "an order",
    "damage": "which ships to lose",
    "ground": "a troop for the next duel",
    "landing": "which troops land",
    "settling": "which troops settle",
    "regroup": "whether to merge fleets",
}


class OrderRow(Record):
    player: str
    status: Literal["waiting", "sealed", "revealed"]
    order: str
    player_id: str


def secret_orders(galaxy: Galaxy, viewer: str = "") -> list[OrderRow]:
    """This turn's secret orders. Until the reveal, only the viewer's own has its words."""
    rows = []
    for empire in galaxy.order if waiting.is_sealing(galaxy) or galaxy.revealed else ():
        name, order = galaxy.empires[empire].name, galaxy.sealed.get(empire)
        if order:
            words = secrecy.in_words(galaxy, order) if galaxy.revealed or empire == viewer else ""
            rows.append(OrderRow(name, "revealed" if galaxy.revealed else "sealed", words, empire))
        elif empire in galaxy.waiting:
            rows.append(OrderRow(name, "waiting", "", empire))
    return rows


def orders_open(galaxy: Galaxy, empire: str, kind: str) -> Iterator[tuple[do.AnyOrder, Decision]]:
    """Each order of that kind which the empire may give now, with what it would do."""
    trial = secrecy.as_if_open(galaxy, empire)
    for order in _candidates(galaxy, empire, kind):
        if (decision := try_out(RULES, trial, order)).possible:
            yield order, decision


def why_no_order(galaxy: Galaxy, empire: str, kind: str) -> str:
    if next(orders_open(galaxy, empire, kind), None):
        return ""
    if kind in ("move", "attack"):
        return _NONE_OPEN[kind] if galaxy.fleets_of(empire) else "This empire has no fleet."
    return (
        _NONE_OPEN.get(kind, "It is not its turn.")
        if galaxy.worlds_of(empire)
        else "This empire holds no world."
    )


def places_for(galaxy: Galaxy, empire: str, *, troops: bool) -> list[tuple[str, str]]:
    """The id and the name of each fleet or world that can take new troops, or new ships."""
    fleets = [(f.id, f.name) for f in galaxy.fleets_of(empire) if forces.can_be_supplied(galaxy, f)]
    if troops:
        return [*sorted(((w.id, w.name) for w in galaxy.worlds_of(empire)), key=lambda w: w[1]), *fleets]
    return [*fleets, *((w.id, f"A new fleet at {w.name}") for w in forces.shipyards(galaxy, empire))]


def waiting_for(galaxy: Galaxy) -> str:
    """A sentence that names who has a choice to make, or nothing."""
    if not (names := [galaxy.empires[empire].name for empire in waiting.awaited(galaxy)]):
        return ""
    what = _CHOOSING[galaxy.engagement.stage if galaxy.engagement else galaxy.phase]
    return f"{listed(names)} must choose {what}."


def _candidates(galaxy: Galaxy, empire: str, kind: str) -> Iterator[do.AnyOrder]:
    worlds = galaxy.worlds_of(empire)
    if kind == "imperial":
        yield do.Imperial(empire)
    elif kind in ("discover", "infrastructure"):
        yield from ((do.Discover if kind == "discover" else do.Promote)(empire, w.id) for w in worlds)
    elif kind == "trade":
        for world in worlds:
            others = worlds if galaxy.settings.trade_ends == "any" else galaxy.neighbours(world.id)
            yield from (
                do.Trade(empire, world.id, o.id) for o in others if o.owner == empire and world.id < o.id
            )
    else:
        for fleet in galaxy.fleets_of(empire):
            reach = forces.allowance(galaxy.settings, fleet) if kind == "move" else 1
            near = (key for key, path in forces.paths(galaxy, fleet).items() if len(path) <= reach)
            yield from ((do.Move if kind == "move" else do.Attack)(empire, fleet.id, key) for key in near)

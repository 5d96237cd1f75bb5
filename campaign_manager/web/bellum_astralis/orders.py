"""Giving or sealing an empire's one order on a phone. Only those that it may give are offered."""

from collections import defaultdict

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import odds, secrecy, waiting
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import choices
from campaign_manager.games.common.chances import percent
from campaign_manager.web.bellum_astralis import units
from campaign_manager.web.parts import Card, Field, Form
from campaign_manager.web.plug import Visit


def cards(visit: Visit[Galaxy]) -> list[Card]:
    galaxy, me = visit.state, visit.player
    secret = "Nobody sees it until all are revealed." if waiting.is_sealing(galaxy) else ""
    loading = units.loading_forms(galaxy, me)
    return [
        Card(f"order {galaxy.turn}", "Give your order", [secret], forms=_forms(galaxy, me)),
        *([Card(f"load {galaxy.turn}", "Before it, for free", forms=loading)] if loading else []),
    ]


def sealed_cards(visit: Visit[Galaxy]) -> list[Card]:
    """A deputy who acts for an empire is not shown its order."""
    galaxy, me = visit.state, visit.player
    if galaxy.revealed or me not in galaxy.sealed or me != visit.viewer:
        return []
    words, lines = secrecy.in_words(galaxy, galaxy.sealed[me]), ["Until the reveal, you may seal another."]
    return [Card(f"sealed {galaxy.turn}", words, lines, forms=_forms(galaxy, me))]


def _forms(galaxy: Galaxy, me: str) -> list[Form]:
    words, forms = "Seal the order" if waiting.is_sealing(galaxy) else "Give the order", []
    for kind, title in choices.ORDERS.items():
        alike = defaultdict[str, list[do.AnyOrder]](list)
        for order, _ in choices.orders_open(galaxy, me, kind):
            alike[_title(galaxy, order, title)].append(order)
        forms += [Form(words, _fields(galaxy, each), each[0], fold=fold) for fold, each in alike.items()]
    return [*forms, Form(words, [], do.Pass(me), fold="Pass")]


def _title(galaxy: Galaxy, order: do.AnyOrder, title: str) -> str:
    """Orders that share a title differ in one world only, and so share a form."""
    if isinstance(order, do.Move | do.Attack):
        return f"{title}{' with' * isinstance(order, do.Attack)} {galaxy.fleets[order.fleet].name}"
    return f"{title} from {galaxy.worlds[order.world].name}" if isinstance(order, do.Trade) else title


def _fields(galaxy: Galaxy, orders: list[do.AnyOrder]) -> list[Field]:
    key = "other" if isinstance(orders[0], do.Trade) else "world"
    worlds = [(getattr(order, key), order) for order in orders if hasattr(order, key)]
    options = [(world, f"{galaxy.worlds[world].name}{_outlook(galaxy, order)}") for world, order in worlds]
    if not options:
        return []
    label = {do.Discover: "From", do.Promote: "Promote", do.Attack: "Target"}.get(type(orders[0]), "To")
    pick = Field("list" if len(options) > 8 else "choice", (key,), label, options, required=True)
    naming = Field("text", ("name",), "Its name (optional)")
    return [pick, naming] if isinstance(orders[0], do.Discover) else [pick]


def _outlook(galaxy: Galaxy, order: do.AnyOrder) -> str:
    if isinstance(order, do.Promote):
        return f", {galaxy.worlds[order.world].kind}"
    if not isinstance(order, do.Attack):
        return ""
    fleet, world = galaxy.fleets[order.fleet], galaxy.worlds[order.world]
    in_space = galaxy.hostile_fleets(fleet.owner, world.id)
    if in_space and (galaxy.settings.space_rounds != "one" or not fleet.troops or world.owner == fleet.owner):
        return f": {percent(odds.in_space(galaxy, fleet, world.id))} to win a roll in space"
    chance = odds.of_taking(galaxy, fleet, world)
    return "" if chance is None else f": {percent(chance)} to take it"

"""Secret orders: each is sealed, all are revealed together, and then they are carried out in turn order."""

from contextlib import suppress

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis import forces, secrecy
from campaign_manager.games.bellum_astralis.rules.orders import ORDERS
from campaign_manager.games.bellum_astralis.rules.play import Play, check_count
from campaign_manager.games.bellum_astralis.state import Galaxy, Order
from campaign_manager.games.bellum_astralis.waiting import is_sealing
from campaign_manager.games.common.words import listed, normalised
from campaign_manager.journal.decision import Decision, Impossible, Unrolled


def give_order(play: Play, action: do.AnyOrder) -> None:
    """Carries out an open order, or seals a secret one."""
    galaxy, who = play.galaxy, play.name(action.player)
    if galaxy.revealed:
        raise Impossible("This turn's orders have been revealed, so none can be given or changed.")
    if not is_sealing(galaxy):
        ORDERS[type(action)](play, action)
        return
    is_change = action.player in galaxy.sealed and galaxy.empires[action.player].status == "playing"
    if action.player not in galaxy.waiting and not is_change:
        raise Impossible(f"{who} has no order left this turn.", "player")
    for face in action.dice if isinstance(action, do.Discover) else ():
        check_count(1 if face is None else face, "A d6", "dice", 1, 6)
    _try(play, secrecy.as_if_open(galaxy, action.player), action)
    # These words reach History, Undo and every page, so they must be the same for any order.
    play.say(f"{who} {'changes its sealed order' if is_change else 'seals an order'}")
    play.put(did.Sealed(action.player, galaxy.turn, secrecy.sealed(action)), did.Served(action.player))


def reveal(play: Play, action: do.Reveal) -> None:
    galaxy = play.galaxy
    play.during("Revealing the orders", "orders")
    if not is_sealing(galaxy):
        raise Impossible("There are no sealed orders to reveal.")
    if galaxy.waiting:
        raise Impossible(f"{listed(map(play.name, galaxy.waiting))} must seal an order first.")
    play.say("The orders are revealed")
    in_turn = tuple(e for e in galaxy.order if e in galaxy.sealed and galaxy.empires[e].status == "playing")
    # A preview is a decision too, so this one tells no order. Each is told when it is carried out.
    play.tell(f"They are carried out in turn order: {', '.join(map(play.name, in_turn))}.")
    play.put(did.Revealed(), did.Advanced(galaxy.turn, "orders", in_turn))


def carry_out(play: Play, action: do.CarryOut) -> None:
    galaxy = play.galaxy
    play.during("Carrying out an order", "orders")
    if not galaxy.revealed:
        raise Impossible("There is no revealed order to carry out.")
    empire = galaxy.waiting[0]
    try:
        order = _as_things_stand(galaxy, empire, galaxy.sealed[empire])
        _try(play, galaxy, order)
    except Impossible as why:
        play.say(f"{play.name(empire)}'s order comes to nothing")
        play.tell(f"It was: {secrecy.in_words(galaxy, galaxy.sealed[empire])}. {why}")
        play.put(did.Served(empire))
    else:
        ORDERS[type(order)](play, order)


def _try(play: Play, galaxy: Galaxy, order: do.AnyOrder) -> None:
    """Raises Impossible if the order could not be given openly. It rolls and tells nothing."""
    with suppress(Unrolled):
        ORDERS[type(order)](Play(galaxy, Decision("trial", play.decision.at)), order)


def _as_things_stand(galaxy: Galaxy, empire: str, order: Order) -> do.AnyOrder:
    """The order, fitted to what earlier orders have done since it was sealed."""
    if order.fleet and order.fleet not in galaxy.fleets:
        raise Impossible("Its fleet has been lost.")
    if any(key and key not in galaxy.worlds for key in (order.world, order.other)):
        raise Impossible("Its world is no longer on the map.")
    if normalised(order.name) in {normalised(world.name) for world in galaxy.worlds.values()}:
        order = replace(order, name="")
    if order.kind == "move":
        fleet = galaxy.fleets[order.fleet]
        reach, open_ways = forces.allowance(galaxy.settings, fleet), forces.paths(galaxy, fleet)
        direct = forces.paths(galaxy, fleet, past_hostiles=True).get(order.world, ())
        reached = [step for step in direct if step in open_ways and len(open_ways[step]) <= reach]
        order = replace(order, world=reached[-1] if reached else order.world)
    return secrecy.opened(order, empire)

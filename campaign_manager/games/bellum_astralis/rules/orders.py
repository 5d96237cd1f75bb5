"""The six orders, one an empire and turn."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting, economy, forces, odds
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis.lookup import fresh_name
from campaign_manager.games.bellum_astralis.rules.edits import check_room
from campaign_manager.games.bellum_astralis.rules.ground import invade
from campaign_manager.games.bellum_astralis.rules.play import Play
from campaign_manager.games.bellum_astralis.state import KINDS, Engagement, Kind, Purse, World, link
from campaign_manager.games.common.words import counted, listed, signed
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Action


def discover(play: Play, action: do.Discover) -> None:
    galaxy, who = play.galaxy, _ordering(play, action.player)
    parent = play.own_world(action.player, action.world)
    check_room(play, parent)
    name = fresh_name(
        galaxy.worlds, action.name.strip() or charting.unused_name(galaxy), "world", play.decision
    )
    play.say(f"{who} discovers {name}, beside {parent.name}")
    kind: Kind = play.roll_kind(action.dice[0])[0] if play.settings.discovery == "rolled" else "agricultural"
    bugs = play.d6("bugs found", action.dice[2]) if play.d6("infestation", action.dice[1]) == 1 else 0
    world = World(play.decision.new_id("world"), name, *charting.free_place(galaxy, parent.id), kind)
    play.put(did.Charted(world), did.Routed(link(parent.id, world.id)))
    found = f"infested with {counted(bugs, 'bug')}" if bugs else "free of bugs"
    play.tell(f"It is {forces.a_kind(kind)}, {found}.")
    if bugs:
        play.infest(world.id, bugs)
    elif play.settings.settling == "at-once":
        play.put(did.Engaged(Engagement("settling", world.id, parent.id, action.player)))


def promote(play: Play, action: do.Promote) -> None:
    galaxy, who = play.galaxy, _ordering(play, action.player)
    world = play.own_world(action.player, action.world)
    if world.kind == "core":
        raise Impossible(f"{world.name} is a core world already.", "world")
    kind = KINDS[KINDS.index(world.kind) + 1]
    play.say(f"{who} makes {world.name} {forces.a_kind(kind)}")
    play.pay(action.player, f"Promoted {world.name}", play.settings.promotion_cost)
    play.put(did.Charted(replace(world, kind=kind)))
    gain = forces.worth(play.settings, kind) - forces.worth(play.settings, world.kind)
    play.tell(f"{signed(gain)} VP each time that worlds are scored.")
    if world.kind == "agricultural" and all(w.kind != world.kind for w in galaxy.worlds_of(action.player)):
        play.tell(f"It was {who}'s last farm, so no more food is grown.")


def trade(play: Play, action: do.Trade) -> None:
    galaxy, who, ends = play.galaxy, _ordering(play, action.player), link(action.world, action.other)
    a, b = play.own_world(action.player, action.world), play.own_world(action.player, action.other, "other")
    if a is b:
        raise Impossible("A trade route joins two different worlds.", "other")
    if play.settings.trade_ends == "adjacent" and b.id not in galaxy.routes[a.id]:
        raise Impossible(f"No route joins {a.name} to {b.name}, and trade follows one.", "other")
    if ends in galaxy.trade[action.player]:
        raise Impossible(f"{who} trades between {a.name} and {b.name} already.", "other")
    play.say(f"{who} opens trade between {a.name} and {b.name}")
    play.put(did.Traded(action.player, ends))
    length = counted(economy.route_lengths(galaxy)[action.player], "link")
    scores = action.player in economy.route_holders(galaxy)
    play.tell(
        f"Its longest route has {length}, {'and scores' if scores else 'too few to score'} as the longest."
    )


def imperial(play: Play, action: do.Imperial) -> None:
    play.say(f"{_ordering(play, action.player)} gives the Imperial order")
    play.book(action.player, "Imperial order", Purse(vp=play.settings.imperial_vp))
    play.tell(f"+{play.settings.imperial_vp} VP, once.")


def give_none(play: Play, action: do.Pass) -> None:
    play.say(f"{_ordering(play, action.player)} passes")


def move(play: Play, action: do.Move) -> None:
    galaxy, _ = play.galaxy, _ordering(play, action.player)
    fleet, world = play.own_fleet(action.player, action.fleet), galaxy.worlds[action.world]
    reach, path = forces.allowance(play.settings, fleet), forces.paths(galaxy, fleet).get(world.id)
    if path is None or len(path) > reach:
        direct = forces.paths(galaxy, fleet, past_hostiles=True).get(world.id)
        if direct is None:
            raise Impossible(f"No routes lead to {world.name}.", "world")
        if len(direct) <= reach:
            raise Impossible(
                f"A hostile fleet bars the way to {world.name}: {fleet.name} must stop at it.", "world"
            )
        raise Impossible(
            f"{world.name} is {len(direct)} routes away, and {fleet.name} moves {reach}.", "world"
        )
    friends = [other.name for other in forces.partners(galaxy, replace(fleet, at=world.id))]
    if not path and not friends:
        raise Impossible(f"{fleet.name} is at {world.name} already.", "world")
    play.say(f"{fleet.name} {'moves to' if path else 'regroups at'} {world.name}")
    play.muster(replace(fleet, at=world.id))
    play.put(*(did.Travelled(fleet.owner, a, b) for a, b in zip((fleet.at, *path), path, strict=False)))
    if len(path) > 1:
        play.tell(f"By way of {listed(galaxy.worlds[step].name for step in path[:-1])}.")
    if world.owner != fleet.owner:
        play.tell("It stays in orbit: only an Attack lands troops.")
    if friends:
        play.tell(f"It may merge or exchange units with {listed(friends)}.")
        play.put(did.Engaged(Engagement("regroup", world.id, fleet.at, fleet.owner, fleet.id)))


def attack(play: Play, action: do.Attack) -> None:
    galaxy, who = play.galaxy, _ordering(play, action.player)
    fleet, world = play.own_fleet(action.player, action.fleet), galaxy.worlds[action.world]
    hostile = galaxy.hostile_fleets(fleet.owner, world.id)
    if world.id != fleet.at and not forces.attack_range(play.settings):
        raise Impossible(f"By this game's settings, {fleet.name} must move to {world.name} first.", "world")
    if world.id != fleet.at and world.id not in galaxy.routes[fleet.at]:
        raise Impossible(f"{world.name} is over one route from {fleet.name}. Move closer first.", "world")
    if not hostile and world.owner == fleet.owner:
        raise Impossible(f"{world.name} is {who}'s own, and no hostile fleet is there.", "world")
    if not hostile and not fleet.troops:
        raise Impossible(f"{fleet.name} carries no troops to take {world.name} with.", "fleet")
    play.say(f"{fleet.name} attacks {world.name}")
    drawn_out = bool(hostile) and play.settings.space_rounds == "to-the-end"
    if hostile:
        points = f"{forces.battle_points([fleet])} BP against {forces.battle_points(hostile)}"
        chance = odds.in_words(odds.in_space(galaxy, fleet, world.id))
        play.tell(f"In space, {points}: {chance} to win{' the first roll' if drawn_out else ''}.")
    if fleet.troops and world.owner != fleet.owner and forces.defenders(world):
        held = counted(world.bugs, "bug") if world.bugs else forces.troops_in_words(world.troops)
        chance = odds.in_words(odds.of_taking(galaxy, fleet, world))
        aim = "win both battles and take the world" if hostile else "take the world"
        if drawn_out:
            chance = odds.in_words(odds.on_the_ground(galaxy, fleet.troops, world))
            aim = "take the world, if they all land"
        play.tell(f"{forces.troops_in_words(fleet.troops)} against {held}: {chance} to {aim}.")
    elif not hostile:
        play.tell("Nobody defends it: leave troops there, and it is yours.")
    play.muster(replace(fleet, at=world.id))
    if fleet.at != world.id:
        play.put(did.Travelled(fleet.owner, fleet.at, world.id))
    engagement = Engagement("space", world.id, fleet.at, fleet.owner, fleet.id)
    if hostile:
        play.put(did.Engaged(engagement))
    else:
        invade(play, engagement, unopposed=odds.falls_freely(galaxy, fleet, world))


def _ordering(play: Play, empire: str) -> str:
    play.during("An order", "orders")
    waiting, name = play.galaxy.waiting, play.name(empire)
    if empire not in waiting:
        raise Impossible(f"{name} has no order left this turn.", "player")
    if empire != waiting[0]:
        raise Impossible(f"{play.name(waiting[0])} gives an order before {name}.", "player")
    play.put(did.Served(empire))
    return name


ORDERS: dict[type[Action], Callable[[Play, Any], None]] = {
    do.Discover: discover,
    do.Promote: promote,
    do.Trade: trade,
    do.Imperial: imperial,
    do.Move: move,
    do.Attack: attack,
    do.Pass: give_none,
}

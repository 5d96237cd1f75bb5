"""Drawing the map and setting forces by hand: freely before the game, and with a reason during it."""

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting, economy, forces
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis.lookup import fresh_name
from campaign_manager.games.bellum_astralis.rules.play import Play, Unchanged, check_count, check_troops
from campaign_manager.games.bellum_astralis.state import Purse, World, link, ranked
from campaign_manager.journal.decision import Impossible

MOST_WORLDS = 1000
_FARTHEST = 100_000
_NEAREST = 20


def add_world(play: Play, action: do.AddWorld) -> None:
    galaxy = play.galaxy
    check_count(len(galaxy.worlds) + 1, "The number of worlds", "", 1, MOST_WORLDS)
    name = fresh_name(
        galaxy.worlds, action.name.strip() or charting.unused_name(galaxy), "world", play.decision
    )
    beside = action.other or next(reversed(galaxy.worlds), "")
    place = action.place or (charting.free_place(galaxy, beside) if beside else (0, 0))
    _check_place(play, place)
    world = World(play.decision.new_id("world"), name, *place, action.kind)
    play.put(did.Charted(world))
    if action.other:
        _route(play, world, galaxy.worlds[action.other])
    _edit(play, f"{name} is drawn, {forces.a_kind(action.kind)}", action.reason)


def place_world(play: Play, action: do.PlaceWorld) -> None:
    world = play.galaxy.worlds[action.world]
    _check_place(play, action.place, world.id)
    play.say(f"{world.name} is moved on the drawing")
    play.put(did.Charted(replace(world, x=action.place[0], y=action.place[1])))


def edit_world(play: Play, action: do.EditWorld) -> None:
    galaxy, old = play.galaxy, play.galaxy.worlds[action.world]
    name = (
        old.name
        if action.name is None
        else fresh_name(galaxy.worlds, action.name, "world", play.decision, old.id)
    )
    owner = old.owner if action.player is None else action.player
    troops = ranked((old.troops if owner else ()) if action.troops is None else action.troops)
    bugs = old.bugs if action.bugs is None else action.bugs
    check_troops(troops)
    check_count(bugs, "The number of bugs", "bugs")
    if troops and not owner:
        raise Impossible("Say whose troops they are.", "player")
    if action.player and not troops:
        raise Impossible(f"{play.name(owner)} needs a troop there to control it.", "troops")
    if troops and bugs:
        raise Impossible("A world holds troops or bugs, never both.", "bugs")
    play.put(did.Charted(replace(old, name=name, kind=action.kind or old.kind)))
    play.garrison(old.id, owner, troops)
    play.infest(old.id, bugs)
    new = galaxy.worlds[old.id]
    if new == old:
        raise Unchanged
    if new == replace(old, name=name):
        play.say(f"{old.name} is renamed {name}")
        return
    play.tell(f"Was {_in_words(play, old)}. Now {_in_words(play, new)}.")
    _edit(play, f"{name} is changed", action.reason)


def remove_world(play: Play, action: do.RemoveWorld) -> None:
    world = play.galaxy.worlds[action.world]
    if forces.defenders(world) or any(fleet.at == world.id for fleet in play.galaxy.fleets.values()):
        play.tell("All that is on it, or in orbit, goes with it.")
    _edit(play, f"{world.name} is rubbed out", action.reason)
    erase(play, world.id)


def erase(play: Play, world: str) -> None:
    galaxy = play.galaxy
    play.put(*(did.Disbanded(fleet.id) for fleet in galaxy.fleets.values() if fleet.at == world))
    for empire in list(galaxy.empires.values()):
        play.put(*(did.Traded(empire.id, ends, False) for ends in galaxy.trade[empire.id] if world in ends))
        if empire.home == world:
            play.put(did.Seated(replace(empire, home="")))
    play.put(*([did.Served(world)] if world in galaxy.waiting else []), did.Erased(world))


def edit_route(play: Play, action: do.EditRoute) -> None:
    galaxy, ends = play.galaxy, link(action.world, action.other)
    a, b = galaxy.worlds[action.world], galaxy.worlds[action.other]
    what = f"{play.name(action.player)}'s trade route" if action.player else "The route"
    if a is b:
        raise Impossible("A route joins two different worlds.", "other")
    if (ends in galaxy.trade[action.player] if action.player else b.id in galaxy.routes[a.id]) == action.open:
        is_so = "is there already" if action.open else "does not exist"
        raise Impossible(f"{what} from {a.name} to {b.name} {is_so}.", "other")
    if action.player:
        play.put(did.Traded(action.player, ends, action.open))
    elif action.open:
        _route(play, a, b)
    else:
        play.put(did.Routed(ends, False))
    _edit(
        play, f"{what} from {a.name} to {b.name} is {'drawn' if action.open else 'rubbed out'}", action.reason
    )


def edit_fleet(play: Play, action: do.EditFleet) -> None:
    galaxy = play.galaxy
    old = galaxy.fleets[action.fleet] if action.fleet else play.new_fleet(action.player, action.world)
    for count in action.ships:
        check_count(count, "A number of ships", "ships")
    check_troops(action.troops)
    if not action.fleet and not any(action.ships):
        raise Impossible("A fleet needs a ship.", "ships")
    name = fresh_name(galaxy.fleets, action.name.strip() or old.name, "fleet", play.decision, old.id)
    troops = ranked(action.troops) if any(action.ships) else ()
    new = replace(old, name=name, owner=action.player, at=action.world, ships=action.ships, troops=troops)
    if new == old:
        raise Unchanged
    play.muster(new)
    if new == replace(old, name=name):
        play.say(f"{old.name} is renamed {name}")
        return
    for word, fleet in (("Was", old), ("Now", new)):
        if any(fleet.ships):
            units = f"{forces.ships_in_words(fleet.ships)} with {forces.troops_in_words(fleet.troops)}"
            play.tell(f"{word} {units}, at {galaxy.worlds[fleet.at].name}.")
    _edit(play, f"{name} is {'set up' if any(new.ships) else 'removed'}", action.reason)


def edit_stock(play: Play, action: do.EditStock) -> None:
    held, changes = play.galaxy.purses[action.player], []
    for field, label in zip(Purse.__struct_fields__, ("Food", "Machinery", "PP", "VP"), strict=True):
        if (wanted := getattr(action, field)) is not None:
            check_count(wanted, label, field, most=99_999)
        changes.append(0 if wanted is None else wanted - getattr(held, field))
    if not any(changes):
        raise Unchanged
    play.tell(f"{economy.in_words(Purse(*changes))}.")
    reason = action.reason.strip()
    play.book(action.player, f"Referee: {reason}" if reason else "Set before the game", Purse(*changes))
    _edit(play, f"{play.name(action.player)}'s holdings are set", reason)


def _edit(play: Play, summary: str, reason: str) -> None:
    if play.galaxy.phase == "setup":
        play.say(summary)
        return
    play.at_rest("A referee's edit")
    if not reason.strip():
        raise Impossible(
            "Once the game has started, an edit needs a reason. It is kept in the history.", "reason"
        )
    play.say(f"Referee: {summary}")
    play.tell(f"Reason: {reason.strip()}")


def _route(play: Play, a: World, b: World) -> None:
    check_room(play, a)
    check_room(play, b)
    play.put(did.Routed(link(a.id, b.id)))


def check_room(play: Play, world: World) -> None:
    if len(play.galaxy.routes[world.id]) >= charting.MOST_ROUTES:
        raise Impossible(f"{world.name} has {charting.MOST_ROUTES} routes, the most that a world can have.")


def _check_place(play: Play, place: tuple[int, int], own: str = "") -> None:
    for value in place:
        check_count(value, "Each part of a place", "place", -_FARTHEST, _FARTHEST)
    for world in play.galaxy.worlds.values():
        if world.id != own and abs(complex(world.x, world.y) - complex(*place)) < _NEAREST:
            raise Impossible(f"That is on top of {world.name}. Leave a little more room.", "place")


def _in_words(play: Play, world: World) -> str:
    held = f"{forces.troops_in_words(world.troops)} of {play.name(world.owner)}" if world.owner else ""
    return f"{world.kind}, {held or (f'bugs: {world.bugs}' if world.bugs else 'empty')}"

"""Before turn 1: the settings, the empires, the generated map, homes and the first bugs."""

from itertools import cycle, islice

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting, economy, forces
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis.lookup import fresh_name
from campaign_manager.games.bellum_astralis.rules import deadlines
from campaign_manager.games.bellum_astralis.rules.edits import MOST_WORLDS, erase
from campaign_manager.games.bellum_astralis.rules.play import Play, Unchanged, check_count
from campaign_manager.games.bellum_astralis.settings import GUIDE, PRESET_TITLES, PRESETS
from campaign_manager.games.bellum_astralis.state import MILITIA, Empire, Purse, World, link
from campaign_manager.games.bellum_astralis.trails import networks
from campaign_manager.games.common.words import counted, listed, normalised
from campaign_manager.journal.decision import Impossible

MOST_EMPIRES = 8
_PLAYED = {
    "player": "is played by a person",
    "computer": "is played by the computer",
    "absent": "is absent: it builds nothing and gives the Imperial order",
}


def change_settings(play: Play, action: do.ChangeSettings) -> None:
    galaxy, new = play.galaxy, GUIDE.changed(play.settings, action.changes, play.decision)
    if new.turns < galaxy.turn:
        raise Impossible(
            f"This is turn {galaxy.turn}, so the game cannot last only {counted(new.turns, 'turn')}."
        )
    if full := [f.name for f in galaxy.fleets.values() if len(f.troops) > forces.space(new, f)]:
        raise Impossible(f"The troops of {listed(full)} would no longer fit. Unload some first.")
    if new != play.settings:
        play.at_rest("Changing the settings")
    if new.orders != play.settings.orders and galaxy.sealed:
        raise Impossible("Some orders are sealed. Change how orders are given once this turn's are done.")
    play.put(did.SettingsChanged(new))
    if new.turn_hours != play.settings.turn_hours and galaxy.phase not in ("setup", "over"):
        deadlines.allow(play, new.turn_hours)
    if galaxy.phase == "over" and new.turns > galaxy.turn:
        play.put(did.Crowned(), did.Advanced(galaxy.turn + 1, "breed"))
        play.tell(f"The game goes on with turn {galaxy.turn}.")
        deadlines.allow(play, new.turn_hours)


def use_preset(play: Play, action: do.UsePreset) -> None:
    preset = PRESETS[action.preset]
    change_settings(play, do.ChangeSettings({"home_type": preset.home_type, "core_pp": preset.core_pp}))
    play.say(f"The preset is {PRESET_TITLES[action.preset]}")


def join(play: Play, action: do.Join) -> None:
    galaxy = play.galaxy
    if galaxy.phase == "over":
        raise Impossible("The game is over, so nobody can join.")
    play.at_rest("Joining")
    if sum(empire.status != "left" for empire in galaxy.empires.values()) >= MOST_EMPIRES:
        raise Impossible(f"The table is full: {MOST_EMPIRES} empires is the most.")
    seats = {empire.seat for empire in galaxy.empires.values()}
    seat = min(set(range(len(seats) + 1)) - seats)
    empire = Empire(
        play.decision.new_id("empire"), fresh_name(galaxy.empires, action.name, "empire", play.decision), seat
    )
    play.say(f"{empire.name} joins{', played by the computer' if action.control == 'computer' else ''}")
    play.put(did.Seated(replace(empire, control=action.control)))
    if action.world:
        _found_home(play, empire.id, action.world)
    elif galaxy.phase != "setup":
        chance = charting.seeded(len(galaxy.ledger))
        if action.control != "computer" or not (home := charting.best_home(galaxy, empire.id, chance)):
            raise Impossible("A latecomer needs an empty world to start on.", "world")
        _found_home(play, empire.id, home)
    if galaxy.phase in ("initiative", "production", "orders"):
        play.tell("It begins to act next turn.")


def change_empire(play: Play, action: do.ChangeEmpire) -> None:
    old = new = play.galaxy.empires[action.player]
    said = []
    if action.name is not None and action.name.strip() != old.name:
        new = replace(new, name=fresh_name(play.galaxy.empires, action.name, "empire", play.decision, old.id))
        said.append(f"is renamed {new.name}")
    if action.control not in (None, old.control):
        new = replace(new, control=action.control)
        said.append(_PLAYED[new.control])
    if action.converts not in (None, old.converts):
        if not action.converts and play.settings.conversion == "forced":
            raise Impossible("By this game's settings, industry must convert food.", "converts")
        new = replace(new, converts=action.converts)
        said.append("converts food again" if new.converts else "stops converting food")
    if not said:
        raise Unchanged
    play.say(f"{old.name} {listed(said)}")
    play.put(did.Seated(new))


def leave(play: Play, action: do.Leave) -> None:
    galaxy, empire = play.galaxy, play.galaxy.empires[action.player]
    play.during(
        "Dropping out", "setup", "breed", "swarm", "income", "initiative", "production", "orders", "scoring"
    )
    if empire.status == "left":
        raise Impossible(f"{empire.name} has dropped out already.")
    play.put(*(did.Disbanded(fleet.id) for fleet in galaxy.fleets_of(empire.id)))
    if galaxy.phase == "setup":
        play.say(f"{empire.name} leaves the table")
        play.put(
            *(did.Garrisoned(world.id) for world in galaxy.worlds_of(empire.id)), did.Unseated(empire.id)
        )
        if empire.id in galaxy.waiting:
            play.put(did.Served(empire.id))
        return
    play.say(f"{empire.name} drops out")
    play.tell("Its garrisons stay as neutrals and its fleets disperse. It keeps its VP, but cannot win.")
    play.put(did.Seated(replace(empire, status="left")), did.Served(empire.id))


def generate_map(play: Play, action: do.GenerateMap) -> None:
    galaxy, typed = play.galaxy, list(action.dice)
    play.during("Generating a map", "setup")
    usual = play.settings.worlds_a_player * max(2, len(galaxy.empires))
    count = usual if action.worlds is None else action.worlds
    check_count(count, "The number of worlds", "worlds", max(2, len(galaxy.empires)), MOST_WORLDS)
    for face in typed:
        check_count(face, "A d6", "dice", 1, 6)
    play.say(f"A map of {count} worlds is generated")
    if galaxy.worlds:
        play.tell("It replaces the old map, with the homes and forces on it.")
    for world in list(galaxy.worlds):
        erase(play, world)
    if galaxy.waiting:
        _to_place_bugs(play, ())

    def next_typed() -> int | None:
        return typed.pop(0) if typed else None

    chance = charting.seeded(play.decision.roll("names and layout", 1_000_000)[0])
    places, routes = charting.draw_map(count, lambda _: play.d6("routes", next_typed()), chance)
    ids, names = [play.decision.new_id(str(n)) for n in range(count)], set[str]()
    for world, (x, y) in zip(ids, places, strict=True):
        names.add(normalised(title := charting.world_name(names, chance)))
        kind = play.roll_kind(next_typed())[0] if play.settings.world_types == "rolled" else "agricultural"
        play.put(did.Charted(World(world, title, x, y, kind)))
    play.put(*(did.Routed(link(ids[a], ids[b])) for a, b in routes))
    play.tell(f"{counted(len(routes), 'route')} join them. The worlds' names are invented.")


def choose_home(play: Play, action: do.ChooseHome) -> None:
    galaxy, empire = play.galaxy, play.galaxy.empires[action.player]
    play.during("Choosing a home", "setup")
    play.say(f"{empire.name} makes {galaxy.worlds[action.world].name} its home")
    if empire.home:
        play.put(*(did.Disbanded(f.id) for f in galaxy.fleets_of(empire.id, empire.home)))
        if galaxy.worlds[empire.home].owner == empire.id:
            play.put(did.Garrisoned(empire.home))
    _found_home(play, empire.id, action.world)
    if play.settings.home_type == "rolled":
        kind, face = play.roll_kind(action.d6)
        play.tell(f"The d6 shows {face}: it is {forces.a_kind(kind)}.")
    else:
        kind = "agricultural"
        play.tell("By this game's settings it is an agricultural world.")
    play.put(did.Charted(replace(galaxy.worlds[action.world], kind=kind)))


def _found_home(play: Play, empire: str, home: str) -> None:
    galaxy, settings, world = play.galaxy, play.settings, play.galaxy.worlds[home]
    if forces.defenders(world):
        holder = play.name(world.owner) if world.owner else "bugs"
        raise Impossible(f"{world.name} is held by {holder}. A home must be an empty world.", "world")
    count, held = settings.starting_troops, galaxy.purses[empire]
    aboard = min(settings.freighter_space, count if settings.kit == "each" else count // 2)
    play.put(did.Seated(replace(galaxy.empires[empire], home=home)))
    play.garrison(home, empire, (MILITIA,) * (count if settings.kit == "each" else count - aboard))
    play.muster(replace(play.new_fleet(empire, home), ships=(0, 1, 1), troops=(MILITIA,) * aboard))
    kit = Purse(settings.starting_food, settings.starting_machinery)
    play.book(empire, "Starting kit", Purse(kit.food - held.food, kit.machinery - held.machinery))
    troops = counted(len(galaxy.worlds[home].troops), "troop")
    play.tell(
        f"It starts with {troops} on {world.name}, a frigate and a freighter carrying {aboard}, "
        f"and {economy.stock_in_words(galaxy.purses[empire])}."
    )


def seed_bugs(play: Play, action: do.SeedBugs) -> None:
    galaxy = play.galaxy
    play.during("Placing the starting bugs", "setup")
    _check_homes(play)
    play.say("The starting bugs are placed")
    play.put(*(did.Infested(world.id) for world in galaxy.worlds.values() if world.bugs))
    free = [world for world in galaxy.worlds.values() if not world.owner]
    if not free:
        raise Impossible("Every world is held, so there is no room for bugs.")
    chosen = [galaxy.worlds[world] for world in dict.fromkeys(action.worlds)]
    if held := [world.name for world in chosen if world.owner]:
        raise Impossible(f"Bugs start on empty worlds, so not on {listed(held)}.", "worlds")
    face = play.d6("infested worlds", min(6, len(chosen)) if chosen and action.d6 is None else action.d6)
    if len(chosen) > face:
        raise Impossible(f"{len(chosen)} worlds are picked, and the d6 allows {face}.", "worlds")
    free = [world for world in free if world not in chosen]
    if play.settings.first_bugs == "in-turn" or galaxy.waiting:
        left = min(len(free), face - len(chosen)) if play.settings.first_bugs == "in-turn" else 0
        _to_place_bugs(play, tuple(islice(cycle(galaxy.empires), len(chosen), len(chosen) + left)))
    if galaxy.waiting:
        play.say(f"The d6 shows {face} for the starting bugs")
        play.tell(f"They are placed in turn by {', '.join(map(play.name, galaxy.waiting))}.")
    while free and len(chosen) < face and not galaxy.waiting:
        chosen.append(free.pop(play.decision.roll("infested world", len(free))[0] - 1))
    for world in chosen:
        play.infest(world.id, 1)
    if chosen:
        play.tell(f"The d6 shows {face}: one bug on {listed(world.name for world in chosen)}.")
    _warn_of_dead_ends(play, chosen)


def place_bug(play: Play, action: do.PlaceBug) -> None:
    galaxy, world = play.galaxy, play.galaxy.worlds[action.world]
    play.during("Placing a starting bug", "setup")
    if not galaxy.waiting:
        raise Impossible("No starting bug is waiting to be placed.")
    if action.player != galaxy.waiting[0]:
        raise Impossible(f"{play.name(galaxy.waiting[0])} places the next bug.", "player")
    if forces.defenders(world):
        raise Impossible(f"Bugs start on empty worlds, so not on {world.name}.", "world")
    play.say(f"{play.name(action.player)} places a bug on {world.name}")
    play.infest(world.id, 1)
    _to_place_bugs(play, galaxy.waiting[1:])
    _warn_of_dead_ends(play, [world])


def _to_place_bugs(play: Play, empires: tuple[str, ...]) -> None:
    play.put(did.Advanced(0, "setup", empires))


def _warn_of_dead_ends(play: Play, infested: list[World]) -> None:
    if stuck := [world.name for world in infested if len(play.galaxy.routes[world.id]) == 1]:
        play.decision.warn(
            f"{listed(stuck)} {'is a dead end' if len(stuck) == 1 else 'are dead ends'}. Bugs there may "
            "shuttle to the next world and back for ever, and threaten nobody."
        )


def start(play: Play, action: do.Start) -> None:
    galaxy = play.galaxy
    play.during("Starting", "setup")
    if len(galaxy.empires) < 2:
        raise Impossible("A game needs two empires or more. Add another; the computer can play it.")
    _check_homes(play)
    check_count(action.turn, "The turn", "turn", 1, play.settings.turns)
    largest = max(
        ({w for ends in each for w in ends} for each in networks(galaxy.links())), key=len, default=set()
    )
    if cut_off := [world.name for world in galaxy.worlds.values() if world.id not in largest]:
        more = f" and {len(cut_off) - 3} more" if len(cut_off) > 3 else ""
        raise Impossible(f"No route joins {', '.join(cut_off[:3])}{more} to the rest of the map. Draw one.")
    if not any(world.bugs for world in galaxy.worlds.values()):
        play.decision.warn("There are no bugs on the map.")
    if galaxy.waiting:
        play.decision.warn(f"The game starts with {counted(len(galaxy.waiting), 'bug')} not placed.")
    _warn_of_dead_ends(play, [world for world in galaxy.worlds.values() if world.bugs])
    play.say(f"The game starts with turn {action.turn}")
    play.put(did.Advanced(action.turn, "breed"))
    deadlines.allow(play, play.settings.turn_hours)


def _check_homes(play: Play) -> None:
    galaxy = play.galaxy
    if not galaxy.worlds:
        raise Impossible("There is no map yet. Generate one, or draw one.")
    if homeless := [e.name for e in galaxy.empires.values() if not galaxy.has_troops(e.id)]:
        raise Impossible(f"{listed(homeless)} must choose a home first.")

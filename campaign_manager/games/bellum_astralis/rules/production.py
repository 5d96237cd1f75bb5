"""Building ships and troops, and moving units between fleets and worlds."""

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.rules.play import Play, check_count, check_troops, take
from campaign_manager.games.bellum_astralis.state import Fleet, World
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Impossible

_UNBEATABLE = 6


def build_ships(play: Play, action: do.BuildShips) -> None:
    _producing(play, action)
    ships = forces.only(action.ship, action.count)
    price, built = forces.weighed(ships, forces.costs(play.settings)), forces.ships_in_words(ships)
    if action.fleet:
        fleet = _supplied(play, action.player, action.fleet)
        play.say(f"{play.name(action.player)} builds {built} for {fleet.name}")
    else:
        world = _shipyard(play, action.player, action.world)
        fleet, price = play.new_fleet(action.player, world.id), price + play.settings.fleet_cost
        play.say(f"{play.name(action.player)} builds {built} as a new fleet, {fleet.name}, at {world.name}")
    play.pay(action.player, f"Built {built}", price)
    play.muster(replace(fleet, ships=forces.plus(fleet.ships, ships)))


def recruit(play: Play, action: do.Recruit) -> None:
    _producing(play, action)
    troops = (action.troop,) * action.count
    check_troops(troops, play.settings.troop_cap)
    raised = forces.troops_in_words(troops)
    if action.fleet:
        fleet = _supplied(play, action.player, action.fleet)
        play.say(f"{play.name(action.player)} raises {raised} aboard {fleet.name}")
        play.muster(replace(fleet, troops=fleet.troops + troops))
    else:
        world = play.own_world(action.player, action.world)
        play.say(f"{play.name(action.player)} raises {raised} on {world.name}")
        play.garrison(world.id, action.player, world.troops + troops)
    play.pay(action.player, f"Raised {raised}", action.troop[0] * action.troop[1] * action.count)
    if max(action.troop) >= _UNBEATABLE:
        play.decision.warn("A value of 6 or more hardly ever loses to a 1-1 troop or a bug.")


def ready(play: Play, action: do.Ready) -> None:
    _still_producing(play, action.player)
    play.say(f"{play.name(action.player)} finishes production")
    if pp := play.galaxy.purses[action.player].pp:
        play.tell(f"Unspent: {pp} PP, {'carried over' if play.settings.unspent_pp == 'carry' else 'lost'}.")
    play.put(did.Served(action.player))


def transfer(play: Play, action: do.Transfer) -> None:
    galaxy, fleet = play.galaxy, play.own_fleet(action.player, action.fleet)
    for count, held in zip(action.ships, fleet.ships, strict=True):
        if not 0 <= count <= held:
            raise Impossible(f"{fleet.name} has only {forces.ships_in_words(fleet.ships)} to give.", "ships")
    if not any(action.ships) and not action.troops:
        raise Impossible("Choose some units to move.", "troops")
    left = take(fleet.troops, action.troops, fleet.name)
    if action.other_fleet or action.split:
        other = _receiver(play, action, fleet)
        play.muster(
            replace(other, ships=forces.plus(other.ships, action.ships), troops=other.troops + action.troops)
        )
        receiver = other.name
    else:
        _loading(play, action.player)
        world = play.own_world(action.player, fleet.at)
        if any(action.ships):
            raise Impossible("Only troops can be put down on a world.", "ships")
        play.garrison(world.id, action.player, world.troops + action.troops)
        receiver = world.name
    play.muster(replace(fleet, ships=forces.plus(fleet.ships, action.ships, -1), troops=left))
    units = [forces.ships_in_words(action.ships)] if any(action.ships) else []
    if action.troops:
        units.append(forces.troops_in_words(action.troops))
    play.say(f"{fleet.name} hands {listed(units)} to {receiver}")
    if galaxy.engagement and galaxy.engagement.fleet not in galaxy.fleets:
        play.put(did.Engaged())


def embark(play: Play, action: do.Embark) -> None:
    _loading(play, action.player)
    fleet = play.own_fleet(action.player, action.fleet)
    world = play.own_world(action.player, fleet.at)
    if not action.troops:
        raise Impossible("Choose some troops to lift.", "troops")
    left = take(world.troops, action.troops, world.name)
    play.say(f"{fleet.name} lifts {forces.troops_in_words(action.troops)} from {world.name}")
    play.muster(replace(fleet, troops=fleet.troops + action.troops))
    play.garrison(world.id, action.player, left)
    if not left:
        play.decision.warn(f"With its last troop lifted, {world.name} is lost.")


def merge(play: Play, action: do.Merge) -> None:
    engagement = play.engaged("Merging", "regroup")
    moved = play.galaxy.fleets[engagement.fleet]
    transfer(play, do.Transfer(moved.owner, moved.id, moved.ships, moved.troops, action.fleet))
    play.say(f"{moved.name} merges into {play.galaxy.fleets[action.fleet].name}")


def _receiver(play: Play, action: do.Transfer, fleet: Fleet) -> Fleet:
    engagement = play.galaxy.engagement
    if action.split:
        _still_producing(play, action.player)
        _shipyard(play, action.player, fleet.at)
        if not any(action.ships):
            raise Impossible("A new fleet needs a ship.", "ships")
        play.pay(action.player, "Formed a fleet", play.settings.fleet_cost)
        return play.new_fleet(action.player, fleet.at)
    other = play.galaxy.fleets[action.other_fleet]
    if play.settings.gifts == "own":
        play.own_fleet(action.player, other.id, "other_fleet")
    if other.id == fleet.id or other.at != fleet.at:
        raise Impossible(f"Units go to another fleet at {play.galaxy.worlds[fleet.at].name}.", "other_fleet")
    if not engagement or engagement.stage != "regroup" or engagement.fleet not in (fleet.id, other.id):
        raise Impossible(
            "Fleets exchange units as part of a Move order. A fleet may move to where it already is."
        )
    if action.player != engagement.empire:
        raise Impossible(f"This is {play.name(engagement.empire)}'s Move order, so only it hands over units.")
    return other


def _supplied(play: Play, empire: str, fleet: str) -> Fleet:
    found = play.own_fleet(empire, fleet)
    if not forces.can_be_supplied(play.galaxy, found):
        raise Impossible(
            f"{found.name} is at {play.galaxy.worlds[found.at].name}. By this game's settings, a fleet gets "
            "new ships and troops only at a world of its own empire.",
            "fleet",
        )
    return found


def _shipyard(play: Play, empire: str, world: str) -> World:
    found = play.own_world(empire, world)
    if found not in forces.shipyards(play.galaxy, empire):
        raise Impossible("By this game's settings, a new fleet starts at its empire's home.", "world")
    return found


def _loading(play: Play, empire: str) -> None:
    engagement = play.galaxy.engagement
    if not (engagement and engagement.stage == "regroup" and engagement.empire == empire):
        play.during("Loading or unloading", "setup", "production", "orders", "scoring")
        if play.galaxy.revealed:
            raise Impossible("Loading or unloading must wait until the revealed orders are carried out.")


def _producing(play: Play, action: do.BuildShips | do.Recruit) -> None:
    _still_producing(play, action.player)
    check_count(action.count, "The number", "count", 1)
    if bool(action.fleet) == bool(action.world):
        raise Impossible("Name either a fleet or a world for them.")


def _still_producing(play: Play, empire: str) -> None:
    play.during("Production", "production")
    if empire not in play.galaxy.waiting:
        raise Impossible(f"{play.name(empire)} has no more production this turn.", "player")

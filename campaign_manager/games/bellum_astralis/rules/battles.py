"""An attack, from the space battle through the duels to the landing."""

from collections.abc import Mapping

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.rules import damage
from campaign_manager.games.bellum_astralis.rules.play import Play, take
from campaign_manager.games.bellum_astralis.state import Engagement, Fleet, Ships, Troop, ranked
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Impossible

_Dice = tuple[int | None, int | None]


def space_battle(play: Play, action: do.SpaceBattle) -> None:
    galaxy, engagement = play.galaxy, play.engaged("A space battle", "space")
    fleet, place = galaxy.fleets[engagement.fleet], galaxy.worlds[engagement.world].name
    hostile = galaxy.hostile_fleets(engagement.empire, engagement.world)
    play.say(f"The fleets meet at {place}")
    points = forces.battle_points([fleet]), forces.battle_points(hostile)
    won, faces, sums = _contest(play, "space battle", points, action.dice)
    if won is None:
        play.say(f"The space battle at {place} is tied")
        play.tell(f"{sums}: roll again.")
        play.put(did.Engaged(engagement))
        return
    margin = abs(points[0] + faces[0] - points[1] - faces[1])
    hurt = {"winner": faces[not won], "loser": faces[won], "margin": margin}[play.settings.damage]
    play.say(f"{fleet.name} {'wins' if won else 'loses'} the space battle at {place}")
    play.tell(f"{sums}. The {'defender' if won else 'attacker'} takes {hurt} damage.")
    engagement = replace(engagement, stage="damage", damage=hurt, won=won)
    play.put(did.Engaged(engagement))
    if damage.is_forced(galaxy, engagement):
        _after_space(play, engagement, damage.suggested(galaxy, engagement))


def take_damage(play: Play, action: do.TakeDamage) -> None:
    galaxy, engagement = play.galaxy, play.engaged("Allocating damage", "damage")
    losses = damage.suggested(galaxy, engagement) if action.losses is None else action.losses
    _check_losses(play, losses, damage.losers(galaxy, engagement))
    costs = forces.soaks(play.settings)
    due = forces.weighed(damage.ways(galaxy, engagement)[0], costs)
    if (soaked := forces.weighed(damage.total(list(losses.values())), costs)) != due:
        off = f"{abs(soaked - due)} too {'much' if soaked > due else 'little'}"
        raise Impossible(f"Those ships soak up {soaked} damage, and {due} must be taken: {off}.", "losses")
    play.say(f"The damage at {galaxy.worlds[engagement.world].name} is allocated")
    _after_space(play, engagement, losses)


def space_result(play: Play, action: do.SpaceResult) -> None:
    galaxy, engagement = play.galaxy, play.engaged("A space battle's result", "space")
    fleet, won = galaxy.fleets[engagement.fleet], action.winner == "attacker"
    _check_losses(play, action.losses, [fleet, *galaxy.hostile_fleets(engagement.empire, engagement.world)])
    place = galaxy.worlds[engagement.world].name
    play.say(f"{fleet.name} {'wins' if won else 'loses'} the space battle at {place}, fought with miniatures")
    _after_space(play, replace(engagement, won=won), action.losses)


def invade(play: Play, engagement: Engagement, *, unopposed: bool = False) -> None:
    fleet, world = play.galaxy.fleets.get(engagement.fleet), play.galaxy.worlds[engagement.world]
    if not fleet or not fleet.troops or world.owner == engagement.empire:
        play.put(did.Engaged())
    else:
        stage = "ground" if forces.defenders(world) and not unopposed else "landing"
        play.put(did.Engaged(replace(engagement, stage=stage)))


def duel(play: Play, action: do.Duel) -> None:
    galaxy, engagement = play.galaxy, play.engaged("A duel", "ground")
    world = galaxy.worlds[engagement.world]
    ours, theirs = forces.attackers(galaxy, engagement), forces.defenders(world)
    with_shock = forces.has_shock(galaxy)
    attacker = action.attacker or forces.strikers(ours, with_shock)[0]
    defender = action.defender or forces.by_defence(theirs)[0]
    take(ours, (attacker,), "The attacker")
    take(theirs, (defender,), "The defender")
    a = f"{play.name(engagement.empire)}'s {forces.troop_name(attacker)}" if engagement.empire else "a bug"
    d = f"{play.name(world.owner)}'s {forces.troop_name(defender)}" if world.owner else "a bug"
    play.say(f"On {world.name}, {a} attacks {d}")
    won, _, sums = _contest(play, "duel", (forces.strike(attacker, with_shock), defender[1]), action.dice)
    play.tell(f"{sums}: {'a tie, so roll again' if won is None else f'{d if won else a} is destroyed'}.")
    if won is None:
        play.put(did.Engaged(engagement))
    else:
        _fall(play, engagement, [] if won else [attacker], [defender] if won else [])


def fight_on(play: Play, action: do.FightOn) -> None:
    galaxy, engagement = play.galaxy, play.engaged("A ground battle", "ground")
    world = galaxy.worlds[engagement.world]
    play.say(f"The battle for {world.name} is fought to its end")
    with_shock = forces.has_shock(galaxy)
    ours = forces.strikers(forces.attackers(galaxy, engagement), with_shock)
    theirs = forces.by_defence(forces.defenders(world))
    lost = killed = 0
    while lost < len(ours) and killed < len(theirs):
        values = forces.strike(ours[lost], with_shock), theirs[killed][1]
        won = _contest(play, "duel", values, (None, None))[0]
        lost, killed = lost + (not won), killed + bool(won)
        if with_shock and not forces.has_shock(galaxy, later=True):
            with_shock, ours[lost:] = False, forces.by_defence(tuple(ours[lost:]))

    def toll(empire: str, fallen: list[Troop]) -> str:
        if empire:
            return f"{play.name(empire)} loses {forces.troops_in_words(tuple(fallen))}"
        return f"the bugs lose {len(fallen) or 'none'}"

    tolls = f"{toll(engagement.empire, ours[:lost])}, and {toll(world.owner, theirs[:killed])}"
    play.tell(f"In {counted(lost + killed, 'duel')}, {tolls}.")
    _fall(play, engagement, ours[:lost], theirs[:killed])


def land(play: Play, action: do.Land) -> None:
    galaxy, engagement = play.galaxy, play.engaged("Landing", "landing", "settling")
    world, who = galaxy.worlds[engagement.world], play.name(engagement.empire)
    if not action.troops:
        raise Impossible(f"It takes at least one troop to hold {world.name}.", "troops")
    take(forces.landing_party(galaxy, engagement), action.troops, "The landing party")
    is_settling, owed = engagement.stage == "settling", ranked(action.troops)
    fleets = (
        galaxy.fleets_of(engagement.empire, engagement.origin)
        if is_settling
        else [galaxy.fleets[engagement.fleet]]
    )
    for fleet in fleets:
        play.muster(replace(fleet, troops=forces.without(fleet.troops, owed)))
        owed = forces.without(owed, fleet.troops)
    if owed:
        parent = galaxy.worlds[engagement.origin]
        play.garrison(parent.id, parent.owner, left := forces.without(parent.troops, owed))
        if not left:
            play.decision.warn(f"With its last troop gone, {parent.name} is lost.")
    play.say(f"{who} {'settles' if is_settling else 'takes'} {world.name}")
    play.tell(f"Its garrison is {forces.troops_in_words(action.troops)}.")
    if forces.defenders(world):
        play.tell("With no fleet to guard them, its defenders are lost without a fight.")
        play.infest(world.id, 0)
    play.garrison(world.id, engagement.empire, action.troops)
    play.put(did.Engaged())


def finish(play: Play, action: do.Finish) -> None:
    engagement = play.engaged("Ending an order", "ground", "landing", "settling", "regroup")
    if not engagement.empire:
        raise Impossible("Bugs never break off an attack.")
    verb = {"ground": "breaks off the invasion of", "regroup": "ends its move at"}.get(
        engagement.stage, "lands nobody on"
    )
    play.say(f"{play.name(engagement.empire)} {verb} {play.galaxy.worlds[engagement.world].name}")
    play.put(did.Engaged())


def _contest(
    play: Play, purpose: str, values: tuple[int, int], dice: _Dice
) -> tuple[bool | None, tuple[int, int], str]:
    """Whether the attacker won, the dice, and the sums in words. Only typed dice can leave a tie."""
    while True:
        faces = play.d6(f"{purpose}, attacker", dice[0]), play.d6(f"{purpose}, defender", dice[1])
        a, d = values[0] + faces[0], values[1] + faces[1]
        sums = f"{values[0]} + {faces[0]} = {a} against {values[1]} + {faces[1]} = {d}"
        if a != d or play.settings.ties == "defender":
            return a > d, faces, sums
        if dice != (None, None):
            return None, faces, sums


def _fall(play: Play, engagement: Engagement, attackers: list[Troop], defenders: list[Troop]) -> None:
    galaxy, world = play.galaxy, play.galaxy.worlds[engagement.world]
    engagement = replace(engagement, struck=True)
    if world.owner:
        play.garrison(world.id, world.owner, forces.without(world.troops, defenders))
    else:
        play.infest(world.id, world.bugs - len(defenders))
    if engagement.empire:
        fleet = galaxy.fleets[engagement.fleet]
        play.muster(replace(fleet, troops=forces.without(fleet.troops, attackers)))
    else:
        engagement = replace(engagement, bugs=engagement.bugs - len(attackers))
    if not forces.attackers(galaxy, engagement):
        play.tell(f"{world.name} holds.")
        play.put(did.Engaged())
    elif forces.defenders(galaxy.worlds[world.id]):
        play.put(did.Engaged(engagement))
    elif engagement.empire:
        play.tell(f"{world.name} is cleared.")
        play.put(did.Engaged(replace(engagement, stage="landing")))
    else:
        play.tell(f"{world.name} falls to {counted(engagement.bugs, 'bug')}.")
        play.infest(world.id, engagement.bugs, engagement.colony)
        play.put(did.Engaged())


def _check_losses(play: Play, losses: Mapping[str, Ships], among: list[Fleet]) -> None:
    for key, lost in losses.items():
        fleet = play.galaxy.fleets[key]
        if fleet not in among:
            raise Impossible(f"{fleet.name} has no losses to take in this battle.", "losses")
        if not all(0 <= count <= held for count, held in zip(lost, fleet.ships, strict=True)):
            raise Impossible(f"{fleet.name} has only {forces.ships_in_words(fleet.ships)} to lose.", "losses")


def _after_space(play: Play, engagement: Engagement, losses: Mapping[str, Ships]) -> None:
    galaxy = play.galaxy
    for key, lost in losses.items():
        if any(lost):
            fleet = replace(galaxy.fleets[key], ships=forces.plus(galaxy.fleets[key].ships, lost, -1))
            room = forces.space(play.settings, fleet)
            cargo = (
                f", with {forces.troops_in_words(fleet.troops[room:])} aboard"
                if len(fleet.troops) > room
                else ""
            )
            end = "" if any(fleet.ships) else ", and is destroyed"
            play.tell(f"{fleet.name} loses {forces.ships_in_words(lost)}{cargo}{end}.")
            play.muster(replace(fleet, troops=fleet.troops[:room]))
    if engagement.won:
        invade(play, engagement)
        return
    if (beaten := galaxy.fleets.get(engagement.fleet)) and beaten.at != engagement.origin:
        play.tell(f"{beaten.name} falls back to {galaxy.worlds[engagement.origin].name}.")
        play.muster(replace(beaten, at=engagement.origin))
    play.put(did.Engaged())

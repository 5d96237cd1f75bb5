"""An invasion, from the duels to the landing."""

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis import forces, waiting
from campaign_manager.games.bellum_astralis.rules.play import Play, take
from campaign_manager.games.bellum_astralis.state import Engagement, Troop, ranked
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Impossible

_Dice = tuple[int | None, int | None]


def invade(play: Play, engagement: Engagement, *, unopposed: bool = False) -> None:
    fleet, world = play.galaxy.fleets.get(engagement.fleet), play.galaxy.worlds[engagement.world]
    if not fleet or not fleet.troops or world.owner == engagement.empire:
        play.put(did.Engaged())
    else:
        stage = "ground" if forces.defenders(world) and not unopposed else "landing"
        play.put(did.Engaged(replace(engagement, stage=stage)))


def overrun(play: Play, engagement: Engagement) -> None:
    """The attacking bugs settle on a world where no troops are left."""
    there = play.galaxy.worlds[engagement.world]
    play.infest(
        there.id, there.bugs + engagement.bugs, min(engagement.colony, there.colony or engagement.colony)
    )
    play.put(did.Engaged(), *([did.Served(there.id)] if there.id in play.galaxy.waiting else []))


def drive_back(play: Play, engagement: Engagement) -> None:
    """The attacking bugs that are left go back to where they came from."""
    nest = play.galaxy.worlds[engagement.origin]
    if engagement.bugs:
        play.tell(f"The colony falls back to {nest.name} with {counted(engagement.bugs, 'bug')}.")
        play.infest(nest.id, nest.bugs + engagement.bugs, nest.colony or engagement.colony)
    play.put(did.Engaged())


def send(play: Play, action: do.Send) -> None:
    """Notes one side's pick, and fights as soon as nobody has another to make."""
    galaxy, engagement = play.galaxy, play.engaged("Sending a troop", "ground")
    world, who = galaxy.worlds[engagement.world], play.name(action.player)
    if action.player not in (engagement.empire, world.owner):
        raise Impossible(f"{who} has no troops in the battle for {world.name}.", "player")
    if action.troop is None:
        if action.player in engagement.sending_best:
            raise Impossible(f"{who} sends its best already.")
        play.say(f"{who} sends its best for the rest of the battle for {world.name}")
        engagement = replace(engagement, sending_best=(*engagement.sending_best, action.player))
    elif action.player == engagement.empire:
        if engagement.sent:
            raise Impossible(f"{who} has sent a troop already, and the defender is choosing.")
        take(forces.fresh_attackers(galaxy, engagement), (action.troop,), "The attacker")
        play.say(f"{who} sends a {forces.troop_name(action.troop)} against {world.name}")
        engagement = replace(engagement, sent=action.troop)
    elif engagement.empire and waiting.duellist(galaxy, engagement) == engagement.empire:
        raise Impossible(f"{play.name(engagement.empire)} attacks, and so picks first.")
    else:
        duel(play, do.Duel(defender=action.troop))
        return
    play.put(did.Engaged(engagement))
    if chooser := waiting.duellist(galaxy, engagement):
        play.tell(f"{play.name(chooser)} picks next.")
    elif engagement.sent:
        duel(play, do.Duel())
    else:
        fight_on(play, do.FightOn())


def duel(play: Play, action: do.Duel) -> None:
    galaxy, engagement = play.galaxy, play.engaged("A duel", "ground")
    world = galaxy.worlds[engagement.world]
    ours, theirs = forces.fresh_attackers(galaxy, engagement), forces.defenders(world)
    with_shock = forces.has_shock(galaxy)
    attacker = action.attacker or engagement.sent or forces.strikers(ours, with_shock)[0]
    if engagement.sent and attacker != engagement.sent:
        raise Impossible(f"The attacker has sent a {forces.troop_name(engagement.sent)} already.", "attacker")
    defender = action.defender or forces.by_defence(theirs)[0]
    take(ours, (attacker,), "The attacker")
    take(theirs, (defender,), "The defender")
    a = f"{play.name(engagement.empire)}'s {forces.troop_name(attacker)}" if engagement.empire else "a bug"
    d = f"{play.name(world.owner)}'s {forces.troop_name(defender)}" if world.owner else "a bug"
    play.say(f"On {world.name}, {a} attacks {d}")
    won, _, sums = contest(play, "duel", (forces.strike(attacker, with_shock), defender[1]), action.dice)
    play.tell(f"{sums}: {'a tie, so roll again' if won is None else f'{d if won else a} is destroyed'}.")
    if won is None:
        play.put(did.Engaged(engagement))
    else:
        _fall(
            play, engagement, [] if won else [attacker], [defender] if won else [], [attacker] if won else []
        )


def fight_on(play: Play, action: do.FightOn) -> None:
    galaxy, engagement = play.galaxy, play.engaged("A ground battle", "ground")
    world = galaxy.worlds[engagement.world]
    play.say(f"The battle for {world.name} is fought to its end")
    with_shock = forces.has_shock(galaxy)
    ours = forces.strikers(forces.fresh_attackers(galaxy, engagement), with_shock)
    ours.sort(key=lambda troop: troop != engagement.sent)
    theirs = forces.by_defence(forces.defenders(world))
    lost, killed, victors = list[Troop](), list[Troop](), list[Troop]()
    while ours and theirs:
        if contest(play, "duel", (forces.strike(ours[0], with_shock), theirs[0][1]), (None, None))[0]:
            killed.append(theirs.pop(0))
            victors.append(ours.pop(0) if play.settings.duels == "once" else ours[0])
        else:
            lost.append(ours.pop(0))
        with_shock = forces.has_shock(galaxy, later=True)
        ours = forces.strikers(tuple(ours), with_shock)

    def toll(empire: str, fallen: list[Troop]) -> str:
        if empire:
            return f"{play.name(empire)} loses {forces.troops_in_words(tuple(fallen))}"
        return f"the bugs lose {len(fallen) or 'none'}"

    tolls = f"{toll(engagement.empire, lost)}, and {toll(world.owner, killed)}"
    play.tell(f"In {counted(len(lost) + len(killed), 'duel')}, {tolls}.")
    _fall(play, engagement, lost, killed, victors)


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
    if engagement.sent:
        raise Impossible("The troop that was sent must fight its duel first.")
    verb = {"ground": "breaks off the invasion of", "regroup": "ends its move at"}.get(
        engagement.stage, "lands nobody on"
    )
    play.say(f"{play.name(engagement.empire)} {verb} {play.galaxy.worlds[engagement.world].name}")
    play.put(did.Engaged())


def contest(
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


def _fall(
    play: Play, engagement: Engagement, attackers: list[Troop], defenders: list[Troop], victors: list[Troop]
) -> None:
    """Removes the fallen of both sides. `victors` are the attackers that won those duels."""
    galaxy, world = play.galaxy, play.galaxy.worlds[engagement.world]
    spent = ranked((*engagement.spent, *victors)) if play.settings.duels == "once" else ()
    engagement = replace(engagement, struck=True, sent=None, spent=spent)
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
        if forces.fresh_attackers(galaxy, engagement):
            play.put(did.Engaged(engagement))
        else:
            play.tell(f"Every attacker has fought once, so {world.name} holds.")
            drive_back(play, engagement)
    elif engagement.empire:
        play.tell(f"{world.name} is cleared.")
        play.put(did.Engaged(replace(engagement, stage="landing")))
    else:
        play.tell(f"{world.name} falls to {counted(engagement.bugs, 'bug')}.")
        overrun(play, engagement)

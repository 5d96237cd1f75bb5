"""The bugs breed, then each colony in turn falls on the weakest world beside it."""

from collections.abc import Callable

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis import forces, odds
from campaign_manager.games.bellum_astralis.rules.play import Play
from campaign_manager.games.bellum_astralis.state import KINDS, MILITIA, Engagement, Galaxy, World
from campaign_manager.games.common.words import counted, listed


def breed(play: Play, action: do.Breed) -> None:
    galaxy = play.galaxy
    play.during("Breeding", "breed")
    colonies = sorted((world for world in galaxy.worlds.values() if world.bugs), key=lambda w: w.colony)
    play.say("The bugs breed" if colonies else "There are no bugs to breed")
    for world in colonies:
        grown, where = (world.bugs + 2, ", on a core world") if world.kind == "core" else (world.bugs + 1, "")
        play.infest(world.id, grown)
        play.tell(f"{world.name}: {world.bugs} → {grown}{where}.")
    if play.settings.bug_moves == "together":
        play.put(did.Scouted())
    # The queue is fixed now, so that no colony moves twice.
    play.put(did.Advanced(galaxy.turn, "swarm", tuple(world.id for world in colonies)))


def weakest(galaxy: Galaxy, colony: str) -> tuple[list[World], str]:
    """The worlds that a colony likes best, and the priority that ruled out the last of the others."""
    tests: list[tuple[Callable[[World], int], str]] = [
        (lambda w: bool(w.owner), "they take empty worlds first"),
        (lambda w: KINDS.index(w.kind), "they prefer agricultural to industrial to core worlds"),
        (lambda w: len(galaxy.routes[w.id]), "it has the fewest routes"),
        (forces.defence, "it has the least defence"),
    ]
    if galaxy.settings.bug_target == "defence":
        tests.insert(1, tests.pop())
    may_merge = galaxy.settings.colonies == "merge"
    seen = galaxy.scouted if galaxy.settings.bug_moves == "together" else {}
    beside = [seen.get(world.id, world) for world in galaxy.neighbours(colony)]
    targets = [world for world in beside if may_merge or not world.bugs]
    why = "it is the only world open to them"
    for measure, reason in tests if targets else ():
        least = min(map(measure, targets))
        if len(kept := [world for world in targets if measure(world) == least]) < len(targets):
            targets, why = kept, reason
    return targets, why


def swarm(play: Play, action: do.Swarm) -> None:
    galaxy = play.galaxy
    play.during("Moving a colony", "swarm")
    nest = galaxy.worlds[galaxy.waiting[0]]
    play.put(did.Served(nest.id))
    targets, why = weakest(galaxy, nest.id)
    moving = nest.bugs if play.settings.swarm == "whole" else nest.bugs // 2
    if not targets or not moving:
        play.say(f"The colony on {nest.name} stays")
        play.tell("It is too small to divide." if targets else "No world beside it is free of bugs.")
        return
    target, bugs = targets[0], counted(moving, "bug")
    if len(targets) > 1:
        play.say(f"The colony on {nest.name} moves")
        faces = listed(f"{world.name} ({n})" for n, world in enumerate(targets, 1))
        play.tell(f"{faces} are equally weak, so a d{len(targets)} decides.")
        typed = None if action.die is None else [action.die]
        target = targets[play.decision.roll("bugs' target", len(targets), typed=typed)[0] - 1]
    else:
        play.tell(f"They choose {target.name} because {why}.")
    target = galaxy.worlds[target.id]  # an earlier colony may have changed it since they chose
    colony = nest.colony if moving == nest.bugs else play.new_colony()
    play.infest(nest.id, nest.bugs - moving)
    play.put(did.Travelled("", nest.id, target.id))
    s = "s" if moving == 1 else ""  # one bug attacks, several attack
    if play.settings.bug_fleets == "fight" and (fleets := galaxy.fleets_at(target.id)):
        play.say(f"From {nest.name}, {bugs} attack{s} {listed(f.name for f in fleets)} at {target.name}")
        battle = Engagement("space", target.id, nest.id, bugs=moving, colony=colony)
        chance = odds.in_words(odds.of_this_roll(galaxy, battle))
        play.tell(f"Their chance, {moving} BP against {forces.battle_points(fleets)}: {chance}.")
        play.put(did.Engaged(battle))
    elif target.owner:
        play.say(f"From {nest.name}, {bugs} attack{s} {play.name(target.owner)} on {target.name}")
        chance = odds.in_words(odds.on_the_ground(galaxy, (MILITIA,) * moving, target))
        play.tell(f"Their chance against {forces.troops_in_words(target.troops)}: {chance}.")
        play.put(did.Engaged(Engagement("ground", target.id, nest.id, bugs=moving, colony=colony)))
    elif target.bugs:
        play.say(f"From {nest.name}, {bugs} join{s} the colony on {target.name}")
        play.tell(f"It now has {target.bugs + moving}, and moves no more this turn.")
        play.infest(target.id, target.bugs + moving, min(colony, target.colony))
        play.put(did.Served(target.id))
    else:
        play.say(f"From {nest.name}, {bugs} infest{s} {target.name}")
        play.infest(target.id, moving, colony)

"""A space battle, and the losses that follow it."""

from collections.abc import Mapping

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.rules import damage
from campaign_manager.games.bellum_astralis.rules.ground import contest, drive_back, invade, overrun
from campaign_manager.games.bellum_astralis.rules.play import Play
from campaign_manager.games.bellum_astralis.state import Engagement, Fleet, Ships
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Impossible


def space_battle(play: Play, action: do.SpaceBattle) -> None:
    galaxy, engagement = play.galaxy, play.engaged("A space battle", "space")
    attacker = galaxy.fleets[engagement.fleet].name if engagement.empire else "The colony"
    place = galaxy.worlds[engagement.world].name
    play.say(f"The fleets meet at {place}")
    points = forces.sides_in_space(galaxy, engagement)
    won, faces, sums = contest(play, "space battle", points, action.dice)
    if won is None:
        play.say(f"The space battle at {place} is tied")
        play.tell(f"{sums}: roll again.")
        play.put(did.Engaged(engagement))
        return
    margin = abs(points[0] + faces[0] - points[1] - faces[1])
    hurt = {"winner": faces[not won], "loser": faces[won], "margin": margin}[play.settings.damage]
    play.say(f"{attacker} {'wins' if won else 'loses'} the space battle at {place}")
    play.tell(f"{sums}. The {'defender' if won else 'attacker'} takes {hurt} damage.")
    engagement = replace(engagement, stage="damage", damage=hurt, won=won)
    play.put(did.Engaged(engagement))
    if not won and not engagement.empire:
        play.tell(f"It loses {counted(dead := min(hurt, engagement.bugs), 'bug')}.")
        _after_roll(play, replace(engagement, bugs=engagement.bugs - dead), {}, drew_blood=dead > 0)
    elif damage.is_forced(galaxy, engagement):
        _after_roll(play, engagement, damage.suggested(galaxy, engagement))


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
    _after_roll(play, engagement, losses)


def space_result(play: Play, action: do.SpaceResult) -> None:
    galaxy, engagement = play.galaxy, play.engaged("A space battle's result", "space")
    if not engagement.empire:
        raise Impossible("A battle against bugs is decided by the dice.")
    fleet, won = galaxy.fleets[engagement.fleet], action.winner == "attacker"
    _check_losses(play, action.losses, [fleet, *galaxy.hostile_fleets(engagement.empire, engagement.world)])
    place = galaxy.worlds[engagement.world].name
    play.say(f"{fleet.name} {'wins' if won else 'loses'} the space battle at {place}, fought with miniatures")
    _sink(play, action.losses)
    _end(play, replace(engagement, won=won))


def _check_losses(play: Play, losses: Mapping[str, Ships], among: list[Fleet]) -> None:
    for key, lost in losses.items():
        fleet = play.galaxy.fleets[key]
        if fleet not in among:
            raise Impossible(f"{fleet.name} has no losses to take in this battle.", "losses")
        if not all(0 <= count <= held for count, held in zip(lost, fleet.ships, strict=True)):
            raise Impossible(f"{fleet.name} has only {forces.ships_in_words(fleet.ships)} to lose.", "losses")


def _after_roll(
    play: Play, engagement: Engagement, losses: Mapping[str, Ships], *, drew_blood: bool = False
) -> None:
    """Takes the losses, and fights on or ends the battle. A roll that destroys nothing always ends it."""
    galaxy = play.galaxy
    _sink(play, losses)
    attacks = engagement.fleet in galaxy.fleets or engagement.bugs > 0
    both_stand = attacks and galaxy.hostile_fleets(engagement.empire, engagement.world)
    drew_blood |= any(map(any, losses.values()))
    if play.settings.space_rounds == "to-the-end" and both_stand and drew_blood:
        play.tell("Both sides fight on.")
        play.put(did.Engaged(replace(engagement, stage="space", damage=0, won=False)))
    else:
        _end(play, engagement)


def _sink(play: Play, losses: Mapping[str, Ships]) -> None:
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


def _end(play: Play, engagement: Engagement) -> None:
    galaxy, world = play.galaxy, play.galaxy.worlds[engagement.world]
    if engagement.won and engagement.empire:
        invade(play, engagement)
    elif engagement.won and world.owner:
        play.put(did.Engaged(replace(engagement, stage="ground")))
    elif engagement.won:
        play.tell(f"{world.name} falls to {counted(engagement.bugs, 'bug')}.")
        overrun(play, engagement)
    elif not engagement.empire:
        drive_back(play, engagement)
    else:
        if (beaten := galaxy.fleets.get(engagement.fleet)) and beaten.at != engagement.origin:
            play.tell(f"{beaten.name} falls back to {galaxy.worlds[engagement.origin].name}.")
            play.muster(replace(beaten, at=engagement.origin))
        play.put(did.Engaged())

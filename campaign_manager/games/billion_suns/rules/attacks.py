"""One weapon's attack: hits, saves, damage and destruction."""

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.classes import Weapon, inches
from campaign_manager.games.billion_suns.effects import ActivationEnded, Damaged, Fired, FireHeld
from campaign_manager.games.billion_suns.odds import Volley, volley_at
from campaign_manager.games.billion_suns.rules.activation import under_way
from campaign_manager.games.billion_suns.rules.measures import check_afloat, check_distance
from campaign_manager.games.billion_suns.state import Battle, Season, Ship, Shot
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Decision, Impossible


def attack(season: Season, battle: Battle, action: do.Attack, decision: Decision) -> None:
    activation, active = under_way(battle)
    ship, target = battle.ships[action.ship], battle.ships[action.target]
    weapon = _weapon(battle, ship, action, target)
    if ship is not active:
        _check_passive(season, battle, ship, weapon, target)
    check_distance(action.distance)
    if action.distance is not None and not weapon.reaches(action.distance):
        reach = f"{inches(action.distance)} is out of range: {weapon.name} reach {weapon.range}."
        decision.object("range", reach, "distance")
    decision.say(
        f"{ship.label} fires {weapon.name} at {target.label}{'' if ship is active else ', passively'}"
    )
    shot = _shoot(volley_at(weapon, target.kind, season.settings), action, ship, target, decision)
    damage = min(target.kind.silhouette, target.damage + shot.damage)
    destroyed = damage == target.kind.silhouette
    decision.add(Fired(battle.id, shot))
    if shot.damage:
        decision.add(Damaged(battle.id, target.id, damage, destroyed))
        state = "is destroyed" if destroyed else f"has {damage} of {target.kind.silhouette} damage"
        decision.tell(f"{target.label} {state}.")
    if ship is active:
        spent = len(turns.unfired(battle, ship)) == 1 or (
            destroyed and len(turns.enemies_of(battle, ship)) == 1
        )
        if spent or activation.under_fire:
            decision.add(ActivationEnded(battle.id) if spent else FireHeld(battle.id))
    elif destroyed:
        decision.add(ActivationEnded(battle.id))
    elif len(turns.passive_attackers(battle, active, season.settings)) == 1:
        decision.add(FireHeld(battle.id) if turns.can_attack(battle, active) else ActivationEnded(battle.id))


def _weapon(battle: Battle, ship: Ship, action: do.Attack, target: Ship) -> Weapon:
    check_afloat(ship)
    check_afloat(target, "target")
    if action.weapon not in ship.kind.weapons:
        raise Impossible(f"{ship.label} has no {action.weapon} weapon.", "weapon")
    if action.weapon not in turns.unfired(battle, ship):
        raise Impossible(f"{ship.label} has fired its {action.weapon} weapon in this activation.", "weapon")
    if target.owner == ship.owner:
        raise Impossible(f"{target.label} is on the same side as {ship.label}.", "target")
    if target.sector != ship.sector:
        raise Impossible(f"{target.label} is in the other sector, and cannot be attacked.", "target")
    return ship.kind.weapons[action.weapon]


def _check_passive(season: Season, battle: Battle, ship: Ship, weapon: Weapon, target: Ship) -> None:
    activation, active = under_way(battle)
    if target is not active:
        raise Impossible(f"{active.label} is active. Other ships may only fire at it, passively.", "ship")
    if weapon.mount != "auxiliary":
        raise Impossible("Only an auxiliary weapon makes passive attacks.", "weapon")
    if not activation.under_fire:
        raise Impossible(f"The moment for passive attacks on {active.label} has passed.", "ship")
    if ship not in turns.passive_attackers(battle, active, season.settings):
        raise Impossible(f"{ship.label} has made its passive attack for this round.", "ship")


def _shoot(volley: Volley, action: do.Attack, ship: Ship, target: Ship, decision: Decision) -> Shot:
    dice = sorted(decision.roll("attack", volley.sides, volley.dice, typed=action.dice, by=ship.owner))
    hits, saves = volley.hits(dice), []
    if action.saves and not volley.saves_for(dice):
        raise Impossible(
            "No save is rolled: " + ("the target has no shields." if hits else "nothing hit."), "saves"
        )
    if volley.saves_for(dice):
        saves = sorted(decision.roll("shield save", volley.sides, hits, typed=action.saves, by=target.owner))
    saved = sum(volley.succeeds(face, volley.shields) for face in saves)
    damage = (hits - saved) * volley.damage
    decision.tell(
        f"{counted(hits, 'hit')}{f', {saved} saved' * bool(saves)}: {damage} damage." if hits else "No hits."
    )
    return Shot(ship.id, action.weapon, target.id, tuple(dice), hits, tuple(saves), saved, damage)

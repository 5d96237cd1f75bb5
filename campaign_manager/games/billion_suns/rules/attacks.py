"""One weapon's attack: hits, saves, damage and destruction."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.classes import Weapon, inches
from campaign_manager.games.billion_suns.effects import ActivationEnded, Damaged, Fired, FireHeld, Hit
from campaign_manager.games.billion_suns.odds import volley_at, volley_of
from campaign_manager.games.billion_suns.rules.activation import under_way
from campaign_manager.games.billion_suns.rules.measures import check_afloat, check_distance
from campaign_manager.games.billion_suns.state import Battle, Season, Ship, Shot
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Decision, Impossible


def attack(season: Season, battle: Battle, action: do.Attack, decision: Decision) -> None:
    _, active = under_way(battle)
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
    volley = volley_at(weapon, target.kind, season.settings)
    dice = sorted(decision.roll("attack", volley.sides, volley.dice, typed=action.dice, by=ship.owner))
    shot = Shot(ship.id, action.weapon, target.id, tuple(dice), volley.hits(dice))
    if action.saves and not volley.saves_for(dice):
        why = "the target has no shields" if shot.hits else "nothing hit"
        raise Impossible(f"No save is rolled: {why}.", "saves")
    if action.saves_follow and action.saves is None and volley.saves_for(dice):
        decision.add(Hit(battle.id, shot))
        decision.tell(f"{counted(shot.hits, 'hit')}, for its shields to save.")
    else:
        _land(season, battle, shot, action.saves, decision)


def save(season: Season, battle: Battle, action: do.Save, decision: Decision) -> None:
    if (shot := turns.incoming(battle)) is None:
        raise Impossible("No attack is waiting for saves.")
    decision.say(f"{battle.ships[shot.target].label} rolls {counted(shot.hits, 'save')}")
    _land(season, battle, shot, action.dice, decision)


def _land(
    season: Season, battle: Battle, shot: Shot, typed: Sequence[int] | None, decision: Decision
) -> None:
    """Rolls the saves, and deals the damage that gets through."""
    target, volley = battle.ships[shot.target], volley_of(shot, battle, season.settings)
    saves: list[int] = []
    if shot.hits and volley.shields:
        saves = sorted(decision.roll("shield save", volley.sides, shot.hits, typed=typed, by=target.owner))
    saved = sum(volley.succeeds(face, volley.shields) for face in saves)
    shot = replace(shot, saves=tuple(saves), saved=saved, damage=(shot.hits - saved) * volley.damage)
    hits = counted(shot.hits, "hit") + (f", {saved} saved" if saves else "")
    decision.tell(f"{hits}: {shot.damage} damage." if shot.hits else "No hits.")
    damage = min(target.kind.silhouette, target.damage + shot.damage)
    destroyed = damage == target.kind.silhouette
    decision.add(Fired(battle.id, shot))
    if shot.damage:
        decision.add(Damaged(battle.id, target.id, damage, destroyed))
        state = "is destroyed" if destroyed else f"has {damage} of {target.kind.silhouette} damage"
        decision.tell(f"{target.label} {state}.")
    _move_on(season, battle, battle.ships[shot.ship], decision, destroyed=destroyed)


def _move_on(season: Season, battle: Battle, ship: Ship, decision: Decision, *, destroyed: bool) -> None:
    """Ends a step of the activation that has nothing left to fire."""
    activation, active = battle.activation, turns.active_ship(battle)
    assert activation and active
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

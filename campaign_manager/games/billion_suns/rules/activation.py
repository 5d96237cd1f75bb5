"""An activation: the move, then passive attacks, then the ship's own."""

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.classes import inches
from campaign_manager.games.billion_suns.effects import (
    ActivationBegan,
    ActivationEnded,
    FireHeld,
    Moved,
    TurnMoved,
    Used,
)
from campaign_manager.games.billion_suns.rules.measures import check_afloat, check_distance
from campaign_manager.games.billion_suns.state import Activation, Battle, Season, Ship
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Decision, Impossible


def activate(season: Season, battle: Battle, action: do.Activate, decision: Decision) -> None:
    turns.require_phase(battle, "activation")
    ship, settings = battle.ships[action.ship], season.settings
    if busy := turns.active_ship(battle):
        raise Impossible(f"{busy.label} is still active. End its activation first.")
    check_afloat(ship)
    turns.require_turn(season, battle, ship.owner, "ship")
    if ship.activated:
        raise Impossible(f"{ship.label} has activated already in this round.", "ship")
    check_distance(action.distance)
    if action.distance and not action.move:
        raise Impossible("A ship that stays put moves no distance.", "distance")
    if action.distance and action.distance > ship.kind.thrust:
        thrust, over = inches(ship.kind.thrust), inches(action.distance - ship.kind.thrust)
        decision.object("thrust", f"{ship.label} has thrust {thrust}, so that is {over} too far.", "distance")
    decision.add(Used(battle.id, ship.id), TurnMoved(battle.id, battle.players.index(ship.owner) + 1))
    how = f"moves {inches(action.distance)}" if action.distance else "moves" if action.move else "stays put"
    decision.say(f"{season.club.name_of(ship.owner)}'s {ship.label} {how}")
    # A pivot on the spot is a move, but leaves the ship as near to the beacons as it was.
    if action.move and action.distance != 0 and ship.kind.thrust:
        decision.add(Moved(battle.id, ship.id, ship.sector))
        if ship.beacons:
            decision.tell("Measure it to the beacons again.")
    provokes = action.move or settings.passive_trigger == "always"
    attackers = turns.passive_attackers(battle, ship, settings) if provokes else []
    if attackers:
        decision.tell(f"Passive attacks may come from {listed(enemy.tag for enemy in attackers)}.")
    if attackers or turns.can_attack(battle, ship):
        decision.add(ActivationBegan(battle.id, ship.id, bool(attackers)))
    else:
        decision.tell("It has nothing to attack, so its activation ends.")


def under_way(battle: Battle) -> tuple[Activation, Ship]:
    turns.require_phase(battle, "activation")
    if battle.activation is None:
        raise Impossible("No ship is active. Activate one first.")
    turns.require_no_saves_due(battle)
    return battle.activation, battle.ships[battle.activation.ship]


def hold_fire(season: Season, battle: Battle, action: do.HoldFire, decision: Decision) -> None:
    activation, ship = under_way(battle)
    if not activation.under_fire:
        raise Impossible(f"The passive attacks on {ship.label} are over already.")
    decision.add(FireHeld(battle.id) if turns.can_attack(battle, ship) else ActivationEnded(battle.id))
    decision.say(f"No more passive attacks on {ship.label}")


def end(season: Season, battle: Battle, action: do.EndActivation, decision: Decision) -> None:
    _, ship = under_way(battle)
    decision.add(ActivationEnded(battle.id))
    decision.say(f"{ship.label} ends its activation")

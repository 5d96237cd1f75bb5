"""Edits to the present, each with a reason, for what Undo cannot reach."""

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.effects import (
    ActivationEnded,
    Booked,
    Damaged,
    Moved,
    PhaseBegan,
    Used,
)
from campaign_manager.games.billion_suns.rules.measures import check_sector
from campaign_manager.games.billion_suns.state import Battle, Season
from campaign_manager.games.billion_suns.turns import active_ship, require_no_saves_due
from campaign_manager.games.common.fixtures import played
from campaign_manager.games.common.words import number, signed, typed_name
from campaign_manager.journal.decision import Decision, Impossible

_MOST_CREDITS = 999


def _reason(typed: str) -> str:
    return typed_name(typed, "The reason", "reason")


def edit_ship(season: Season, battle: Battle, action: do.EditShip, decision: Decision) -> None:
    require_no_saves_due(battle)
    ship = battle.ships[action.ship]
    most, stops = ship.kind.silhouette, False
    if action.damage is not None and action.damage != ship.damage:
        if not 0 <= action.damage <= most:
            raise Impossible(f"{ship.label} can have 0 to {most} damage, not {action.damage}.", "damage")
        stops = action.damage == most
        decision.add(Damaged(battle.id, ship.id, action.damage, stops))
        fate = " It is destroyed." if stops else (" It is back in play." if ship.destroyed else "")
        decision.tell(f"Damage {action.damage} (was {ship.damage}).{fate}")
    if action.sector is not None and action.sector != ship.sector:
        check_sector(action.sector)
        decision.add(Moved(battle.id, ship.id, action.sector))
        decision.tell(f"It is now in sector {action.sector}.")
    if action.activated is not None and action.activated != ship.activated:
        decision.add(Used(battle.id, ship.id, action.activated))
        decision.tell("It counts as activated." if action.activated else "It may activate again.")
        stops = True
    if not decision.effects:
        raise Impossible(f"That changes nothing about {ship.label}.")
    if stops and active_ship(battle) is ship:
        decision.add(ActivationEnded(battle.id))
    decision.say(f"The referee edits {ship.label}")
    decision.tell(f"Reason: {_reason(action.reason)}")


def adjust(season: Season, battle: Battle, action: do.Adjust, decision: Decision) -> None:
    name = season.club.name_of(action.player)
    if action.player not in battle.players:
        raise Impossible(f"{name} does not play in {battle.code}.", "player")
    if not 0 < abs(action.credits) <= _MOST_CREDITS:
        raise Impossible(f"Give or take 1 to {_MOST_CREDITS} credits.", "credits")
    reason = _reason(action.reason)
    decision.add(Booked(battle.id, action.player, action.credits, "referee", f"The referee: {reason}"))
    decision.say(f"The referee changes {name}'s credits by {signed(action.credits)}")
    decision.tell(f"That makes {number(battle.credits[action.player] + action.credits)}. Reason: {reason}")


def abandon(season: Season, battle: Battle, action: do.Abandon, decision: Decision) -> None:
    decision.add(PhaseBegan(battle.id, "abandoned"))
    played.abandon(battle.fixture, decision)
    decision.say(f"{battle.code} is abandoned")
    decision.tell(f"It can be played afresh, or have a result typed in. Reason: {_reason(action.reason)}")

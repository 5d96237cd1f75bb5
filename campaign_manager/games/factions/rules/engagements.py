"""Declaring an attack, standing against it, and what every step of an engagement shares."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from campaign_manager.games.common.words import normalised, typed_name
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.clock import span
from campaign_manager.games.factions.effects import BattleMoved, Declared, ItemMoved, Moved
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.rules.late_posts import as_it_was, check_freeze, posted_at
from campaign_manager.games.factions.rules.salvage import give_first_call
from campaign_manager.games.factions.state import (
    Battle,
    Faction,
    Fleet,
    Galaxy,
    Hold,
    Item,
    Side,
    Stage,
)
from campaign_manager.games.factions.strength import ban_on, shortfall, total_score, why_unfit
from campaign_manager.journal.decision import Decision, Impossible

_LONGEST_MESSAGE = 2000
_STAGES = {
    "declared": "is waiting for the defender's answer",
    "logs": "is waiting for a BattleLog",
    "losses": "is waiting for the loser's drops",
    "aftermath": "is waiting for the loser to stay or leave",
    "over": "is over",
}


def waits_for(galaxy: Galaxy, battle: Battle) -> Battle | None:
    """An earlier engagement of one of its sides. They are fought in the order of their declarations."""
    for id_ in galaxy.open_battles:
        if id_ == battle.id:
            break
        other = galaxy.battles[id_]
        same_garrison = not battle.sides[1].fleet and (other.system, other.sides[1]) == (
            battle.system,
            battle.sides[1],
        )
        if same_garrison or any(side.fleet and other.freezes(side.fleet) for side in battle.sides):
            return other
    return None


def battle_at(galaxy: Galaxy, named: str, stage: Stage) -> Battle:
    battle = lookup.battle(galaxy, named)
    if battle.stage != stage:
        raise Impossible(f"{battle.code} {_STAGES[battle.stage]}.", "battle")
    if earlier := waits_for(galaxy, battle):
        raise Impossible(f"{earlier.code} was declared first, and must end before {battle.code}.", "battle")
    return battle


def drop_site(battle: Battle) -> Hold:
    return Hold(system=battle.system) if battle.system else Hold(grid=battle.grid)


def drop(
    galaxy: Galaxy, battle: Battle, fleet: Fleet, rp: int, items: Sequence[Item], why: str, decision: Decision
) -> None:
    site = drop_site(battle)
    if rp:
        decision.add(Moved(Hold(fleet.id), site, f"{fleet.name} {why}", rp))
    decision.add(
        *(ItemMoved(item.id, site, f"{item.name} dropped by {fleet.name} in {battle.code}") for item in items)
    )
    if rp and fleet.stock.rp - rp < (score := total_score(galaxy, fleet)):
        decision.tell(f"It is unfit until repaired, which will cost {score - fleet.stock.rp + rp} RP.")
    other = next(side for side in battle.sides if side.fleet != fleet.id)
    give_first_call(galaxy, battle, other.faction, site, rp, [item.id for item in items], decision)


def answers(galaxy: Galaxy, battle: Battle) -> str:
    """What the defender may do, as it stands."""
    return "retreat (it is unfit)" if must_retreat(galaxy, battle) else "stand or retreat"


def must_retreat(galaxy: Galaxy, battle: Battle) -> bool:
    return battle.stage == "declared" and bool(shortfall(galaxy, galaxy.fleets[battle.sides[1].fleet]))


def drop_place(galaxy: Galaxy, battle: Battle) -> str:
    return f"{'on' if battle.system else 'in'} {galaxy.place_name(battle.grid, battle.system)}"


def declare(galaxy: Galaxy, action: do.Declare, decision: Decision) -> None:
    fleet, target = lookup.fleet(galaxy, action.fleet), lookup.force(galaxy, action.target, "target")
    code, at = typed_name(action.battle, "The code", "battle", 20), posted_at(action.posted, decision)
    if ("battle", normalised(code)) in galaxy.by_name:
        raise Impossible(f"The code {code} is taken by an earlier engagement.", "battle")
    if len(action.message) > _LONGEST_MESSAGE:
        raise Impossible(
            f"The message has {len(action.message)} letters, and {_LONGEST_MESSAGE} is the most.", "message"
        )
    defender = (
        _fleet_side(galaxy, fleet, target, at, decision)
        if isinstance(target, Fleet)
        else _garrison_side(galaxy, fleet, target)
    )
    if defender.faction == fleet.faction:
        raise Impossible("A faction cannot attack itself.", "target")
    check_freeze(galaxy, [fleet, target] if isinstance(target, Fleet) else [fleet], action.posted, decision)
    if galaxy.grants(fleet.faction, defender.faction, "alliance"):
        decision.warn(
            f"{galaxy.name_of(fleet.faction)} has granted {galaxy.name_of(defender.faction)} an alliance."
        )
    if unfit := why_unfit(galaxy, fleet):
        decision.object("unfit", f"{unfit} Repair it before it attacks.", "fleet")
    sides, hours = (Side(fleet.name, fleet.faction, fleet.id), defender), galaxy.settings.answer_hours
    system = nearest_system(galaxy, fleet, target, action.system)
    for other in galaxy.engagements():
        if set(other.sides) == set(sides):
            raise Impossible(f"These two are engaged already, in {other.code}.", "target")
    stage: Stage = "declared" if defender.fleet else "logs"
    deadline, message = at + timedelta(hours=hours), " ".join(action.message.split())
    battle = Battle(decision.new_id("battle"), code, sides, fleet.grid, system, at, deadline, stage, message)
    decision.add(Declared(battle))
    decision.say(f"{code}: {fleet.name} attacks {defender.name} in {grid_name(fleet.grid)}")
    if defender.fleet:
        decision.tell(
            f"Both fleets are frozen. {defender.name} has {hours} hours to {answers(galaxy, battle)}."
        )
    else:
        decision.tell(f"{fleet.name} is frozen. A garrison cannot retreat, so the BattleLogs come next.")
    if earlier := waits_for(galaxy, battle):
        decision.tell(f"It waits for {earlier.code}, which was declared first.")


def _fleet_side(galaxy: Galaxy, fleet: Fleet, target: Fleet, at: datetime, decision: Decision) -> Side:
    if target.grid != fleet.grid:
        there, here = grid_name(target.grid), grid_name(fleet.grid)
        then = [as_it_was(galaxy, each, at) for each in (fleet, target)]
        mend = (
            "They had met when it was posted, so insert the declaration at its own time."
            if then[0] and then[1] and then[0].grid == then[1].grid
            else "Move into its grid first."
        )
        raise Impossible(f"{target.name} is in {there} and {fleet.name} in {here}. {mend}", "target")
    if ban := ban_on(galaxy, fleet, target, at):
        decision.object(
            "immune",
            f"{target.name} retreated in {ban.battle}, "
            f"and is immune to {fleet.name} for {span(ban.until - at)} more.",
            "target",
        )
    return Side(target.name, target.faction, target.id)


def _garrison_side(galaxy: Galaxy, fleet: Fleet, target: Faction) -> Side:
    garrison = galaxy.systems[fleet.system].garrisons.get(target.id) if fleet.system else None
    if garrison is None or garrison.beaten:
        where = galaxy.place_name(fleet.grid, fleet.system)
        raise Impossible(f"{target.name} has no unbeaten garrison at {where}.", "target")
    return Side(f"{galaxy.name_of(fleet.system)} garrison", target.id)


def nearest_system(galaxy: Galaxy, fleet: Fleet, target: Fleet | Faction, chosen: str = "") -> str:
    """The system where drops go: the one chosen, the defender's, the attacker's, or the grid's first."""
    if isinstance(target, Faction):
        return fleet.system
    in_grid = galaxy.by_grid.get(fleet.grid, ())
    if chosen and chosen not in in_grid:
        raise Impossible(f"{lookup.system(galaxy, chosen).name} is not in {grid_name(fleet.grid)}.", "system")
    return chosen or target.system or fleet.system or next(iter(in_grid), "")


def check_in_time(battle: Battle, at: datetime, decision: Decision, otherwise: str) -> None:
    if at > battle.deadline:
        message = f"That is {span(at - battle.deadline)} after the deadline, so the defender {otherwise}."
        decision.object("late", f"{message} If it answered in time, give the time of its post.", "posted")


def stand(galaxy: Galaxy, action: do.Stand, decision: Decision) -> None:
    battle = battle_at(galaxy, action.battle, "declared")
    fleet, at = galaxy.fleets[battle.sides[1].fleet], posted_at(action.posted, decision, battle.declared)
    if unfit := why_unfit(galaxy, fleet):
        decision.object("unfit", f"{unfit} An unfit fleet must retreat.")
    if galaxy.settings.silence == "retreats":
        check_in_time(battle, at, decision, "retreats")
    late = "gave no answer in time, and so " if at > battle.deadline else ""
    told = f"{fleet.name} {late}stands and fights"
    decision.add(BattleMoved(battle.id, "logs", (f"{told}.",)))
    decision.say(f"{battle.code}: {told}")
    decision.tell(f"{battle.sides[0].name} posts its BattleLog first.")


def cheapest_first(galaxy: Galaxy, fleet: Fleet) -> list[Item]:
    """The order of drops when the owner picks none: goods, upgrades, then the weakest ground units."""

    def worth(item: Item) -> tuple[bool, bool, int]:
        return (
            item.kind == "ground",
            item.kind == "upgrade",
            galaxy.builds[item.id].score if item.kind == "ground" else 0,
        )

    return sorted(galaxy.cargo(fleet), key=worth)


def call_off(galaxy: Galaxy, action: do.CallOff, decision: Decision) -> None:
    battle, reason = lookup.battle(galaxy, action.battle), typed_name(action.reason, "The reason", "reason")
    if battle.ending:
        raise Impossible(f"{battle.code} has been decided. Correct it in History instead.", "battle")
    decision.add(
        BattleMoved(battle.id, "over", (f"The referee calls it off: {reason}",), ending="called-off")
    )
    decision.say(f"{battle.code} is called off: {reason}")
    decision.tell("Nothing is dropped, and nobody is immune.")

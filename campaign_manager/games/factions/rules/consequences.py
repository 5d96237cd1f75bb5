"""What follows from any action: sieges end, waiting engagements begin, and control changes hands."""

from datetime import timedelta

from msgspec.structs import replace

from campaign_manager.games.factions.effects import BattleMoved, SiegeSet
from campaign_manager.games.factions.influence import controller, has_outpost, ip_on, why_no_blockade
from campaign_manager.games.factions.rules.checks import Trial
from campaign_manager.games.factions.rules.engagements import waits_for
from campaign_manager.games.factions.state import Battle, Galaxy
from campaign_manager.games.factions.strength import ban_on, shortfall
from campaign_manager.journal.decision import Decision

_MOST_TOLD = 6


def follow_through(galaxy: Galaxy, decision: Decision) -> None:
    trial = Trial(galaxy, decision)
    for battle in galaxy.engagements():
        if waits_for(galaxy, battle):
            _call_up(trial.now(), battle.id, decision)
    after = trial.now()
    _end_sieges(galaxy, after, decision)
    for sentence in _shifts(galaxy, after)[:_MOST_TOLD]:
        decision.tell(sentence)


def _call_up(after: Galaxy, battle_id: str, decision: Decision) -> None:
    battle = after.battles[battle_id]
    if battle.stage == "over" or waits_for(after, battle):
        return
    if obstacle := _obstacle(after, battle, decision):
        told = f"{battle.code} is called off: {obstacle}."
        decision.add(BattleMoved(battle.id, "over", (told,), ending="called-off"))
    else:
        hours = after.settings.answer_hours
        clock = f", and its {hours} hours start now" if battle.stage == "declared" else ""
        told = f"{battle.code} is next{clock}."
        decision.add(BattleMoved(battle.id, battle.stage, deadline=decision.at + timedelta(hours=hours)))
    decision.tell(told)


def _obstacle(after: Galaxy, battle: Battle, decision: Decision) -> str:
    attacker, defender = after.fleets[battle.sides[0].fleet], after.fleets.get(battle.sides[1].fleet)
    for fleet in (attacker, defender):
        if fleet and (fleet.grid != battle.grid or (defender is None and fleet.system != battle.system)):
            return f"{fleet.name} has left"
    if shortfall(after, attacker):
        return f"{attacker.name} is unfit to fight"
    if defender is None:
        beaten = after.systems[battle.system].garrisons[battle.sides[1].faction].beaten
        return "the garrison is beaten already" if beaten else ""
    return f"{defender.name} is immune" if ban_on(after, attacker, defender, decision.at) else ""


def _end_sieges(before: Galaxy, after: Galaxy, decision: Decision) -> None:
    for siege in after.sieges.values():
        if before.sieges.get(siege.system) != siege:
            continue  # just declared, perhaps by the referee's leave
        system, fleet = after.systems[siege.system], after.fleets.get(siege.fleet)
        why = why_no_blockade(after, fleet, system) if fleet else "Its fleet is disbanded."
        was_system, least = before.systems[system.id], after.settings.subjugation_ip
        ip = ip_on(after, system, siege.faction)
        lacks, lacked = least - ip, before.settings.subjugation_ip - ip_on(before, was_system, siege.faction)
        # Only a new obstacle ends a blockade, so that one which the referee allowed can stand.
        if why and why != why_no_blockade(before, before.fleets[siege.fleet], was_system):
            decision.add(SiegeSet(system.id))
            what = "blockade and subjugation of {} end" if siege.subjugated else "blockade of {} ends"
            decision.tell(f"The {what.format(system.name)}. {why}")
        elif siege.subjugated and lacks > max(0, lacked):
            decision.add(SiegeSet(system.id, replace(siege, subjugated=False)))
            decision.tell(f"The subjugation of {system.name} ends: {ip} IP is less than {least}.")


def _shifts(before: Galaxy, after: Galaxy) -> list[str]:
    told = []
    for system in after.systems.values():
        old = before.systems.get(system.id)
        if old is None or old is system:
            continue
        was, now = controller(before, old), controller(after, system)
        if was != now:
            told.append(
                f"{after.name_of(now)} takes control of {system.name}."
                if now
                else f"{after.name_of(was)} loses control of {system.name}."
            )
        for whose in filter(None, system.stocks):
            had, has = has_outpost(before, old, whose), has_outpost(after, system, whose)
            if had != has and whose not in {was, now} - ({was} & {now}):
                told.append(
                    f"{after.name_of(whose)} {'gains an' if has else 'loses its'} outpost on {system.name}."
                )
    return told

"""The BattleLogs, the result, and what the loser gives up."""

from msgspec.structs import replace

from campaign_manager.games.common.dating import warn_if_early
from campaign_manager.games.common.words import counted, listed, number
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.effects import BattleMoved, Beaten, GarrisonSet
from campaign_manager.games.factions.rules.checks import amounts, within
from campaign_manager.games.factions.rules.engagements import battle_at, cheapest_first, drop, drop_place
from campaign_manager.games.factions.rules.fleets import jump
from campaign_manager.games.factions.rules.late_posts import posted_at
from campaign_manager.games.factions.state import Battle, Contribution, Ending, Fleet, Galaxy, Log
from campaign_manager.games.factions.strength import half, side_log
from campaign_manager.journal.decision import Decision, Impossible


def arithmetic(log: Log) -> str:
    if not log.rolled:
        return f"{number(log.score)}, with no dice"
    return f"{log.formula} ({dice_in_words(log)}) = {number(log.total)}"


def dice_in_words(log: Log) -> str:
    return " + ".join(map(str, log.faces)) or f"{log.rolled} in all"


def post_log(galaxy: Galaxy, action: do.PostLog, decision: Decision) -> None:
    battle = battle_at(galaxy, action.battle, "logs")
    due = "defender" if battle.logs else "attacker"
    if action.side not in ("", due):
        raise Impossible(f"The {due}'s BattleLog is the one that {battle.code} is waiting for.", "side")
    warn_if_early(decision, battle.declared, f"{battle.code} was declared")
    side = battle.sides[len(battle.logs)]
    log = side_log(galaxy, side, battle.system)
    if within(action.modifier, -999, 999, "The modifier", "modifier"):
        extra = Contribution(
            " ".join(action.note.split()) or "Modifier", "entered by the referee", action.modifier
        )
        log = Log((*log.lines, extra))
    decision.say(f"{battle.code}: {side.name} posts {log.formula}")
    if action.d4 is not None and len(action.d4) != log.dice:
        given = counted(len(action.d4), "die was", "dice were")
        raise Impossible(f"{side.name} rolls {log.dice}d4, but {given} given.", "d4")
    if action.total is not None:
        log = replace(log, dice_total=_checked_total(side.name, log.dice, action.total, action))
    elif log.dice:
        faces = decision.roll("BattleLog", 4, log.dice, typed=action.d4, by=galaxy.name_of(side.faction))
        log = replace(log, faces=faces)
    decision.tell(f"{side.name}: {arithmetic(log)}.")
    if battle.logs:
        _decide(galaxy, battle, (battle.logs[0], log), decision)
    else:
        decision.add(BattleMoved(battle.id, "logs", logs=(log,)))


def _checked_total(name: str, dice: int, total: int, action: do.PostLog) -> int:
    if action.d4 is not None:
        raise Impossible("Give the faces of the dice or their total, and not both.", "d4")
    if not dice:
        raise Impossible(f"{name} rolls no dice.", "d4")
    if action.pool != dice:
        raise Impossible(f"{name} rolls {dice}d4, but that is a total of {action.pool}d4.", "d4")
    if not dice <= total <= 4 * dice:
        raise Impossible(f"{dice}d4 make {dice} to {4 * dice}, not {total}.", "d4")
    return total


def _decide(galaxy: Galaxy, battle: Battle, logs: tuple[Log, Log], decision: Decision) -> None:
    attack, defence, tie = logs[0].total, logs[1].total, galaxy.settings.tie
    if attack == defence and tie != "defender":
        # Without dice, rolling again could never end.
        if tie == "reroll" and any(log.dice for log in logs):
            told = f"A tie at {attack}, so both sides roll again"
            decision.add(BattleMoved(battle.id, "logs", (f"{told}.",), ()))
        else:
            told = f"A stand-off at {attack} each, with no losses"
            decision.add(BattleMoved(battle.id, "over", (f"{told}.",), logs, "stand-off"))
        decision.say(f"{battle.code}: {told}")
        return
    ending: Ending = "attacker" if attack > defence else "defender"
    winner, loser = battle.sides if attack > defence else battle.sides[::-1]
    told = f"{winner.name} beats {loser.name}, {max(attack, defence)} to {min(attack, defence)}"
    if attack == defence:
        told += " (a tie goes to the defender)"
    decision.say(f"{battle.code}: {told}")
    decision.add(BattleMoved(battle.id, "losses" if loser.fleet else "over", (f"{told}.",), logs, ending))
    if fleet := galaxy.fleets.get(loser.fleet):
        decision.add(Beaten(fleet.id, tuple(dict.fromkeys((*fleet.beaten_by, winner.faction)))))
        decision.tell(f"{loser.name} must drop {_losses_in_words(galaxy, fleet)}.")
    else:
        garrison = galaxy.systems[battle.system].garrisons[loser.faction]
        decision.add(GarrisonSet(battle.system, loser.faction, replace(garrison, beaten=True)))
        decision.tell("The garrison no longer stands in the way of a blockade.")


def losses(galaxy: Galaxy, fleet: Fleet) -> tuple[int, int]:
    """What the loser drops: the RP, and the number of cargo items."""
    return half(max(0, fleet.stock.rp)), half(len(galaxy.cargo(fleet)))


def _losses_in_words(galaxy: Galaxy, fleet: Fleet) -> str:
    rp, count = losses(galaxy, fleet)
    return amounts(rp, 0, *([counted(count, "cargo item")] if count else []))


def _loser(galaxy: Galaxy, battle: Battle) -> Fleet:
    assert battle.loser
    return galaxy.fleets[battle.loser.fleet]


def drop_losses(galaxy: Galaxy, action: do.DropLosses, decision: Decision) -> None:
    battle = battle_at(galaxy, action.battle, "losses")
    fleet = _loser(galaxy, battle)
    cargo, (rp, count) = cheapest_first(galaxy, fleet), losses(galaxy, fleet)
    picked = [lookup.item(galaxy, item, "cargo") for item in action.cargo]
    if stray := next((item for item in picked if item not in cargo), None):
        raise Impossible(f"{stray.name} is not in the cargo of {fleet.name}.", "cargo")
    if len(picked) > count or (action.exact and len(picked) < count):
        chosen = f"{len(picked)} {'is' if len(picked) == 1 else 'are'} picked"
        raise Impossible(f"{fleet.name} drops {counted(count, 'item')}, and {chosen}.", "cargo")
    items = [*picked, *(item for item in cargo if item not in picked)][:count]
    if picked and (added := items[len(picked) :]):
        decision.warn(f"Too few items are picked, so it also drops {listed(item.name for item in added)}.")
    told = f"{fleet.name} drops {_losses_in_words(galaxy, fleet)} {drop_place(galaxy, battle)}"
    working = [f"Half of {fleet.stock.rp} RP, rounded up, is {rp}. It keeps {fleet.stock.rp - rp}."]
    if cargo:
        names = listed(item.name for item in items)
        working.append(
            f"Half of {counted(len(cargo), 'item')}, rounded up, is {count}: {names}. "
            f"It keeps {len(cargo) - count}."
        )
    decision.say(f"{battle.code}: {told}")
    decision.details += working
    drop(
        galaxy,
        battle,
        fleet,
        rp,
        items,
        f"lost {battle.code}: half of {fleet.stock.rp} RP, rounded up",
        decision,
    )
    decision.add(BattleMoved(battle.id, "aftermath", (f"{told}.", *working)))


def aftermath(galaxy: Galaxy, action: do.Aftermath, decision: Decision) -> None:
    battle = battle_at(galaxy, action.battle, "aftermath")
    fleet = _loser(galaxy, battle)
    at = posted_at(action.posted, decision, battle.declared)
    if action.place:
        told = f"{fleet.name} leaves for {jump(galaxy, fleet, action.place, decision, at, fleeing=True)}"
        decision.tell("It drops nothing more, and gains no immunity.")
    else:
        told = f"{fleet.name} stays at {galaxy.place_name(fleet.grid, fleet.system)}"
    decision.add(BattleMoved(battle.id, "over", (f"{told}.",)))
    decision.say(f"{battle.code}: {told}")

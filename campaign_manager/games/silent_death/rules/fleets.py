"""Handing in a fleet, naming a battle's list, and the closing TPV that its ships' fates make."""

from collections.abc import Mapping, Sequence

from campaign_manager.games.common.words import counted, normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import FleetNamed, HandedIn
from campaign_manager.games.silent_death.rules.benefits import battle_budget
from campaign_manager.games.silent_death.rules.checks import battle_that_is, playing, side_of
from campaign_manager.games.silent_death.state import Battle, Fate, FleetList, League, Player
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean

FATES: dict[Fate, str] = {
    "survived": "Survived",
    "destroyed": "Destroyed",
    "fled": "Fled",
    "far-edge": "Far edge",
}
KEEP_THEIR_TPV = ("survived", "far-edge")


def hand_in(league: League, action: do.HandIn, decision: Decision) -> None:
    from campaign_manager.games.silent_death import inspection

    player, exception = playing(league, action.player, decision), " ".join(action.exception.split())
    battle = _open_battle(league, action.battle, player) if action.battle else None
    budget = battle_budget(league, player, battle).total
    priced, verdict = inspection.inspect(
        inspection.catalogue_of(league), player, inspection.brought_by(action), budget
    )
    if not priced.lines:
        raise Impossible("That fleet is empty.", "fleet")
    faults = tuple(problem.wrong for problem in verdict.problems)
    keys, reason = tuple(problem.key for problem in verdict.problems), exception if faults else ""
    handed = FleetList(decision.new_id("fleet"), priced, budget, league.week, faults, reason, keys)
    decision.add(HandedIn(player.id, handed, latest=battle is None))
    unnamed = priced.name == f"{player.name}'s fleet"
    what = "a list on paper" if priced.paper else "a fleet" if unnamed else priced.name
    decision.say(f"{f'{battle.code}: ' if battle else ''}{player.name} hands in {what}")
    decision.tell(
        f"{priced.total} of {budget} points{', and legal' if not faults and not priced.foreign else ''}."
    )
    if battle:
        decision.add(FleetNamed(battle.id, player.id, handed.id))
        decision.tell("It is for this battle only.")
    elif player.fleet:
        decision.tell(f"It replaces {player.fleet.priced.name}. Past battles keep their lists.")
    for note in verdict.warnings:
        (decision.tell if note.code == "foreign" else decision.warn)(note.message)
    if faults and exception:
        decision.tell(f"{' '.join(faults)} Accepted as an exception: {exception}")
    for problem in () if exception else verdict.problems:
        decision.object(f"fleet:{problem.code}", problem.message)


def use_fleet(league: League, action: do.UseFleet, decision: Decision) -> None:
    player = playing(league, action.player, decision)
    battle = _open_battle(league, action.battle, player)
    if not action.fleet:
        decision.add(FleetNamed(battle.id, player.id))
        decision.say(f"{battle.code}: {player.name} flies their latest fleet")
        return
    named, budget = fleet_called(player, action.fleet), battle_budget(league, player, battle).total
    if (over := named.priced.total - budget) > 0 and not named.exception:
        message = f"{named.priced.name} is {counted(over, 'point')} over this battle's budget of {budget}."
        decision.object("fleet:budget", message, "fleet")
    decision.add(FleetNamed(battle.id, player.id, named.id))
    decision.say(f"{battle.code}: {player.name} flies {named.priced.name}")
    decision.tell(f"{named.priced.total} of {budget} points, at the prices of the day it was handed in.")


def let_stand(league: League, action: do.LetStand, decision: Decision) -> None:
    battle, player = battle_that_is(league, action.battle, "played"), lookup.player(league, action.player)
    side_of(battle, player)
    if not (reason := " ".join(action.reason.split())):
        raise Impossible("Say what was wrong with the fleet, and why the result stands.", "reason")
    decision.say(f"{battle.code}: {player.name}'s fleet was illegal, and the result stands")
    decision.tell(f"Reason: {reason}")


def fleet_called(player: Player, named: str) -> FleetList:
    """The one with that id, or the latest of that name."""
    fleets = reversed(player.fleets.values())
    found = player.fleets.get(named) or next(
        (f for f in fleets if normalised(f.priced.name) == normalised(named)), None
    )
    if found:
        return found
    if named.endswith(".fleet"):
        raise Impossible(f"{player.name} has not handed that fleet in at that point.", "fleet")
    hint = did_you_mean(named, (each.priced.name for each in player.fleets.values()))
    raise Impossible(f"{player.name} has handed in no fleet called “{named.strip()}”.{hint}", "fleet")


def closing_tpv(fleet: FleetList | None, fates: Sequence[Fate]) -> int | None:
    """The full TPV of what survived or left by the far edge. None unless each ship has one fate."""
    ships = list(fleet.priced.each_ship()) if fleet else []
    if not ships or len(ships) != len(fates):
        return None
    return sum(ship.line.tpv for ship, fate in zip(ships, fates, strict=True) if fate in KEEP_THEIR_TPV)


def tpv_from_fates(league: League, action: do.Result) -> dict[str, int]:
    """Each closing TPV from the ships' fates. It is stored, so no later change to a list moves it."""
    battle, found = league.battles[action.battle], {}
    for player, fates in (action.fates or {}).items():
        if player not in action.tpv:
            fleet, name = league.list_for(battle, player), league.name_of(player)
            if fleet is None:
                raise Impossible(f"{name} has no fleet in {battle.code}. Give the closing TPV.", "fates")
            if (tpv := closing_tpv(fleet, fates)) is None:
                ships = counted(sum(line.count for line in fleet.priced.lines), "ship")
                raise Impossible(f"{name} flew {ships}, so give as many fates, not {len(fates)}.", "fates")
            found[player] = tpv
    return found


def fix_lists(
    league: League, battle: Battle, action: do.Result, budgets: Mapping[str, int], decision: Decision
) -> dict[str, tuple[Fate, ...]]:
    """Ties each player's list to a battle at its result, and returns the fates that fit those lists."""
    fitting = {}
    for player in battle.players:
        if (fleet := league.list_for(battle, player)) is None:
            continue
        name, total, fates = league.name_of(player), fleet.priced.total, (action.fates or {}).get(player, ())
        if player not in battle.lists:
            decision.add(FleetNamed(battle.id, player, fleet.id))
        if total > budgets[player] and not fleet.faults:
            decision.warn(
                f"{name}'s fleet of {total} points is over this battle's budget of {budgets[player]}."
            )
        elif budgets[player] >= action.tpv[player] > total:
            decision.warn(f"{name}'s closing TPV is more than the {total} points of {fleet.priced.name}.")
        if (made := closing_tpv(fleet, fates)) == action.tpv[player]:
            fitting[player] = fates
        elif made is not None:
            decision.warn(f"The fates of {name}'s ships make {made}, so only the closing TPV is kept.")
    return fitting


def _open_battle(league: League, named: str, player: Player) -> Battle:
    battle = battle_that_is(league, named, "issued", "accepted")
    side_of(battle, player)
    return battle

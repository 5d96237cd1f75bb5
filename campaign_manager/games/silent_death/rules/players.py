"""Joining, renaming, dropping out and coming back."""

from campaign_manager.games.common.names import check_unlike
from campaign_manager.games.common.words import counted, normalised, typed_name
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import (
    AllyLeft,
    Booked,
    Joined,
    PicksChanged,
    Renamed,
    Shared,
    Withdrawn,
)
from campaign_manager.games.silent_death.rules.checks import call_off, return_stake
from campaign_manager.games.silent_death.rules.resources import gain_starting
from campaign_manager.games.silent_death.rules.setup import house_for
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision, Impossible


def join(league: League, action: do.Join, decision: Decision) -> None:
    name = _free_name(league, action.player, "", "player", decision)
    house = house_for(league, action.house, decision)
    settings = league.settings
    player_id = decision.new_id("player")
    decision.add(
        Joined(player_id, name, house),
        Booked(player_id, "start", settings.starting_cp, settings.starting_challenges),
        PicksChanged(player_id, settings.starting_resources),
    )
    decision.say(f"{name} joins for {house}")
    decision.tell(
        f"Starts with {settings.starting_cp} CP and {counted(settings.starting_challenges, 'challenge')}."
    )
    if len(action.resources) > settings.starting_resources:
        most = counted(settings.starting_resources, "minor resource")
        decision.object("picks", f"A player starts with {most}, not {len(action.resources)}.", "resources")
    for number, resource in enumerate(action.resources):
        held = action.resources[:number]
        gain_starting(
            league, player_id, house, resource, held, decision.new_id(f"{number}.resource"), decision
        )
    if league.week:
        _catch_up(league, player_id, decision)


def weeks_missed(league: League) -> int:
    """By somebody who joins now. A skipped week is not missed."""
    return max(0, league.week - 1 - sum(week.skipped for week in league.closed))


def _catch_up(league: League, player_id: str, decision: Decision) -> None:
    missed, rate = weeks_missed(league), league.settings.catch_up_cp
    if missed and rate:
        working = f"{counted(missed, 'week')} missed × {rate} CP"
        decision.add(Booked(player_id, "catch-up", missed * rate, working=f"House rule: {working}"))
        decision.tell(f"Gains {missed * rate} catch-up CP: {working}. The season keeps its length.")
    else:
        decision.tell("A late entry has no catch-up, and the season keeps its length.")


def rename(league: League, action: do.Rename, decision: Decision) -> None:
    player = lookup.player(league, action.player)
    name = (
        player.name if action.name is None else _free_name(league, action.name, player.id, "name", decision)
    )
    house = player.house if action.house is None else house_for(league, action.house, decision)
    if (name, house) == (player.name, player.house):
        raise Impossible(f"That is {player.name}'s name and house already.")
    decision.add(Renamed(player.id, name, house))
    changes = [f"is now called {name}"] if name != player.name else []
    if house != player.house:
        changes.append(f"moves to {house}")
    decision.say(f"{player.name} {' and '.join(changes)}")


def withdraw(league: League, action: do.Withdraw, decision: Decision) -> None:
    player = lookup.player(league, action.player)
    if player.withdrawn:
        raise Impossible(f"{player.name} has dropped out already.", "player")
    decision.add(Withdrawn(player.id))
    decision.say(f"{player.name} drops out")
    decision.tell(f"Past results stand, and no title can go to {player.name}.")
    for battle in league.unplayed.values():
        if player.id in (battle.challenger, battle.defender):
            decision.tell(f"{battle.code} is cancelled.")
            call_off(league, battle, decision)
        elif player.id in battle.players:
            decision.tell(f"{battle.code} goes on without them.")
            return_stake(league, battle, player.id, decision)
            decision.add(AllyLeft(battle.id, player.id))
    for holding in player.holdings.values():
        if holding.partner:
            decision.add(Shared(holding.id))
            decision.tell(f"{holding.resource.name} is no longer shared.")


def reinstate(league: League, action: do.Reinstate, decision: Decision) -> None:
    player = lookup.player(league, action.player)
    if not player.withdrawn:
        raise Impossible(f"{player.name} has not dropped out.", "player")
    decision.add(Withdrawn(player.id, withdrawn=False))
    decision.say(f"{player.name} comes back")
    decision.tell(f"{player.name} plays on with the CP, challenges and record they left with.")


def _free_name(league: League, typed: str, owner: str, field: str, decision: Decision) -> str:
    name = typed_name(typed, "The player's name", field)
    if (holder := league.by_name.get(normalised(name), owner)) != owner:
        raise Impossible(f"The league has a player called {league.name_of(holder)} already.", field)
    check_unlike(name, (each.name for each in league.players.values() if each.id != owner), decision, field)
    return name

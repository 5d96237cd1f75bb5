"""The league's name, settings and pack."""

import re

import msgspec

from campaign_manager.games.common.names import check_unlike
from campaign_manager.games.common.sound_rows import require_sound
from campaign_manager.games.common.words import listed, normalised, typed_name
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.effects import (
    Booked,
    HouseAdded,
    PackChanged,
    PicksChanged,
    SettingsChanged,
)
from campaign_manager.games.silent_death.rules.benefits import battle_budget
from campaign_manager.games.silent_death.settings import GUIDE, Settings
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.tables import HOUSES, TABLES, HouseRow, tables_of
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean


def change_settings(league: League, action: do.ChangeSettings, decision: Decision) -> None:
    new = GUIDE.changed(league.settings, action.changes, decision)
    decision.add(SettingsChanged(new))
    if not league.week:
        _top_up_kits(league, new, decision)


def _top_up_kits(league: League, new: Settings, decision: Decision) -> None:
    """Brings everyone to the new starting kit, so that all start week 1 alike."""
    old = league.settings
    cp, challenges = new.starting_cp - old.starting_cp, new.starting_challenges - old.starting_challenges
    for player in league.players.values():
        if cp or challenges:
            working = f"The starting kit became {new.starting_cp} CP and {new.starting_challenges} challenges"
            decision.add(Booked(player.id, "start", cp, challenges, working=working))
        if picks := new.starting_resources - old.starting_resources:
            decision.add(PicksChanged(player.id, picks))


def change_pack(league: League, action: do.ChangePack, decision: Decision) -> None:
    parts = msgspec.structs.asdict(action)
    held = tables_of(league.pack)
    given = {table.name: parts[table.name] for table in TABLES if parts[table.name] is not None}
    if action.houses:
        given[HOUSES.name] = tuple(map(HouseRow, action.houses))
    for table in (table for table in TABLES if table.name in given):
        require_sound(table, given[table.name], table.name, held[table.name], {**held, **given})
    decision.add(PackChanged(**parts))
    _warn_of_illegal_fleets(league, action, decision)
    tables = [table for table in ("houses", "ships", "weapons", "resources", "terrain") if parts[table]]
    if action.name:
        decision.say(f"The league takes the tables of {action.name}")
    else:
        decision.say(f"The {listed(tables) or 'league’s'} table{'' if len(tables) == 1 else 's'} changed")


def _warn_of_illegal_fleets(league: League, action: do.ChangePack, decision: Decision) -> None:
    """An import cannot tell a renamed row from a removed one, so a fleet may lose its ship or weapon."""
    from campaign_manager.games.silent_death.inspection import after, catalogue_of, recheck

    changed, spoiled = after(league, [action]), {}
    for player in league.players.values():
        if player.fleet and not player.withdrawn:
            fleet, budget = player.fleet.priced, battle_budget(league, player, None).total
            verdict = recheck(catalogue_of(changed), player, fleet, budget)
            if not verdict.legal and recheck(catalogue_of(league), player, fleet, budget).legal:
                spoiled[player.name] = verdict.problems[0].message
    if spoiled:
        whose = f"the fleet{'s' if len(spoiled) > 1 else ''} of {listed(spoiled)}"
        decision.warn(f"These tables make {whose} illegal. {next(iter(spoiled.values()))}")


def add_house(league: League, action: do.AddHouse, decision: Decision) -> None:
    house = typed_name(action.house, "The house's name", "house")
    if known := house_named(league, house):
        raise Impossible(f"The league has {titled(known)} already.", "house")
    check_unlike(house, league.pack.houses, decision, "house")
    decision.add(HouseAdded(house))
    decision.say(f"{titled(house)} is added")


def titled(house: str) -> str:
    """Such as "House Vey". A name that has the word in it already stays as it is."""
    return house if re.search(r"\bhouse\b", house, re.IGNORECASE) else f"House {house}"


def house_named(league: League, named: str) -> str:
    """The pack's own spelling, or nothing if it has no such house."""
    wanted = normalised(named)
    return next((house for house in league.pack.houses if normalised(house) == wanted), "")


def house_for(league: League, named: str, decision: Decision) -> str:
    """The house meant. A new one joins the list, unless the club's own ships say which there are."""
    typed = typed_name(named, "The house", "house")
    if known := house_named(league, typed):
        return known
    pack = league.pack
    check_unlike(typed, pack.houses, decision, "house")
    if pack.ships and pack.houses and "ships" not in pack.invented and not league.ships_from_lists:
        hint = did_you_mean(typed, pack.houses) or " Add the house first, or choose another."
        decision.object("house", f"The league's tables name no house “{typed}”.{hint}", "house")
    decision.add(HouseAdded(typed))
    return typed

"""Renaming a house, in every table and for every player."""

from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.names import check_unlike
from campaign_manager.games.common.words import counted, listed, normalised, typed_name
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.effects import FleetsRehoused, PackChanged, Renamed
from campaign_manager.games.silent_death.rules.setup import house_named, titled
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean


def rename(league: League, action: do.RenameHouse, decision: Decision) -> None:
    pack = league.pack
    old, new = house_named(league, action.house), typed_name(action.name, "The house's name", "name")
    if not old:
        hint = did_you_mean(action.house, pack.houses)
        raise Impossible(f"The league has no house “{action.house.strip()}”.{hint}", "house")
    if new == old:
        raise Impossible(f"The house is called {old} already.", "name")
    check_unlike(new, (house for house in pack.houses if house != old), decision, "name")
    if (other := house_named(league, new)) not in ("", old):
        new = other
        decision.warn(f"There is {titled(new)} already, so the two become one.")

    def respelled(houses: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(new if house == old else house for house in houses))

    def carried(rows: tuple[Any, ...], *fields: str) -> tuple[Any, ...] | None:
        renamed = tuple(replace(row, **{f: respelled(getattr(row, f)) for f in fields}) for row in rows)
        return None if renamed == rows else renamed

    ships, resources = carried(pack.ships, "houses"), carried(pack.resources, "preferred", "reroll")
    members = [player for player in league.players.values() if normalised(player.house) == normalised(old)]
    decision.add(PackChanged(houses=respelled(pack.houses), ships=ships, resources=resources))
    decision.add(*(Renamed(player.id, player.name, new) for player in members), FleetsRehoused(old, new))
    decision.say(f"{titled(old)} is now called {new}")
    follows = (["the ships"] if ships else []) + (["the resources"] if resources else [])
    if members:
        follows.append(counted(len(members), "player"))
    if follows:
        decision.tell(f"The name carries over to {listed(follows)}.")

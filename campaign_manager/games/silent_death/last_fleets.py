"""Each player's last fleet, offered to them again next season."""

from collections.abc import Iterator
from functools import reduce
from itertools import dropwhile

from campaign_manager.games.common.editing import Renaming
from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import inspection
from campaign_manager.games.silent_death.effects import FleetsRehoused, ShipRenamed, WeaponRenamed
from campaign_manager.games.silent_death.fleets.editing import renamed
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Entry, Record
from campaign_manager.journal.timeline import Journal

_TABLES = {FleetsRehoused: "houses", ShipRenamed: "ships", WeaponRenamed: "weapons"}


class LastFleet(Record):
    name: str
    hand_in: do.HandIn  # as it was entered, for the player by name, and with the tables' names of today


def last_fleets(league: League, journal: Journal) -> dict[str, LastFleet]:
    """By each player's `normalised` name."""
    found = {}
    for player in league.players.values():
        entry = journal.find(player.fleet.id.rpartition(".")[0]) if player.fleet else None
        if player.fleet and entry and isinstance(entry.action, do.HandIn):
            fleet = inspection.brought_by(entry.action)
            if isinstance(fleet, Fleet):
                fleet = reduce(renamed, _renamings_after(entry, journal), fleet)
            again = inspection.handing_in(player.name, fleet)
            found[normalised(player.name)] = LastFleet(player.fleet.priced.name, again)
    return found


def _renamings_after(entry: Entry, journal: Journal) -> Iterator[Renaming]:
    later = dropwhile(lambda each: each.id != entry.id, journal.timeline)
    for effect in (effect for each in later for effect in each.effects):
        if isinstance(effect, FleetsRehoused | ShipRenamed | WeaponRenamed):
            yield Renaming(_TABLES[type(effect)], effect.old, effect.new)


def why_not_again(league: League, fleet: LastFleet, house: str) -> str:
    """What makes the fleet illegal for that house in a new league, or nothing."""
    player = Player("", fleet.hand_in.player, house, 0, 0)
    try:
        brought = inspection.brought_by(fleet.hand_in)
        _, verdict = inspection.inspect(
            inspection.catalogue_of(league), player, brought, league.settings.budget
        )
    except Impossible as impossible:
        return str(impossible)
    return " ".join(problem.wrong for problem in verdict.problems)

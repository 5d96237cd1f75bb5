"""Each player's last fleet, offered to them again next season."""

from msgspec.structs import replace

from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import inspection
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Record
from campaign_manager.journal.timeline import Journal


class LastFleet(Record):
    name: str
    hand_in: do.HandIn  # as it was entered, for the player by name


def last_fleets(league: League, journal: Journal) -> dict[str, LastFleet]:
    """By each player's `normalised` name."""
    found = {}
    for player in league.players.values():
        entry = journal.find(player.fleet.id.rpartition(".")[0]) if player.fleet else None
        if player.fleet and entry and isinstance(entry.action, do.HandIn):
            again = replace(entry.action, player=player.name, battle="", exception="")
            found[normalised(player.name)] = LastFleet(player.fleet.priced.name, again)
    return found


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

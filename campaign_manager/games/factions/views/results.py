"""The factions and their battles, in the shape that all games share."""

from campaign_manager.games.common.results import (
    Contestant,
    GameResult,
    Participant,
    Results,
    sides_of,
)
from campaign_manager.games.factions.grids import calendar_week
from campaign_manager.games.factions.state import Battle, Galaxy

_FIRST = {"attacker": (0,), "defender": (1,), "stand-off": (0, 1)}


def players(galaxy: Galaxy) -> list[Participant]:
    return [Participant(f.id, f.name, f.colour, f.leader or f.name, f.name) for f in galaxy.factions.values()]


def results(galaxy: Galaxy) -> Results:
    """The battles that were fought out. The rules give a campaign no end and no title."""
    return Results([_result(galaxy, battle) for battle in galaxy.battles.values() if battle.ending in _FIRST])


def _result(galaxy: Galaxy, battle: Battle) -> GameResult:
    totals = {at: log.total for at, log in enumerate(battle.logs)}
    teams = (
        [Contestant(s.faction, totals.get(at), galaxy.name_of(s.faction))]
        for at, s in enumerate(battle.sides)
    )
    week = max(calendar_week(battle.declared) - galaxy.first_week + 1, 1)
    return GameResult(
        battle.id, battle.code, battle.declared, f"Week {week}", sides_of(teams, _FIRST[battle.ending])
    )

"""The empires and the game's one result, in the shape that all games share."""

from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.common.results import (
    Contestant,
    GameResult,
    Honour,
    Participant,
    Results,
    sides_of,
)


def players(galaxy: Galaxy) -> list[Participant]:
    return [
        Participant(
            e.id, e.name, e.seat, "" if e.control == "computer" else e.name, withdrawn=e.status == "left"
        )
        for e in galaxy.empires.values()
    ]


def results(galaxy: Galaxy) -> Results:
    """The campaign as one game among all the empires, which has no result until it is over."""
    if galaxy.phase != "over":
        return Results()
    teams = ([Contestant(empire, galaxy.purses[empire].vp)] for empire in galaxy.empires)
    sides = sides_of(teams, [at for at, empire in enumerate(galaxy.empires) if empire in galaxy.winners])
    ended = next(
        e.entry.at for e in reversed(galaxy.chronicle) if e.entry.id == galaxy.milestones[-1].entry_id
    )
    game = GameResult("galaxy", "", ended, f"Turn {galaxy.turn}", sides, counts=len(sides) > 1)
    return Results([game], [Honour("Winner", galaxy.winners)] if galaxy.winners else [], finished=True)

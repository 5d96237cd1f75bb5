"""The league's players, results and titles, in the shape that all games share."""

from campaign_manager.games.common.results import (
    Contestant,
    GameResult,
    Honour,
    Participant,
    Results,
    sides_of,
)
from campaign_manager.games.silent_death.ranking import TITLES, ranked, title_holders
from campaign_manager.games.silent_death.state import Battle, League, Outcome
from campaign_manager.games.silent_death.views.standings import is_contested


def players(league: League) -> list[Participant]:
    return [Participant(p.id, p.name, p.seat, p.name, p.house, p.withdrawn) for p in league.players.values()]


def results(league: League) -> Results:
    games = [_result(league, each) for each in league.battles.values() if each.status in ("played", "void")]
    order = ranked((player.tally() for player in league.players.values()), league.settings)
    holders = title_holders(order, league.settings) if is_contested(league) else {}
    titles = [Honour(TITLES[title], tuple(ids)) for title, ids in holders.items() if ids]
    return Results(games, titles, league.finished)


def _result(league: League, battle: Battle) -> GameResult:
    outcome = battle.outcome or Outcome(None)
    teams = (
        [Contestant(p.id, outcome.tpv.get(p.id), p.house) for p in league.players_of(side)]
        for side in battle.sides
    )
    sides = sides_of(teams, (0, 1) if outcome.winners is None else (outcome.winners,))
    counts, fought = battle.status == "played", outcome.ending == "fought"
    return GameResult(battle.id, battle.code, battle.moved_at, f"Week {battle.week}", sides, counts, fought)

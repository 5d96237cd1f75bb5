"""The End Phase."""

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.classes import inches
from campaign_manager.games.billion_suns.control import controls, winners
from campaign_manager.games.billion_suns.effects import (
    Booked,
    Damaged,
    Marked,
    PhaseBegan,
    RoundBegan,
    RoundScored,
    Won,
)
from campaign_manager.games.billion_suns.rules.measures import check_afloat
from campaign_manager.games.billion_suns.state import BEACONS, Battle, Season
from campaign_manager.games.billion_suns.turns import require_phase
from campaign_manager.games.billion_suns.views.table import why_held
from campaign_manager.games.common.fixtures import played
from campaign_manager.games.common.fixtures.fixture_rows import result_in_words
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Decision, Impossible


def mark(season: Season, battle: Battle, action: do.Mark, decision: Decision) -> None:
    ship, settings = battle.ships[action.ship], season.settings
    check_afloat(ship)
    if action.beacon not in BEACONS:
        raise Impossible(f"The beacons are 1, 2 and 3, not {action.beacon}.", "beacon")
    if BEACONS[action.beacon] != ship.sector:
        raise Impossible(f"Beacon {action.beacon} is in the other sector from {ship.label}.", "beacon")
    if action.within and not ship.has_moved and settings.jump_distance >= settings.control_range:
        decision.warn(
            f"{ship.label} has not moved since it arrived, over {inches(settings.jump_distance)} away."
        )
    decision.add(Marked(battle.id, ship.id, action.beacon, action.within))
    reach = f"within {inches(settings.control_range)} of beacon {action.beacon}"
    decision.say(f"{ship.label} is {reach}" if action.within else f"{ship.label} is not {reach}")


def score(season: Season, battle: Battle, action: do.Score, decision: Decision) -> None:
    require_phase(battle, "end")
    club, settings, credits = season.club, season.settings, dict(battle.credits)
    for control in controls(battle, settings):
        for player in control.holders:
            reason = f"{control.place}: {why_held(control)}"
            decision.add(Booked(battle.id, player, control.credits, control.source, reason))
            credits[player] += control.credits
    earned = [
        f"{club.name_of(player)} earns {gain}"
        for player in credits
        if (gain := credits[player] - battle.credits[player])
    ]
    decision.tell(f"{listed(earned) or 'Nobody earns anything'}.")
    decision.add(RoundScored(battle.id))
    if battle.round < settings.rounds:
        decision.say(f"{battle.code}: round {battle.round} is scored")
        _next_round(season, battle, decision)
        return
    won = winners(battle, credits, settings)
    decision.add(Won(battle.id, won), PhaseBegan(battle.id, "finished"))
    played.finish(battle.fixture, won, decision, credits)
    decision.say(f"{battle.code}: {result_in_words(club, club.fixtures[battle.fixture], won, credits)}")
    if list(credits.values()).count(credits[won[0]]) > len(won):
        decision.tell("The tie goes to whoever spent least.")


def _next_round(season: Season, battle: Battle, decision: Decision) -> None:
    decision.add(RoundBegan(battle.id, battle.round + 1))
    if season.settings.initiative == "once":
        decision.add(PhaseBegan(battle.id, "jump", battle.players.index(battle.initiative)))
    else:
        decision.add(PhaseBegan(battle.id, "initiative"))
    if season.settings.repairs == "each-round" and (damaged := [s for s in battle.afloat() if s.damage]):
        decision.add(*(Damaged(battle.id, ship.id, 0) for ship in damaged))
        decision.tell("All damage is cleared.")

"""An invented Swiss tournament in its third round. The players are call signs."""

from datetime import datetime, timedelta

import msgspec

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures.state import Fixture
from campaign_manager.games.common.fleets import ForeignRoster, Unit
from campaign_manager.games.common.scorekeeper import Playable, Scorekeeper
from campaign_manager.games.common.setup import ChangeSettings, Name
from campaign_manager.games.event.actions import HandIn
from campaign_manager.games.event.state import Event
from campaign_manager.journal.decision import DieSource

_CALL_SIGNS = "Altair Bellatrix Capella Deneb Electra Fomalhaut Gienah Hadar Izar Jabbah Kochab Lesath Mizar"
_FACTIONS = ("Ember Pact", "Glass Fleet", "Tide Guild", "Void Choir")
_CLUBS = ("North Quay", "Old Mill", "Signal Hill")
_SETTINGS = {
    "played": "Starfall (invented)",
    "rounds": 3,
    "cut": 4,
    "round_minutes": 90,
    "limits": [500],
    "check_in": True,
}


def play(campaign: Playable[Event], die: DieSource, now: datetime) -> None:
    desk = Scorekeeper(campaign, now - timedelta(hours=5), timedelta(seconds=20))
    desk.do(Name("Demo Open (invented)"), ChangeSettings(_SETTINGS), do.DrawLots())
    for seat, name in enumerate(_CALL_SIGNS.split()):
        faction = _FACTIONS[seat % len(_FACTIONS)]
        desk.do(do.Join(name, faction, _CLUBS[seat % len(_CLUBS)]), do.CheckIn(name))
        desk.do(HandIn(name, roster=msgspec.to_builtins(_roster(name, faction, die))))
    desk.do(do.Timetable(tuple(now - timedelta(minutes=minutes) for minutes in (275, 170, 65))))
    for round_, starts in enumerate(campaign.state.club.timetable, 1):
        desk.at = starts
        desk.do(do.Pair(), do.SetClock())
        games = campaign.state.club.games_in(round_)
        desk.at += timedelta(minutes=55 if round_ == 3 else 85)
        desk.do(*(_result(game, die) for game in (games[1::2] if round_ == 3 else games)))
        if round_ == 2:
            desk.do(do.Penalise("Hadar", 1, "Ten minutes late"))


def _roster(player: str, faction: str, die: DieSource) -> ForeignRoster:
    units = (
        Unit("Flagship", 190 + die(30)),
        Unit("Two cruisers", 150 + die(20)),
        Unit("Escorts", 100 + die(10)),
    )
    return ForeignRoster(f"{player}'s fleet", sum(unit.points for unit in units), units, faction=faction)


def _result(game: Fixture, die: DieSource) -> do.Result:
    return do.Result(game.id, scores={player: die(10) + die(10) for player in game.players})

"""An invented club in its third round, played through the real rules. The players are call signs."""

from datetime import datetime, timedelta

from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import orders as go
from campaign_manager.games.fleet_commander.fleets import Fleet, Line
from campaign_manager.games.fleet_commander.pack import GAMMA_BOMB, MINEFIELDS
from campaign_manager.games.fleet_commander.rules.season import NO_COMMANDER
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.game import Playable
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Action, Request

_PLAYERS = {
    "Nova": ("Phoebe", "Ilya Kaï Suhn"),
    "Quasar": ("Amycles", "Anata Shunx'n"),
    "Rigel": ("Amycles", "Feyn Gandris"),
    "Sirius": ("Phoebe", "Arop Tan"),
    "Vega": ("Amycles", "Sao Kaï Suhn"),
    "Zenith": ("Phoebe", ""),
}


def play(campaign: Playable[Season], die: DieSource, now: datetime) -> None:
    night = _Night(campaign, now - timedelta(days=14, hours=2))
    night.do(do.Name("Demo Club (invented)"), *map(club.Join, _PLAYERS), club.Schedule())
    for number, fixture in enumerate([f for f in campaign.state.club.fixtures.values() if f.round < 3]):
        names = [campaign.state.club.name_of(player) for player in fixture.players]
        traits = {n: {"faction": _PLAYERS[n][0], "commander": _PLAYERS[n][1] or NO_COMMANDER} for n in names}
        night.do(club.Result(fixture.code, None if number == 4 else min(names), traits=traits))
        night.at += timedelta(days=7 * (number % 3 == 2))
    night.do(club.Arrange(("Nova", "Quasar"), "Cup"))
    _set_up(night)
    _fight(night)


def _fleet(player: str, name: str, *lines: Line) -> Fleet:
    faction, commander = _PLAYERS[player]
    return Fleet(name=name, faction=faction, commander=commander, ships=lines)


def _set_up(night: "_Night") -> None:
    guard = _fleet(
        "Nova", "Home Guard", Line("Carrier"), Line("Cruiser"), Line("Destroyer"), Line("Frigate", 2)
    )
    raid = _fleet(
        "Quasar",
        "Iron Tide",
        Line("Dreadnought"),
        Line("Heavy Battleship", weapon=MINEFIELDS),
        Line("Destroyer"),
    )
    night.do(
        do.SetUp("Cup", {"Nova": guard, "Quasar": raid}, "planet-attack"),
        go.PlaceSquare("Nova", "station", "B2"),
        go.PlaceSquare("Nova", "station", "E2"),
        go.PlaceSquare("Quasar", "black-hole", "A4"),
        go.PlaceSquare("Quasar", "station", "E4", weapon=GAMMA_BOMB),
        go.Deploy("Nova", ("Carrier", "Frigate 1"), "C1"),
        go.Deploy("Nova", ("Cruiser",), "B1"),
        go.Deploy("Nova", ("Destroyer", "Frigate 2"), "D1"),
        go.Deploy("Quasar", ("Dreadnought",), "C5"),
        go.Deploy("Quasar", ("Heavy Battleship",), "D5"),
        go.Deploy("Quasar", ("Destroyer",), "E5"),
        go.Begin("Quasar"),
    )


def _fight(night: "_Night") -> None:
    night.turn("special", "blue orthogonal", "blue orthogonal", "red special")
    night.do(
        go.Move(("Destroyer",), "E4"),
        go.Move(("Dreadnought",), "C4"),
        go.Store(("red special",)),
        go.EndTurn(),
    )

    night.turn("multi", "red orthogonal", "red diagonal", "blue multi")
    night.do(
        go.Launch("Carrier", "C2"), go.Launch("Carrier", "D2"), go.Move(("Destroyer",), "D2"), go.EndTurn()
    )

    night.do(go.RollHole("diagonal"), go.Dock("Destroyer"))
    night.turn("", "green special", "red orthogonal", "blue orthogonal")
    night.do(go.Store(("green special",)), go.Move(("Heavy Battleship",), "D4"))
    night.do(go.Attack("Dreadnought", {"Squadron 1": 1}, missiles=True), go.EndTurn())

    night.do(go.Drift(("Squadron 2",), "D3"))
    night.turn("special", "blue orthogonal", "red diagonal", "green special")
    night.do(go.Move(("Destroyer",), "D3"), go.Attack("Destroyer", {"Dreadnought": 3}, ("Squadron 2",)))
    night.do(go.Store(("green special",)), go.EndTurn())

    night.do(go.RollHole("orthogonal"), go.CarryOn())
    night.turn("", "red orthogonal", "red multi", "green orthogonal")
    night.do(go.Attack("Heavy Battleship", {"Destroyer": 5}), go.Fire("Heavy Battleship", ("C3", "E3")))
    night.roll("red special", "green diagonal")
    night.do(go.Fire("Destroyer", ("D2",)))
    night.roll("red diagonal")
    night.do(go.Store(("red multi", "green orthogonal")), go.EndTurn())

    night.do(go.CarryOn())
    night.turn("diagonal", "red orthogonal", "red multi", "blue diagonal")
    night.do(go.Launch("Carrier", "C2"))


class _Night:
    def __init__(self, campaign: Playable[Season], at: datetime) -> None:
        self._campaign, self.at = campaign, at

    def do(self, *actions: Action) -> None:
        for action in actions:
            self.at += timedelta(minutes=1)
            self._campaign.record(Request(action, at=self.at))

    def roll(self, *dice: str) -> None:
        colours, faces = zip(*map(str.split, dice), strict=True)
        self.do(go.RollDice(colours, faces))

    def turn(self, hole: str, *dice: str) -> None:
        if hole:
            self.do(go.RollHole(hole))
        self.roll(*dice)

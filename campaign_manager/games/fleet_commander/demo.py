"""An invented club in its third round, played through the real rules. The players are call signs."""

from datetime import datetime, timedelta

from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.common.scorekeeper import Playable, Scorekeeper
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.fleets import Fleet, Line
from campaign_manager.games.fleet_commander.pack import GAMMA_BOMB, MINEFIELDS
from campaign_manager.games.fleet_commander.rules.season import NO_COMMANDER
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.decision import DieSource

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
        night.at += timedelta(days=7 if number % 3 == 2 else 0)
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
        do.PlaceSquare("Nova", "station", "B2"),
        do.PlaceSquare("Nova", "station", "E2"),
        do.PlaceSquare("Quasar", "black-hole", "A4"),
        do.PlaceSquare("Quasar", "station", "E4", weapon=GAMMA_BOMB),
        do.Deploy("Nova", ("Carrier", "Frigate 1"), "C1"),
        do.Deploy("Nova", ("Cruiser",), "B1"),
        do.Deploy("Nova", ("Destroyer", "Frigate 2"), "D1"),
        do.Deploy("Quasar", ("Dreadnought",), "C5"),
        do.Deploy("Quasar", ("Heavy Battleship",), "D5"),
        do.Deploy("Quasar", ("Destroyer",), "E5"),
        do.Begin("Quasar"),
    )


def _fight(night: "_Night") -> None:
    night.turn("special", "blue orthogonal", "blue orthogonal", "red special")
    night.do(
        do.Move(("Destroyer",), "E4"),
        do.Move(("Dreadnought",), "C4"),
        do.Store(("red special",)),
        do.EndTurn(),
    )

    night.turn("multi", "red orthogonal", "red diagonal", "blue multi")
    night.do(
        do.Launch("Carrier", "C2"), do.Launch("Carrier", "D2"), do.Move(("Destroyer",), "D2"), do.EndTurn()
    )

    night.do(do.RollHole("diagonal"), do.Dock("Destroyer"))
    night.turn("", "green special", "red orthogonal", "blue orthogonal")
    night.do(do.Store(("green special",)), do.Move(("Heavy Battleship",), "D4"))
    night.do(do.Attack("Dreadnought", {"Squadron 1": 1}, missiles=True), do.EndTurn())

    night.do(do.Drift(("Squadron 2",), "D3"))
    night.turn("special", "blue orthogonal", "red diagonal", "green special")
    night.do(do.Move(("Destroyer",), "D3"), do.Attack("Destroyer", {"Dreadnought": 3}, ("Squadron 2",)))
    night.do(do.Store(("green special",)), do.EndTurn())

    night.do(do.RollHole("orthogonal"), do.CarryOn())
    night.turn("", "red orthogonal", "red multi", "green orthogonal")
    night.do(do.Attack("Heavy Battleship", {"Destroyer": 5}), do.Fire("Heavy Battleship", ("C3", "E3")))
    night.roll("red special", "green diagonal")
    night.do(do.Fire("Destroyer", ("D2",)))
    night.roll("red diagonal")
    night.do(do.Store(("red multi", "green orthogonal")), do.EndTurn())

    night.do(do.CarryOn())
    night.turn("diagonal", "red orthogonal", "red multi", "blue diagonal")
    night.do(do.Launch("Carrier", "C2"))


class _Night(Scorekeeper[Season]):
    def __init__(self, campaign: Playable[Season], at: datetime) -> None:
        super().__init__(campaign, at, timedelta(minutes=1))

    def roll(self, *dice: str) -> None:
        colours, faces = zip(*map(str.split, dice), strict=True)
        self.do(do.RollDice(colours, faces))

    def turn(self, hole: str, *dice: str) -> None:
        if hole:
            self.do(do.RollHole(hole))
        self.roll(*dice)

"""Laying out a board: the game, the scenario, and each player's fleet."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal

from campaign_manager.exchange.fleet_files import read_fleet
from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.commanders import (
    AMYCLES,
    COMMANDERS,
    PHOEBE,
    commander_named,
    faction_named,
)
from campaign_manager.games.fleet_commander.fleet_plug import ready_made
from campaign_manager.games.fleet_commander.fleets import Fleet
from campaign_manager.games.fleet_commander.grid import GRIDS
from campaign_manager.games.fleet_commander.rules.season import NO_COMMANDER, as_fielded
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS, ScenarioKey, points_choices
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.errors import BadInput, UserError
from campaign_manager.journal.records import Action
from campaign_manager.library import Library
from ui.fixtures.forms import ArrangeForm, JoinForm
from ui.shell.action_form import ActionForm
from ui.shell.file_dialogs import fleet_to_read
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layout import Card, row
from ui.widgets.text import Label, muted

_READY_MADE = {f"Ready-made {faction} fleet": Fleet(faction=faction) for faction in (PHOEBE, AMYCLES)}


class FleetChoice(Card):
    changed = Signal()

    def __init__(
        self, seat: int, library: dict[str, Fleet], open_file: Callable[["FleetChoice"], object]
    ) -> None:
        self._fleets = {**library, **_READY_MADE}
        self.fleet = Picker(
            f"Fleet {seat + 1}", [(name, name) for name in self._fleets], list(_READY_MADE)[seat]
        )
        self.commander, self.ships = Picker(f"Commander {seat + 1}"), Label("", "caption", "muted", wrap=True)
        from_file = Button(
            "", lambda: open_file(self), icon="folder", tip=f"Open a fleet file for player {seat + 1}"
        )
        super().__init__(
            "Player", row((self.fleet, 1), from_file), self.commander, (self.ships, 1), padding=12
        )
        self._show_commanders()
        self.fleet.changed.connect(self._show_commanders)
        self.commander.changed.connect(self.changed)

    @property
    def is_ready_made(self) -> bool:
        return self.fleet.value() in _READY_MADE

    def value(self) -> Fleet | None:
        fleet, commander = self._fleets.get(self.fleet.value()), self.commander.value()
        return fleet and replace(fleet, commander=None if commander in ("", NO_COMMANDER) else commander)

    def offer(self, name: str, fleet: Fleet) -> None:
        self._fleets[name] = fleet
        self.fleet.set_choices((each, each) for each in self._fleets)
        self.fleet.set_value(name)
        self._show_commanders()

    def _show_commanders(self) -> None:
        fleet = self._fleets.get(self.fleet.value()) or Fleet()
        own = [each.name for each in COMMANDERS if each.faction == faction_named(fleet.faction)]
        self.commander.set_choices((name, name) for name in (NO_COMMANDER, *own))
        named = commander_named(fleet.commander or "")
        self.commander.set_value(named.name if named and named.name in own else NO_COMMANDER)
        self.changed.emit()


class SetUpForm(ActionForm[Season, do.SetUp]):
    words = ("New battle", "Lay out the board")
    about = "Take a ready-made fleet, a fleet file, or one of your own from File > Build a fleet."
    least_width = 700

    def lay_out(self) -> None:
        self.game = Picker("Game", placeholder="Its code, or a player")
        self.scenario = Picker("Scenario", [(key, each.title) for key, each in SCENARIOS.items()], "battle")
        self.board, self.points, self.victory = Picker("Board"), Picker("Points"), muted(wrap=True)
        library = self._library()
        self.choices = [FleetChoice(seat, library, self._open_file) for seat in (0, 1)]
        arrange = Button("Arrange another…", self._arrange)
        self.add_field("Game", row((self.game, 1), arrange), "game")
        self.add_field("Scenario", row((self.scenario, 1), (self.board, 1), (self.points, 1)), "size")
        self.form.addWidget(self.victory, self.form.rowCount(), 1)
        self.fields.addLayout(row(*((choice, 1) for choice in self.choices)))
        self.watch(*self.choices)
        for choice in self.choices:
            choice.fleet.changed.connect(partial(self._follow, choice))
        self.follow(self._show_variants, self.scenario)
        self._show_games(self.draft.game)

    def run(self) -> Action | None:
        if action := super().run():
            self.session.go_to("battle", next(reversed(self.state.battles)))
        return action

    def missing(self) -> str:
        return (
            "Choose both fleets, a board and the points."
            if self.game.value()
            else "Choose a game, or arrange one."
        )

    def action(self) -> do.SetUp | None:
        fixture, season = self.state.club.fixtures.get(self.game.value()), self.state
        size = next((size for size in GRIDS if size == self.board.value()), None)
        chosen = [fleet for choice in self.choices if (fleet := choice.value())]
        if not (fixture and size and self.points.value() and len(chosen) == len(self.choices)):
            return None
        fleets = dict(zip(fixture.players, chosen, strict=True))
        action = do.SetUp(fixture.id, fleets, self._scenario(), size, int(self.points.value()))
        for player, choice in zip(fixture.players, self.choices, strict=True):
            if choice.is_ready_made:
                fleets[player] = ready_made(as_fielded(action, player), season.pack, season.settings)
        return action

    def previewed(self, decision: Decision | None) -> None:
        action = self.action()
        for seat, choice in enumerate(self.choices):
            player, fleet = list(action.fleets.items())[seat] if action else ("", Fleet())
            choice.heading.setText(self.state.club.name_of(player) if player else f"Player {seat + 1}")
            choice.ships.setText(listed(f"{line.count}\u00a0×\u00a0{line.ship}" for line in fleet.ships))

    def _scenario(self) -> ScenarioKey:
        return next((key for key in SCENARIOS if key == self.scenario.value()), "battle")

    def _follow(self, choice: FleetChoice) -> None:
        """Switch to the scenario that a fleet was built for, unless one has been chosen already."""
        if (fleet := choice.value()) and not choice.is_ready_made and self._scenario() == "battle":
            self.scenario.set_value(fleet.scenario if fleet.scenario in SCENARIOS else "battle")
            least, most = SCENARIOS[self._scenario()].variants
            if fleet.points and least <= fleet.points <= most:
                self.points.set_value(str(fleet.points))

    def _show_variants(self) -> None:
        scenario = SCENARIOS[self._scenario()]

        self.board.set_choices((size, GRIDS[size].title) for size in scenario.sizes)
        self.board.set_value(scenario.sizes[0])
        self.points.set_choices(points_choices(self._scenario()))
        self.points.set_value(str(scenario.points))
        self.victory.setText(scenario.victory)

    def _show_games(self, game: str) -> None:
        league = self.state.club
        waiting = [fixture for fixture in league.unplayed() if fixture.id not in league.playing]
        self.game.set_choices(
            (fixture.id, f"{fixture.code}  {league.billing(fixture)}") for fixture in waiting
        )
        self.game.set_value(game or next((fixture.id for fixture in waiting), ""))

    def _arrange(self) -> None:
        while len(self.state.club.active_players()) < len(self.choices):
            if not JoinForm(self.session, club.Join("")).run():
                return
        if ArrangeForm(self.session, club.Arrange(())).run():
            self._show_games(next(reversed(self.state.club.fixtures)))

    def _library(self) -> dict[str, Fleet]:
        try:
            shelved = [each.fleet for each in Library().fleets("fleet-commander")]
        except UserError as error:
            self.session.notify(str(error), "warning")
            return {}
        found: dict[str, Fleet] = {}
        for fleet in shelved:
            if isinstance(fleet, Fleet):
                name = " · ".join(filter(None, (fleet.title, fleet.player, fleet.faction)))
                found[f"{name} ({len(found) + 1})" if name in found else name] = fleet
        return found

    def _open_file(self, choice: FleetChoice) -> None:
        if (path := fleet_to_read(self)) is None:
            return
        try:
            if not isinstance(fleet := read_fleet(path), Fleet):
                raise BadInput(f"{path.name} is a fleet for another game.")
        except UserError as error:
            self.problems.show_text(str(error), "bad")
            return
        choice.offer(f"{fleet.title} · {path.name}", fleet)

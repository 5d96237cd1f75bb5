"""Fleet Commander's panel of the fleet builder: the ships to choose from, the fleet, and its commander."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.fleets import FleetProblem
from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander import fleet_plug
from campaign_manager.games.fleet_commander.commanders import (
    COMMANDERS,
    FACTIONS,
    NOBODY,
    commander_named,
    faction_named,
)
from campaign_manager.games.fleet_commander.fleets import MOST_SHIPS, Fleet, Line, allowances, check
from campaign_manager.games.fleet_commander.pack import (
    ABILITIES,
    SPECIAL_WEAPON,
    TOP_CLASS,
    WEAPONS,
    Pack,
    Ship,
    weapon_named,
)
from campaign_manager.games.fleet_commander.rules.season import NO_COMMANDER
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS, points_choices
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.journal.records import Record
from ui.fleets.open_fleet import OpenFleet
from ui.fleets.plug import FleetEditor
from ui.shell.plug import Command
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker, Tick
from ui.widgets.layout import STRETCH, Card, column, divider, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label, muted, wrapped

_RANDOM = "Drawn at set-up"


class _Row(Record):
    at: int
    line: Line
    ship: Ship | None
    faulty: bool


_LINES: tuple[Column[_Row], ...] = (
    Column("", lambda r: f"{r.line.count}×", number=True, width=44),
    Column(
        "Ship",
        lambda r: r.line.ship,
        stretch=True,
        bold=True,
        icons=lambda r: [("warning", "bad")] if r.faulty else [],
    ),
    Column("", lambda r: r.line.weapon or (r.ship.ability if r.ship else ""), colour="muted"),
    Column("Points", lambda r: r.line.count * r.ship.ship_class if r.ship else 0, number=True, bold=True),
)


class CommanderEditor(FleetEditor[Fleet, Pack]):
    def __init__(self, opened: OpenFleet[Fleet, Pack]) -> None:
        super().__init__(opened)
        self.faction = Picker("Faction", [(name, name) for name in FACTIONS])
        self.scenario = Picker("Scenario", [(key, each.title) for key, each in SCENARIOS.items()])
        self.points, self.commander = Picker("Points"), Picker("Commander")
        self.weapon = Picker("Special Weapon", [(name, name) for name in (*WEAPONS, _RANDOM)])
        self.opposed = Tick("The opponent has a commander")
        self.facts = [("Faction", self.faction)]
        self.ships = RecordTable(
            "Ships", self._ship_columns(), lambda ship: ship.name, empty="The pack has no ships."
        )
        self.lines = RecordTable(
            "Fleet",
            _LINES,
            lambda r: r.at,
            empty="Choose a ship on the left and press Enter, or double-click it.",
        )
        self.about = Label("", "caption", "muted", wrap=True)
        self.skill = wrapped()
        self.limit = muted(wrap=True)
        self.add_button = Button("Add to the fleet", self._add, "primary", "plus")
        self.fewer_button = Button("Remove one", self._remove, icon="minus")
        self.about.setMinimumHeight(4 * GAP)
        self.skill.setMinimumHeight(9 * GAP)
        ships = Card("", (self.ships, 1), row((self.about, 1), self.add_button), padding=12)
        leader = Card("", row(Label("Commander", "strong"), (self.commander, 1)), self.skill, padding=12)
        terms = row((self.scenario, 1), (self.points, 1)), self.opposed, self.limit, divider()
        tools = row(self.weapon, STRETCH, self.fewer_button)
        fleet = Card("", *terms, (self.lines, 1), tools, divider(), self.problems, padding=12)
        self.setLayout(row((column((ships, 1), leader), 6), (fleet, 5), spacing=2 * GAP))
        self.setFocusProxy(self.ships)
        self.ships.row_activated.connect(self._add)
        self.ships.row_selected.connect(self._show_choices)
        self.lines.row_selected.connect(self._show_choices)
        self.faction.changed.connect(self._faction_chosen)
        self.scenario.changed.connect(self._scenario_chosen)
        self.points.changed.connect(self._points_chosen)
        self.commander.changed.connect(self._commander_chosen)
        self.weapon.changed.connect(self._weapon_chosen)
        self.opposed.toggled.connect(
            lambda on: self._change("Change the opponent", opponent_has_commander=on)
        )

    def refresh(self) -> None:
        fleet, pack = self.opened.fleet, self.opened.catalogue
        faction, leader = faction_named(fleet.faction), commander_named(fleet.commander or "") or NOBODY
        self.points.set_choices(points_choices(fleet.scenario, fleet.agreed_points))
        leaders = [each.name for each in COMMANDERS if each.faction == faction or each is leader]
        self.commander.set_choices((name, name) for name in (NO_COMMANDER, *leaders))
        _show(self.faction, faction)
        _show(self.scenario, fleet.scenario)
        _show(self.points, str(fleet.agreed_points))
        _show(self.commander, leader.name or NO_COMMANDER)
        self.opposed.set_value(fleet.opponent_has_commander)
        self.limit.setText("Limit: " + " + ".join(f"{n} {why}" for n, why in allowances(fleet, Settings())))
        self.skill.setText(f"Dice: {leader.pool_in_words}.\nStores {leader.storage}.\n{leader.skill}".strip())
        faulty = {at for problem in self.opened.verdict.problems for at in problem.lines}
        self.ships.set_rows([ship for ship in pack.ships if ship.faction in ("", faction)])
        self.lines.set_rows(
            [_Row(at, n, pack.ship(n.ship), at in faulty) for at, n in enumerate(fleet.ships)]
        )
        for table in (self.ships, self.lines):
            table.select_any()
        self._show_choices()

    def commands(self) -> Sequence[Command]:
        return [
            Command("Add the chosen ship", self._add, "Ctrl+=", self.add_button.why_not, "ships"),
            Command("Remove one", self._remove, "Ctrl+-", self.fewer_button.why_not, "ships"),
        ]

    def advice(self) -> str:
        if not self.opened.verdict.left:
            return "Every point is spent."
        names = [ship.name for ship in self.ships.rows if self._fits(ship)]
        return f"There is still room for: {listed(names, 'or')}." if names else ""

    def remedy(self, problem: FleetProblem) -> Command | None:
        if problem.code in ("ship", "faction-only"):
            at = problem.lines[0]
            return Command("Remove it", partial(self._set_line, at, Line("", 0), "Remove a line"))
        if problem.code in ("commander", "commander-faction"):
            return Command("Dismiss", partial(self._change, "Dismiss the commander", commander=None))
        return None

    def _ship_columns(self) -> list[Column[Ship]]:
        return [
            Column(
                "Ship",
                lambda s: s.name,
                stretch=True,
                bold=True,
                colour=lambda s: "" if self._fits(s) else "faint",
            ),
            Column("Class", lambda s: s.ship_class, number=True, bold=True),
            Column("Firepower", lambda s: s.firepower, number=True),
            Column("Hull", lambda s: s.hull, number=True),
            Column("Ability", lambda s: s.ability, colour="muted", optional=True),
        ]

    def _fits(self, ship: Ship) -> bool:
        if not self.opened.id or not isinstance(fleet := self.opened.fleet, Fleet):
            return True
        verdict = check(fleet_plug.with_ship(fleet, ship), self.opened.catalogue)
        second = any(p.code == "flagship" for p in verdict.problems) and ship.ship_class == TOP_CLASS
        return not second and all(problem.code != "points" for problem in verdict.problems)

    def _show_choices(self) -> None:
        ship, chosen = self.ships.current(), self.lines.current()
        source = f" Source: {ship.source}." if ship and ship.source else ""
        self.about.setText(f"{ABILITIES.get(ship.ability, ship.ability)}{source}".strip() if ship else "")
        full = sum(r.line.count for r in self.lines.rows) >= MOST_SHIPS
        self.add_button.disable_because(
            ("A board takes no more ships." if full else "") if ship else "Choose a ship first."
        )
        self.fewer_button.disable_because("" if chosen else "The fleet has no ships.")
        self.weapon.setVisible(bool(chosen and chosen.ship and chosen.ship.ability == SPECIAL_WEAPON))
        with self.opened.showing():
            _show(self.weapon, weapon_named(chosen.line.weapon) or _RANDOM if chosen else _RANDOM)

    def _add(self) -> None:
        if (ship := self.ships.current()) and not self.add_button.why_not:
            self.opened.edit(fleet_plug.with_ship(self.opened.fleet, ship), f"Add a {ship.name}")
            self.lines.select(max(r.at for r in self.lines.rows if r.ship == ship))

    def _remove(self) -> None:
        if r := self.lines.current():
            self._set_line(r.at, replace(r.line, count=r.line.count - 1), f"Remove a {r.line.ship}")

    def _set_line(self, at: int, line: Line, label: str) -> None:
        self.opened.edit(fleet_plug.with_line(self.opened.fleet, at, line), label)

    def _change(self, label: str, **changes: Any) -> None:
        self.opened.edit(replace(self.opened.fleet, **changes), label, label)

    def _faction_chosen(self) -> None:
        if faction := self.faction.value():
            self._change("Change the faction", faction=faction)

    def _scenario_chosen(self) -> None:
        if scenario := self.scenario.value():
            self._change("Change the scenario", scenario=scenario, points=None)

    def _points_chosen(self) -> None:
        if points := self.points.value():
            self._change("Change the points", points=int(points))

    def _commander_chosen(self) -> None:
        if name := self.commander.value():
            self._change("Change the commander", commander=None if name == NO_COMMANDER else name)

    def _weapon_chosen(self) -> None:
        if (r := self.lines.current()) and (weapon := self.weapon.value()):
            self._set_line(
                r.at, replace(r.line, weapon="" if weapon == _RANDOM else weapon), "Change a weapon"
            )


def _show(picker: Picker, value: str) -> None:
    """Set a field, unless it is right already, so that typing in it is not interrupted."""
    if picker.value() != value:
        picker.set_value(value)


EDITOR = CommanderEditor

"""The catalogue beside the fleet, and everything that can be done to its lines."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from heapq import nlargest
from operator import attrgetter

from msgspec.structs import replace
from PySide6.QtCore import Qt

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.fleets import FleetProblem
from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.silent_death.fleets import editing
from campaign_manager.games.silent_death.fleets.carried import ships_brought
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import MOST_OF_A_LINE, Fleet, Line, crewed
from campaign_manager.games.silent_death.fleets.prices import price
from campaign_manager.games.silent_death.pack import Ship
from ui.fleets.open_fleet import OpenFleet
from ui.fleets.plug import FleetEditor
from ui.shell.plug import Command
from ui.shell.popup import pop_up
from ui.silent_death.builder.catalogue import CataloguePanel
from ui.silent_death.builder.crew import CrewPanel
from ui.silent_death.builder.lines import LineTable
from ui.silent_death.builder.new_ship import NewShipDialog, add_to_pack
from ui.silent_death.builder.refit import RefitDialog
from ui.silent_death.builder.spend import SpendDialog
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker
from ui.widgets.layout import STRETCH, Card, divider, row
from ui.widgets.text import native_keys

_ICONS = ("plus", "minus", "copy", "split", "move-up", "move-down", "trash")
_NAMED_FITS = 3


class SilentDeathEditor(FleetEditor[Fleet, Catalogue]):
    def __init__(self, opened: OpenFleet[Fleet, Catalogue]) -> None:
        super().__init__(opened)
        self._shown = 0
        self._wanted: Collection[int] | None = None  # the lines to choose after the edit under way
        self.house, self.budget = Picker("House", free=True), NumberField("Budget", digits=4)
        self.facts = [("House", self.house), ("Budget", self.budget)]
        self.catalogue = CataloguePanel()
        more, fewer = partial(self._count, 1), partial(self._count, -1)
        self.lines = LineTable(
            {"+": more, "=": more, "-": fewer, "Del": self._remove, "Backspace": self._remove}
        )
        self.refit_button = Button("Refit…", self._refit, icon="settings")
        self.spend_button = Button("Spend the rest…", self._spend, icon="star")
        self.crew = CrewPanel(opened, self.refit_button)
        self._tools = [
            Button("", c.run, "quiet", icon, f"{c.title.capitalize()} ({native_keys(c.shortcut)})")
            for c, icon in zip(self._line_commands(), _ICONS, strict=True)
        ]
        tools = row(*self._tools, STRETCH, self.spend_button, spacing=2)
        fleet = Card("", tools, (self.lines, 1), self.crew, divider(), self.problems, padding=12)
        self.setLayout(row((self.catalogue, 2), (fleet, 3), spacing=2 * GAP))
        self.setFocusProxy(self.catalogue.search)
        self.house.changed.connect(self._house_chosen)
        self.budget.changed.connect(self._budget_typed)
        self.catalogue.chosen.connect(self._add)
        self.catalogue.missing.connect(self._add_missing)
        self.lines.choice_changed.connect(self._show_choice)
        self.lines.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.lines.customContextMenuRequested.connect(
            lambda place: pop_up(
                self.lines.viewport(), place, [c for c in self.commands() if c.group == "lines"]
            )
        )
        self.lines.dragged.connect(self._move_to)
        self.lines.row_activated.connect(self.crew.skills[0].setFocus)

    def refresh(self) -> None:
        opened, fleet, catalogue = self.opened, self.opened.fleet, self.opened.catalogue
        house = catalogue.house(fleet.house) or fleet.house
        self.house.set_choices((name, name) for name in catalogue.pack.houses)
        if name_key(self.house.value()) != name_key(house):
            self.house.set_value(house)
        self.budget.setPlaceholderText(str(catalogue.limits.budget))
        if self.budget.value() != fleet.budget:
            self.budget.set_value(fleet.budget)
        self.catalogue.show_fleet(fleet, catalogue, opened.owned)
        chosen = self.lines.chosen if self._shown == opened.id else [0]
        self._shown = opened.id
        self.lines.show_lines(price(fleet, catalogue).lines, opened.verdict, self._wanted or chosen)
        spending = self._spend_command()
        self.spend_button.set_text(spending.title.capitalize())
        self.spend_button.disable_because(spending.why_not)

    def commands(self) -> Sequence[Command]:
        return [
            Command("Find a ship", self._find, "Ctrl+F", group="ships"),
            Command("Add a missing ship…", self._add_missing, group="ships"),
            self._spend_command(),
            *self._line_commands(),
            Command("Refit…", self._refit, "Ctrl+R", self._why_no_refit(), "lines"),
        ]

    def advice(self) -> str:
        if not (left := self.opened.verdict.left):
            return "Every point is spent."
        ships = self.catalogue.room.fitting(self.opened.catalogue.roster(self.opened.fleet.house))
        if not ships:
            return f"No ship fits into the last {counted(left, 'point')}, but skills may."
        names = [ship.name for ship in nlargest(_NAMED_FITS, ships, key=attrgetter("bpv"))]
        rest = [counted(len(ships) - _NAMED_FITS, "cheaper ship")] if len(ships) > _NAMED_FITS else []
        return f"There is still room for {listed(names + rest, 'or')}."

    def remedy(self, problem: FleetProblem) -> Command | None:
        code, lines, catalogue = problem.code, problem.lines, self.opened.catalogue

        def mending(title: str, change: Callable[[Line], Line]) -> Command:
            chosen = lines or range(len(self.opened.fleet.ships))
            return Command(
                title, lambda: self._edit(editing.changed(self.opened.fleet, chosen, change), title, lines)
            )

        if code == "refit-needless":
            return mending("Take it out", lambda line: replace(line, refit=None))
        if code == "banned-weapon" or code.startswith("refit"):
            return Command("Refit…", partial(self._with, lines, self._refit))
        if code == "unknown-ship":
            name = self.opened.fleet.ships[lines[0]].ship
            told = [ship for ship in ships_brought(self.opened.fleet) if not catalogue.ship(ship.name)]
            if name in (ship.name for ship in told) and not catalogue.slip_for(name):
                house = self.opened.fleet.house
                ships = [replace(ship, houses=(house,) if house else ()) for ship in told]
                title = "Add to the pack" if len(ships) == 1 else f"Add all {len(ships)} to the pack"
                return Command(title, partial(add_to_pack, self.opened, ships))
            if meant := catalogue.ship_meant_by(name):
                return mending(
                    f"Use {meant}", lambda x: editing.with_seats_filled(replace(x, ship=meant), catalogue)
                )
            return Command("Add to the pack…", lambda: NewShipDialog(self, self.opened, name).ask())
        if code == "house" and self.opened.fleet.house:
            return Command("Add its first ship…", self._add_missing)
        if code == "gunners":
            return mending("Match the seats", lambda line: editing.with_seats_filled(line, catalogue))
        if code == "price":
            return mending("Accept prices", lambda line: replace(line, bpv=None))
        if code == "roster":
            return Command("Remove", partial(self._with, lines, self._remove))
        return Command("Show", partial(self._with, lines, self.lines.setFocus)) if lines else None

    def _with(self, lines: Collection[int], do: Callable[[], object]) -> None:
        self.lines.choose(lines)
        do()

    def _line_commands(self) -> list[Command]:
        chosen = self.lines.chosen
        ships = self.opened.fleet.ships
        none = "" if chosen else "Choose a ship in the fleet first."
        single = (
            "Each chosen line is one ship already."
            if all(ships[index].count == 1 for index in chosen)
            else ""
        )
        top = "It is at the top." if chosen == list(range(len(chosen))) else ""
        bottom = "It is at the bottom." if chosen == list(range(len(ships) - len(chosen), len(ships))) else ""
        return [
            Command(title, run, keys, none or why_not, "lines")
            for title, run, keys, why_not in (
                ("One more", partial(self._count, 1), "Ctrl+=", ""),
                ("One fewer", partial(self._count, -1), "Ctrl+-", ""),
                ("Duplicate the line", self._duplicate, "Ctrl+D", ""),
                ("Split into single ships", self._split, "Ctrl+L", single),
                ("Move up", partial(self._move, -1), "Alt+Up", top),
                ("Move down", partial(self._move, 1), "Alt+Down", bottom),
                ("Remove the line", self._remove, "Ctrl+Del", ""),
            )
        ]

    def _spend_command(self) -> Command:
        left = self.opened.verdict.left
        why_not = (
            "Add a ship first." if not self.opened.fleet.ships else "" if left else "Every point is spent."
        )
        title = "Trim the skills…" if left < 0 else "Spend the rest…"
        return Command(title, self._spend, "Ctrl+E", why_not, "ships")

    def _why_no_refit(self) -> str:
        if len(self.lines.chosen) != 1:
            return "Choose one line first."
        ship = self.opened.catalogue.ship(self.opened.fleet.ships[self.lines.chosen[0]].ship)
        return "" if ship and self.opened.catalogue.banned_mounts(ship) else "It carries no banned weapon."

    def _show_choice(self) -> None:
        self.crew.show_lines(self.lines.chosen)
        for button, command in zip(self._tools, self._line_commands(), strict=True):
            button.disable_because(command.why_not)
        self.refit_button.disable_because(self._why_no_refit())

    def _edit(self, fleet: Fleet, label: str, choose: Collection[int] | None = None) -> None:
        self._wanted = choose
        self.opened.edit(fleet, label)
        self._wanted = None

    def _named(self) -> str:
        chosen = self.lines.chosen
        return self.opened.fleet.ships[chosen[0]].ship if len(chosen) == 1 else counted(len(chosen), "line")

    def _house_chosen(self) -> None:
        if house := self.house.value():
            self.opened.edit(replace(self.opened.fleet, house=house), "Change the house", "house")

    def _budget_typed(self) -> None:
        if not self.budget.fault:
            self.opened.edit(
                replace(self.opened.fleet, budget=self.budget.value()), "Change the budget", "budget"
            )

    def _find(self) -> None:
        self.catalogue.search.setFocus()
        self.catalogue.search.selectAll()

    def _add(self, ship: Ship) -> None:
        fleet, index = editing.added(self.opened.fleet, crewed(ship, self.catalogue.skill_for(ship)))
        self._edit(fleet, f"Add {ship.name}", [index])

    def _add_missing(self, name: str = "") -> None:
        dialog = NewShipDialog(self, self.opened, name)
        if dialog.ask() and dialog.ship:
            self.catalogue.search.clear()
            self.catalogue.table.select(dialog.ship.name)
            self._add(dialog.ship)

    def _count(self, by: int) -> None:
        fleet, chosen = self.opened.fleet, self.lines.chosen
        gone = [index for index in chosen if fleet.ships[index].count + by < 1]
        fleet = editing.changed(fleet, chosen, lambda x: replace(x, count=min(x.count + by, MOST_OF_A_LINE)))
        self._edit(editing.removed(fleet, gone), f"{'Add' if by > 0 else 'Remove'} {self._named()}")

    def _duplicate(self) -> None:
        copies = [index + place + 1 for place, index in enumerate(self.lines.chosen)]
        self._edit(
            editing.duplicated(self.opened.fleet, self.lines.chosen), f"Duplicate {self._named()}", copies
        )

    def _split(self) -> None:
        chosen = self.lines.chosen
        self._edit(editing.split(self.opened.fleet, chosen), f"Split {self._named()}", chosen[:1])

    def _move(self, by: int) -> None:
        self._move_to(self.lines.chosen[0] + by)

    def _move_to(self, to: int) -> None:
        fleet, chosen = self.opened.fleet, self.lines.chosen
        to = max(0, min(to, len(fleet.ships) - len(chosen)))
        self._edit(editing.moved(fleet, chosen, to), f"Move {self._named()}", range(to, to + len(chosen)))

    def _remove(self) -> None:
        chosen = self.lines.chosen
        self._edit(editing.removed(self.opened.fleet, chosen), f"Remove {self._named()}", chosen[:1])

    def _refit(self) -> None:
        fleet, catalogue, chosen = self.opened.fleet, self.opened.catalogue, self.lines.chosen
        line = fleet.ships[chosen[0]]
        if ship := catalogue.ship(line.ship):
            dialog = RefitDialog(self, ship, fleet.house, line.refit or (), catalogue)
            if dialog.ask():
                refitted = editing.changed(fleet, chosen, lambda old: replace(old, refit=tuple(dialog.refit)))
                self._edit(refitted, f"Refit {ship.name}")

    def _spend(self) -> None:
        if (dialog := SpendDialog(self, self.opened.fleet, self.opened.catalogue)).ask():
            self._edit(dialog.proposal, dialog.windowTitle())

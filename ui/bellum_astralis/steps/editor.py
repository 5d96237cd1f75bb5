"""Drawing on the map, and the referee's edits of what stands on it."""

from collections.abc import Callable, Mapping
from functools import partial

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.views import board
from ui.bellum_astralis.steps.base import MapContext, Step
from ui.widgets.buttons import Button
from ui.widgets.fields import TextField
from ui.widgets.layout import grid, row
from ui.widgets.text import Label, wrapped

_HOW = "Double-click empty space to add a world, and drag one to move it."


class Editing(Step):
    def __init__(self, context: MapContext) -> None:
        super().__init__(context, "Edit the map", "Done", _HOW)
        session, galaxy, self.world = self.session, self.galaxy, context.map.selected
        self.reason = TextField("Reason", context.reason, "Kept in the history")
        self.reason.changed.connect(self._keep_reason)
        if galaxy.phase != "setup":
            self.add(row(Label("Reason", tone="muted"), (self.reason, 1)))
        tools: dict[str, Callable[[], object]] = {
            "Add a world": lambda: self.add_world(None),
            "Link or unlink": self._link,
            "Name, type, forces…": self.open_world,
            "Delete world": lambda: session.record(do.RemoveWorld(self.world, context.reason)),
            "New fleet…": lambda: self._open_fleet(""),
            "Routes and trade…": lambda: session.ask(do.EditRoute(self.world, "", reason=context.reason)),
        }
        for fleet in galaxy.fleets.values():
            if fleet.at == self.world:
                tools[f"Edit {fleet.name[-14:]}…"] = partial(self._open_fleet, fleet.id)
        unpicked = "" if self.world else "Pick a world on the map first."
        buttons = [
            Button(words, run, why_not=unpicked if n else "") for n, (words, run) in enumerate(tools.items())
        ]
        buttons[1].setCheckable(True)
        buttons[1].setChecked(context.linking)
        self.add(grid(buttons, 2, 4))
        if context.linking and self.world:
            name = galaxy.worlds[self.world].name
            self.add(wrapped(f"Pick worlds to draw or rub out their routes to {name}. Esc stops.", "accent"))
        elif self.world:
            self.add(wrapped(board.describe(galaxy, self.world)))
        if galaxy.phase == "setup":
            self.offer_form("Generate a map…", do.GenerateMap())

    def lights(self) -> Mapping[str, str]:
        return dict.fromkeys(
            self.galaxy.routes[self.world] if self.context.linking and self.world else (), "accent"
        )

    def picked(self, world: str) -> None:
        if self.context.linking and self.world and world not in ("", self.world):
            self.context.map.select(self.world)
            is_new = world not in self.galaxy.routes[self.world]
            self.session.record(do.EditRoute(self.world, world, is_new, reason=self.context.reason))
        else:
            self.context.linking = False
            self.context.rebuild()

    def add_world(self, place: tuple[int, int] | None) -> None:
        """Add a world at that place, or else beside the selected world and linked to it."""
        if place:
            self.context.map.hold_still()
        if self.session.record(
            do.AddWorld(place=place, other="" if place else self.world, reason=self.context.reason)
        ):
            self.context.map.select(next(reversed(self.session.state.worlds)), reveal=True)
            self.context.rebuild()

    def open_world(self) -> None:
        self.session.ask(do.EditWorld(self.world, reason=self.context.reason))

    def confirm(self) -> None:
        self.context.edit(False)

    def _open_fleet(self, fleet: str) -> None:
        self.session.ask(do.EditFleet("", self.world, (0, 0, 0), fleet=fleet, reason=self.context.reason))

    def _link(self) -> None:
        self.context.linking = not self.context.linking
        self.context.rebuild()
        self.context.map.setFocus()

    def _keep_reason(self) -> None:
        self.context.reason = self.reason.value()

"""The main screen: the map, and beside it whatever the game is waiting for."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer, waiting
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views.standings import PHASES, period
from ui.bellum_astralis.commands import EDIT
from ui.bellum_astralis.feed import Feed
from ui.bellum_astralis.galaxy_map import GalaxyMap
from ui.bellum_astralis.steps import routine
from ui.bellum_astralis.steps.base import MapContext, Step
from ui.bellum_astralis.steps.battle import STAGES
from ui.bellum_astralis.steps.editor import Editing
from ui.bellum_astralis.steps.orders import Ordering
from ui.bellum_astralis.steps.production import Producing
from ui.bellum_astralis.steps.sealing import CarryingOut, Sealing
from ui.bellum_astralis.steps.setup import setup_step
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, add, clear, column, panel, row
from ui.widgets.phases import PhaseStrip

SIDE_WIDTH = 43 * GAP
_RECENT = 30
_WIDE, _TALL = 840, 540
_ROUTINE: dict[str, Callable[[MapContext], Step]] = {
    "breed": routine.Breeding,
    "swarm": routine.Swarming,
    "income": routine.Collecting,
    "initiative": routine.Rolling,
    "scoring": routine.Scoring,
    "over": routine.Ending,
}


class MapScreen(Screen[Galaxy]):
    shows_outcomes = True
    step: Step

    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session)
        self.subtitle.hide()
        self.chart, self.feed, self._step_card = GalaxyMap(), Feed(), Card(padding=12)
        self.map = self.chart.map
        self._basis: object = None
        self._is_secret = False
        self.context = MapContext(session, self.map, self._show_step)
        self._phases = PhaseStrip(
            {key: words for key, words in PHASES.items() if key not in ("setup", "over")}
        )
        add(self.toolbar, self._phases)
        self.edit_button = Button(
            "Edit map", lambda: self.context.edit(not self.context.editing), "quiet", "edit"
        )
        self.edit_button.setCheckable(True)
        self._print_button = Button("", self._print, "quiet", "print", "Print the map")
        add(self.chart.tools, self.edit_button, self._print_button)
        self.undo_button = Button("Undo", session.undo, "quiet", "undo")
        latest = self._latest = Card("Latest", self.feed, corner=self.undo_button, padding=12)
        latest.setMinimumHeight(16 * GAP)
        latest.setMaximumHeight(48 * GAP)
        side = panel(column((self._step_card, 5), (latest, 2)))
        side.setFixedWidth(SIDE_WIDTH)
        self.body.addLayout(row((self.chart, 1), side))
        self.map.picked.connect(lambda world: self.step.picked(world))
        self.map.activated.connect(self._activated)
        self.map.space_activated.connect(self._space_activated)
        self.map.dropped.connect(
            lambda world, x, y: session.record(do.PlaceWorld(world, (round(x), round(y))))
        )

    def refresh(self) -> None:
        galaxy, undoable = self.session.state, self.session.campaign.journal.undoable
        self.title.setText("The game is over" if galaxy.phase == "over" else period(galaxy))
        self._show_phase()
        # Until the new turn has moves of its own, the last turn's stay in sight.
        self.chart.show_galaxy(galaxy, galaxy.turn - (galaxy.phase == "breed"))
        self.feed.show_events(galaxy.chronicle[: -_RECENT - 1 : -1])
        self.undo_button.disable_because("" if undoable else "There is nothing to undo.")
        if self._is_undisturbed():
            self.step.preview()
            return
        self.context.sealing = ""
        if not self.context.editing:
            self.map.select("")
        self._show_step()

    def show_subject(self, subject: str) -> None:
        if subject == EDIT:
            self.context.edit(True)
        else:
            self.map.show_star(subject)
            self.map.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a small window, hide the buttons that the menus also offer."""
        is_wide = self.width() > _WIDE
        self.edit_button.setVisible(is_wide)
        self._print_button.setVisible(is_wide)
        self.shows_outcomes = self.height() > _TALL
        self._latest.setVisible(self.shows_outcomes)
        self._show_phase()

    def _is_undisturbed(self) -> bool:
        """True if someone else's entry, as from a phone, has left alone what is being chosen here."""
        if self._basis is None or self.session.last_outcome or self.step.galaxy is not self.session.state:
            return False
        return self.step.basis() == self._basis

    def _show_phase(self) -> None:
        self._phases.mark(self.session.state.phase, alone=self.width() <= _WIDE)

    def _show_step(self) -> None:
        focused = QApplication.focusWidget()
        had_focus = focused is not None and self._step_card.isAncestorOf(focused)
        self.edit_button.setChecked(self.context.editing)
        self.map.draggable = self.context.editing
        if self._is_secret:  # the next person must not see where the order was aimed
            self.chart.forget()
        clear(self._step_card.body)
        self.step = self._next_step()
        self._basis = self.step.basis()
        self._is_secret = isinstance(self.step, Ordering) and waiting.is_sealing(self.session.state)
        self._step_card.body.addWidget(self.step)
        self.step.preview()
        self.step.show()
        if had_focus:
            self.step.setFocus()

    def _next_step(self) -> Step:
        galaxy, context = self.session.state, self.context
        if context.editing:
            return Editing(context)
        if galaxy.phase == "setup":
            return setup_step(context)
        deciders, people = computer.deciders(galaxy), computer.people(galaxy)
        if galaxy.engagement and (people or not deciders or not galaxy.engagement.empire):
            return STAGES[galaxy.engagement.stage](context, galaxy.engagement)
        if galaxy.revealed and not galaxy.engagement:
            return CarryingOut(context)
        if waiting.is_sealing(galaxy) and (people or not deciders):
            return Ordering(context, context.sealing) if context.sealing in people else Sealing(context)
        if not deciders:
            return _ROUTINE[galaxy.phase](context)
        if not people:
            return routine.ComputersTurn(context, deciders[0])
        if galaxy.phase == "orders":
            return Ordering(context, people[0])
        return Producing(context, context.empire if context.empire in deciders else people[0])

    def _activated(self, world: str) -> None:
        if not isinstance(self.step, Editing):
            self.step.picked(world)  # a quick second click is still a click
        elif self.step.world == world:
            self.step.open_world()

    def _space_activated(self, x: float, y: float) -> None:
        if isinstance(self.step, Editing):
            self.step.add_world((round(x), round(y)))

    def _print(self) -> None:
        self.session.print_document("map")

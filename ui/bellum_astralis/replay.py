"""The map as it stood after each turn, under a slider."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider

from campaign_manager.games.bellum_astralis.state import Galaxy
from ui.bellum_astralis.feed import Feed
from ui.bellum_astralis.galaxy_map import GalaxyMap
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, add, row
from ui.widgets.timers import timer

_PAUSE = 1100  # milliseconds on each turn
_MOST_EVENTS = 120


class ReplayScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Replay")
        self.chart, self.feed = GalaxyMap(), Feed()
        self.slider, self._timer = QSlider(Qt.Orientation.Horizontal), timer(self, _PAUSE)
        self.slider.setAccessibleName("Turn")
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.slider.setPageStep(1)
        self.play_button = Button("Play", lambda: self._run(not self._timer.isActive()), icon="play")
        self.chart.body.addLayout(row(self.play_button, (self.slider, 1)))
        self._story = Card("What happened", self.feed, padding=12)
        self._story.setFixedWidth(38 * GAP)
        self.body.addLayout(row((self.chart, 1), self._story))
        for words, document in (("Print this map", "map"), ("Print this turn's report", "turn-report")):
            add(self.toolbar, Button(words, self._printer(document), icon="print"))
        self.slider.valueChanged.connect(self._show_turn)
        self._timer.timeout.connect(self._step)

    def refresh(self) -> None:
        galaxy = self.session.state
        # A turn in which nothing has happened yet would show no story and no arrows.
        has_begun = not galaxy.milestones or galaxy.chronicle[-1].entry.id != galaxy.milestones[-1].entry_id
        last = len(galaxy.milestones) - (galaxy.phase == "over" or not has_begun)
        self.slider.blockSignals(True)
        self.slider.setRange(0, last)
        self.slider.setValue(min(last, max(0, len(galaxy.milestones) - 1)))
        self.slider.blockSignals(False)
        self.play_button.disable_because(
            "" if last else "There is nothing to replay until the game has started."
        )
        self._show_turn()
        self.chart.map.fit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._run(False)

    def _show_turn(self) -> None:
        now, place = self.session.state, self.slider.value()
        if place < len(now.milestones):
            milestone = now.milestones[place]
            galaxy = self.session.campaign.state_after(milestone.entry_id)
            when = f"After {milestone.label.lower()}"
            turn = galaxy.chronicle[-1].turn
        else:
            galaxy, when, turn = now, "Now", now.turn
        if self.slider.value() != self.slider.maximum():
            self.chart.map.hold_still()
        self.subtitle.setText(f"{when}. Drag the slider to see any turn; arrows show its moves.")
        self.chart.show_galaxy(galaxy, turn)
        self.feed.show_events([event for event in galaxy.chronicle if event.turn == turn][:_MOST_EVENTS])

    def _run(self, running: bool) -> None:
        self.play_button.set_text("Pause" if running else "Play")
        if not running:
            self._timer.stop()
            return
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._timer.start()

    def _step(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        if self.slider.value() == self.slider.maximum():
            self._run(False)

    def _printer(self, document: str) -> Callable[[], None]:
        return lambda: self.session.print_document(document, self.chart.galaxy)

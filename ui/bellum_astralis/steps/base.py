"""What every step has: its fields, the consequence as they stand, and the button that records it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from campaign_manager.games.bellum_astralis import computer, waiting
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.bellum_astralis import commands
from ui.bellum_astralis.fields import badge
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.starmap.view import StarMap
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.faults import fault_in, shows_faults
from ui.widgets.form import Form, FormRow
from ui.widgets.layout import Item, ScrollColumn, add, column, panel, row
from ui.widgets.text import Label, heading, muted, wrapped


class MapContext:
    """The map and the choices that steps share. A step itself is built afresh after every change."""

    def __init__(self, session: Session[Galaxy], star_map: StarMap, rebuild: Callable[[], None]) -> None:
        self.session, self.map, self.rebuild = session, star_map, rebuild
        self.empire = ""  # the one last chosen to produce
        self.sealing = ""  # the one whose secret order is being entered
        self.reason = ""  # for a referee's edits
        self.editing = self.linking = self.without_bugs = False

    def edit(self, editing: bool) -> None:
        self.editing, self.linking = editing, False
        self.rebuild()


class Step(QWidget):
    """The panel for one step of a turn. A subclass adds its fields and gives `action`. Enter confirms."""

    fixed: Action | None = None  # the action of a step that has no fields
    prompt = ""  # what to say while `action` is None

    def __init__(
        self, context: MapContext, title: str, confirm: str, intro: str = "", empire: str = ""
    ) -> None:
        super().__init__()
        self.context, self.session, self.galaxy = context, context.session, context.session.state
        self.empire = empire
        self.heading, self.intro = heading(title), muted(intro, wrap=True)
        self.fields, self.form = column(), Form()
        self.summary, self.details = Label("", "strong", wrap=True), muted(wrap=True)
        self.warnings, self.problem = wrapped(tone="warning"), wrapped(tone="bad")
        self.words, self.confirm_button = confirm, Button(confirm, self.confirm, "primary")
        self.others = row(spacing=0)
        lesser = panel(self.others)  # it keeps its room when empty, so the main button never changes place
        lesser.setMinimumHeight(4 * GAP)
        self._top = row((self.heading, 1))
        if who := self.galaxy.empires.get(empire):
            self._top.insertWidget(0, badge(self.galaxy, empire))
            self.heading.naming([who.name])
        outlook = column(self.summary, self.details, self.warnings, self.problem, spacing=GAP // 2)
        self.due = wrapped(tone="warning")
        self.scrolled = ScrollColumn(self.due, self.intro, self.fields, self.form, outlook)
        self.setLayout(column(self._top, (self.scrolled, 1), self.confirm_button, lesser))
        self.intro.setVisible(bool(intro))
        self.setFocusProxy(self.confirm_button)
        shows_faults(self)

    def action(self) -> Action | None:
        return self.fixed

    def basis(self) -> object:
        """What the step was built from, if it is to outlive others' entries that leave this alone."""
        return None

    def missing(self) -> str:
        return self.prompt

    def lights(self) -> Mapping[str, str]:
        """The worlds to ring on the map, with their tones."""
        return {}

    def picked(self, world: str) -> None:
        """A world was picked on the map, or empty space."""

    def add(self, *items: Item) -> None:
        add(self.fields, *items)

    def add_field(self, label: str, control: QWidget | QLayout, *watched: QWidget, hint: str = "") -> FormRow:
        self.watch(*(watched or [control]))
        return self.form.add_row(label, control, hint)

    def watch(self, *controls: object) -> None:
        for control in controls:
            if changed := getattr(control, "changed", None):
                changed.connect(self.preview)

    def offer(self, words: str, run: Callable[[], object], tip: str = "", why_not: str = "") -> Button:
        """Add a lesser button under the main one."""
        self.others.addWidget(button := Button(words, run, "quiet", tip=tip, why_not=why_not))
        return button

    def offer_form(self, words: str, draft: Action, tip: str = "", why_not: str = "") -> None:
        self.offer(words, lambda: self.session.ask(draft), tip, why_not)

    def in_corner(self, widget: QWidget) -> None:
        self._top.addWidget(widget)

    def offer_to_play_on(self) -> None:
        if not commands.why_not_play_on(self.galaxy):
            tip = "The app plays until a player has a choice, or the turn ends (Ctrl+Enter)"
            self.offer("Play on to the next decision", lambda: commands.play_on(self.session), tip)

    def stand_in(self, empire: str) -> None:
        actions = computer.stand_in(self.session, empire, self.session.campaign.die)
        commands.take_all(self.session, actions, f"The computer plays for {self.galaxy.empires[empire].name}")

    def allows(self, action: Action) -> bool:
        return self.decide(action).allowed

    def decide(self, action: Action) -> Decision:
        return self.session.preview(action)

    def preview(self) -> None:
        fault, cutoff = fault_in(self), waiting.cutoff(self.galaxy)
        self.due.show_text(f"Due {local_time(cutoff)}" if cutoff and waiting.awaited(self.galaxy) else "")
        action = None if fault else self.action()
        decision = None if action is None else self.decide(action)
        told = decision if decision and decision.allowed else None
        self.summary.show_text(told.summary if told and told.summary != self.heading.text() else "")
        self.details.show_text(
            "\n".join(told.details) if told else "" if decision or fault else self.missing()
        )
        self.warnings.show_text("\n".join(told.warnings) if told else "")
        self.problem.show_text(decision.why_not if decision else fault)
        self.confirm_button.disable_because(decision.why_not if decision else fault or self.missing())
        self.confirm_button.set_text(
            f"{self.words} (the app rolls)" if told and told.needs_dice else self.words
        )
        self.context.map.light(self.lights())

    def confirm(self) -> None:
        if action := self.action():
            self.session.record(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.confirm_button.click()
        else:
            super().keyPressEvent(event)


def holdings(galaxy: Galaxy, empire: str) -> object:
    """What an empire's production or order is chosen from, as a step's `basis`."""
    now = galaxy.turn, galaxy.phase, galaxy.engagement, galaxy.settings, empire in computer.people(galaxy)
    own = galaxy.purses.get(empire), galaxy.worlds_of(empire), galaxy.fleets_of(empire)
    return now, own, galaxy.empires.get(empire), len(galaxy.worlds)

"""Joining, changing hands and dropping out."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import Control, Galaxy
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import CONTROLS, picker
from ui.bellum_astralis.forms.edits import EditForm
from ui.shell.action_dialog import ActionDialog
from ui.shell.session import Session
from ui.widgets.fields import Picker, TextField, by_name


class _SeatForm(EditForm):
    def ask_who(self, name: str, control: Control) -> None:
        self.name, self._control = TextField("Name", name), Picker("Played by", CONTROLS.items(), control)
        self.add_field("Name", self.name, "name")
        self.add_field(
            "Played by", self._control, hint="An absent empire builds nothing, and orders Imperial."
        )

    def control(self) -> Control:
        return next((control for control in CONTROLS if control == self._control.value()), "player")


class JoinForm(_SeatForm):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Add an empire", "Add the empire")
        self.ask_who("", "player")
        self.world = Picker(
            "Starts on", by_name(w for w in self.state.worlds.values() if not forces.defenders(w))
        )
        if self.state.phase != "setup":
            self.add_field(
                "Starts on", self.world, "world", "A latecomer gets the starting kit on an empty world."
            )

    def compose(self) -> Action | None:
        return do.Join(self.name.value(), self.control(), self.world.value()) if self.name.value() else None

    def missing(self) -> str:
        return "Give the empire a name."


class EmpireForm(_SeatForm):
    def __init__(self, session: Session[Galaxy], empire: str) -> None:
        super().__init__(session, "Name and player", "Apply")
        self.empire = self.state.empires[empire]
        self.ask_who(self.empire.name, self.empire.control)

    def compose(self) -> Action:
        return do.ChangeEmpire(self.empire.id, self.name.value(), self.control())


class LeaveForm(ActionDialog[Galaxy]):
    def __init__(self, session: Session[Galaxy], empire: str) -> None:
        intro = (
            "For a player who misses one evening, let the computer play or mark the empire absent instead."
        )
        super().__init__(session, "Drop out", "Drop out", intro=intro)
        self.empire = picker("Empire", by_name(self.state.empires.values()), empire)
        self.add_field("Empire", self.empire, "player")

    def action(self) -> Action:
        return do.Leave(self.empire.value())

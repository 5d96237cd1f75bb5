"""Joining, changing hands, dropping out, and how long the empires have."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.state import Galaxy
from ui.bellum_astralis.fields import CONTROLS
from ui.bellum_astralis.forms.edits import EditForm
from ui.shell.action_form import ActionForm
from ui.widgets.fields import by_name

_ABSENT = "An absent empire builds nothing, and orders Imperial."


class JoinForm(ActionForm[Galaxy, do.Join]):
    words = ("Add an empire", "Add the empire")

    def lay_out(self) -> None:
        self.add_text("name", "Name")
        self.add_picker("control", "Played by", CONTROLS.items(), _ABSENT)
        if self.state.phase != "setup":
            hint = "A latecomer gets the starting kit on an empty world. The computer can pick its own."
            self.add_picker("world", "Starts on", by_name(self.state.empty_worlds()), hint, "")


class EmpireForm(EditForm[do.ChangeEmpire]):
    words = ("Name and player", "Apply")

    def lay_out(self) -> None:
        empire = self.state.empires[self.draft.player]
        self.add_text("name", "Name", blank="").set_value(empire.name)
        self.add_picker("control", "Played by", CONTROLS.items(), _ABSENT, value=empire.control)


class LeaveForm(ActionForm[Galaxy, do.Leave]):
    words = ("Drop out", "Drop out")
    about = "For a player who misses one evening, let the computer play or mark the empire absent instead."

    def lay_out(self) -> None:
        self.add_picker("player", "Empire", by_name(self.state.empires.values()))


class DeadlineForm(ActionForm[Galaxy, do.SetDeadline]):
    words = ("This turn's deadline", "Set the deadline")
    about = "It gives anyone who was late another chance. For a deadline in every turn, see Settings."

    def lay_out(self) -> None:
        self.add_number("hours", "Hours from now", "0 lifts the deadline.")

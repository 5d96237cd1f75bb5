"""Forms for factions, the chart, and what happens on a system."""

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.state import Galaxy
from ui.factions.forms.pickers import add_faction, add_fleet, add_system
from ui.shell.action_form import REQUIRED, ActionForm
from ui.widgets.fields import by_name
from ui.widgets.tick_list import TickList

_RIGHTS = (
    ("access", "Access: may earn and land past its fleets"),
    ("repair", "Repair at its outposts"),
    ("alliance", "Alliance: both of those, and its fleets do not contest"),
)


class FactionForm(ActionForm[Galaxy, do.SetFaction]):
    words = ("Found a faction", "Found")

    def lay_out(self) -> None:
        if self.draft.faction:
            self.retitle("Rename a faction", "Change")
        self.add_text("name", "Name")
        self.add_text("leader", "Faction Leader", "Optional", "")


class PermitForm(ActionForm[Galaxy, do.Permit]):
    words = ("Permissions", "Set permissions")

    def lay_out(self) -> None:
        by = add_faction(self, "by", "Granted by")
        to = add_faction(self, "to", "Granted to")
        rights = TickList("")
        self.bind("rights", "Rights", rights)

        def load() -> None:
            rights.set_choices(_RIGHTS, self.state.rights.get((by.value(), to.value()), ()))

        rights.set_choices(_RIGHTS, self.draft.rights)
        by.changed.connect(load)
        to.changed.connect(load)


class SystemForm(ActionForm[Galaxy, do.SetSystem]):
    words = ("Chart a system", "Chart")

    def lay_out(self) -> None:
        if self.draft.system:
            self.retitle("Edit a system", "Change")
        self.add_text("name", "Name")
        self.add_text("grid", "Grid", "Such as C4")
        self.add_text("notes", "Notes", "Optional", "")


class RemoveSystemForm(ActionForm[Galaxy, do.RemoveSystem]):
    words = ("Remove a system", "Remove")

    def lay_out(self) -> None:
        add_system(self)


class GarrisonForm(ActionForm[Galaxy, do.SetGarrison]):
    words = ("Station a garrison", "Record")

    def lay_out(self) -> None:
        add_system(self)
        add_faction(self)
        self.add_number("score", "Score", "0 removes it. A beaten one is restored.", REQUIRED)


class DenyForm(ActionForm[Galaxy, do.Deny]):
    words = ("Deny a system", "Record")
    about = "Its controller decides who may earn IP, RP and credits there."

    def lay_out(self) -> None:
        add_system(self)
        add_faction(self, label="Faction denied")
        self.add_tick("lift", "Lift the denial instead")


class BlockadeForm(ActionForm[Galaxy, do.Blockade]):
    words = ("Blockade a system", "Blockade")

    def lay_out(self) -> None:
        add_fleet(self)
        self.add_picker(
            "faction",
            "Against",
            by_name(self.state.factions.values()),
            "If empty, the strongest opponent there",
            "",
        )


class SiegeForm(ActionForm[Galaxy, do.Subjugate | do.LiftSiege]):
    words = ("Subjugate a system", "Subjugate")

    def lay_out(self) -> None:
        if isinstance(self.draft, do.LiftSiege):
            self.retitle("Lift a blockade", "Lift")
        self.add_picker(
            "system", "System", by_name(self.state.systems[system] for system in self.state.sieges)
        )

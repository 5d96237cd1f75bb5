"""Forms for factions, the chart, and what happens on a system."""

from campaign_manager.games.factions import actions as do
from ui.factions.forms.base import GalaxyForm, Incomplete, TickList
from ui.widgets.fields import Tick, by_name

_RIGHTS = (
    ("access", "Access: may earn and land past its fleets"),
    ("repair", "Repair at its outposts"),
    ("alliance", "Alliance: both of those, and its fleets do not contest"),
)


class FactionForm(GalaxyForm[do.SetFaction]):
    words = ("Found a faction", "Found")

    def lay_out(self) -> None:
        if self.draft.faction:
            self.retitle("Rename a faction", "Change")
        self.text("name", "Name")
        self.text("leader", "Faction Leader", "Optional", "")


class PermitForm(GalaxyForm[do.Permit]):
    words = ("Permissions", "Set permissions")

    def lay_out(self) -> None:
        by, to, rights = (
            self.pick_faction("by", "Granted by"),
            self.pick_faction("to", "Granted to"),
            TickList(""),
        )
        self.attach("rights", "Rights", rights)

        def load() -> None:
            rights.set_choices(_RIGHTS, self.state.rights.get((by.value(), to.value()), ()))

        rights.set_choices(_RIGHTS, self.draft.rights)
        by.changed.connect(load)
        to.changed.connect(load)


class SystemForm(GalaxyForm[do.SetSystem]):
    words = ("Chart a system", "Chart")

    def lay_out(self) -> None:
        if self.draft.system:
            self.retitle("Edit a system", "Change")
        self.text("name", "Name")
        self.text("grid", "Grid", "Such as C4")
        self.text("notes", "Notes", "Optional", "")


class RemoveSystemForm(GalaxyForm[do.RemoveSystem]):
    words = ("Remove a system", "Remove")

    def lay_out(self) -> None:
        self.pick_system()


class GarrisonForm(GalaxyForm[do.SetGarrison]):
    words = ("Station a garrison", "Record")

    def lay_out(self) -> None:
        self.pick_system()
        self.pick_faction()
        self.number("score", "Score", "0 removes it. A beaten one is restored.", Incomplete)


class DenyForm(GalaxyForm[do.Deny]):
    words = ("Deny a system", "Record")
    about = "Its controller decides who may earn IP, RP and credits there."

    def lay_out(self) -> None:
        self.pick_system()
        self.pick_faction(label="Faction denied")
        self.attach("lift", "", Tick("Lift the denial instead", self.draft.lift))


class BlockadeForm(GalaxyForm[do.Blockade]):
    words = ("Blockade a system", "Blockade")

    def lay_out(self) -> None:
        self.pick_fleet()
        self.pick(
            "faction",
            "Against",
            by_name(self.state.factions.values()),
            "If empty, the strongest opponent there",
            "",
        )


class SiegeForm(GalaxyForm[do.Subjugate | do.LiftSiege]):
    words = ("Subjugate a system", "Subjugate")

    def lay_out(self) -> None:
        if isinstance(self.draft, do.LiftSiege):
            self.retitle("Lift a blockade", "Lift")
        self.pick("system", "System", by_name(self.state.systems[system] for system in self.state.sieges))

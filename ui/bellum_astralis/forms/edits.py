"""Setting things by hand. Once the game has started, each of these asks for the referee's reason."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.rules.play import UNCHANGED
from campaign_manager.games.bellum_astralis.state import KINDS, MILITIA, Galaxy, Purse
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import KIND_CHOICES, ShipsField, TroopEditor, picker
from ui.shell.action_dialog import ActionDialog
from ui.shell.session import Session
from ui.widgets.fields import NumberField, Picker, TextField, by_name


class EditForm(ActionDialog[Galaxy]):
    """It opens on things as they are, which is no fault, so it waits quietly for a change."""

    def compose(self) -> Action | None:
        raise NotImplementedError

    def action(self) -> Action | None:
        action = self.compose()
        return None if action and self.session.preview(action).why_not == UNCHANGED else action

    def missing(self) -> str:
        return "Make a change to see what will happen."

    def ask_why(self, reason: str) -> None:
        self.why = TextField("Reason", reason, "Kept in the history")
        if self.state.phase != "setup":
            self.add_field("Reason", self.why, "reason")


class GenerateForm(ActionDialog[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        intro = "Each world rolls a d6 for its routes, then one for its type. The map is always connected."
        super().__init__(session, "Generate a map", "Generate", intro=intro)
        usual = self.state.settings.worlds_a_player * max(2, len(self.state.empires))
        self.worlds = NumberField("Worlds", usual, digits=4)
        self.dice = TextField("Your dice", placeholder="Such as 4 2 6 1. The app rolls the rest")
        self.add_field("Worlds", self.worlds, "worlds")
        self.add_field("Your dice", self.dice, "dice", "First every world's routes, then every world's type.")

    def action(self) -> Action | None:
        faces = [face for face in self.dice.value() if face not in " ,;"]
        if not all(face in "0123456789" for face in faces):
            return None
        return do.GenerateMap(self.worlds.value() or 0, tuple(map(int, faces)))

    def missing(self) -> str:
        return "Dice are digits from 1 to 6."


class WorldForm(EditForm):
    def __init__(self, session: Session[Galaxy], world: str, reason: str = "") -> None:
        self.world = session.state.worlds[world]
        super().__init__(session, "Edit a world", "Apply")
        self.name, self.kind = (
            TextField("Name", self.world.name),
            Picker("Type", KIND_CHOICES, self.world.kind),
        )
        self.owner = Picker(
            "Held by", [("-", "Nobody"), *by_name(self.state.empires.values())], self.world.owner or "-"
        )
        self.troops, self.bugs = (
            TroopEditor(self.world.troops or (MILITIA,)),
            NumberField("Bugs", self.world.bugs, digits=3),
        )
        self.add_field("Name", self.name, "name")
        self.add_field("Type", self.kind)
        self.add_field("Held by", self.owner, "player")
        self._garrison = self.add_field("Garrison", self.troops, "troops")
        self.add_field("Bugs", self.bugs, "bugs")
        self.ask_why(reason)

    def compose(self) -> Action:
        kind = next((kind for kind in KINDS if kind == self.kind.value()), None)
        owner = self.owner.value() if self.owner.value() != "-" else ""
        troops, bugs = self.troops.value() if owner else (), self.bugs.value() or 0
        self._garrison.set_visible(bool(owner))
        return do.EditWorld(self.world.id, self.name.value(), kind, owner, troops, bugs, self.why.value())


class FleetForm(EditForm):
    def __init__(self, session: Session[Galaxy], world: str, fleet: str = "", reason: str = "") -> None:
        intro = "Set every ship to 0 to remove it." if fleet else ""
        super().__init__(session, "Edit a fleet" if fleet else "Place a fleet", "Apply", intro=intro)
        galaxy, self.fleet, old = self.state, fleet, self.state.fleets.get(fleet)
        self.name = TextField("Name", old.name if old else "", "Or let the app name it")
        self.owner = picker("Empire", by_name(galaxy.empires.values()), (old or galaxy.worlds[world]).owner)
        self.world = picker("At", by_name(galaxy.worlds.values()), world)
        self.ships = ShipsField("Ships", old.ships if old else (0, 1, 0))
        self.troops = TroopEditor(old.troops if old else ())
        self.add_field("Name", self.name, "name")
        self.add_field("Empire", self.owner, "player")
        self.add_field("At", self.world, "world")
        self.add_field("Ships", self.ships, "ships")
        self.add_field("Troops", self.troops, "troops")
        self.ask_why(reason)

    def compose(self) -> Action:
        place, units = (self.owner.value(), self.world.value()), (self.ships.value(), self.troops.value())
        return do.EditFleet(*place, *units, self.fleet, self.name.value(), self.why.value())


class RouteForm(EditForm):
    def __init__(self, session: Session[Galaxy], world: str, reason: str = "") -> None:
        intro = "A line that is missing is drawn, and one that is there is rubbed out."
        super().__init__(session, f"Lines from {session.state.worlds[world].name}", "Apply", intro=intro)
        self.world = world
        trades = [(key, f"{name}'s trade route") for key, name in by_name(self.state.empires.values())]
        self.line = Picker("Line", [("-", "A route"), *trades], "-")
        self.other = picker("To", by_name(w for w in self.state.worlds.values() if w.id != world))
        self.add_field("Line", self.line)
        self.add_field("To", self.other, "other")
        self.ask_why(reason)

    def compose(self) -> Action | None:
        empire, other = self.line.value() if self.line.value() != "-" else "", self.other.value()
        lines = self.state.trade[empire] if empire else self.state.links()
        is_new = not any({self.world, other} == set(ends) for ends in lines)
        return do.EditRoute(self.world, other, is_new, empire, self.why.value()) if other else None


class StockForm(EditForm):
    def __init__(self, session: Session[Galaxy], empire: str) -> None:
        super().__init__(session, f"Set {session.state.empires[empire].name}'s goods and VP", "Apply")
        self.empire, self.amounts = empire, []
        for field, label in zip(Purse.__struct_fields__, ("Food", "Machinery", "PP", "VP"), strict=True):
            self.amounts.append(NumberField(label, getattr(self.state.purses[empire], field), digits=5))
            self.add_field(label, self.amounts[-1], field)
        self.ask_why("")

    def compose(self) -> Action:
        food, machinery, pp, vp = (field.value() for field in self.amounts)
        return do.EditStock(self.empire, food, machinery, pp, vp, self.why.value())

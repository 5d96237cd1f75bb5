"""Setting things by hand. Once the game has started, each of these asks for the referee's reason."""

from typing import Any, Generic

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.rules.play import NoChange
from campaign_manager.games.bellum_astralis.state import MILITIA, Galaxy, Purse
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import KIND_CHOICES, ShipsField, TroopEditor
from ui.shell.action_form import REQUIRED, A, ActionForm, Incomplete
from ui.widgets.fields import TextField, by_name


class EditForm(ActionForm[Galaxy, A], Generic[A]):
    """Opens on things as they are, so changing nothing is no fault: the form is only incomplete."""

    prompt = "Make a change to see what will happen."

    def action(self) -> Action | None:
        action = self.filled()
        problems = self.session.preview(action).problems if action else []
        return None if any(isinstance(problem, NoChange) for problem in problems) else action


def _add_reason(form: ActionForm[Galaxy, Any]) -> None:
    if form.state.phase != "setup":
        form.add_text("reason", "Reason", "Kept in the history", "")


class GenerateForm(ActionForm[Galaxy, do.GenerateMap]):
    words = ("Generate a map", "Generate")
    about = "Each world rolls a d6 for its routes, then one for its type. The map is always connected."

    def lay_out(self) -> None:
        usual = self.state.settings.worlds_a_player * max(2, len(self.state.empires))
        self.add_number("worlds", "Worlds", blank=REQUIRED).set_value(usual)
        dice = TextField("Your dice", placeholder="Such as 4 2 6 1. The app rolls the rest")
        self.bind("dice", "Your dice", dice, "First every world's routes, then every world's type.", "")
        self.convert("dice", _faces)


def _faces(typed: str) -> tuple[int, ...]:
    faces = [face for face in typed if face not in " ,;"]
    if not all(face in "0123456789" for face in faces):
        raise Incomplete("Dice are digits from 1 to 6.")
    return tuple(map(int, faces))


class WorldForm(EditForm[do.EditWorld]):
    words = ("Edit a world", "Apply")

    def lay_out(self) -> None:
        world, owners = self.state.worlds[self.draft.world], by_name(self.state.empires.values())
        self.add_text("name", "Name", blank="").set_value(world.name)
        self.add_picker("kind", "Type", KIND_CHOICES, blank=None, value=world.kind)
        self.add_picker("player", "Held by", [("-", "Nobody"), *owners], value=world.owner or "-")
        self.convert("player", lambda owner: "" if owner == "-" else owner)
        self.bind("troops", "Garrison", TroopEditor(world.troops or (MILITIA,)))
        self.convert("troops", lambda troops: troops if self.readers["player"]() else ())
        self.add_number("bugs", "Bugs").set_value(world.bugs)
        _add_reason(self)
        self.focus_first(self)

    def action(self) -> Action | None:
        if edit := self.filled():
            self.rows["troops"].set_visible(bool(edit.player))
        return super().action()


class FleetForm(EditForm[do.EditFleet]):
    words = ("Place a fleet", "Apply")

    def lay_out(self) -> None:
        galaxy = self.state
        if old := galaxy.fleets.get(self.draft.fleet):
            self.retitle("Edit a fleet")
            self.intro.show_text("Set every ship to 0 to remove it.")
        self.add_text("name", "Name", "Or let the app name it", "").set_value(old.name if old else "")
        owner = (old or galaxy.worlds[self.draft.world]).owner
        self.add_picker("player", "Empire", by_name(galaxy.empires.values()), blank="", value=owner)
        self.add_picker("world", "At", by_name(galaxy.worlds.values()), blank="")
        self.bind("ships", "Ships", ShipsField("Ships", old.ships if old else (0, 1, 0)))
        self.bind("troops", "Troops", TroopEditor(old.troops if old else ()))
        _add_reason(self)
        self.focus_first(self)


class RouteForm(ActionForm[Galaxy, do.EditRoute]):
    words = ("", "Apply")
    about = "A line that is missing is drawn, and one that is there is rubbed out."

    def lay_out(self) -> None:
        galaxy, start = self.state, self.draft.world
        self.retitle(f"Lines from {galaxy.worlds[start].name}")
        trades = [(key, f"{name}'s trade route") for key, name in by_name(galaxy.empires.values())]
        self.add_picker("player", "Line", [("-", "A route"), *trades], value="-").setFocus()
        self.convert("player", lambda empire: "" if empire == "-" else empire)
        self.add_picker("other", "To", by_name(w for w in galaxy.worlds.values() if w.id != start))
        _add_reason(self)

    def action(self) -> Action | None:
        if (edit := self.filled()) is None:
            return None
        lines = self.state.trade[edit.player] if edit.player else self.state.links()
        return replace(edit, open=not any({edit.world, edit.other} == set(ends) for ends in lines))


class StockForm(EditForm[do.EditStock]):
    words = ("", "Apply")

    def lay_out(self) -> None:
        self.retitle(f"Set {self.state.empires[self.draft.player].name}'s goods and VP")
        for field, label in zip(Purse.__struct_fields__, ("Food", "Machinery", "PP", "VP"), strict=True):
            self.add_number(field, label, blank=None).set_value(
                getattr(self.state.purses[self.draft.player], field)
            )
        _add_reason(self)
        self.focus_first(self)

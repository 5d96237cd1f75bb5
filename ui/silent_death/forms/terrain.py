"""Forms for each step of laying out a table, so that each can be corrected."""

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules.terrain import choosable_terrain
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.action_form import REQUIRED, ActionForm

_TWICE = "\ntwice"  # which no terrain can be called


class TerrainRollForm(ActionForm[League, do.RollTerrain]):
    words = ("The terrain roll", "Record the roll")
    prompt = "Type what the d100 showed. 00 is 100."

    def lay_out(self) -> None:
        self.die = self.add_die("d100", 100)


class TerrainChoiceForm(ActionForm[League, do.ChooseTerrain | do.RollTwice]):
    words = ("The choice of terrain", "Choose")

    def lay_out(self) -> None:
        draft = self.draft
        self._rules = {row.name: row.rules for row in choosable_terrain(self.state.pack)}
        choices = [(_TWICE, "Roll twice, and use both"), *((name, name) for name in self._rules)]
        self.terrain = self.add_choice(
            "Terrain", choices, draft.terrain if isinstance(draft, do.ChooseTerrain) else _TWICE, "terrain"
        )

    def action(self) -> Action | None:
        if (chosen := self.terrain.value()) == _TWICE:
            return do.RollTwice(self.draft.battle)
        return do.ChooseTerrain(self.draft.battle, chosen) if chosen else None

    def previewed(self, decision: Decision | None) -> None:
        if decision and (rules := self._rules.get(self.terrain.value())):
            self.details.show_text("\n".join([rules, *decision.details]))


class PiecesForm(ActionForm[League, do.CountPieces]):
    words = ("", "Record the roll")

    def lay_out(self) -> None:
        self.retitle(f"The pieces of {self.draft.terrain or 'the terrain'}")
        self.add_number("pieces", "Pieces", "The total that the dice made.", REQUIRED).set_value(
            self.draft.pieces
        )


class EdgesForm(ActionForm[League, do.ChooseEdges]):
    words = ("The entry sides", "Record")

    def lay_out(self) -> None:
        self.add_picker("edges", "Enter on", [("long", "The long sides"), ("short", "The short sides")])
        self.readers["chooser"] = str  # a retyped choice is that of whoever defends by then

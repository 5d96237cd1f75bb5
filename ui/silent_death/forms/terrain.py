"""Forms for each step of laying out a table, so that each can be corrected."""

from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules.terrain import choosable_terrain
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.action_dialog import Past
from ui.shell.session import Session
from ui.silent_death.forms.base import LeagueForm
from ui.widgets.fields import DieField, NumberField, Picker

_TWICE = "\ntwice"  # which no terrain can be called


class TerrainRollForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.RollTerrain, past: Past[League] | None) -> None:
        super().__init__(session, past, "The terrain roll", "Record the roll")
        self._draft, self.die = draft, DieField(100)
        self.die.set_value(draft.d100)
        self.add_field("Rolled", self.die)

    def action(self) -> Action | None:
        return replace(self._draft, d100=face) if (face := self.die.value()) else None

    def missing(self) -> str:
        return "Type what the d100 showed. 00 is 100."


class TerrainChoiceForm(LeagueForm):
    def __init__(
        self, session: Session[League], draft: do.ChooseTerrain | do.RollTwice, past: Past[League] | None
    ) -> None:
        super().__init__(session, past, "The choice of terrain", "Choose")
        self._battle, self._rules = (
            draft.battle,
            {row.name: row.rules for row in choosable_terrain(self.state.pack)},
        )
        choices = [(_TWICE, "Roll twice, and use both"), *((name, name) for name in self._rules)]
        self.terrain = Picker(
            "Terrain", choices, draft.terrain if isinstance(draft, do.ChooseTerrain) else _TWICE
        )
        self.add_field("Terrain", self.terrain, "terrain")

    def action(self) -> Action | None:
        if (chosen := self.terrain.value()) == _TWICE:
            return do.RollTwice(self._battle)
        return do.ChooseTerrain(self._battle, chosen) if chosen else None

    def previewed(self, decision: Decision | None) -> None:
        if decision and (rules := self._rules.get(self.terrain.value())):
            self.details.show_text("\n".join([rules, *decision.details]))


class PiecesForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.CountPieces, past: Past[League] | None) -> None:
        super().__init__(session, past, f"The pieces of {draft.terrain or 'the terrain'}", "Record the roll")
        self._draft, self.pieces = draft, NumberField("Pieces", draft.pieces, digits=4)
        self.add_field("Pieces", self.pieces, "pieces", "The total that the dice made.")

    def action(self) -> Action | None:
        return None if self.pieces.value() is None else replace(self._draft, pieces=self.pieces.value())


class EdgesForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.ChooseEdges, past: Past[League] | None) -> None:
        super().__init__(session, past, "The entry sides", "Record")
        choices = [("long", "The long sides"), ("short", "The short sides")]
        self._battle, self.edges = draft.battle, Picker("Enter on", choices, draft.edges)
        self.add_field("Enter on", self.edges, "edges")

    def action(self) -> Action | None:
        chosen = self.edges.value()
        return do.ChooseEdges(self._battle, "long" if chosen == "long" else "short") if chosen else None

"""A new game's empires, computer opponents, preset and map."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.rules.setup import MOST_EMPIRES
from campaign_manager.games.bellum_astralis.settings import BALANCED, PRESET_TITLES
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.records import Action
from ui.tables.players_page import PlayerListPage
from ui.widgets.fields import NumberField, Picker
from ui.widgets.form import Form
from ui.widgets.text import set_tooltip

_RIVALS = (
    "Iron Choir",
    "Pale Hegemony",
    "Ember Court",
    "Glass Dominion",
    "Tide Combine",
    "Ninth Mandate",
    "Quiet Concord",
    "Sable Reach",
)


class EmpiresPage(PlayerListPage):
    def __init__(self) -> None:
        super().__init__(what="empire")
        self.computers = NumberField("Computer empires", 0, digits=1)
        self.preset = Picker("Rules", PRESET_TITLES.items(), "standard")
        self.map = Picker("Map", [("dice", "Generate one by the dice"), ("hand", "I will draw it")], "dice")
        set_tooltip(self.preset, f"Balanced: {BALANCED}")
        form = Form()
        for label, field in (("Computer empires", self.computers), ("Rules", self.preset), ("Map", self.map)):
            form.add_row(label, field)
        self.below.addLayout(form)
        self.computers.changed.connect(self.changed)

    def missing(self) -> str:
        count = len(self.entrants) + (self.computers.value() or 0)
        return super().missing() or (
            f"{MOST_EMPIRES} empires is the most, not {count}." if count > MOST_EMPIRES else ""
        )

    def first_actions(self) -> list[Action]:
        taken = {normalised(entrant.name) for entrant in self.entrants}
        rivals = [name for name in _RIVALS if normalised(name) not in taken][: self.computers.value() or 0]
        actions: list[Action] = [do.UsePreset("balanced")] if self.preset.value() == "balanced" else []
        actions += [
            *(do.Join(entrant.name) for entrant in self.entrants),
            *(do.Join(n, "computer") for n in rivals),
        ]
        if self.map.value() == "dice" and len(taken) + len(rivals) > 1:
            actions.append(do.GenerateMap())
        return actions

"""A new game's empires, computer opponents, length, preset and map."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.rules.setup import MOST_EMPIRES
from campaign_manager.games.bellum_astralis.settings import BALANCED, GUIDE, PRESET_TITLES, STANDARD
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.records import Action
from ui.tables.players_page import PlayerListPage
from ui.widgets.fields import NumberField, Picker
from ui.widgets.form import Form
from ui.widgets.text import muted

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
        self.turns = NumberField("Turns", GUIDE.defaults.turns, digits=3)
        self.orders = Picker("Orders", GUIDE.choices["orders"].items(), GUIDE.defaults.orders)
        self._about_preset, form = muted(STANDARD, wrap=True), Form()
        form.add_row("Computer empires", self.computers)
        form.add_row("Turns", self.turns)
        form.add_row("Map", self.map)
        form.add_row("Orders", self.orders)
        form.add_row("Rules", self.preset)
        form.add_row("", self._about_preset)
        self.below.addLayout(form)
        self.computers.changed.connect(self.changed)
        self.turns.changed.connect(self.changed)
        self.preset.changed.connect(
            lambda: self._about_preset.setText(BALANCED if self.preset.value() == "balanced" else STANDARD)
        )

    def missing(self) -> str:
        count = len(self.entrants) + (self.computers.value() or 0)
        least, most = GUIDE.limits["turns"]
        if not least <= (self.turns.value() or 0) <= most:
            return f"A game lasts from {least} to {most} turns."
        return super().missing() or (
            f"{MOST_EMPIRES} empires is the most, not {count}." if count > MOST_EMPIRES else ""
        )

    def first_actions(self) -> list[Action]:
        taken = {normalised(entrant.name) for entrant in self.entrants}
        rivals = [name for name in _RIVALS if normalised(name) not in taken][: self.computers.value() or 0]
        actions: list[Action] = [do.UsePreset("balanced")] if self.preset.value() == "balanced" else []
        chosen = {"turns": self.turns.value(), "orders": self.orders.value()}
        if changes := {f: v for f, v in chosen.items() if v and v != getattr(GUIDE.defaults, f)}:
            actions.append(do.ChangeSettings(changes))
        actions += [
            *(do.Join(entrant.name) for entrant in self.entrants),
            *(do.Join(n, "computer") for n in rivals),
        ]
        if self.map.value() == "dice" and len(taken) + len(rivals) > 1:
            actions.append(do.GenerateMap())
        return actions

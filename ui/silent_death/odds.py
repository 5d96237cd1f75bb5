"""The exact odds of a draw, for a house and each boost that it could buy."""

from fractions import Fraction

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.chances import percent
from campaign_manager.games.silent_death.pack import TIERS, Tier
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.odds import OVER, boosts, odds
from campaign_manager.games.silent_death.views.resources import invented_note
from campaign_manager.journal.records import Record
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.layout import STRETCH, add, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label


class _Chances(Record):
    result: str
    effect: str
    by_boost: tuple[Fraction, ...]


class OddsDialog(Dialog):
    def __init__(
        self, parent: QWidget | None, league: League, player: str = "", tier: Tier = "minor"
    ) -> None:
        intro = "The chance that each is on offer once any rerolls are over, by the CP spent on a boost."
        super().__init__(parent, "The odds of a draw", "Close", intro=intro, cancel="", width=880)
        self._league, self._boosts = league, boosts(league)
        house = (
            league.players[player].house if player in league.players else next(iter(league.pack.houses), "")
        )
        self.house = Picker("House", [(house, house) for house in league.pack.houses], house)
        self.tier = Picker("Table", [(each, f"{each.capitalize()} resources") for each in TIERS], tier)
        columns = [
            Column[_Chances](
                "Result", lambda each: each.result, stretch=True, tooltip=lambda each: each.effect
            )
        ]
        columns += [_column(place, boost) for place, boost in enumerate(self._boosts)]
        self.table = RecordTable(
            "Odds", columns, tint=lambda each: "accent_soft" if each.result == OVER else ""
        )
        note = "A neighbour that prefers the house is on offer too, so a column can pass 100%."
        notes = Label(
            f"{note} Only a winner's reward can be boosted. {invented_note(league.pack)}",
            "caption",
            "muted",
            wrap=True,
        )
        add(self.body, row((self.house, 1), (self.tier, 1), STRETCH), (self.table, 1), notes)
        self.resize(self.fitting(1040, 720))
        self.house.changed.connect(self._show)
        self.tier.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        tier = next((each for each in TIERS if each == self.tier.value()), TIERS[0])
        found = [odds(self._league, tier, self.house.value(), boost) for boost in self._boosts]
        rows = [_Chances(OVER, "", tuple(each.over for each in found))]
        for resource in found[0].offered:
            rows.append(
                _Chances(resource.name, resource.effect, tuple(each.offered[resource] for each in found))
            )
        self.table.set_rows(rows)


def _column(place: int, boost: int) -> Column[_Chances]:
    return Column(
        f"{boost} CP",
        lambda each: percent(each.by_boost[place]) if each.by_boost[place] else "–",
        number=True,
        colour=lambda each: "text" if each.by_boost[place] else "faint",
        tooltip=lambda each: f"Exactly {each.by_boost[place]}",
    )

"""A proposal of skills that lands on the budget."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.fleets.legality import check
from campaign_manager.games.silent_death.fleets.priced import PricedLine
from campaign_manager.games.silent_death.fleets.prices import price
from campaign_manager.games.silent_death.fleets.spending import Focus, spend_the_rest
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.form import Form
from ui.widgets.layout import add
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import banner

Change = tuple[PricedLine, PricedLine]  # before and after
_FOCUSES = ("Every skill evenly", "Piloting", "Gunnery")


def _skills(title: str, seats: slice) -> Column[Change]:
    def text(change: Change) -> str:
        old, new = (", ".join(map(str, line.skills[seats])) for line in change)
        return new if old == new else f"{old} → {new}"

    def colour(change: Change) -> str:
        return "muted" if change[0].skills[seats] == change[1].skills[seats] else "accent"

    return Column(title, text, number=True, colour=colour)


_COLUMNS: tuple[Column[Change], ...] = (
    Column("Ship", lambda c: f"{c[1].count}× {c[1].ship}", stretch=True),
    _skills("Piloting", slice(0, 1)),
    _skills("Gunnery", slice(1, 2)),
    _skills("Gunners", slice(2, None)),
    Column("Total", lambda c: c[1].total, number=True, bold=True),
)


class SpendDialog(Dialog):
    def __init__(self, parent: QWidget, fleet: Fleet, catalogue: Catalogue) -> None:
        left = check(fleet, catalogue).left
        title = "Spend the rest" if left > 0 else "Trim the skills"
        how = "to spend. The weakest skills rise" if left > 0 else "too many. The best skills fall"
        intro = f"{counted(abs(left), 'point')} {how} first."
        super().__init__(parent, title, "Use these skills", intro=intro, width=600)
        self._fleet, self._catalogue, self.proposal = fleet, catalogue, fleet
        self.focus = Picker("Favour", zip(get_args(Focus), _FOCUSES, strict=True), "even")
        self.table, self.outcome, form = RecordTable("Proposal", _COLUMNS, id), banner(), Form()
        self.table.setFixedHeight(self.table.height_for(min(len(fleet.ships) + 1, 8)))
        form.add_row("Favour", self.focus)
        add(self.body, form, self.table, self.outcome)
        self.focus.changed.connect(self._propose)
        self._propose()

    def _propose(self) -> None:
        focus: Focus = next((each for each in get_args(Focus) if each == self.focus.value()), "even")
        self.proposal = spend_the_rest(self._fleet, self._catalogue, focus)
        # A line may have been divided, so each new one is matched to the old by its first ship.
        before = [ship.line for ship in price(self._fleet, self._catalogue).each_ship()]
        rows, first = [], 0
        for line in price(self.proposal, self._catalogue).lines:
            rows.append((before[first], line))
            first += line.count
        self.table.set_rows(rows)
        verdict = check(self.proposal, self._catalogue)
        if verdict.left:
            gap = counted(abs(verdict.left), "point")
            rest = f"{gap} left: add a ship" if verdict.left > 0 else f"{gap} too many: remove a ship"
            self.outcome.show_text(f"Skills can go no further than {verdict.total}, with {rest}.", "warning")
        else:
            self.outcome.show_text(f"Exactly {verdict.total} of {verdict.budget} points.", "good")
        self.confirm_button.disable_because("No skill can change." if self.proposal == self._fleet else "")

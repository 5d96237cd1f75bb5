"""The ships and weapons that a fleet brings to hand-in, with a tick for each decision."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from campaign_manager.games.common.words import shortened
from ui.theme import GAP
from ui.widgets.fields import Tick
from ui.widgets.layout import STRETCH, Card, add, clear, column, divider
from ui.widgets.text import Label, menu_text, muted, wrapped

if TYPE_CHECKING:
    from campaign_manager.games.silent_death.offers import Offer

_MOST_LISTED = 40
_NONE = "Any that the league lacks, or has other figures for, are shown here."


class OffersPanel(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._offers: Sequence[Offer] = ()
        self._ticks: list[tuple[Tick, Sequence[Offer]]] = []
        self._lines = column(spacing=GAP // 2)
        self.tidy = Tick("Take out the starter pack's unused ships and houses", True)
        self.tidy.changed.connect(self.changed)
        self.tidy.hide()
        self._none = muted(_NONE, wrap=True)
        self.setLayout(column(Card("Its ships", self._none, self._lines, self.tidy, STRETCH, padding=12)))

    def taken(self) -> list["Offer"]:
        return [offer for tick, offers in self._ticks if tick.value() for offer in offers]

    def show_offers(self, offers: Sequence["Offer"], may_tidy: bool) -> None:
        """The ticks stay as they are for as long as the offers do."""
        self.tidy.setVisible(may_tidy)
        if offers == self._offers:
            return
        self._offers, self._ticks = offers, []
        clear(self._lines)
        if plain := [offer for offer in offers if offer.is_new and offer.advised]:
            figures = [(offer.row.name, offer.theirs) for offer in plain[:_MOST_LISTED]]
            more = [("", f"and {len(plain) - _MOST_LISTED} more")] * (len(plain) > _MOST_LISTED)
            self._add("Add these to the league", plain, figures + more)
        for offer in [offer for offer in offers if not (offer.is_new and offer.advised)][:_MOST_LISTED]:
            name = menu_text(offer.row.name, 32)
            if offer.is_new:
                self._add(f"Add {name} to the league", [offer], [("Fleet", offer.theirs), ("", offer.doubt)])
            else:
                both = [("League", offer.ours), ("Fleet", offer.theirs)]
                roster = offer.joins and f"Put {name} on the roster of {menu_text(offer.joins, 20)}"
                self._add(roster or f"Take the fleet's figures for {name}", [offer], both)
        self._none.setVisible(not offers)

    def _add(self, words: str, offers: Sequence["Offer"], figures: Sequence[tuple[str, str]]) -> None:
        tick, grid = Tick(words, offers[0].advised), QGridLayout()
        tick.changed.connect(self.changed)
        grid.setContentsMargins(3 * GAP + 2, 0, 0, GAP // 2)
        grid.setHorizontalSpacing(2 * GAP)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for place, (name, figure) in enumerate(figures):
            caption = Label(shortened(name, 28), "strong")
            grid.addWidget(caption, place, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(muted(figure, wrap=True) if name else wrapped(figure, "warning"), place, 1)
        add(self._lines, *([divider()] if self._ticks else []), tick, grid)
        self._ticks.append((tick, offers))

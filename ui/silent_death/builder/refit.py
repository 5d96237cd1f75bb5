"""Replacing a banned weapon. Only what size, arcs and the house allow is offered."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import listed
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.prices import weapons_in_words
from campaign_manager.games.silent_death.fleets.refits import (
    RefitOption,
    bays_of,
    refit_faults,
    refit_options,
    size_of,
)
from campaign_manager.games.silent_death.pack import Mount, Ship
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Tick
from ui.widgets.layout import STRETCH, add, clear, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, Label, banner

_ARC_NAMES = {"F": "Front", "L": "Left", "R": "Right", "A": "Aft"}
_COLUMNS: tuple[Column[RefitOption], ...] = (
    Column("Weapon", lambda o: o.weapon.name),
    Column("Size", lambda o: o.weapon.size, number=True, bold=True),
    Column("Arcs", lambda o: "/".join(o.arcs)),
    Column("", lambda o: " · ".join(map(" ".join, o.weapon.further)), stretch=True, colour="muted"),
)


class RefitDialog(Dialog):
    def __init__(
        self, parent: QWidget, ship: Ship, house: str, refit: tuple[Mount, ...], catalogue: Catalogue
    ) -> None:
        self._bays = bays = bays_of(ship, catalogue)
        gone = listed(weapons_in_words([Mount(bay.weapon, bay.arcs)]) for bay in bays)
        intro = f"Banned: {gone}. In its place go weapons that {house or 'the pack'} has, at no cost."
        super().__init__(parent, f"Refit the {ship.name}", "Refit", intro=intro, width=640)
        self._ship, self._house, self._catalogue = ship, house, catalogue
        self.refit = list(refit)
        self.options = RecordTable("Weapons that fit", _COLUMNS, empty="Nothing more fits.")
        self.options.setFixedHeight(self.options.height_for(5))
        self.fit_button = Button("Fit this weapon", self._fit, icon="plus")
        self.state, self._fitted = banner(), column(spacing=4)
        add(
            self.body,
            self.options,
            row(STRETCH, self.fit_button),
            self.scrolling(self._fitted),
            self.state,
            STRETCH,
        )
        self.options.row_activated.connect(self._fit)
        self._show()

    def _fit(self) -> None:
        if option := self.options.current():
            self.refit.append(Mount(option.weapon.name, option.arcs))
            self._show()
            if not self.options.rows:
                self.confirm_button.setFocus()

    def _remove(self, index: int) -> None:
        del self.refit[index]
        self._show()
        self.options.setFocus()

    def _aim(self, index: int, ticks: dict[str, Tick]) -> None:
        self.refit[index] = Mount(self.refit[index].weapon, tuple(arc for arc in ticks if ticks[arc].value()))
        self._judge()

    def _show(self) -> None:
        clear(self._fitted)
        for index, mount in enumerate(self.refit):
            reach = (arc for bay in self._bays if bay.covers(mount.arcs) for arc in bay.arcs)
            ticks = {arc: Tick(_ARC_NAMES.get(arc, arc), arc in mount.arcs) for arc in (*reach, *mount.arcs)}
            for tick in ticks.values():
                tick.changed.connect(partial(self._aim, index, ticks))
            size = Label(f"size {size_of([mount], self._catalogue)}", tone="muted")
            remove = Button("", partial(self._remove, index), "quiet", "trash", f"Take out {mount.weapon}")
            add(self._fitted, row((ElidedLabel(mount.weapon, "strong"), 1), size, *ticks.values(), remove))
        self._judge()

    def _judge(self) -> None:
        self.options.set_rows(refit_options(self._ship, self._house, self.refit, self._catalogue))
        self.options.select_any()
        self.fit_button.disable_because("" if self.options.rows else "Nothing more fits.")
        found = refit_faults(self._ship, self._house, self.refit, self._catalogue)
        faults = [f"The {self._ship.name} {wrong} {fix}" for _, wrong, fix in found]
        if all(bay.arcs for bay in self._bays):
            faults += [f"Give the {mount.weapon} an arc." for mount in self.refit if not mount.arcs]
        room = sum(bay.size or 0 for bay in self._bays)
        used = f"Size {size_of(self.refit, self._catalogue)} of {room} is used."
        if any(bay.size is None for bay in self._bays):
            used = "The pack gives no size for it, so it can only be removed."
        self.state.show_text(faults[0] if faults else used, "bad" if faults else "accent")
        self.confirm_button.set_text("Refit" if self.refit else "Just remove it")
        self.confirm_button.disable_because(faults[0] if faults else "")

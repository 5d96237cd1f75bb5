"""Picking a new campaign's players from the club."""

from collections.abc import Collection

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign_manager.club.annals import annals_of
from campaign_manager.club.state import Club
from campaign_manager.club.views.regulars import Regular, regulars
from campaign_manager.games.common.words import counted, person_key
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextField
from ui.widgets.layout import Card, add, row
from ui.widgets.matching import matches
from ui.widgets.table import Column, RecordTable


class PickDialog(Dialog):
    """Lists those not yet `listed`, the latest to have played first. A click or the space bar ticks one."""

    def __init__(self, parent: QWidget, club: Club, game: str, listed: Collection[str]) -> None:
        intro = "Click those who will play. The space bar does the same."
        super().__init__(parent, f"Players from {club.name}", "Add", intro=intro, width=620)
        there = {person.id for name in listed if (person := club.by_name().get(person_key(name)))}
        self._offered = [each for each in regulars(annals_of(club), game) if each.player_key not in there]
        self._ticked: set[str] = set()
        self.search = TextField("Find a person", placeholder="Find a person…")
        columns: list[Column[Regular]] = [
            Column(
                "",
                lambda each: "",
                width=5 * GAP,
                icons=lambda each: [("check", "accent")] if self._has(each) else [("plus", "faint")],
            ),
            Column("Name", lambda each: each.player, bold=True, stretch=True),
            Column("Last played as", lambda each: each.playing, colour="muted"),
            Column("Last season", lambda each: each.last_season, colour="muted", stretch=True),
        ]
        self.table = RecordTable("The club's people", columns, empty="Nobody else is in the club.")
        last = Button("Everybody from the last season", self._tick_latest)
        add(self.body, row((self.search, 1), last), (Card("", self.table, padding=GAP), 1))
        self.resize(self.fitting(660, 560))
        self.search.changed.connect(self._show)
        self.table.clicked.connect(self._clicked)
        space = QShortcut(QKeySequence("Space"), self.table, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(lambda: self.toggle(self.table.current()))
        self._show()

    def picked(self) -> list[tuple[str, str]]:
        """Each one's name, and what they last played in this game."""
        return [(each.player, each.playing) for each in self._offered if self._has(each)]

    def toggle(self, person: Regular | None) -> None:
        if person:
            self._ticked ^= {person.player_key}
            self._count()

    def _has(self, person: Regular) -> bool:
        return person.player_key in self._ticked

    def _clicked(self, index: QModelIndex) -> None:
        self.toggle(self.table.rows[index.row()])

    def _tick_latest(self) -> None:
        self._ticked |= {each.player_key for each in self._offered if each.in_latest}
        self._count()

    def _show(self) -> None:
        self.table.set_rows([each for each in self._offered if matches(self.search.value(), each.player)])
        self._count()

    def _count(self) -> None:
        self.table.viewport().update()
        self.confirm_button.set_text(f"Add {counted(len(self._ticked), 'player')}" if self._ticked else "Add")
        self.confirm_button.disable_because("" if self._ticked else "Click somebody first.")

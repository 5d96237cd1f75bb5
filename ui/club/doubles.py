"""Asks about each pair of names that may be one person."""

from campaign_manager.club import actions as do
from campaign_manager.club.annals import annals_of
from campaign_manager.club.state import Club
from campaign_manager.club.views.doubles import Double, doubles
from campaign_manager.games.common.words import some_of
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.layout import STRETCH, Card, add, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted

_INTRO = "Nobody is joined until you say so. Each answer is saved at once, and can be undone."
_SEASONS_NAMED = 3


class DoublesDialog(Dialog):
    def __init__(self, session: Session[Club]) -> None:
        super().__init__(
            session.window, "Likely doubles", "Close", intro=_INTRO, cancel="", kind="normal", width=720
        )
        self._session = session
        columns: list[Column[Double]] = [
            Column("Name", lambda each: each.player, bold=True, stretch=True),
            Column("May also be", lambda each: each.other, bold=True, stretch=True),
            Column("Why", lambda each: each.why, colour="muted"),
        ]
        self.table = RecordTable("Likely doubles", columns, empty="No two names look like one person's.")
        self.seasons = muted(wrap=True)
        self.same_button = Button("One person", lambda: self._answer(do.SamePerson), "primary")
        self.different_button = Button("Different people", lambda: self._answer(do.DifferentPeople))
        answers = row(self.same_button, self.different_button, STRETCH)
        add(self.body, (Card("", self.table, padding=GAP), 1), self.seasons, answers)
        self.resize(self.fitting(760, 460))
        self.table.row_selected.connect(self._show_pair)
        self.table.set_rows(doubles(annals_of(session.state)))
        self.table.select_any()
        self._show_pair()

    def _answer(self, kind: type[do.SamePerson | do.DifferentPeople]) -> None:
        """The next pair is not selected, so that a second click does not answer for it."""
        if (pair := self.table.current()) and self._session.record(kind(pair.player_key, pair.other_key)):
            self.table.set_rows(doubles(annals_of(self._session.state)))
            self._show_pair()

    def _show_pair(self) -> None:
        pair, annals = self.table.current(), annals_of(self._session.state)
        for button in (self.same_button, self.different_button):
            button.disable_because("" if pair else "Select a pair first.")
        lines = []
        for name, person in ((pair.player, pair.player_key), (pair.other, pair.other_key)) if pair else ():
            names = [season.about.name for season in reversed(annals.seasons_of.get(person, ()))]
            lines.append(f"{name} played in {some_of(names, _SEASONS_NAMED) or 'no season'}.")
        self.seasons.setText("\n".join(lines))

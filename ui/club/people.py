"""The club's people, beside the page of the one chosen."""

from functools import partial

from campaign_manager.club import actions as do
from campaign_manager.club.state import Club
from campaign_manager.club.views.careers import Career, careers
from campaign_manager.games.common.words import counted
from ui.club.commands import review_doubles
from ui.club.parts import ClubScreen, person_column
from ui.club.person import PersonPage
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.fields import TextField
from ui.widgets.layout import Card, add, row
from ui.widgets.matching import matches
from ui.widgets.table import Column, RecordTable


class PeopleScreen(ClubScreen):
    def __init__(self, session: Session[Club]) -> None:
        super().__init__(session, "People")
        self._careers: list[Career] = []
        add(
            self.toolbar,
            Button("Likely doubles…", partial(review_doubles, session), icon="players"),
            Button("Add a person…", partial(session.ask, do.Join("")), icon="plus"),
        )
        self.search = TextField("Find a person", placeholder="Find a person…")
        columns = [
            person_column(session, "Name"),
            Column[Career]("Games", lambda each: each.games, number=True, colour="muted"),
        ]
        self.table = RecordTable("People", columns, lambda each: each.player_key, empty="Nobody matches.")
        self.page = PersonPage(session)
        self._list = Card("", self.search, (self.table, 1), padding=GAP)
        self._list.setFixedWidth(32 * GAP)
        self._nobody = EmptyState("players", "Nobody to show", "Everybody who enters a season appears here.")
        self.body.addLayout(row(self._list, (self.page, 1), (self._nobody, 1), spacing=2 * GAP), 1)
        self.setFocusProxy(self.table)
        self.search.changed.connect(self._filter)
        self.table.row_selected.connect(self._show_person)

    def show_ratings(self) -> None:
        self._careers = careers(self.annals)
        self.subtitle.setText(counted(len(self._careers), "person", "people"))
        self._list.setVisible(bool(self._careers))
        self._filter()

    def show_subject(self, subject: str) -> None:
        self.search.clear()
        self.show_ratings()
        self.table.select(subject)

    def _filter(self) -> None:
        people, typed = self.session.state.people, self.search.value()

        def names(career: Career) -> tuple[str, ...]:
            person = people[career.player_key]
            return (person.shown,) if person.anonymous else person.names

        self.table.set_rows([each for each in self._careers if matches(typed, *names(each))])
        self.table.select_any()
        self._show_person()

    def _show_person(self) -> None:
        career = self.table.current()
        self.page.setVisible(career is not None)
        self._nobody.setVisible(career is None)
        if career:
            self.page.show_person(career)

"""The club's records, and how each house or faction has done. Each line opens to its games."""

from campaign_manager.club.state import Club
from campaign_manager.club.views.careers import FactionRow, factions
from campaign_manager.club.views.records import RecordRow, records
from ui.club.parts import ClubScreen, GamesDialog
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.layout import Card, add
from ui.widgets.table import Column, RecordTable


class RecordsScreen(ClubScreen):
    def __init__(self, session: Session[Club]) -> None:
        super().__init__(session, "Records")
        self.subtitle.setText("Double-click a line, or press Enter, for the games behind it")
        self.records: RecordTable[RecordRow] = RecordTable(
            "Records",
            [
                Column("Record", lambda each: each.record),
                Column("Holder", lambda each: each.holder, bold=True, badge=self._badge),
                Column("", lambda each: each.figure, number=True, bold=True, colour="accent"),
                Column("", lambda each: each.note, colour="muted", stretch=True),
            ],
            lambda each: each.record,
            empty="The records appear with the first game.",
        )
        self.factions: RecordTable[FactionRow] = RecordTable(
            "Houses and factions",
            [
                Column("House or faction", lambda each: each.faction, bold=True, stretch=True),
                Column("Game", lambda each: each.game, colour="muted"),
                Column("Played most by", lambda each: each.most_played_by, colour="muted", stretch=True),
                Column("Won", lambda each: each.wins, number=True),
                Column("Lost", lambda each: each.losses, number=True),
                Column("Drawn", lambda each: each.draws, number=True),
                Column("Share", lambda each: f"{each.percent}%", number=True, bold=True),
            ],
            lambda each: (each.game, each.faction),
        )
        self._factions = Card("", self.factions, padding=GAP)
        add(self.body, (Card("", self.records, padding=GAP), 3), (self._factions, 2))
        self.setFocusProxy(self.records)
        self.records.row_activated.connect(lambda each: self._open(f"{each.record}: {each.holder}", each))
        self.factions.row_activated.connect(lambda each: self._open(f"{each.faction} in {each.game}", each))

    def show_ratings(self) -> None:
        self.records.set_rows(records(self.annals))
        self.factions.set_rows(factions(self.annals))
        self._factions.setVisible(bool(self.factions.rows))

    def _badge(self, record: RecordRow) -> tuple[str, int] | None:
        seats = self.annals.seats
        return (record.holder, seats[record.player_key]) if record.player_key in seats else None

    def _open(self, title: str, line: RecordRow | FactionRow) -> None:
        GamesDialog(self, title, self.annals, (self.annals.by_key[key] for key in line.games_key)).ask()

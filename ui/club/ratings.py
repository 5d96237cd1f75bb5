"""The ratings, over all games or in one."""

from functools import partial

from campaign_manager.club.state import Club
from campaign_manager.club.views.games import day
from campaign_manager.club.views.ratings import EXPLANATION, RatingRow, course, ratings
from ui.club.parts import ClubScreen, GamePicker, change_column, person_column
from ui.club.rating_chart import RatingChart
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, Card, add, column, row
from ui.widgets.ranks import rank_column
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted


class RatingsScreen(ClubScreen):
    def __init__(self, session: Session[Club]) -> None:
        super().__init__(session, "Ratings")
        self.subtitle.setText("Worked out afresh from every result, in order of date")
        self.game = GamePicker()
        add(
            self.toolbar,
            self.game,
            Button("Print…", partial(session.print_document, "ratings"), icon="print"),
        )
        self.table: RecordTable[RatingRow] = RecordTable(
            "Ratings",
            [
                rank_column(lambda: self.table.rows),
                person_column(session),
                Column("Rating", lambda each: each.marked, number=True, bold=True),
                Column("±", lambda each: each.margin, number=True, colour="muted"),
                Column("Games", lambda each: each.games, number=True),
                change_column("Last five", lambda each: each.trend, optional=True),
                Column("Highest", lambda each: each.peak, number=True, colour="muted", optional=True),
                Column(
                    "Last played",
                    lambda each: day(each.last_played),
                    number=True,
                    colour="muted",
                    optional=True,
                ),
            ],
            lambda each: each.player_key,
            empty="The ratings appear with the first game.",
        )
        self.chart = RatingChart()
        self.chart.setFixedHeight(28 * GAP)
        self._games = Button("What each game did", lambda: self.open_person(self.table.current()))
        self._chosen = Card("Rating", self.chart, row(self._games, STRETCH))
        side = column(
            self._chosen, Card("How to read it", muted(EXPLANATION, wrap=True)), STRETCH, spacing=2 * GAP
        )
        self.body.addLayout(row((Card("", self.table, padding=GAP), 5), (side, 3), spacing=2 * GAP), 1)
        self.setFocusProxy(self.table)
        self.game.changed.connect(self.show_ratings)
        self.table.row_selected.connect(self._show_chart)
        self.table.row_activated.connect(self.open_person)

    def show_facts(self) -> None:
        self.game.offer_games(self.annals.game_titles)

    def show_ratings(self) -> None:
        self.table.set_rows(ratings(self.annals, self.game.title()))
        self.table.select_any()
        self._show_chart()

    def _show_chart(self) -> None:
        chosen = self.table.current()
        self._chosen.heading.setText(chosen.player if chosen else "Rating")
        self.chart.set_points(course(self.annals, chosen.player_key, self.game.title()) if chosen else [])
        self._games.disable_because("" if chosen else "Nobody has a rating yet.")

"""One person's page: their career, rating chart, seasons and titles, rivals, and every game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from campaign_manager.club import actions as do
from campaign_manager.club.annals import OVERALL, annals_of
from campaign_manager.club.ratings import chance, percent
from campaign_manager.club.state import Club
from campaign_manager.club.views import careers, games, ratings, seasons
from campaign_manager.games.common.words import counted, listed, ordinal
from ui.club.parts import GamePicker, GamesDialog, change_column, person_column
from ui.club.rating_chart import RatingChart
from ui.shell.plug import Command
from ui.shell.popup import pop_up
from ui.shell.session import Session
from ui.tables.commands import show_members
from ui.theme import GAP
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, Card, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, muted, set_tooltip

_TONES = {"won": "good", "lost": "bad", "drew": "muted"}


class Figure(QWidget):
    """A large number over a few words."""

    def __init__(self) -> None:
        super().__init__()
        self.number, self.words = ElidedLabel("", "title"), muted()
        self.setLayout(column(STRETCH, self.number, self.words, STRETCH, spacing=0))

    def set(self, number: object, words: str) -> None:
        self.number.setText(str(number))
        self.words.setText(words)


class PersonPage(QWidget):
    def __init__(self, session: Session[Club]) -> None:
        super().__init__()
        self._session, self.person = session, ""
        self._badge, self.name, self.about = Badge(size=40), ElidedLabel("", "title"), muted()
        self.game = GamePicker()
        self.edit_button = Button("Edit", self._open_menu, icon="edit")
        self._print = Button("", self._print_page, icon="print", tip="Print this career")
        self.rating, self.record, self.titles, self.peak = Figure(), Figure(), Figure(), Figure()
        set_tooltip(self.rating, ratings.EXPLANATION)
        self.chart = RatingChart()
        self.games = RecordTable(
            "Games", self._game_columns(), lambda each: each.game_key, empty="No game yet."
        )
        self.rivals = RecordTable(
            "Rivals", self._rival_columns(), lambda r: r.opponent_key, empty="Nobody yet."
        )
        self.seasons = RecordTable(
            "Seasons", self._season_columns(), lambda p: p[0].season_id, empty="None yet."
        )
        self.tabs, stack = QTabBar(drawBase=False, expanding=False), QStackedLayout()
        self.tabs.setAccessibleName("Games, rivals or seasons")
        for table in (self.games, self.rivals, self.seasons):
            self.tabs.addTab(table.accessibleName())
            stack.addWidget(table)
        self.tabs.currentChanged.connect(stack.setCurrentIndex)
        words = column(self.name, self.about, spacing=0)
        top = row(self._badge, (words, 1), self.game, self._print, self.edit_button, spacing=12)
        figures = column(row((self.rating, 1), (self.peak, 1)), row((self.record, 1), (self.titles, 1)))
        summary = Card("", top, (row((figures, 4), (self.chart, 5), spacing=2 * GAP), 1))
        summary.setMaximumHeight(34 * GAP)
        lists = Card("", self.tabs, (stack, 1), padding=GAP)
        self.setLayout(column((summary, 2), (lists, 3), spacing=2 * GAP))
        self.game.changed.connect(self._show_figures)
        self.games.row_activated.connect(lambda each: session.go_to("seasons", each.game_key[0]))
        self.rivals.row_activated.connect(self._show_meetings)
        self.seasons.row_activated.connect(lambda pair: session.go_to("seasons", pair[0].season_id))

    def show_person(self, career: careers.Career) -> None:
        annals, self.person = annals_of(self._session.state), career.player_key
        person = self._session.state.people[self.person]
        self._badge.set_player(career.player, annals.seats[self.person])
        self.name.setText(career.player)
        also = f"also {listed(person.other_names)}" if person.other_names and not person.anonymous else ""
        self.about.setText(" · ".join(filter(None, (counted(career.seasons, "season"), career.years, also))))
        played = {annals.game_title(each.season) for each in annals.games_of.get(self.person, ())}
        self.game.offer_games(sorted(played))
        self.game.setVisible(len(played) > 1)
        self._show_figures()

    def _show_figures(self) -> None:
        annals, game = annals_of(self._session.state), self.game.title()
        table = ratings.ratings(annals, game)
        if rated := next((each for each in table if each.player_key == self.person), None):
            self.rating.set(rated.marked, f"± {rated.margin} · {ordinal(rated.rank)} of {len(table)}")
        else:
            self.rating.set("–", "Not rated yet")
        self.peak.set(rated.peak if rated else "–", "Highest rating")
        own = games.own_games(annals, self.person, game)
        record = games.tally(each.verdict for each in own)
        self.record.set(record, "Won–lost–drawn" if record.draws else "Won–lost")
        honours = [
            h for h in seasons.honours(annals) if h.player_key == self.person and game in (OVERALL, h.game)
        ]
        self.titles.set(len(honours), "Title" if len(honours) == 1 else "Titles")
        set_tooltip(self.titles, "\n".join(f"{each.title}, {each.season}" for each in honours))
        self.chart.set_points(ratings.course(annals, self.person, game))
        self.games.set_rows(own[::-1])
        self.rivals.set_rows(careers.rivals(annals, self.person, game))
        self.seasons.set_rows(
            [p for p in seasons.places(annals, self.person) if game in (OVERALL, p[0].game)]
        )
        for tab, words in enumerate(("Games", "Rivals", "Seasons and titles")):
            self.tabs.setTabText(tab, f"{words} ({len((self.games, self.rivals, self.seasons)[tab].rows)})")

    def _game_columns(self) -> list[Column[games.OwnGame]]:
        return [
            Column("Date", lambda each: games.day(each.at), colour="muted"),
            Column(
                "",
                lambda each: each.verdict.capitalize(),
                colour=lambda each: _TONES[each.verdict],
                bold=True,
            ),
            Column("Against", lambda each: each.against, stretch=True),
            Column("Season", lambda each: each.season, colour="muted", stretch=True, optional=True),
            Column("Score", lambda each: each.score or each.note, number=True, optional=True),
            Column(
                "Chance",
                lambda e: f"{e.chance}%" if e.chance else "",
                number=True,
                colour="muted",
                optional=True,
            ),
            change_column("Change", lambda each: each.change),
            Column("Rating", lambda each: each.rating or "", number=True),
        ]

    def _rival_columns(self) -> list[Column[careers.Rivalry]]:
        def next_time(rivalry: careers.Rivalry) -> str:
            skill = annals_of(self._session.state).ratings(self.game.title()).skill
            return f"{percent(chance([skill(rivalry.player_key)], [skill(rivalry.opponent_key)]))}%"

        return [
            person_column(self._session, "Opponent", lambda each: each.opponent_key),
            Column("Games", lambda each: each.record.games, number=True, colour="muted"),
            Column("Won", lambda each: each.wins, number=True),
            Column("Lost", lambda each: each.losses, number=True),
            Column("Drawn", lambda each: each.draws, number=True),
            Column("Chance next time", next_time, number=True, colour="muted"),
        ]

    def _season_columns(self) -> list[Column[tuple[seasons.SeasonRow, seasons.TableRow]]]:
        return [
            Column("Season", lambda pair: pair[0].season, bold=True, stretch=True),
            Column("Game", lambda pair: pair[0].game, colour="muted", optional=True),
            Column("Playing", lambda pair: pair[1].playing, colour="muted", optional=True),
            Column("Place", lambda pair: seasons.place_in_words(*pair), number=True),
            Column("Record", lambda pair: pair[1].record, number=True),
            Column("Titles", lambda pair: pair[1].titles, colour="warning", stretch=True),
        ]

    def _show_meetings(self, rivalry: careers.Rivalry) -> None:
        annals = annals_of(self._session.state)
        met = careers.meetings(annals, rivalry.player_key, rivalry.opponent_key, self.game.title())
        GamesDialog(self, f"{rivalry.player} against {rivalry.opponent}", annals, met).ask()

    def _print_page(self) -> None:
        self._session.print_document("careers", only=self.person)

    def _open_menu(self) -> None:
        ask, person = self._session.ask, self._session.state.people[self.person]
        items: dict[str, Callable[[], Any]] = {
            "Private notes…": partial(show_members, self._session, person.id),
            "Rename…": partial(ask, do.Rename(person.id, "")),
            "Give an honour…": partial(ask, do.GiveAward("", "", person.id)),
            "Join with another person…": partial(ask, do.SamePerson(person.id, "")),
            "One season was someone else's…": partial(ask, do.SomeoneElse(person.id, "", "")),
            "Show their name again…" if person.anonymous else "Make anonymous…": partial(
                ask, do.MakeAnonymous(person.id, not person.anonymous)
            ),
        }
        commands = [Command(words, run) for words, run in items.items()]
        pop_up(self.edit_button, self.edit_button.rect().bottomLeft(), commands)

"""The club's page: what is running now, the honours board and the ratings."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign_manager.club.state import Club
from campaign_manager.club.views import ratings, seasons
from campaign_manager.club.views.doubles import doubles
from campaign_manager.clubs.reading import file_of
from campaign_manager.games.common.words import counted, listed, some_of
from ui.club import commands
from ui.club.follower import follower_of
from ui.club.parts import ClubScreen, change_column, person_column
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button, Icon
from ui.widgets.empty_state import EmptyState
from ui.widgets.layout import Card, add, clear, column, panel, row
from ui.widgets.ranks import rank_column
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, banner, muted

_RUNNING_SHOWN = 3
_NAMED = 3


class HomeScreen(ClubScreen):
    def __init__(self, session: Session[Club]) -> None:
        super().__init__(session)
        self._follower = follower_of(session)
        self._follower.looked.connect(self._show_problems)
        add(
            self.toolbar,
            Button("Add seasons…", partial(commands.choose_seasons, session), icon="folder"),
            Button("New season…", partial(commands.start_season, session), icon="plus"),
            Button("Yearbook…", partial(commands.print_yearbook, session), "primary", "print"),
        )
        self.problems, self.doubles = banner(tone="warning"), banner()
        self._problems = panel(row((self.problems, 1), Button("Show", self._show_first_problem)))
        self._doubles = panel(
            row((self.doubles, 1), Button("Review…", partial(commands.review_doubles, session)))
        )
        self._running = column(spacing=GAP)
        self._more = Button("", partial(session.go_to, "seasons"), "quiet")
        self._running_card = Card("Running now", self._running, corner=self._more)
        self.honours: RecordTable[seasons.HonourRow] = RecordTable(
            "Honours board",
            [
                Column("Year", lambda each: each.year, colour="muted", optional=True),
                Column("Season", lambda each: each.season, stretch=True, tooltip=lambda each: each.game),
                Column("Honour", lambda each: each.title, colour="warning"),
                person_column(session, "Holder"),
            ],
            empty="The champions appear here when a season ends.",
        )
        self.ratings: RecordTable[ratings.RatingRow] = RecordTable(
            "Ratings",
            [
                rank_column(lambda: self.ratings.rows),
                person_column(session),
                Column("Rating", lambda each: each.marked, number=True, bold=True),
                Column("±", lambda each: each.margin, number=True, colour="muted", optional=True),
                change_column("Last five", lambda each: each.trend, optional=True),
            ],
            lambda each: each.player_key,
            empty="Working out the ratings…",
        )
        self.honours.row_activated.connect(lambda each: session.go_to("seasons", each.season_id))
        self.ratings.row_activated.connect(self.open_person)
        left = column(self._running_card, (Card("Honours board", (self.honours, 1)), 1), spacing=2 * GAP)
        self._boards = panel(row((left, 7), (Card("Ratings", (self.ratings, 1)), 5), spacing=2 * GAP))
        self._empty = Card(
            "",
            EmptyState(
                "crown",
                "The club has no season yet",
                "Drop a folder of campaign files here. They are only read, and the club keeps their results.",
                Button("Add a folder…", partial(commands.choose_folder, session), "primary", "folder"),
            ),
        )
        add(self.body, self._problems, self._doubles, (self._boards, 1), (self._empty, 1))
        self._doubles.hide()

    def show_facts(self) -> None:
        annals = self.annals
        rows = seasons.seasons(annals)
        self.title.setText(self.session.state.name)
        counts = (
            counted(len(rows), "season"),
            counted(len(annals.people), "person", "people"),
            counted(sum(each.games for each in rows), "game"),
        )
        since = f" since {min(each.first for each in rows).astimezone().year}" if rows else ""
        self.subtitle.setText(
            listed(counts) + since if rows else "Careers, ratings and honours, across seasons"
        )
        self._boards.setVisible(bool(rows))
        self._empty.setVisible(not rows)
        self.honours.set_rows(seasons.honours(annals))
        running = [each for each in rows if not each.finished]
        clear(self._running)
        add(self._running, *map(self._running_line, running[:_RUNNING_SHOWN]))
        if not running:
            add(self._running, muted("Nothing is running. New season… starts one with the club's people."))
        self._more.set_text(f"{len(running) - _RUNNING_SHOWN} more")
        self._more.setVisible(len(running) > _RUNNING_SHOWN)
        self._show_problems()

    def show_ratings(self) -> None:
        self.ratings.empty = "The ratings appear with the first game."
        self.ratings.set_rows(ratings.ratings(self.annals))
        pairs, names = doubles(self.annals), self.annals.names
        self._doubles.setVisible(bool(pairs))
        if pairs:
            rest = f" There {'is' if len(pairs) == 2 else 'are'} {counted(len(pairs) - 1, 'more pair')}."
            first = f"{names[pairs[0].player_key]} and {names[pairs[0].other_key]} may be one person."
            self.doubles.setText(first + (rest if pairs[1:] else ""))

    def _running_line(self, season: seasons.SeasonRow) -> QWidget:
        facts = season.game, season.status, season.leader and f"In the lead: {season.leader}"
        words = column(
            ElidedLabel(season.season, "strong"), muted(" · ".join(filter(None, facts))), spacing=0
        )
        path: Any = file_of(self.session.campaign.path, self.session.state.seasons[season.season_id])
        button = Button("Open", partial(self.session.open_file, path))
        button.setAccessibleName(f"Open {season.season}")
        button.disable_because("" if path else "It has no file.")
        return panel(row(Icon("play", "accent", 18), (words, 1), button, spacing=12))

    def _show_problems(self) -> None:
        held = self.session.state.seasons
        files = [held[each].about.file.rpartition("/")[2] for each in self._follower.problems if each in held]
        named = some_of(files, _NAMED)
        self.problems.setText(f"Missing or unreadable: {named}. The club keeps every result that it had.")
        self._problems.setVisible(bool(files))

    def _show_first_problem(self) -> None:
        self.session.go_to("seasons", next(iter(self._follower.problems), ""))

"""The club's seasons, beside the story and the table of the one chosen."""

from functools import partial
from pathlib import Path

from campaign_manager.club import actions as do
from campaign_manager.club.state import Club, Season
from campaign_manager.club.views import seasons
from campaign_manager.club.views.stories import season_story
from campaign_manager.clubs.reading import file_of
from campaign_manager.games.common.words import counted, placed
from ui.club import commands
from ui.club.follower import follower_of
from ui.club.parts import ClubScreen, GamesDialog, person_column
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.layout import STRETCH, Card, add, column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, banner, muted, wrapped


class SeasonsScreen(ClubScreen):
    def __init__(self, session: Session[Club]) -> None:
        super().__init__(session, "Seasons")
        self._follower = follower_of(session)
        self._follower.looked.connect(self.refresh)
        add(
            self.toolbar,
            Button("Add seasons…", partial(commands.choose_seasons, session), icon="folder"),
            Button("New season…", partial(commands.start_season, session), icon="plus"),
        )
        self.list: RecordTable[seasons.SeasonRow] = RecordTable(
            "Seasons",
            [
                Column(
                    "Season",
                    lambda each: each.season,
                    bold=True,
                    stretch=True,
                    icons=self._marks,
                    tooltip=lambda each: f"{each.game} · {each.status}",
                ),
                Column("Year", lambda each: each.last.astimezone().year, number=True, colour="muted"),
            ],
            lambda each: each.season_id,
        )
        self.name, self.about, self.story = ElidedLabel("", "title"), muted(), wrapped()
        self.problem = banner(tone="warning")
        self._problem = panel(
            row((self.problem, 1), Button("Find the file…", partial(commands.choose_seasons, session)))
        )
        self.table: RecordTable[seasons.TableRow] = RecordTable(
            "The season's table", self._columns(), id, empty="Nobody has joined."
        )
        self.open_button = Button("Open", lambda: session.open_file(self._file() or Path()), icon="file")
        self.close_button = Button(
            "", lambda: session.ask(do.CloseSeason(self._id(), not self._season().closed)), "quiet"
        )
        tools = row(
            Button("Every game…", self._show_games, "quiet", "battle"),
            Button("Give an honour…", lambda: session.ask(do.GiveAward(self._id(), "", "")), "quiet", "star"),
            self.close_button,
            STRETCH,
            Button("Take out…", lambda: session.ask(do.RemoveSeason(self._id())), "quiet", "trash"),
            spacing=2,
        )
        top = row((column(self.name, self.about, spacing=0), 1), self.open_button)
        page = Card("", top, self._problem, self.story, (self.table, 1), tools)
        self.notice_ground = listing = Card("", self.list, padding=GAP)
        listing.setFixedWidth(34 * GAP)
        self._filled = panel(row(listing, (page, 1), spacing=2 * GAP))
        self._empty = EmptyState(
            "calendar", "No season yet", "Drop campaign files here, or a folder of them."
        )
        add(self.body, (self._filled, 1), (self._empty, 1))
        self.setFocusProxy(self.list)
        self.list.row_selected.connect(self._show_season)
        self.table.row_activated.connect(self.open_person)

    def show_ratings(self) -> None:
        rows = seasons.seasons(self.annals)
        running = sum(not each.finished for each in rows)
        self.subtitle.setText(counted(len(rows), "season") + (f", {running} running" if running else ""))
        self._filled.setVisible(bool(rows))
        self._empty.setVisible(not rows)
        self.list.set_rows(rows)
        self.list.select_any()
        self._show_season()

    def show_subject(self, subject: str) -> None:
        self.show_ratings()
        self.list.select(subject)

    def _columns(self, *, sided: bool = False) -> list[Column[seasons.TableRow]]:
        def rank(line: seasons.TableRow) -> str:
            return placed(line.rank, (each.rank for each in self.table.rows)) if line.rank else ""

        return [
            Column("#", rank, number=True, colour="muted"),
            person_column(self.session),
            Column("", lambda each: "Withdrew" if each.withdrawn else each.titles, colour="warning"),
            Column("Playing" if sided else "", lambda each: each.playing, colour="muted", optional=True),
            Column("Record", lambda each: each.record, number=True),
            Column("Score", lambda each: each.score, number=True, bold=True),
        ]

    def _marks(self, season: seasons.SeasonRow) -> list[tuple[str, str]]:
        if season.season_id in self._follower.problems:
            return [("warning", "warning")]
        return [] if season.finished else [("play", "accent")]

    def _id(self) -> str:
        return self.list.chosen_id()

    def _season(self) -> Season:
        return self.session.state.seasons[self._id()]

    def _file(self) -> Path | None:
        return file_of(self.session.campaign.path, self._season())

    def _show_season(self) -> None:
        if (chosen := self.list.current()) is None:
            return
        season, problem = self._season(), self._follower.problems.get(chosen.season_id, "")
        self.name.setText(chosen.season)
        self.about.setText(" · ".join((chosen.game, chosen.when, chosen.status)))
        self.story.setText(" ".join(season_story(self.annals, season)))
        self.problem.setText(f"{problem.rstrip('.')}. The club keeps the results below.")
        self._problem.setVisible(bool(problem))
        lines = seasons.table(self.annals, season)
        self.table.columns = self._columns(sided=any(line.playing for line in lines))
        self.table.set_rows(lines)
        self.open_button.disable_because("" if self._file() else "This season is invented, and has no file.")
        self.close_button.set_text("Count as running…" if season.closed else "Count as over…")
        self.close_button.setVisible(not season.about.finished)

    def _show_games(self) -> None:
        GamesDialog(self, self.name.text(), self.annals, self.annals.games_in[self._id()]).ask()

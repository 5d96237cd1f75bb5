"""Making a club, and adding campaigns' files to one."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign_manager.campaign import Campaign
from campaign_manager.club.state import Club
from campaign_manager.clubs import keeping
from campaign_manager.clubs.reading import Found, Haul, read_all
from campaign_manager.games.common.words import counted
from campaign_manager.journal.errors import UserError
from campaign_manager.kinds import CLUB_SUFFIX
from ui.club.follower import follower_of
from ui.shell import file_dialogs
from ui.shell.new_file import NewFileField
from ui.shell.preferences import PreferenceFile
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog, tell
from ui.widgets.fields import TextField
from ui.widgets.form import Form
from ui.widgets.layout import Card, ScrollColumn, add, row
from ui.widgets.progress import Progress
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import banner, muted

_READING = "Reading the seasons"


def add_files(session: Session[Club], paths: Sequence[Path]) -> None:
    """Copies the campaigns in as one step, and names each file that could not be read."""
    try:
        with Progress(session.window, _READING) as progress:
            haul = read_all(paths, progress)
    except UserError as error:
        session.notify(str(error))
        return
    if not follower_of(session).copy_in(haul.seasons) and haul.seasons and not session.last_error:
        session.notify("The club has those results already.")
    if haul.twins:
        session.notify(
            f"{counted(len(haul.twins), 'file')} held a season again, and the latest copy was taken."
        )
    if haul.problems:
        lines = "\n\n".join(haul.problems[:12])
        rest = f"\n\nAnd {len(haul.problems) - 12} more." if haul.problems[12:] else ""
        tell(session.window, f"{counted(len(haul.problems), 'file')} could not be added", lines + rest)


class NewClubDialog(Dialog):
    """Shows what some files and folders hold, and makes a club of them. They are only read."""

    def __init__(self, parent: QWidget, preferences: PreferenceFile, paths: Sequence[Path] = ()) -> None:
        intro = "A club keeps its own copy of every season's results. The campaigns' files are not changed."
        super().__init__(parent, "New club", "Make the club", intro=intro, width=760)
        self.club: Campaign[Club] | None = None
        self._preferences, self._paths, self._haul = preferences, list[Path](), Haul()
        self.name = TextField("Name", placeholder="Tuesday night club")
        self.file = NewFileField("club", CLUB_SUFFIX, file_dialogs.usual_folder(preferences))
        self._add_paths(paths)
        form = Form()
        form.add_row("Name", self.name)
        self.file.add_to(form)
        columns: list[Column[Found]] = [
            Column("Season", lambda each: each.copy.about.name, bold=True, stretch=True),
            Column("Game", lambda each: each.copy.about.game),
            Column("Players", lambda each: sum(bool(e.person) for e in each.copy.entrants), number=True),
            Column("Games", lambda each: len(each.copy.games), number=True),
            Column("File", lambda each: each.path.name, colour="muted", stretch=True),
        ]
        self.table = RecordTable(
            "Seasons found", columns, lambda each: each.path, empty="Seasons can be added now or later."
        )
        self.count, self.notes, self.problem = muted(), banner(tone="warning"), banner(tone="bad")
        self._notes = ScrollColumn(self.notes)
        self._notes.setMaximumHeight(9 * GAP)
        tools = row(
            (self.count, 1), Button("Add files…", self._add_files), Button("Add a folder…", self._add_folder)
        )
        add(self.body, form, (Card("", self.table, padding=GAP), 1), tools, self._notes, self.problem)
        self.resize(self.fitting(800, 600))
        self.name.changed.connect(self._offer_file)
        self.file.changed.connect(self._check)
        self.problem.hide()
        self._read(parent)
        self._offer_file()
        self.name.setFocus()
        self.name.selectAll()

    def confirm(self) -> None:
        try:
            author = self._preferences.author()
            self.club = keeping.create_club(self.file.path(), self.name.value(), self._haul.seasons, author)
        except UserError as error:
            self.problem.show_text(str(error))
        else:
            self._preferences.change(folder=str(self.club.path.parent))  # new seasons are offered beside it
            self.accept()

    def _read(self, parent: QWidget) -> None:
        try:
            with Progress(parent, _READING) as progress:
                self._haul = read_all(self._paths, progress)
        except UserError as error:
            self.problem.show_text(str(error))
        haul = self._haul
        self.table.set_rows(haul.seasons)
        games = sum(len(each.copy.games) for each in haul.seasons)
        self.count.setText(f"{counted(len(haul.seasons), 'season')} and {counted(games, 'game')}")
        self.notes.show_text(
            "\n".join((*haul.problems, *haul.twins)), "warning" if haul.problems else "accent"
        )
        self._notes.setVisible(bool(haul.problems or haul.twins))

    def _add_files(self) -> None:
        self._take(file_dialogs.campaigns_to_add(self, self.file.folder))

    def _add_folder(self) -> None:
        if folder := file_dialogs.folder_to_read(self, "Choose a folder of campaigns"):
            self._take([folder])

    def _take(self, paths: Sequence[Path]) -> None:
        self._add_paths(paths)
        self._read(self)
        self._offer_file()

    def _add_paths(self, paths: Sequence[Path]) -> None:
        """The first ones offer the club's folder, and its name if none is typed."""
        if paths and not self._paths:
            folder = next((path for path in paths if file_dialogs.is_folder(path)), None)
            if os.access(beside := folder or paths[0].parent, os.W_OK):
                self.file.folder = beside
            if folder and not self.name.value():
                self.name.set_value(folder.name)
        self._paths += paths

    def _offer_file(self) -> None:
        self.file.follow(self.name.value())
        self._check()

    def _check(self) -> None:
        fault = self.file.check()
        self.confirm_button.disable_because(fault if self.name.value() else "Give the club a name.")

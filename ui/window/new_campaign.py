"""Making a campaign, in two steps: what every game needs, then the game's own page."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.exchange.founders import members_beside
from campaign_manager.exchange.packs import LoadedPack, unused_notice
from campaign_manager.exchange.sheets import Sheet
from campaign_manager.games import DEFAULT_GAME, GAMES
from campaign_manager.games.common.setup import ChangeSettings
from campaign_manager.games.common.words import listed
from campaign_manager.games.game import Game
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import preview_in_turn
from campaign_manager.storage.club_links import clubs_to_offer
from campaign_manager.storage.file import SUFFIX
from ui.games import GAME_UIS
from ui.shell import file_dialogs
from ui.shell.new_file import NewFileField
from ui.shell.plug import Prefill, SetupPage
from ui.shell.preferences import PreferenceFile
from ui.tables.players_page import PlayerListPage
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog, confirm
from ui.widgets.fields import Picker, TextField, Tick
from ui.widgets.form import Form
from ui.widgets.layout import STRETCH, ScrollColumn, add, column, panel, row
from ui.widgets.text import ElidedLabel, banner, muted

_NO_CLUB = "none"
_STARTER = (
    "The starter pack's tables are invented, so that you can begin at once. "
    "To play with your rulebook's, choose a workbook, or a folder of CSV files."
)


class NewCampaignDialog(Dialog):
    """Makes a campaign in two steps. Nothing is written before the last click."""

    def __init__(
        self,
        parent: QWidget,
        preferences: PreferenceFile,
        game_key: str = "",
        prefill: Prefill | None = None,
        follows: str = "",
    ) -> None:
        """`follows` is the id of the campaign before this one, whose club this one joins."""
        super().__init__(parent, "New campaign", "Next", intro=" ", width=880)
        self.campaign: Campaign[Any] | None = None
        self.warnings: list[str] = []
        self.page: SetupPage | None = None
        self._preferences, self._prefill = preferences, prefill or Prefill("")
        self._pack: LoadedPack | None = None
        self._members: list[Sheet] = []  # kept beside the pack's tables
        self.game = Picker("Game", [(g.key, g.title) for g in GAMES.values()], game_key or DEFAULT_GAME)
        self.game.setEnabled(prefill is None)
        self.name = TextField("Name", self._prefill.name, "Winter league")
        self.file = NewFileField("campaign", SUFFIX, file_dialogs.usual_folder(preferences))
        clubs = clubs_to_offer()
        usual = next((club.path for club in clubs if not follows or follows in club.campaigns), _NO_CLUB)
        self._clubs = {club.path: club.name for club in clubs}
        self.club = Picker("Club", [*self._clubs.items(), (_NO_CLUB, "No club")], usual)
        self._pack_name, self._pack_notes = ElidedLabel(), banner()
        self._starter = Button("Use the starter pack", lambda: self.use_pack(None), "quiet")
        self.recommended = Tick("Use the recommended rulings", True)
        self._recommendations = muted(wrap=True)
        self._first = panel(self._first_step())
        self._second = panel(holder := column())
        self._holder = holder
        self.problem, self._missing = banner(tone="bad"), muted()
        self.back_button = Button("Back", lambda: self._turn_to(self._first), "quiet", "chevron-left")
        self.footer.insertWidget(0, self.back_button)
        self.footer.insertWidget(1, self._missing)
        add(self.body, (self._first, 1), (self._second, 1), self.problem)
        self.resize(self.fitting(880, 600))
        self.game.changed.connect(lambda: self.use_pack(None))
        self.name.changed.connect(self._offer_file)
        self.file.changed.connect(self._check)
        self._turn_to(self._first)
        self.use_pack(None)
        self._offer_file()
        self.name.setFocus()

    def use_pack(self, path: Path | None) -> None:
        """Load a pack, or the starter pack for None. The game's page is then built afresh."""
        if self.page:
            self.page.hide()
            self.page.deleteLater()
        self.page, self._pack, self._members = None, None, []
        self._pack_name.setText(path.name if path else "Starter pack (invented)")
        self._starter.setVisible(path is not None)
        if self.game.value() and not self._prefill.opening:
            self._tables_row.set_visible(bool(self._game().tables()))
            self._show_recommendations()
            try:
                self._pack = founding.load_pack(self._game(), path)
                self._members = members_beside(self._game(), path) if path else []
            except UserError as error:
                self._pack_notes.show_text(str(error), "bad")
            else:
                if path:
                    self._show_what_was_read(self._pack)
                else:
                    self._pack_name.setText(self._pack.name or "Starter pack")
                    self._pack_notes.show_text(self._game().starter_note or _STARTER, "accent")
        self._check()

    def _show_what_was_read(self, pack: LoadedPack) -> None:
        own = [t for t in self._game().tables() if pack.tables[t.name] and t.name not in pack.invented]
        counts = listed(f"{table.title.lower()} ({len(pack.tables[table.name])})" for table in own)
        read = f"The pack was read: {counts}." if own else "The pack was read."
        members = " The next step offers its members." if self._members else ""
        needless = set(map(unused_notice, self._members))
        notices = [notice for notice in pack.notices if notice not in needless]
        self._pack_notes.show_text("\n".join((read + members, *notices)), "warning" if notices else "accent")

    def _show_recommendations(self) -> None:
        guide = self._game().settings
        better = replace(guide.defaults, **guide.recommended)
        lines = (f"{guide.labels[field]}: {guide.in_words(better, field)}." for field in guide.recommended)
        self._recommendations.setText(" ".join(lines))
        self._rulings_row.set_visible(bool(guide.recommended))

    def confirm(self) -> None:
        try:
            if self._second.isHidden():
                self._build_page()
                self._turn_to(self._second)
            else:
                self._create()
        except UserError as error:
            self.problem.show_text(str(error))

    def on_escape(self) -> None:
        """Ask before closing, since a whole club's names may have been typed."""
        text = "What you typed will be lost. Nothing has been saved yet."
        if not (self.typed() or self.page) or confirm(
            self, "Discard the new campaign?", text, "Discard", danger=True
        ):
            self.reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self.on_escape()

    def _first_step(self) -> Form:
        form = Form()
        form.add_row("Game", self.game)
        form.add_row("Name", self.name)
        self.file.add_to(form, "Every action is saved to it at once. There is no Save.")
        form.add_row("Club", self.club, "The results go into its careers and ratings.").set_visible(
            bool(self._clubs)
        )
        if not self._prefill.opening:
            self._rulings_row = form.add_row("Rulings", column(self.recommended, self._recommendations))
            choice = row(
                (self._pack_name, 1),
                self._starter,
                Button("Workbook…", self._choose_workbook),
                Button("Folder…", self._choose_pack),
            )
            self._tables_row = form.add_row("Tables", column(choice, (ScrollColumn(self._pack_notes), 1)))
        else:
            form.add_row("Tables", column(GAP, muted("Carried over, with the settings."), STRETCH))
        form.setRowStretch(form.rowCount() - 1, 100)
        form.setRowStretch(form.rowCount(), 1)  # takes the room when a game has no tables
        return form

    def _game(self) -> Game[Any]:
        return GAMES[self.game.value()].load()

    def _opening(self) -> Sequence[Action]:
        if self._prefill.opening:
            return self._prefill.opening(self.name.value())
        assert self._pack
        better = self._game().settings.recommended if self.recommended.value() else {}
        rulings = [ChangeSettings(better)] if better else []
        return [*founding.opening(self._game(), self.name.value(), self._pack), *rulings]

    def _offer_file(self) -> None:
        self.file.follow(self.name.value())
        self._check()

    def _choose_pack(self) -> None:
        if folder := file_dialogs.folder_to_read(self, "Choose a pack's folder"):
            self.use_pack(folder)

    def _choose_workbook(self) -> None:
        if workbook := file_dialogs.table_to_read(self, "Choose a pack's workbook"):
            self.use_pack(workbook)

    def _opening_state(self) -> object:
        """The state that the file would open with, without making one."""
        rules = self._game().rules
        state = rules.empty()
        for decision in preview_in_turn(rules, state, self._opening(), datetime.now(UTC)):
            if not decision.allowed:
                raise Refused(*decision.problems)
        return state

    def _build_page(self) -> None:
        state = self._opening_state()
        if self.page is None:
            self.page = GAME_UIS[self.game.value()]().setup_page(state, self._prefill.carried)
            self.page.begin(self._game(), state, self._prefill.members)
            if self._members and isinstance(self.page, PlayerListPage):
                self.page.offer_sheets(self._pack_name.text(), self._members)
            self.page.changed.connect(self._check)
            self._holder.addWidget(self.page)
        if isinstance(self.page, PlayerListPage):
            self.page.offer_people(self._pick_people if self.club.value() in self._clubs else None)

    def _pick_people(self, names: Sequence[str]) -> Sequence[tuple[str, str]]:
        from campaign_manager.clubs.keeping import open_club
        from ui.club.picking import PickDialog

        try:
            dialog = PickDialog(self, open_club(Path(self.club.value())).state, self.game.value(), names)
        except UserError as error:
            self.problem.show_text(str(error))
            return ()
        return dialog.picked() if dialog.ask() else ()

    def _join_club(self, campaign: Campaign[Any]) -> None:
        from campaign_manager.clubs.keeping import join_club

        campaign.author = self._preferences.author()
        try:
            join_club(campaign, Path(self.club.value()))
        except UserError as error:
            self.warnings.append(f"The campaign is made, but is not in the club yet: {error}")

    def _turn_to(self, step: QWidget) -> None:
        first = step is self._first
        self._first.setVisible(first)
        self._second.setVisible(not first)
        self.back_button.setVisible(not first)
        self.intro.setText("Step 1 of 2" if first else f"Step 2 of 2 · {self.name.value()}")
        self.confirm_button.set_text("Next" if first else "Create")
        self.focus_first(step)
        self._check()

    def _check(self) -> None:
        self.problem.show_text("")
        why_not = self.page.missing() if self.page and self._first.isHidden() else self._first_step_missing()
        self._missing.setText(why_not if self._first.isHidden() else "")
        self.confirm_button.disable_because(why_not)

    def _first_step_missing(self) -> str:
        fault = self.file.check()
        if not self.game.value():
            return "Choose a game."
        if not self.name.value():
            return "Give the campaign a name."
        return fault or ("" if self._pack or self._prefill.opening else "That pack cannot be read.")

    def _create(self) -> None:
        assert self.page
        actions, last_actions = self.page.first_actions(), self.page.last_actions

        def begin(draft: Campaign[Any]) -> None:
            self.warnings = [warning for action in actions for warning in draft.record(action).warnings]
            if rest := last_actions(draft.state):
                self.warnings += draft.record(*rest, label="The members' details are brought in").warnings

        author = self._preferences.author()
        self.campaign = founding.create(self.file.path(), self._game(), self._opening(), begin, author)
        self._preferences.change(folder=str(self.campaign.path.parent))
        if self.club.value() in self._clubs:
            self._join_club(self.campaign)
        self.accept()

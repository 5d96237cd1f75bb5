"""Forms for lists: handing one in, the builder that checks them, and when they are shown."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QPlainTextEdit

from campaign_manager.exchange.event.lists import builder_for, handing_in, read_list
from campaign_manager.exchange.fleet_files import read_fleet
from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster
from campaign_manager.games.event import actions as own
from campaign_manager.games.event.effects import HandedIn
from campaign_manager.games.event.state import Event
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action, Request
from campaign_manager.library import Library
from ui.fixtures.day_forms import Moment
from ui.fixtures.forms import player_choices
from ui.shell import file_dialogs
from ui.shell.action_form import ActionForm, Incomplete
from ui.shell.plug import Forms
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layout import STRETCH, row

_EXAMPLE = "Paste a list, or type: paper list, 498 points"


class HandInForm(ActionForm[Event, own.HandIn]):
    words = ("Hand in a list", "Hand it in")
    about = "A fleet file, a BattleScribe or New Recruit roster, or a list as text."
    least_width = 640

    def lay_out(self) -> None:
        self._brought: AnyFleet | ForeignRoster | None = None
        self._unread = "Open a file, or paste the list."
        self.allow.setText("Accept it as an exception")
        self.add_picker("player", "Player", player_choices(self.state.club))
        self.text = QPlainTextEdit(tabChangesFocus=True, placeholderText=_EXAMPLE)
        self.text.setAccessibleName("List")
        self.text.setFixedHeight(12 * GAP)
        self.text.textChanged.connect(
            lambda: self._bring(partial(read_list, self.state, self.text.toPlainText()))
        )
        self.add_field("List", self.text, "fleet")
        self.add_field("", row(Button("Open a file…", self._open, icon="folder"), STRETCH))
        self.add_number("round", "From round", "Leave it empty for the next.").setPlaceholderText("Next")
        if self.draft.player:
            self.text.setFocus()

    def read_file(self, path: Path) -> None:
        self.text.clear()
        self._bring(partial(read_fleet, path))

    def missing(self) -> str:
        return self._unread if self._brought is None else super().missing()

    def action(self) -> Action | None:
        if (filled := self.filled()) and self._brought:
            return replace(handing_in(filled.player, self._brought), round=filled.round)
        return filled if filled and (filled.fleet or filled.roster) and not self.text.toPlainText() else None

    def previewed(self, decision: Decision | None) -> None:
        for effect in decision.effects if decision else ():
            if isinstance(effect, HandedIn):
                limit = self.state.settings.limit_in(effect.handed.round)
                self.tell(
                    f"{effect.handed.name}: {effect.handed.total}{f' of {limit}' if limit else ''} points."
                )

    def to_record(self, action: Action, waive: str) -> Sequence[Action | Request]:
        assert isinstance(action, own.HandIn)
        return [replace(action, exception=waive)]

    def _open(self) -> None:
        if path := file_dialogs.fleet_to_read(self, rosters=True):
            self.read_file(path)

    def _bring(self, read: Callable[[], AnyFleet | ForeignRoster]) -> None:
        try:
            self._brought = read()
        except UserError as error:
            self._brought, self._unread = None, str(error)
        self.update_preview()


class BuilderForm(ActionForm[Event, own.UseBuilder]):
    words = ("Check lists with a builder", "Use it")
    about = (
        "The pack is copied from your fleet library into the event. Install your own in the builder first."
    )

    def lay_out(self) -> None:
        self._library, builder = Library(), self.state.builder
        games = [
            ("-", "None: the points limit only"),
            *((key, game.title) for key, game in FLEET_GAMES.items()),
        ]
        self.game, self.pack = Picker("Builder", games, builder.game if builder else "-"), Picker("Pack")
        self.add_field("Builder", self.game, "game")
        self._pack_row = self.add_field("Pack", self.pack, "tables")
        self.follow(self._offer_packs, self.game)

    def action(self) -> Action | None:
        if (game := self.game.value()) not in FLEET_GAMES:
            return own.UseBuilder() if game else None
        return (
            builder_for(game, self._library.pack(game, self.pack.value()).held) if self.pack.value() else None
        )

    def _offer_packs(self) -> None:
        game = self.game.value()
        self.pack.offer(
            [(name, name) for name in self._library.pack_names(game)] if game in FLEET_GAMES else []
        )
        self._pack_row.set_visible(game in FLEET_GAMES)


class ShowListsForm(ActionForm[Event, own.ShowLists]):
    words = ("When lists are shown", "Set it")
    about = "Until then each player sees only their own, on a phone or on the web page."

    def lay_out(self) -> None:
        set_for = self.state.lists_shown_at
        ways = [("round", "When their round is posted"), ("time", "At a set time"), ("now", "Now")]
        self.way, self.moment = (
            Picker("Show them", ways, "time" if set_for else "round"),
            Moment(self.now, set_for),
        )
        self.add_field("Show them", self.way)
        at = self.add_field("At", self.moment, "when")
        at.set_visible(bool(set_for))
        self.way.changed.connect(lambda: at.set_visible(self.way.value() == "time"))
        self.readers["when"] = self._read

    def _read(self) -> datetime | None:
        if not self.way.value():
            raise Incomplete("Choose when.")
        return (
            self.moment.value().astimezone()
            if self.way.value() == "time"
            else self.now
            if self.way.value() == "now"
            else None
        )


FORMS: Forms = {own.HandIn: HandInForm, own.UseBuilder: BuilderForm, own.ShowLists: ShowListsForm}

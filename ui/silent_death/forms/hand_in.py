"""Handing in a fleet: from the library, a file, a chat or paper, with any ships that it brings."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from campaign_manager.exchange.fleet_files import LIST_SUFFIXES, read_fleet
from campaign_manager.games.common.names import short_name
from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action, Request
from ui.shell.action_form import ActionForm
from ui.shell.file_dialogs import dropped_paths, fleet_to_read
from ui.silent_death.forms.fleet_offers import OffersPanel
from ui.silent_death.forms.pickers import add_player
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.text import Label, banner

if TYPE_CHECKING:
    from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster

_BROUGHT, _TYPED, _ALWAYS = "brought", "typed", "always"
_EXAMPLES = "Paste or type it, as in: 2x Night Hawk (P6 G5) - 84\nOr: paper list, checked, 298 points"
_FEWEST_LINES, _MOST_LINES = 4, 8


def fleet_file_in(dragged: QMimeData) -> Path | None:
    return next((path for path in dropped_paths(dragged) if path.suffix.lower() in LIST_SUFFIXES), None)


class HandInForm(ActionForm[League, do.HandIn]):
    """The fleet library and the readers are imported only here, so that other forms open without them."""

    words = ("Hand in a fleet", "Hand it in")
    about = "It is checked against this league's ships and the player's own budget."
    prompt = "Choose the player and their fleet. A BattleScribe or New Recruit roster will do too."
    least_width = 920

    def lay_out(self) -> None:
        draft = self.draft
        self.setAcceptDrops(True)
        self._fleets: dict[str, tuple[str, do.HandIn]] = {}
        self._changes: list[do.ChangePack | do.AddShips] = []  # to the league's tables, in the same step
        self.allow.setText("Accept it as an exception")
        self.player = add_player(self)
        self.fleet = Picker("Fleet", placeholder="From your library")
        self.open_button = Button("Open a file…", self._open, icon="folder", tip="A fleet file or a roster")
        self.paste_button = Button("Paste", self._paste, icon="copy", tip="A list copied from a chat")
        self.add_field("Fleet", row((self.fleet, 1), self.open_button, self.paste_button), "fleet")
        self.text = QPlainTextEdit(tabChangesFocus=True, placeholderText=_EXAMPLES)
        self.text.setAccessibleName("List")
        self.text.setAcceptDrops(False)  # a dropped file is read, not pasted as its address
        self.text.textChanged.connect(self._read_text)
        self.add_field("List", self.text)
        self.scope = self.add_choice("For", field="battle")
        self.unread, self.notes = banner(tone="bad"), Label("", "caption", "muted", wrap=True)
        self.offers = OffersPanel()
        self.fields.removeItem(self.form)
        self.form.setParent(None)
        source = column(self.form, self.unread, self.notes, STRETCH)
        self.fields.addLayout(row((source, 6), (self.offers, 5), spacing=2 * GAP))
        self.watch(self.offers)
        self.follow(self._offer_battles, self.player)
        self.scope.set_value(draft.battle or _ALWAYS)
        self._read_text()
        self._offer_library()
        if brought := draft.fleet or draft.roster:
            self._offer(_BROUGHT, str(brought.get("name") or "Unnamed fleet"), draft)
        if draft.player and not brought:
            self.fleet.setFocus()

    def action(self) -> Action | None:
        if self.fleet.value() not in self._fleets or not (self.player.value() and self.scope.value()):
            return None
        battle = "" if self.scope.value() == _ALWAYS else self.scope.value()
        _, draft = self._fleets[self.fleet.value()]
        if draft.fleet is not None and not draft.fleet.get("name"):
            name = f"{short_name(self.state.name_of(self.player.value()))}'s fleet"
            draft = replace(draft, fleet=draft.fleet | {"name": name})
        return replace(draft, player=self.player.value(), battle=battle, exception=self.draft.exception)

    def judge(self, action: Action) -> Decision:
        from campaign_manager.games.silent_death.inspection import after
        from campaign_manager.games.silent_death.offers import harm_to_others

        assert isinstance(action, do.HandIn)
        self._changes = [] if self.composing else self._table_changes(action)
        changed = after(self.state, self._changes)
        decision = self.session.preview(action, changed, self.at)
        if self._changes:
            decision.warnings += harm_to_others(self.state, changed, action.player)
        return decision

    def previewed(self, decision: Decision | None) -> None:
        if decision is None:
            self._changes = []
            self.offers.show_offers((), False)
        self.notes.setVisible(self.fleet.value() == _TYPED and bool(self.notes.text()))
        self.retitle(confirm="Add them, and hand it in" if self._changes else "Hand it in")

    def to_record(self, action: Action, waive: str) -> Sequence[Action | Request]:
        assert isinstance(action, do.HandIn)
        return [*self._changes, replace(action, exception=waive)]

    def read_file(self, path: Path) -> None:
        self._bring(_BROUGHT, partial(read_fleet, path))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if fleet_file_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := fleet_file_in(event.mimeData()):
            event.acceptProposedAction()
            self.read_file(path)

    def _table_changes(self, action: do.HandIn) -> list[do.ChangePack | do.AddShips]:
        """Shows what the fleet could add to the league, and gives the actions for what is ticked."""
        from campaign_manager.games.silent_death.offers import adding, offers_with, tidying

        try:
            offers = offers_with(self.state, action)
        except Impossible:  # the preview says why
            offers = []
        tidy = tidying(self.state, action) if any(offer.is_new for offer in offers) else None
        self.offers.show_offers(offers, tidy is not None)
        if (added := adding(self.offers.taken(), action.player)) is None:
            return []
        if tidy and self.offers.tidy.value() and (tidy := tidying(self.state, action, added)):
            return [added, tidy]
        return [added]

    def _open(self) -> None:
        if path := fleet_to_read(self, rosters=True):
            self.read_file(path)

    def _paste(self) -> None:
        if text := QGuiApplication.clipboard().text().strip():
            self.text.setPlainText(text)
        else:
            self.unread.show_text("There is no text to paste. Copy the list first.")

    def _read_text(self) -> None:
        text = self.text.toPlainText()
        lines = min(max(text.count("\n") + 1, _FEWEST_LINES), _MOST_LINES)
        self.text.setFixedHeight(lines * self.text.fontMetrics().lineSpacing() + 24)
        # Whatever the text meant before must not be handed in once it says something else.
        self._fleets.pop(_TYPED, None)
        self._list_fleets()
        self.notes.show_text("")
        self.unread.hide()
        if text.strip():
            self._bring(_TYPED, partial(self._typed_fleet, text))

    def _typed_fleet(self, text: str) -> "AnyFleet | ForeignRoster":
        from campaign_manager.exchange.fleet_text import read_text
        from campaign_manager.games.silent_death.inspection import catalogue_of

        read = read_text(text, "silent-death", catalogue_of(self.state))
        self.notes.show_text("\n".join(read.notes))
        return read.fleet

    def _bring(self, key: str, read: Callable[[], "AnyFleet | ForeignRoster"]) -> None:
        from campaign_manager.games.silent_death.inspection import handing_in

        try:
            brought = read()
        except UserError as error:
            self.unread.show_text(str(error))
            return
        self.unread.hide()
        if named := self.state.by_name.get(normalised(getattr(brought, "player", ""))):
            self.player.set_value(self.player.value() or named)
        self._offer(
            key,
            brought.name or ("The list below" if key == _TYPED else "Unnamed fleet"),
            handing_in("", brought),
        )
        self.update_preview()

    def _offer(self, key: str, label: str, draft: do.HandIn) -> None:
        self._fleets[key] = label, draft
        self._list_fleets()
        self.fleet.set_value(key)

    def _list_fleets(self) -> None:
        self.fleet.set_choices((key, label) for key, (label, _) in self._fleets.items())

    def _offer_library(self) -> None:
        from campaign_manager.games.silent_death.inspection import handing_in
        from campaign_manager.library import Library

        try:
            library = Library()
            for shelved in library.fleets("silent-death"):
                fleet = library.for_sending(shelved.fleet)
                label = " · ".join(filter(None, (fleet.title, fleet.player, getattr(fleet, "house", ""))))
                self._fleets[str(shelved.id)] = label, handing_in("", fleet)
        except UserError as error:
            self.unread.show_text(str(error))
        self._list_fleets()

    def _offer_battles(self) -> None:
        league = self.state
        battles = [battle for battle in league.unplayed.values() if self.player.value() in battle.players]
        only = [(battle.id, f"Only {battle.code}  {league.in_brief(battle)}") for battle in battles]
        self.scope.offer([(_ALWAYS, "Every battle from now on"), *only])

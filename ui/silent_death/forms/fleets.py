"""Forms for handing in a fleet, naming a battle's list, and ruling on a fleet found illegal later."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog

from campaign_manager.games.common.words import fold
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import corrections
from campaign_manager.games.silent_death.state import FleetList, League
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action
from ui.shell.action_form import ActionForm
from ui.shell.file_dialogs import usual_folder
from ui.shell.preferences import PreferenceFile
from ui.silent_death.forms.pickers import add_player, offer_fought_battles
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layout import STRETCH, row
from ui.widgets.text import banner

if TYPE_CHECKING:
    from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster


_SUFFIXES = (".fleet", ".ros", ".rosz")
_BROUGHT, _ALWAYS, _LATEST = "brought", "always", "latest"


def fleet_file_in(dragged: QMimeData) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile())
    return next((path for path in paths if path.suffix.lower() in _SUFFIXES), None)


class HandInForm(ActionForm[League, do.HandIn]):
    """The fleet library and the readers are imported only here, so that other forms open without them."""

    words = ("Hand in a fleet", "Hand it in")
    about = "It is checked against this league's ships and the player's own budget."
    prompt = "Choose the player and their fleet. A BattleScribe or New Recruit roster will do too."
    least_width = 600

    def lay_out(self) -> None:
        draft = self.draft
        self.setAcceptDrops(True)
        self._fleets: dict[str, tuple[str, do.HandIn]] = {}
        self.allow.setText("Accept it as an exception")
        self.player = add_player(self)
        self.fleet = Picker("Fleet", placeholder="From your library, or open, paste or drop one")
        self.add_field("Fleet", self.fleet, "fleet")
        self.open_button = Button(
            "Open a file…", self._open, icon="folder", tip="A .fleet, .ros or .rosz file"
        )
        self.paste_button = Button("Paste", self._paste, icon="copy", tip="A fleet copied from a chat")
        self.add_field("", row(self.open_button, self.paste_button, STRETCH))
        self.unread = banner(tone="bad")
        self.fields.addWidget(self.unread)
        self.unread.hide()
        self.scope = Picker("For")
        self.add_field("For", self.scope, "battle")
        self.player.changed.connect(self._offer_battles)
        self._offer_battles()
        self.scope.set_value(draft.battle or _ALWAYS)
        self._offer_library()
        if draft.fleet or draft.roster:
            self._offer(
                _BROUGHT, str((draft.fleet or draft.roster or {}).get("name") or "Unnamed fleet"), draft
            )
            self.fleet.set_value(_BROUGHT)

    def action(self) -> Action | None:
        if self.fleet.value() not in self._fleets or not (self.player.value() and self.scope.value()):
            return None
        battle = "" if self.scope.value() == _ALWAYS else self.scope.value()
        _, draft = self._fleets[self.fleet.value()]
        return replace(draft, player=self.player.value(), battle=battle, exception=self.draft.exception)

    def commit(self, action: Action, waive: str) -> bool:
        assert isinstance(action, do.HandIn)
        return self.session.record(replace(action, exception=waive), waive=waive)

    def read_file(self, path: Path) -> None:
        from campaign_manager.exchange.fleet_files import read_fleet

        self._bring(partial(read_fleet, path))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if fleet_file_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := fleet_file_in(event.mimeData()):
            event.acceptProposedAction()
            self.read_file(path)

    def _open(self) -> None:
        kinds = f"Fleets and rosters ({' '.join(f'*{suffix}' for suffix in _SUFFIXES)});;All files (*)"
        chosen, _ = QFileDialog.getOpenFileName(
            self, "Open a fleet", str(usual_folder(PreferenceFile())), kinds
        )
        if chosen:
            self.read_file(Path(chosen))

    def _paste(self) -> None:
        from campaign_manager.exchange.fleet_text import fleet_from_text

        self._bring(partial(fleet_from_text, QGuiApplication.clipboard().text()))

    def _bring(self, read: Callable[[], "AnyFleet | ForeignRoster"]) -> None:
        from campaign_manager.games.silent_death.inspection import handing_in

        try:
            brought = read()
        except UserError as error:
            self.unread.show_text(str(error))
            return
        self.unread.hide()
        self._offer(_BROUGHT, brought.name or "Unnamed fleet", handing_in("", brought))
        self.fleet.set_value(_BROUGHT)
        if named := self.state.by_name.get(fold(getattr(brought, "player", ""))):
            self.player.set_value(self.player.value() or named)
        self.update_preview()

    def _offer(self, key: str, label: str, draft: do.HandIn) -> None:
        self._fleets[key] = label, draft
        self.fleet.set_choices((each, words) for each, (words, _) in self._fleets.items())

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
        self.fleet.set_choices((each, words) for each, (words, _) in self._fleets.items())

    def _offer_battles(self) -> None:
        league = self.state
        battles = [battle for battle in league.unplayed.values() if self.player.value() in battle.players]
        only = [(battle.id, f"Only {battle.code}  {league.in_brief(battle)}") for battle in battles]
        self.scope.set_choices([(_ALWAYS, "Every battle from now on"), *only])
        self.scope.set_value(self.scope.value() or _ALWAYS)


class UseFleetForm(ActionForm[League, do.UseFleet]):
    words = ("The list for a battle", "Use it")
    about = "A battle follows the player's latest fleet, unless it names another before its result."

    def lay_out(self) -> None:
        league, draft = self.state, self.draft
        player = league.players.get(draft.player)
        battles = [battle for battle in league.unplayed.values() if draft.player in battle.players]
        choices = [(battle.id, f"{battle.code}  {league.in_brief(battle)}") for battle in battles]
        self.code = Picker("Battle", choices, draft.battle or next((battle.id for battle in battles), ""))
        self.add_field("Battle", self.code, "battle")
        fleets = [(each.id, _about(each)) for each in (reversed(player.fleets.values()) if player else ())]
        named = league.battles[self.code.value()].lists.get(draft.player) if self.code.value() else None
        chosen = draft.fleet or (named.id if named and not self.composing else _LATEST)
        self.fleet = Picker("List", [(_LATEST, "Whichever is latest"), *fleets], chosen)
        self.add_field("List", self.fleet, "fleet")
        self.fleet.setFocus()
        if not self.composing:
            self.footer.insertWidget(0, Button("Hand in another…", self._hand_in))

    def action(self) -> Action | None:
        battle, fleet = self.code.value(), self.fleet.value()
        return (
            do.UseFleet(battle, self.draft.player, "" if fleet == _LATEST else fleet)
            if battle and fleet
            else None
        )

    def _hand_in(self) -> None:
        draft = do.HandIn(self.draft.player, battle=self.code.value())
        self.reject()
        self.session.ask(draft)


def _about(fleet: FleetList) -> str:
    return f"{fleet.priced.name}, {fleet.priced.total} points, from week {max(fleet.week, 1)}"


class IllegalFleetForm(ActionForm[League, do.LetStand]):
    words = ("A fleet found illegal after its battle", "Let it stand")

    def lay_out(self) -> None:
        self.player, self.code = add_player(self, "Whose"), self.add_picker("battle", "Battle")
        offer_fought_battles(self, self.code, self.player)
        rulings = [
            ("stand", "The result stands"),
            ("void", "Void the battle"),
            ("forfeit", "Their side forfeits"),
        ]
        self.ruling = Picker("Ruling", rulings, "stand")
        self.add_field("Ruling", self.ruling).set_visible(not self.composing)
        self.add_text("reason", "What was wrong", "It is kept in the history")

    def action(self) -> Action | None:
        return self.filled() if self.ruling.value() else None

    def previewed(self, decision: Decision | None) -> None:
        if self.composing:
            return
        ruling = self.ruling.value()
        self.confirm_button.set_text("Let it stand" if ruling == "stand" else "Preview the correction")
        if decision and decision.allowed and ruling != "stand":
            self.summary.show_text(f"{self.code.value()} is {'voided' if ruling == 'void' else 'forfeited'}")
            self.details.show_text(
                "Its awards and rewards are taken back. The next step shows all that changes."
            )

    def commit(self, action: Action, waive: str) -> bool:
        assert isinstance(action, do.LetStand)
        league, reason = (
            self.state,
            f"{self.state.name_of(action.player)}'s fleet was illegal: {action.reason}",
        )
        if self.ruling.value() == "void":
            return self.session.correct(corrections.void(league, do.Void(action.battle, reason)))
        if self.ruling.value() == "forfeit":
            return self.session.correct(corrections.forfeit(league, action.battle, action.player, reason))
        return super().commit(action, waive)

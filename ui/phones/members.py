"""Who is in: letting a phone in, deputies, revoking, and each player's personal code."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.results import Participant
from campaign_manager.games.common.words import unaccented
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Record
from campaign_manager.storage.keys import Holder, Keys
from ui.phones.qr_code import QrCode
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog, confirm
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import STRETCH, Card, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, pill

_JUST_NOW = timedelta(minutes=1)
_MOST_ASKING_SHOWN = 3


class Member(Record):
    player: Participant
    status: str
    keys: int
    deputy: bool


class Members(Card):
    """`address` gives where phones find the campaign, or nothing while they cannot."""

    def __init__(self, session: Session[Any], keys: Keys, address: Callable[[], str]) -> None:
        self.asking = KeyedList[tuple[Holder, str]](
            lambda pair: pair[0].hash, self._asking_row, divided=False, spacing=GAP
        )
        columns: list[Column[Member]] = [
            Column(
                "Player",
                lambda m: m.player.name,
                stretch=True,
                badge=lambda m: (m.player.name, m.player.seat),
            ),
            Column("Role", lambda m: "Deputy" if m.deputy else "", width=10 * GAP),
            Column("Phone", lambda m: m.status, width=24 * GAP, colour="muted"),
        ]
        self.table = RecordTable("Who is in", columns, lambda m: m.player.id, empty="Add the players first.")
        self.code_button = Button("Show code…", self._show_code)
        self.deputy_button = Button("Make a deputy", self._turn_deputy, tip="A deputy enters play for anyone")
        self.revoke_button = Button("Revoke…", self._revoke, "danger")
        buttons = row(self.code_button, self.deputy_button, self.revoke_button, STRETCH)
        # Requests come below the table, so that its rows never move under the pointer.
        super().__init__("Who is in", (self.table, 1), self.asking, buttons)
        self._session, self._keys, self._address = session, keys, address
        self.table.row_selected.connect(self._enable)
        self.table.row_activated.connect(self.code_button.click)

    def players(self) -> list[Participant]:
        everyone = self._session.campaign.game.players(self._session.state)
        return sorted((each for each in everyone if each.person), key=lambda each: unaccented(each.name))

    def refresh(self) -> None:
        holders, players = self._keys.holders(), self.players()
        rows = [self._member(p, [h for h in holders if h.player == p.id and not h.asking]) for p in players]
        if rows != self.table.rows:
            self.table.set_rows(rows)
        names = {each.id: each.name for each in players}
        asking = [(each, names[each.player]) for each in holders if each.asking and each.player in names]
        self.asking.set_rows(asking[:_MOST_ASKING_SHOWN])
        self.asking.setVisible(bool(asking))
        self._enable()

    def issue(self, player: Participant) -> str:
        return self._keys.issue(player.id, deputy=self._keys.is_deputy(player.id))

    def _member(self, player: Participant, own: list[Holder]) -> Member:
        if seen := max(filter(None, map(self._keys.last_seen, own)), default=None):
            status = "Here now" if datetime.now(UTC) - seen < _JUST_NOW else f"Seen {local_time(seen)}"
        else:
            status = "Has a code, not used yet" if own else "Not in"
        return Member(player, status, len(own), any(each.deputy for each in own))

    def _asking_row(self, pair: tuple[Holder, str]) -> QWidget:
        holder, name = pair
        words = ElidedLabel(f"{name} asks to join", "strong")
        code = pill(holder.code, "accent")
        let_in = Button(
            "Let in",
            partial(self._change, self._keys.let_in, holder),
            "primary",
            tip="If their phone shows this number",
        )
        return panel(
            row(
                code,
                (words, 1),
                let_in,
                Button("Refuse", partial(self._change, self._keys.end, holder), "quiet"),
            )
        )

    def _enable(self) -> None:
        member = self.table.current()
        nobody = "" if member else "Choose a player first."
        no_key = nobody or ("" if member and member.keys else "They have no code yet.")
        self.code_button.disable_because(nobody or ("" if self._address() else "Let phones join first."))
        self.deputy_button.set_text("No longer a deputy" if member and member.deputy else "Make a deputy")
        self.deputy_button.disable_because(no_key)
        self.revoke_button.disable_because(no_key)

    def _change(self, work: Callable[..., object], *arguments: object) -> None:
        try:
            work(*arguments)
        except UserError as error:
            self._session.notify(str(error), "bad")
        self.refresh()

    def _turn_deputy(self) -> None:
        if member := self.table.current():
            self._change(self._keys.set_deputy, member.player.id, not member.deputy)

    def _revoke(self) -> None:
        if member := self.table.current():
            words = f"Each card and phone of {member.player.name} stops working. What they entered stands."
            if confirm(self, "Revoke their keys?", words, "Revoke", danger=True):
                self._change(self._keys.revoke, member.player.id)

    def _show_code(self) -> None:
        if member := self.table.current():
            self._change(self._offer_code, member.player)

    def _offer_code(self, player: Participant) -> None:
        key = self.issue(player)
        link, intro = (
            f"{self._address()}/join/{key}",
            f"Whoever scans this plays as {player.name}. Show it only to them.",
        )
        dialog = Dialog(self, "A personal code", "Done", intro=intro, cancel="", width=400)
        dialog.body.addWidget(QrCode(41 * GAP, link), 0, Qt.AlignmentFlag.AlignHCenter)
        dialog.footer.insertWidget(
            0, Button("Open in a browser", lambda: QDesktopServices.openUrl(QUrl(link)))
        )
        dialog.footer.insertWidget(
            1, Button("Copy the link", lambda: QGuiApplication.clipboard().setText(link))
        )
        dialog.ask()

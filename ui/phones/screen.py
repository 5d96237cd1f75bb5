"""The Phones screen: the address and its code, who is in, and the inbox."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices

from campaign_manager.journal.errors import UserError
from ui.phones.inbox import InboxCard
from ui.phones.members import Members
from ui.phones.networks import networks
from ui.phones.qr_code import QrCode
from ui.phones.server import EVERY_NETWORK, LOOPBACK, PhoneServer
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import tell
from ui.widgets.fields import Picker, TextField, Tick
from ui.widgets.layout import Card, ScrollColumn, add, column, panel, row
from ui.widgets.text import Label, banner, muted, wrapped
from ui.widgets.timers import timer

_ABOUT = (
    "Players see the standings, and enter and confirm their own play, in their phone's browser. "
    "Nothing is installed, and nothing leaves your network."
)
_TRUST = "Anyone on the same network can reach the page, and it is not encrypted. Use a Wi-Fi that you trust."
_HELP = """1. Put the phone on the same Wi-Fi as this computer, and turn off its VPN.

2. If this computer is on several networks, choose the one that the phones are on. Each has its own address.

3. If the firewall asked whether to allow Campaign Manager, allow it. On Windows, the network must be marked \
as private, or the app allowed on public ones too.

4. Guest Wi-Fi in shops and halls often keeps devices apart. Turn on one phone's hotspot, and join this \
computer and the other phones to that. It needs no mobile data.

5. Printed codes hold the address of their day. If it has changed, print them again."""


class PhonesScreen(Screen[Any]):
    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session, "Phones")
        self.server = PhoneServer(session)
        self._keys, self._browse_when_ready, self._announced = self.server.keys, False, set[str]()
        self._choices: list[tuple[str, str]] = []
        serving = self._keys.serving()
        self.start_button = Button(
            "Let phones join", partial(self.server.start, EVERY_NETWORK), "primary", "phone"
        )
        self.stop_button = Button("Stop", self.server.stop)
        self.cards_button = Button("Print cards…", self._print_cards, icon="print")
        add(self.toolbar, self.cards_button, self.stop_button, self.start_button)

        self.trouble, self.code = banner(tone="warning"), QrCode(25 * GAP)
        self.link = Label("", "heading", wrap=True)
        self.link.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.network = Picker("Network")
        self.network.changed.connect(self._show_address)
        self.wifi = TextField("Wi-Fi name", serving.network, "The Wi-Fi's name, for the cards")
        self.wifi.setMaxLength(40)
        self.wifi.editingFinished.connect(lambda: self._remember(network=self.wifi.value()))
        self.members_only = Tick("Only players may read the pages", serving.members_only)
        self.members_only.changed.connect(lambda: self._remember(members_only=self.members_only.value()))
        self.try_button = Button(
            "Try it on this computer", self._try_here, tip="In a browser, as the chosen player"
        )
        on = column(self.code, self.link, self.network)
        on.setAlignment(self.code, Qt.AlignmentFlag.AlignHCenter)
        self._on, self._off = panel(on), panel(column(wrapped(_ABOUT), muted(_TRUST, wrap=True)))
        helping = Button(
            "A phone cannot connect…", lambda: tell(self, "When a phone cannot connect", _HELP), "quiet"
        )
        parts = self.trouble, self._off, self._on, self.wifi, self.members_only, self.try_button, helping
        address = Card("Where to join", (ScrollColumn(*parts), 1))
        address.setFixedWidth(44 * GAP)
        self.members, self.inbox = Members(session, self._keys, self.address), InboxCard(session)
        right = column((self.members, 3), (self.inbox, 2), spacing=2 * GAP)
        add(self.body, (row(address, (right, 1), spacing=2 * GAP), 1))

        self._looking = timer(self, 1000)
        self._looking.timeout.connect(self._look)
        self.server.changed.connect(self._server_changed)
        self._server_changed()

    def address(self) -> str:
        """Where phones find the campaign: here while it is served from here, or else where it last was."""
        if not self.server.port:
            return "" if self.server.host else self._keys.serving().address
        host = self.network.value() if self.server.host == EVERY_NETWORK else ""
        return f"http://{host or LOOPBACK}:{self.server.port}"

    def refresh(self) -> None:
        self.members.refresh()
        self.inbox.refresh()

    def _server_changed(self) -> None:
        server = self.server
        self.start_button.setVisible(server.host != EVERY_NETWORK)
        self.stop_button.setVisible(bool(server.host))
        self._on.setVisible(bool(server.port))
        self._off.setVisible(not server.port)
        self.network.setVisible(server.host == EVERY_NETWORK)
        ready = (
            "Phones on this network can join"
            if server.host == EVERY_NETWORK
            else "Only this computer can join"
        )
        self.subtitle.setText(ready if server.port else "Starting…" if server.host else "Phones cannot join")
        (self._looking.start if server.port else self._looking.stop)()
        self._list_networks()
        self._show_address()
        if server.port and self._browse_when_ready:
            self._browse()

    def _list_networks(self) -> None:
        found = networks() if self.server.host == EVERY_NETWORK else []
        choices = [(each.address, f"{each.kind}: {each.address} ({each.name})") for each in found]
        if choices != self._choices:
            self._choices, chosen = choices, self.network.value()
            self.network.set_choices(choices)
            self.network.set_value(chosen if chosen in dict(choices) else found[0].address if found else "")
            self._show_address()

    def _show_address(self) -> None:
        server, address = self.server, self.address()
        lost = server.host == EVERY_NETWORK and not self._choices
        self.trouble.show_text(
            "This computer is on no network. Join the Wi-Fi or a hotspot." if lost else server.trouble,
            "warning",
        )
        if server.port:
            self.code.show_link(address)
            self.link.setText(address)
        if server.port and server.host == EVERY_NETWORK and self.network.value():
            self._remember(address=address, port=server.port)
        self.cards_button.disable_because(
            "" if address and LOOPBACK not in address else "Let phones join first: cards hold the address."
        )
        self.members.refresh()

    def _look(self) -> None:
        """Tell of phones that ask to join, whichever screen is in sight."""
        names = {each.id: each.name for each in self.members.players()}
        for holder in self._keys.holders():
            if holder.asking and holder.hash not in self._announced and holder.player in names:
                self._announced.add(holder.hash)
                if not self.isVisible():
                    self.session.notify(f"{names[holder.player]} asks to join. Let them in on Phones.")
        if self.isVisible():
            self._list_networks()
            self.members.refresh()

    def _remember(self, **changes: object) -> None:
        try:
            self._keys.change_serving(**changes)
        except UserError as error:
            self.session.notify(str(error), "bad")

    def _try_here(self) -> None:
        self._browse_when_ready = True
        if self.server.port:
            self._browse()
        elif not self.server.host:
            self.server.start(LOOPBACK)

    def _browse(self) -> None:
        self._browse_when_ready, link = False, f"http://{LOOPBACK}:{self.server.port}"
        if member := self.members.table.current() or next(iter(self.members.table.rows), None):
            link += f"/join/{self.members.issue(member.player)}"
        if not QDesktopServices.openUrl(QUrl(link)):
            self.session.notify(
                "No browser opened. Choose a player, and use Show code to copy a link.", "warning"
            )

    def _print_cards(self) -> None:
        from campaign_manager.documents.phone_cards import Invitation, write_phone_cards
        from ui.shell.printing import PrintPreview

        campaign, address = self.session.campaign, self.address()
        try:
            keys = [(each, self.members.issue(each)) for each in self.members.players() if not each.withdrawn]
            cards = [Invitation(player.name, f"{address}/join/{key}") for player, key in keys]
            write = partial(write_phone_cards, cards, campaign.name, address, self.wifi.value())
            preview = PrintPreview(self.session.window, "Phone cards", campaign.name, write)
            if not (preview.ask() or preview.saved):  # nobody has these keys, unless one scanned the screen
                for holder in filter(None, (self._keys.holder(key) for _, key in keys)):
                    if not self._keys.last_seen(holder):
                        self._keys.end(holder)
        except UserError as error:
            self.session.notify(str(error), "bad")
        self.members.refresh()

"""What waits for a second person, for the scorekeeper to confirm, mend or dismiss."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign_manager.inbox import Inbox
from campaign_manager.journal.inbox import InboxRow, Waiting, inbox_row, objection
from campaign_manager.journal.records import Action, Record
from ui.games import GAME_UIS
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import STRETCH, Card, ScrollColumn, column, row
from ui.widgets.text import Label, muted

_MOST_SHOWN = 20  # rows are widgets; the rest follow as these are settled
_AROUND_ITEMS = 9 * GAP  # the card's padding, and room for scroll bars


class _Line(Record):
    row: InboxRow
    waits_for: str
    notes: tuple[str, ...]
    is_open: bool


class InboxCard(Card):
    """It hides itself while nothing waits. It never takes the keyboard."""

    def __init__(self, session: Session[Any]) -> None:
        self.rows = KeyedList[_Line](lambda line: line.row.id, self._build)
        self._count = muted()
        self._scrolled = ScrollColumn(self.rows)
        super().__init__("Inbox", (self._scrolled, 1), corner=self._count)
        self._session, self._inbox = session, Inbox(session.campaign)
        self.hide()

    def refresh(self) -> None:
        """What only the scorekeeper can settle comes first."""
        items = sorted(self._inbox.items(), key=lambda item: bool(self._inbox.waits_for(item)))
        self.rows.set_rows(map(self._line, items[:_MOST_SHOWN]))
        self._count.setText(f"{len(items)} from phones")
        self.setVisible(bool(items))

    def fit_first_item(self, width: int) -> None:
        """Grow until the first item shows whole, buttons and all, in a card of about this width."""
        if first := next(iter(self.rows.widgets()), None):
            first.ensurePolished()
            self._scrolled.setMinimumHeight(first.heightForWidth(width - _AROUND_ITEMS))

    def _line(self, item: Waiting) -> _Line:
        inbox, decision = self._inbox, self._session.preview(item.action)
        waits_for = inbox.in_words(players) if (players := inbox.waits_for(item)) else "you"
        return _Line(inbox_row(item, decision), waits_for, tuple(decision.warnings), decision.possible)

    def _build(self, line: _Line) -> QWidget:
        item, inbox, write = line.row, self._inbox, self._session.write
        confirm = Button("Confirm", lambda: write(partial(inbox.confirm, item.id)))
        confirm.disable_because(item.why_not)
        buttons = [confirm, Button("Dismiss", lambda: write(partial(inbox.dismiss, item.id)), "quiet")]
        waiting = inbox.find(item.id)
        if line.is_open and type(waiting.action) in GAME_UIS[self._session.campaign.game.key]().forms():
            permit = inbox.permit(type(waiting.action))
            if lacking := permit.unfinished(waiting.action):
                buttons[0] = Button(f"{lacking}…", partial(self._mend, waiting))
            elif permit.asks_more:
                buttons[0] = Button("Confirm…", partial(self._mend, waiting))
            else:
                buttons.insert(1, Button("Mend…", partial(self._mend, waiting)))
        sent = f"From {item.by}, {local_time(item.at)} · waits for {line.waits_for}"
        disputed = objection(item.disputed_by, item.remark) if item.disputed_by else ""
        doubts = "\n".join(filter(None, (disputed, item.why_not, *line.notes)))
        widget = QWidget()
        widget.setLayout(
            column(
                Label(item.summary, "strong", wrap=True),
                Label("\n".join((sent, *item.details[:8])), "caption", "muted", wrap=True),
                *([Label(doubts, "caption", "warning", wrap=True)] if doubts else []),
                row(*buttons, STRETCH),
                spacing=6,
                margins=(0, GAP, GAP, GAP),
            )
        )
        return widget

    def _mend(self, item: Waiting) -> None:
        session = self._session

        def settle(action: Action, waive: str) -> bool:
            return session.write(
                partial(self._inbox.confirm_as, item, form.to_record(action, waive), waive=waive)
            )

        form = GAME_UIS[session.campaign.game.key]().forms()[type(item.action)](session, item.action, None)
        form.commit_instead = settle
        form.run()

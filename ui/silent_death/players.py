"""The players, and what can be done for one of them."""

from collections.abc import Callable

from campaign_manager.games.common.words import counted, number, unaccented
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules import why_not_now
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.battles import battle_row
from campaign_manager.games.silent_death.views.resources import held_by, invented_note
from campaign_manager.games.silent_death.views.standings import standings
from campaign_manager.journal.records import Action
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.commands import JOIN
from ui.silent_death.standings_table import standings_table
from ui.tables.commands import show_members
from ui.theme import GAP
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, ScrollColumn, add, column, row
from ui.widgets.text import ElidedLabel, Label, muted, title

_LATEST_BATTLES = 6


class PlayersScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Players")
        self.join_button = Button("Add a player…", lambda: session.ask(JOIN), "primary", "plus")
        add(self.toolbar, self.join_button)
        self.table = standings_table(lambda: session.state, "player", "house", "cp", "record", "challenges")
        self.table.setAccessibleName("Players")
        self.table.row_selected.connect(self._show_player)
        self.table.row_activated.connect(lambda standing: session.go_to("ledger", standing.player_id))
        self._badge, self.name, self.facts = Badge(size=5 * GAP), title(), muted()
        self.resources, self.battles = muted(wrap=True), muted(wrap=True)
        self.ledger_button = Button(
            "Ledger", lambda: session.go_to("ledger", self.table.chosen_id()), icon="ledger"
        )
        self.rename_button = self._form_button("Rename…", do.Rename)
        self.adjust_button = self._form_button("Adjust…", lambda player: do.Adjust(player, 0, ""))
        self.buy_button = self._form_button("Buy a challenge…", do.BuyChallenge)
        self.leave_button = self._form_button("Drop out…", self._leaving)
        self.notes_button = Button(
            "Private notes…", lambda: show_members(session, self.table.chosen_id()), tip="Ctrl+Shift+M"
        )
        self._card = Card(
            "",
            row(self._badge, (column(self.name, self.facts, spacing=0), 1), spacing=12),
            row(self.ledger_button, self.rename_button, self.adjust_button),
            row(self.buy_button, self.leave_button),
            self.notes_button,
            (
                ScrollColumn(
                    GAP,
                    Label("Resources", "strong"),
                    self.resources,
                    GAP,
                    ElidedLabel("Latest battles", "strong"),
                    self.battles,
                ),
                1,
            ),
        )
        self._card.setFixedWidth(46 * GAP)
        self.body.addLayout(row((Card("", self.table, padding=GAP), 1), self._card, spacing=2 * GAP))

    def refresh(self) -> None:
        league = self.session.state
        active = len(league.active_players())
        out = len(league.players) - active
        self.subtitle.setText(counted(active, "player") + (f", and {out} who dropped out" if out else ""))
        self.join_button.disable_because(why_not_now(league, do.Join))
        self.table.set_rows(
            sorted(standings(league), key=lambda row: (row.withdrawn, unaccented(row.player)))
        )
        self.table.select_any()
        self._show_player()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)
        self.table.setFocus()

    def _form_button(self, words: str, draft: Callable[[str], Action]) -> Button:
        return Button(words, lambda: self.session.ask(draft(self.table.chosen_id())))

    def _leaving(self, player_id: str) -> Action:
        return (
            do.Reinstate(player_id)
            if self.session.state.players[player_id].withdrawn
            else do.Withdraw(player_id)
        )

    def _show_player(self) -> None:
        league = self.session.state
        player = league.players.get(self.table.chosen_id())
        self._card.setVisible(player is not None)
        if player is None:
            return
        self._badge.set_player(player.name, player.seat)
        self.name.setText(player.name)
        self.facts.setText(
            f"{player.house} · {number(player.cp)} CP · {counted(player.challenges, 'challenge')}"
        )
        self.resources.setText(_resources(league, player))
        latest = (battle_row(league, battle) for battle in reversed(player.battles[-_LATEST_BATTLES:]))
        lines = [
            f"{b.battle}  {b.result if b.status == 'played' else f'{b.players}: {b.result}'}" for b in latest
        ]
        self.battles.setText("\n".join(lines) or "None yet.")
        self.leave_button.set_text("Bring back…" if player.withdrawn else "Drop out…")
        self.leave_button.disable_because(why_not_now(league, do.Withdraw))
        self.buy_button.disable_because(why_not_now(league, do.BuyChallenge))


def _resources(league: League, player: Player) -> str:
    held = [
        f"{row.resource} ({row.tier}{'' if row.active else ', outranked'})" for row in held_by(league, player)
    ]
    return ". ".join(filter(None, (", ".join(held), invented_note(league.pack)))) if held else "None."

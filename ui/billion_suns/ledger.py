"""Every credit of a game: what it was spent on or earned by, and the balance that it left."""

from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.billion_suns.views.table import LedgerLine, ledger_of
from campaign_manager.games.common.names import short_name
from campaign_manager.games.common.words import number
from ui.billion_suns.game_picker import GamePicker
from ui.shell.ledger import Ledger
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.fields import Picker
from ui.widgets.layout import Card, add
from ui.widgets.table import Column

_EVERYONE = ("all", "Every player")


class LedgerScreen(Screen[Season]):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session, "Ledger")
        self.game, self.player = GamePicker(self._show), Picker("Player", [_EVERYONE], _EVERYONE[0])
        self.player.setMinimumWidth(22 * GAP)
        self.player.changed.connect(self._show)
        add(self.toolbar, self.game, self.player)
        whose = Column[LedgerLine]("Player", lambda line: line.player, bold=True, badge=self._badge)
        self.ledger = Ledger(
            session, LedgerLine, "Each ship bought and each payment appears here.", whose=whose
        )
        add(self.body, (Card("", self.ledger, padding=GAP), 1))
        self.setFocusProxy(self.ledger)

    def refresh(self) -> None:
        self.game.offer_games(self.session.state)
        self._show()

    def show_subject(self, subject: str) -> None:
        """A game's id, then a space and a player's if one is meant."""
        battle, _, player = subject.partition(" ")
        self.game.set_value(battle)
        self.player.set_value(player or _EVERYONE[0])

    def _badge(self, line: LedgerLine) -> tuple[str, int] | None:
        player = self.session.state.club.players.get(line.player_id)
        return (player.name, player.seat) if player else None

    def _show(self) -> None:
        season = self.session.state
        battle, name = season.battles.get(self.game.value()), season.club.name_of
        players = battle.players if battle else ()
        self.player.set_choices([_EVERYONE, *((player, name(player)) for player in players)])
        if not self.player.value() and not self.player.hasFocus():
            self.player.set_value(_EVERYONE[0])
        wanted = [player for player in players if player == self.player.value()] or players
        self.ledger.show_lines(
            [line for line in ledger_of(season, battle) if line.player_id in wanted] if battle else []
        )
        totals = [
            f"{short_name(name(player))} {number(battle.credits[player])}" for player in wanted if battle
        ]
        self.subtitle.setText(" · ".join(totals) or "No game has been played in the companion yet")

"""Each player's credits, with whose turn it is."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from campaign_manager.games.billion_suns.state import FORMAT, SEAT_LETTERS, Battle, Season
from campaign_manager.games.billion_suns.turns import whose_turn
from campaign_manager.games.common.words import number
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.text import ElidedLabel, Label, restyle, set_tooltip


class _Seat(Button):
    def __init__(self, open_ledger: Callable[[], object]) -> None:
        super().__init__("", open_ledger, "tile")
        self.badge = Badge(size=24)
        self.name = ElidedLabel("", "strong")
        self.note = ElidedLabel("", "caption")
        self.credits = Label("", "title")
        words = column(STRETCH, self.name, self.note, STRETCH, spacing=0)
        self.setLayout(row(self.badge, (words, 1), self.credits, spacing=6, margins=(10, 0, 10, 0)))
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class Scoreboard(QWidget):
    """Each player's credits. A click on a player opens their ledger."""

    def __init__(self, open_ledger: Callable[[int], object]) -> None:
        super().__init__()
        self.seats = [_Seat(partial(open_ledger, seat)) for seat in range(FORMAT.most_players)]
        self.setLayout(row(*((seat, 1) for seat in self.seats)))

    def show_battle(self, season: Season, battle: Battle) -> None:
        turn = whose_turn(battle)
        for place, seat in enumerate(self.seats):
            seat.setVisible(place < len(battle.players))
        for letter, seat, player_id in zip(SEAT_LETTERS, self.seats, battle.players, strict=False):
            player, credits = season.club.players[player_id], battle.credits[player_id]
            leads = player_id == battle.initiative and battle.phase in ("jump", "activation")
            roles = {
                "Their turn": player_id == turn,
                "Winner": player_id in battle.winners,
                "Passed": player_id in battle.passed,
                "Initiative": leads,
                f"Fleet {letter}": True,
            }
            note = " · ".join(role for role, holds in roles.items() if holds)
            seat.badge.set_player(player.name, player.seat)
            restyle(seat.credits, "role", "title" if len(battle.players) < 5 else "heading")
            restyle(seat, "lit", player_id in (turn, *battle.winners))
            seat.name.setText(player.name)
            seat.note.show_text(note, "accent" if player_id in (turn, *battle.winners) else "muted")
            seat.credits.show_text(number(credits), "bad" if credits < 0 else "")
            seat.setAccessibleName(f"{player.name}: {number(credits)} credits")
            set_tooltip(seat, f"{player.name}: {number(credits)} credits. {note}.\nClick for the ledger.")

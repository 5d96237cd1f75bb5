"""Typing in a result: the scores, the winner and whatever else the game notes of each player."""

from typing import Any

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures.state import Club
from campaign_manager.games.common.names import with_short_names
from campaign_manager.journal.records import Action
from ui.club import ClubUi
from ui.shell.action_dialog import ActionDialog
from ui.shell.session import Session
from ui.widgets.badge import Badge
from ui.widgets.fields import NumberField, Picker
from ui.widgets.layout import add, clear, column, row
from ui.widgets.text import ElidedLabel, muted

_NOBODY = "nobody"


class ResultForm(ActionDialog[Any]):
    def __init__(self, session: Session[Any], ui: ClubUi, draft: do.Result, past: Any) -> None:
        super().__init__(
            session,
            "Enter a result" if past is None else "Correct a result",
            "Record the result",
            state=past,
            width=600,
        )
        self._ui, self._draft = ui, draft
        club: Club = self.state.club
        waiting = [fixture for fixture in club.unplayed() if fixture.id not in club.playing]
        choices = [
            (each.id, f"{each.code}  {with_short_names(club.billing(each), map(club.name_of, each.players))}")
            for each in waiting
        ]
        only = waiting[0].id if len(waiting) == 1 else ""
        self.game = Picker("Game", choices, draft.game or only, placeholder="Its code, or a player")
        self.winner = Picker("Winner")
        self.scores: dict[str, NumberField] = {}
        self.traits: dict[tuple[str, str], Picker] = {}
        self._players = column()
        self.game.changed.connect(self._seat_players)
        self.game.setEnabled(past is None)
        self.add_field("Game", self.game, "game")
        self.form.addLayout(self._players, self.form.rowCount(), 1)
        self.add_field("Winner", self.winner, "winner")
        self._seat_players()
        if self.game.value():
            typed: list[QWidget] = [*self.scores.values(), self.winner]
            typed[0].setFocus()

    def missing(self) -> str:
        if not self.game.value():
            return "Choose the game."
        return (
            f"Type each player's {self.state.club.format.score}." if self.winner.value() else "Say who won."
        )

    def action(self) -> Action | None:
        game, winner = self.game.value(), self.winner.value()
        scores = {
            player: score for player, field in self.scores.items() if (score := field.value()) is not None
        }
        if not game or not winner or (self.state.club.format.score_wins and len(scores) < len(self.scores)):
            return None
        traits: dict[str, dict[str, str]] = {}
        for (player, trait), picker in self.traits.items():
            if picker.value():
                traits.setdefault(player, {})[trait] = picker.value()
        return do.Result(game, None if winner == _NOBODY else winner, scores, traits)

    def _seat_players(self) -> None:
        club: Club = self.state.club
        fixture, form = club.fixtures.get(self.game.value()), club.format
        clear(self._players)
        self.scores, self.traits = {}, {}
        players = fixture.players if fixture else ()
        for player in players if form.score or form.traits else ():
            self._add_player(club, player)
        nobody = f"Whoever has the most {form.score}" if form.score_wins else "Nobody: a draw"
        self.winner.set_choices([(_NOBODY, nobody), *((player, club.name_of(player)) for player in players)])
        undecided = _NOBODY if form.score_wins or self.composing else ""
        self.winner.set_value(self._draft.winner or undecided)

    def _add_player(self, club: Club, player: str) -> None:
        member, unit = club.players[player], club.format.score
        line = row(Badge(member.name, member.seat), (ElidedLabel(member.name, "strong"), 1))
        for trait in club.format.traits:
            offered = [(choice, choice) for choice in self._ui.choices(self.state, trait)]
            chosen = self._draft.traits.get(player, {}).get(trait, "")
            name = f"{member.name}'s {trait}"
            picker = Picker(name, offered, chosen, placeholder=trait.capitalize(), free=True)
            self.traits[player, trait] = picker
            add(line, picker)
            self.watch(picker)
        if unit:
            score = NumberField(
                f"{member.name}'s {unit}", self._draft.scores.get(player), signed=True, digits=4
            )
            self.scores[player] = score
            add(line, score, muted(unit))
            self.watch(score)
        self._players.addLayout(line)

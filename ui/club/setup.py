"""A new club's players, and how they begin: with one game, with fixtures, or with neither."""

from collections.abc import Callable, Sequence

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures.state import Format
from campaign_manager.journal.records import Action
from ui.shell.players_page import PlayerListPage
from ui.theme import GAP
from ui.widgets.fields import Picker
from ui.widgets.layout import row
from ui.widgets.text import Label

_FIRST_CODE = "G1"
_GAME, _LEAGUE, _NOTHING = "game", "league", "nothing"


class ClubPage(PlayerListPage):
    """`start` gives the actions that begin the game of that code in the app."""

    def __init__(self, form: Format, start: Callable[[str], Sequence[Action]] = lambda code: ()) -> None:
        super().__init__()
        self._most, self._start = form.most_players, start
        ways = [
            (_GAME, "One game between these players, now"),
            (_LEAGUE, "A league in which everyone meets everyone"),
            (_NOTHING, "No games yet: arrange them as you go"),
        ]
        self.way = Picker("Begin with", ways, _GAME)
        self.below.addLayout(row(Label("Begin with", tone="muted"), (self.way, 1), spacing=2 * GAP))
        self.way.changed.connect(self.changed)
        self.text.textChanged.connect(self._outgrow_one_game)

    def missing(self) -> str:
        way, players = self.way.value(), len(self.entrants)
        if not way:
            return "Choose how to begin."
        if way != _NOTHING and players < 2:
            return super().missing() or "Type at least two players."
        if way == _GAME and players > self._most:
            return f"One game takes at most {self._most} players. Begin with a league."
        return super().missing()

    def _outgrow_one_game(self) -> None:
        if self.way.value() == _GAME and len(self.entrants) > self._most:
            self.way.set_value(_LEAGUE)

    def first_actions(self) -> list[Action]:
        names = tuple(entrant.name for entrant in self.entrants)
        actions: list[Action] = [do.Join(name) for name in names]
        if self.way.value() == _GAME:
            return [*actions, do.Arrange(names, _FIRST_CODE), *self._start(_FIRST_CODE)]
        return [*actions, do.Schedule()] if self.way.value() == _LEAGUE else actions

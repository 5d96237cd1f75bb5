"""After the battle: its temporaries, rewards and rolls in one place, beside a running summary."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import number, signed
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.games.silent_death.views.aftermath import Takings, aftermath
from campaign_manager.games.silent_death.views.battles import battle_row
from campaign_manager.games.silent_death.views.to_do import Task, to_do
from ui.shell.session import Session
from ui.silent_death.forms.battle_dialog import BattleDialog
from ui.silent_death.forms.before import BeforeTheBattle
from ui.silent_death.tasks import Chore, ChoreRow, chore_for
from ui.theme import GAP
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import Card, ScrollColumn, add, column, panel, row
from ui.widgets.text import ElidedLabel, Label, muted

_ORDER = ("used", "reward", "draw", "share")


class AfterTheBattle(BattleDialog):
    def __init__(self, session: Session[League], named: str) -> None:
        played = [battle for battle in session.state.battles.values() if battle.outcome]
        super().__init__(session, "After the battle", sorted(played, key=lambda b: b.moved_at)[::-1], named)
        self._tasks: list[Task] = []
        self.chores = KeyedList[Chore](lambda chore: chore.key, lambda chore: ChoreRow(session, chore, {}))
        self.takings = KeyedList[Takings](lambda takings: takings.player_id, self._takings)
        self.result_line = Label("", "strong", wrap=True)
        self._list, self._settled = ScrollColumn(self.chores), EmptyState("check", "All settled")
        waits = Label("Whatever is left undone waits on Game night.", "caption", "muted", wrap=True)
        left = Card("To settle", (self._list, 1), (self._settled, 1), waits)
        right = Card("Summary", self.result_line, (ScrollColumn(self.takings), 1))
        add(self.body, (row((left, 6), (right, 5), spacing=2 * GAP), 1))
        terrain = Button("Terrain…", self._lay_terrain, tip="Enter the sheet's terrain and entry sides")
        self.footer.insertWidget(2, terrain)
        self.refresh()

    def show_battle(self, league: League, battle: Battle) -> None:
        players = sorted(battle.players, key=lambda player: not battle.won_by(player))
        tasks = [
            task
            for task in to_do(league)
            if task.kind in _ORDER
            and task.player_id in players
            and (task.battle == battle.code or task.kind == "share")
        ]
        tasks.sort(key=lambda task: (players.index(task.player_id), _ORDER.index(task.kind)))
        in_hand = self._player_in_hand(tasks)
        chores = [chore_for(self.session, task) for task in tasks]
        self.chores.set_rows(replace(c, offers=tuple(o for o in c.offers if not o.opens)) for c in chores)
        self._list.setVisible(bool(tasks))
        self._settled.setVisible(not tasks)
        self.result_line.setText(league.in_brief(battle, battle_row(league, battle).result))
        self.takings.set_rows(aftermath(league, battle, self.session.campaign.journal.timeline))
        if self.code.hasFocus():
            return
        if chores:
            self.chores.focus_row(next((c for c in chores if c.task.player_id == in_hand), chores[0]).key)
        else:
            self.confirm_button.setFocus()

    def _lay_terrain(self) -> None:
        if battle := self.battle():
            BeforeTheBattle(self.session, battle.id).ask()

    def _player_in_hand(self, tasks: list[Task]) -> str:
        """Whose tasks just changed. The keyboard stays with them, past anything that was left undone."""
        changed, self._tasks = [task for task in self._tasks if task not in tasks], tasks
        return changed[0].player_id if changed else ""

    def _takings(self, takings: Takings) -> QWidget:
        badge = Badge(takings.player, self.session.state.players[takings.player_id].seat)
        net = Label(f"{signed(takings.net)} CP, now at {number(takings.balance)}", "strong")
        lines = muted("\n".join(takings.lines) or "Nothing gained or paid.", wrap=True)
        top = row(badge, (ElidedLabel(takings.player, "strong"), 1), net)
        return panel(column(top, lines, spacing=GAP // 2, margins=(0, GAP, GAP, GAP)))

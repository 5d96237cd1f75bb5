"""The companion: one game as it stands, and the one thing to do next."""

from collections.abc import Callable
from functools import partial

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.control import controls
from campaign_manager.games.billion_suns.state import SECTORS, Battle, Season
from campaign_manager.games.billion_suns.turns import PHASES, incoming, phase_of
from campaign_manager.games.billion_suns.views.table import what_now
from campaign_manager.games.common.names import short_name
from campaign_manager.games.common.words import counted
from ui.billion_suns import steps
from ui.billion_suns.attack_panel import AttackPanel, SavePanel
from ui.billion_suns.commands import NEW_GAME, referees_edits
from ui.billion_suns.game_picker import GamePicker
from ui.billion_suns.panel import Panel
from ui.billion_suns.pictures import DiceTray
from ui.billion_suns.scoreboard import Scoreboard
from ui.billion_suns.sectors import SectorCard
from ui.shell.just_now import JustNow
from ui.shell.plug import Command, Screen
from ui.shell.popup import pop_up
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.layout import Card, ScrollColumn, add, column, panel, row
from ui.widgets.phases import PhaseStrip
from ui.widgets.text import heading

_PANELS: dict[str, Callable[[Session[Season]], Panel]] = {
    "initiative": steps.RollOffPanel,
    "jump": steps.JumpPanel,
    "activation": steps.MovePanel,
    "attack": AttackPanel,
    "saves": SavePanel,
    "end": steps.EndPanel,
    "finished": steps.OverPanel,
    "abandoned": steps.OverPanel,
}


class Companion(Screen[Season]):
    shows_outcomes = True

    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session, "Companion")
        self._panels: dict[str, Panel] = {}
        self.panel: Panel | None = None
        self.game = GamePicker(self._show)
        self.referee_button = Button("Referee", self._open_referee, icon="edit")
        self.print_button = Button("Print sheet", self._print, icon="print")
        add(self.toolbar, self.game, self.referee_button, self.print_button)
        add(self.toolbar, Button("New game…", partial(session.ask, NEW_GAME), icon="plus"))
        self.scoreboard, self.phases, self.now = Scoreboard(self._open_ledger), PhaseStrip(PHASES), heading()
        self.sectors = [SectorCard(sector, self._pick, self._mark) for sector in SECTORS]
        self._steps, self.just_now, self.tray = ScrollColumn(), JustNow(session), DiceTray()
        self.just_now.body.addWidget(self.tray)
        step = Card("", self.phases, self.now, (self._steps, 1), padding=12)
        side = panel(column((step, 1), self.just_now))
        side.setFixedWidth(47 * GAP)
        self._table = panel(column(self.scoreboard, (row(*((card, 1) for card in self.sectors), side), 1)))
        self._fixtures_button = Button(
            "Choose a fixture", partial(session.go_to, "fixtures"), icon="calendar"
        )
        self._start_button = start = Button("New game…", partial(session.ask, NEW_GAME), "primary", "plus")
        words = "You move the miniatures. The companion keeps the turn order, the dice and the credits."
        self._empty = Card("", EmptyState("battle", "No game yet", words, start, self._fixtures_button))
        add(self.body, (self._table, 1), (self._empty, 1))

    @property
    def battle(self) -> Battle | None:
        return self.session.state.battles.get(self.game.value())

    def refresh(self) -> None:
        self.game.offer_games(self.session.state)
        self._show()

    def show_subject(self, subject: str) -> None:
        self.game.set_value(subject)
        self.setFocus()

    def _show(self) -> None:
        season, battle = self.session.state, self.battle
        if battle is None and season.battles:
            return  # a name is being typed into the picker
        self._empty.setVisible(battle is None)
        self._fixtures_button.setVisible(bool(season.club.unplayed()))
        for part in (self._table, self.referee_button, self.print_button):
            part.setVisible(battle is not None)
        self.game.setVisible(len(season.battles) > 1)
        if battle is None:
            self.title.setText("Companion")
            self.subtitle.setText(f"{counted(len(season.club.unplayed()), 'game')} to play")
            self.setFocusProxy(self._start_button)
            return
        self.title.setText(
            f"Round {battle.round} of {max(battle.round, season.settings.rounds)}"
            if battle.live
            else "Game over"
        )
        names = [season.club.name_of(player) for player in battle.players]
        self.subtitle.setText(f"{battle.code} · {' v '.join(map(short_name, names))}")
        self.referee_button.disable_because(
            "" if battle.live else "The game is over. Correct its result in Fixtures."
        )
        self.scoreboard.show_battle(season, battle)
        self.phases.mark(phase_of(battle))
        self.phases.setVisible(battle.live)
        self.now.setText(what_now(season, battle))
        self.now.naming(names)
        held = controls(battle, season.settings)
        for card in self.sectors:
            card.show_battle(season, battle, held)
        self._show_step(battle)
        self.just_now.refresh(names)
        journal = self.session.campaign.journal
        last = journal.timeline[-1].action
        just_fired = (
            isinstance(last, do.Attack | do.Save)
            and last.game == battle.id
            and journal.steps[-1].kind != "undo"
        )
        self.tray.show_shot(battle.last_shot if just_fired else None)

    def _show_step(self, battle: Battle) -> None:
        key = "saves" if incoming(battle) else "attack" if battle.activation else phase_of(battle)
        if key not in self._panels:
            self._panels[key] = _PANELS[key](self.session)
            self._steps.body.addWidget(self._panels[key])
        old, new, focused = self.panel, self._panels[key], self.window().focusWidget()
        had_keyboard = focused is self or (
            old is not None and focused is not None and old.isAncestorOf(focused)
        )
        if old and old is not new:
            old.hide()
        self.panel = new
        new.show_battle(battle)
        new.show()
        self.setFocusProxy(new)
        if had_keyboard:
            new.setFocus()

    def _pick(self, ship_id: str) -> None:
        if self.panel:
            self.panel.pick(ship_id)

    def _mark(self, ship_id: str, beacon: int, within: bool) -> None:
        if not self.session.record(do.Mark(ship_id, beacon, within, self.game.value())):
            self._show()

    def _open_ledger(self, seat: int) -> None:
        if battle := self.battle:
            self.session.go_to("ledger", f"{battle.id} {battle.players[seat]}")

    def _print(self) -> None:
        if battle := self.battle:
            self.session.print_document("battle-sheets", only=battle.fixture)

    def _open_referee(self) -> None:
        edits = referees_edits(self.game.value() or self.session.state.live_battles()[-1].id)
        commands = [Command(title, partial(self.session.ask, draft)) for title, draft in edits.items()]
        pop_up(self.referee_button, self.referee_button.rect().bottomLeft(), commands)

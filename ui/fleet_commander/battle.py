"""The battle: both fleets, the board, and the orders."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent

from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.rules.play import names
from campaign_manager.games.fleet_commander.rules.weapons import out_of_reach
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views import board
from campaign_manager.journal.decision import Decision
from ui import theme
from ui.fleet_commander import art
from ui.fleet_commander.board_view import KEYS, BoardView
from ui.fleet_commander.commands import show_battle, shown_battle
from ui.fleet_commander.console import Console
from ui.fleet_commander.offers import AIMING, Offers
from ui.fleet_commander.pieces import in_order
from ui.fleet_commander.readout import Readout
from ui.fleet_commander.selection import Selection
from ui.fleet_commander.side_panel import SidePanel, about_ship
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.fields import Picker
from ui.widgets.layout import Card, add, column, panel, row

_NARROW = 120 * GAP  # below this, the fleets and the orders take turns beside the board


def _is_hazard(battle: Battle, side: int, square: str) -> bool:
    mined = any(token.square == square for token in battle.tokens_of("mine", 1 - side))
    return mined or battle.is_a("black-hole", square)


class BattleScreen(Screen[Season]):
    shows_outcomes = True

    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session, "Battle")
        self.selection: Selection | None = None
        self.battles = Picker("Battle on the board")
        self.battles.setFixedWidth(22 * GAP)
        self.battles.changed.connect(self._switch)
        self._in_play = [
            Button(
                "Referee…",
                partial(self._ask, do.Referee("", "")),
                icon="edit",
                tip="Set a ship's hull or square",
            ),
            Button(
                "End…", partial(self._ask, do.Concede(None)), tip="Concede, agree a draw, or clear the board"
            ),
        ]
        self.fleets_button = Button("Fleets", self._fit, tip="Show the fleets in place of the orders")
        self.fleets_button.setCheckable(True)
        self.toolbar.addWidget(self.fleets_button)
        self._sheet = Button("", self._print, icon="print", tip="Print this battle's sheet")
        add(
            self.toolbar,
            self.battles,
            *self._in_play,
            self._sheet,
            Button("New battle…", self._new, icon="plus"),
        )
        self.board, self.console, self.readout = BoardView(), Console(session), Readout(session)
        self.sides = [
            SidePanel(self._pick, partial(self._pick_stored, s), partial(self._peek, s)) for s in (0, 1)
        ]
        self._fleets = fleets = panel(column((self.sides[1], 1), (self.sides[0], 1)))
        fleets.setFixedWidth(30 * GAP)
        self.console.setFixedWidth(33 * GAP)
        self._table = panel(row(fleets, (column((self.board, 1), self.readout), 1), self.console))
        first = Button("New battle…", self._new, "primary", "plus")
        self._empty = Card(
            "", EmptyState("board", "No battle is on the board", "Choose two fleets and a scenario.", first)
        )
        add(self.body, (self._table, 1), (self._empty, 1))
        self.setFocusProxy(self.board)
        self.board.pointed.connect(self._describe)
        self.board.clicked.connect(self._click)
        self.board.double_clicked.connect(self._gather)
        self.board.stepped.connect(self._step_through)
        self.board.cancelled.connect(self._let_go)
        self.console.rolled.picked.connect(self._pick_rolled)

    def refresh(self) -> None:
        season, battle = self.session.state, shown_battle(self.session)
        self.selection = Selection(battle) if battle else None
        self._table.setVisible(bool(battle))
        self._empty.setVisible(not battle)
        self._sheet.setVisible(bool(battle))
        self.battles.setVisible(len(season.battles) > 1)
        self._fit()
        if not battle:
            self.title.setText("Battle")
            self.subtitle.setText("Play a league game or a friendly on the board.")
            return
        show_battle(self.session, battle.id)
        self._in_play[0].disable_because("" if battle.turn.number else "The battle has not begun.")
        self.battles.blockSignals(True)
        self.battles.set_choices((b.id, f"{b.code}  {b.billing}") for b in season.battles.values())
        self.battles.set_value(battle.id)
        self.battles.blockSignals(False)
        self.title.setText(battle.title)
        self.title.naming(side.name for side in battle.sides)
        aim = "" if battle.ending else f" · {SCENARIOS[battle.scenario].victory}"
        self.subtitle.setText(f"{battle.code} · {board.status(battle)}{aim}")
        self._show()

    def show_subject(self, subject: str) -> None:
        show_battle(self.session, subject)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._let_go()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        narrow, swapped = self.width() < _NARROW, self.fleets_button.isChecked()
        self.fleets_button.setVisible(narrow and self.selection is not None)
        self._fleets.setVisible(not narrow or swapped)
        self.console.setVisible(not narrow or not swapped)
        # Notices keep off the line under the board, which says what a click would do.
        self.notice_ground = self.board if narrow and not swapped else self._fleets
        for button in self._in_play:  # the Club menu has them too
            button.setVisible(not narrow and self.selection is not None and not self.selection.battle.ending)

    def _show(self) -> None:
        if not (selection := self.selection):
            return
        seats = art.seats(self.session.state.club, selection.battle)
        colours = theme.player_colour(seats[0]), theme.player_colour(seats[1])
        self.board.show_battle(selection.battle, colours, selection.ids, self._marks(selection))
        for side, shown in enumerate(self.sides):
            shown.show_side(selection.battle, side, seats[side], selection.ids, selection.stored[side])
        self.console.show_hand(selection, Offers(self.session, selection, self._aim))
        self._rest(selection)

    def _aim(self) -> None:
        self._show()
        self.board.setFocus()

    def _marks(self, selection: Selection) -> dict[str, QColor]:
        marks = {}
        if gunner := selection.gunner:
            marks = {
                s: art.GO
                for s in selection.battle.grid.squares
                if not out_of_reach(selection.battle, gunner, s)
            }
        for square in selection.battle.grid.squares if selection.tool or selection.units else ():
            if (order := selection.order_at(square)) and (decision := self.session.preview(order)).allowed:
                fatal = not selection.tool and _is_hazard(selection.battle, selection.units[0].side, square)
                if not decision.warnings:
                    marks[square] = art.DANGER if fatal or isinstance(order, do.Attack) else art.GO
        return marks | dict.fromkeys(selection.squares, art.GOLD)

    def _rest(self, selection: Selection) -> None:
        """What the readout says while nothing is pointed at."""
        if selection.tool:
            self.readout.say(selection.tool.title, f"{selection.tool.hint} Esc cancels.", "accent")
        elif selection.gunner:
            aimed = (
                f"Aimed at {listed(selection.squares)}"
                if selection.squares
                else "Click its squares, then Fire"
            )
            self.readout.say(aimed, f"{AIMING} Esc cancels.", "accent")
        elif selection.units:
            self.readout.say(
                f"Picked: {names(selection.units)}",
                f"Click a square, or more ships. A double click takes them all. {KEYS}",
            )
        else:
            self.readout.say_latest()

    def _describe(self, square: str, unit_id: str) -> None:
        if not (selection := self.selection) or self.readout.waiting or selection.gunner:
            return
        battle, unit = selection.battle, selection.battle.units.get(unit_id)
        lines = board.about_square(battle, square, self.session.state.settings) if square else []
        if square and (order := selection.order_at(square, unit_id)):
            self._foretell(self.session.preview(order))
        elif unit:
            about = "A ship or a decoy." if unit.signal else f"{about_ship(unit)}.".replace("..", ".")
            self.readout.say(
                f"{battle.sides[unit.side].name}'s {unit.label}, {square}", " ".join([about, *lines])
            )
        elif square and (lines or battle.at(square)):
            self.readout.say(f"{square}: {names(in_order(battle, square))}".rstrip(": "), " ".join(lines))
        else:
            self._rest(selection)

    def _foretell(self, decision: Decision) -> None:
        if decision.allowed:
            self.readout.say(decision.summary, " ".join([*decision.warnings, *decision.details]), "accent")
        else:
            self.readout.say("Not allowed", decision.why_not, "bad")

    def _click(self, square: str, unit_id: str) -> None:
        if not (selection := self.selection):
            return
        if selection.gunner:
            if why_not := out_of_reach(selection.battle, selection.gunner, square):
                self.readout.say("Refused", why_not, "bad")
            else:
                selection.aim_at(square)
                self._show()
            return
        if not (order := selection.order_at(square, unit_id)):
            if unit_id:
                self._pick(unit_id)
            else:
                self._step_through(square)
            return
        decision = self.session.preview(order)
        if isinstance(order, do.Attack) and decision.possible:
            self.session.ask(order)
        elif not decision.allowed:
            self.readout.refuse(decision, order)
        elif selection.tool and len(selection.squares) + 1 < selection.tool.squares:
            selection.squares += (square,)
            self._show()
        else:
            self.session.record(order)

    def _gather(self, square: str, unit_id: str) -> None:
        if self.selection and self.selection.gather(square):
            self._show()
        else:
            self._click(square, unit_id)

    def _pick(self, unit_id: str) -> None:
        if selection := self.selection:
            unit = selection.battle.units[unit_id]
            if (
                selection.units
                and unit.square
                and isinstance(selection.order_at(unit.square, unit_id), do.Attack)
            ):
                self._click(unit.square, unit_id)
            else:
                selection.pick(unit)
                self._show()

    def _step_through(self, square: str) -> None:
        if self.selection:
            self.selection.step_through(square)
            self._show()

    def _pick_rolled(self, number: int) -> None:
        if self.selection:
            self.selection.rolled ^= {number}
            self._show()

    def _pick_stored(self, side: int, slot: int) -> None:
        if self.selection:
            self.selection.stored[1 - side].clear()
            self.selection.stored[side].symmetric_difference_update({slot})
            self._show()

    def _let_go(self) -> None:
        if self.selection:
            self.selection = Selection(self.selection.battle)
            self._show()

    def _peek(self, side: int, held: bool) -> None:
        self.board.peek = side if held else None
        self._show()
        if held and self.selection:
            battle = self.selection.battle
            self.readout.say(
                f"For {battle.sides[side].name} only", " · ".join(board.secrets(battle, side)), "warning"
            )

    def _switch(self) -> None:
        if self.selection and self.battles.value() not in ("", self.selection.battle.id):
            self.show_subject(self.battles.value())

    def _ask(self, draft: do.Referee | do.Concede) -> None:
        if self.selection:
            self.session.ask(replace(draft, battle=self.selection.battle.id))

    def _new(self) -> None:
        self.session.ask(do.SetUp("", {}))

    def _print(self) -> None:
        if self.selection:
            self.session.print_document("battle-sheets", only=self.selection.battle.code)

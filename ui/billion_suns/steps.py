"""The panels for the roll-off, the Jump Phase, a move, the End Phase and a game that is over."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.classes import inches
from campaign_manager.games.billion_suns.control import controls, left_to_earn
from campaign_manager.games.billion_suns.state import SECTORS, Battle, Season
from campaign_manager.games.billion_suns.turns import whose_turn
from campaign_manager.games.common.names import short_name
from campaign_manager.games.common.words import counted, listed, number
from campaign_manager.journal.records import Action
from ui.billion_suns.commands import NEW_GAME
from ui.billion_suns.panel import OTHER_KEY, DistanceField, Panel, is_enter
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker
from ui.widgets.layout import add, clear, row
from ui.widgets.text import ElidedLabel, muted, native_keys, set_tooltip, wrapped

_MOST_IN_A_COLUMN = 3

_QUIET_KEY = "Ctrl+Return"


class RollOffPanel(Panel):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session)
        self.dice: dict[str, NumberField] = {}
        self._lines = QGridLayout()
        self._lines.setSpacing(GAP // 2)
        self.main_button = Button("", lambda: self.record(self._action()), "primary", "dice")
        hint = muted("Type each player's d6, or leave them all empty for the app to roll.", wrap=True)
        add(self.body, hint, self._lines, self.outlook, self.main_button)
        self.setFocusProxy(self.main_button)

    def moment(self, battle: Battle) -> object:
        return battle.contenders

    def fill(self, battle: Battle, *, fresh: bool) -> None:
        if fresh:
            clear(self._lines)
            name = self.session.state.club.name_of
            self.dice = {
                player: NumberField(f"{name(player)}'s die", digits=2) for player in battle.contenders
            }
            across = 1 if len(self.dice) <= _MOST_IN_A_COLUMN else 2
            for place, (player, field) in enumerate(self.dice.items()):
                self._lines.addLayout(row(field, (ElidedLabel(name(player)), 1)), *divmod(place, across))
                field.changed.connect(self.edited)
                field.show()
            for side in range(2):
                self._lines.setColumnStretch(side, side < across)
            self.setFocusProxy(next(iter(self.dice.values())))

    def preview(self) -> None:
        action = self._action()
        self.main_button.set_text("Roll for us" if action and action.dice is None else "Record the roll-off")
        self.judge(self.main_button, action, "Type every player's die.")

    def _action(self) -> do.RollOff | None:
        faces = {player: face for player, field in self.dice.items() if (face := field.value()) is not None}
        return do.RollOff(faces or None, self.battle_id) if len(faces) in (0, len(self.dice)) else None


class JumpPanel(Panel):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session)
        self.kind, self.distance = Picker("Ship class"), DistanceField("Inches from the nearest beacon")
        self.figures, self._rule, self._purse = muted(wrap=True), muted(), muted(wrap=True)
        self._sectors = QButtonGroup(self)
        for sector in SECTORS:
            button = Button(f"Sector {sector}")
            button.setCheckable(True)
            button.setChecked(sector == SECTORS[0])
            self._sectors.addButton(button, sector)
        self.main_button = Button("Buy", lambda: self.record(self._action()), "primary")
        self.other_button = Button(
            "Pass", lambda: self.record(do.Pass(whose_turn(self.battle), self.battle_id)), tip=OTHER_KEY
        )
        where = row(*((button, 1) for button in self._sectors.buttons()))
        add(self.body, self.kind, self.figures, where, row((self._rule, 1), self.distance), self.outlook)
        add(self.body, row((self.main_button, 2), (self.other_button, 1)), self.allow_button, self._purse)
        for signal in (self.kind.changed, self.distance.changed, self._sectors.idClicked):
            signal.connect(self.edited)
        self.setFocusProxy(self.kind)

    def moment(self, battle: Battle) -> object:
        return battle.turn, len(battle.ships)

    def fill(self, battle: Battle, *, fresh: bool) -> None:
        season = self.session.state
        self.kind.offer(
            [(kind.name, f"{kind.name} · {counted(kind.cost, 'credit')}") for kind in season.classes],
        )
        self._rule.setText(f"Over {inches(season.settings.jump_distance)} from every beacon")
        self._purse.setText(f"At most {left_to_earn(battle, season.settings)} credits are left to earn.")
        if fresh:
            self.distance.setText("")

    def preview(self) -> None:
        kind = next((each for each in self.session.state.classes if each.name == self.kind.value()), None)
        arms = (
            [f"{each.mount.capitalize()}: {each.name}, {each.figures}" for each in kind.weapons.values()]
            if kind
            else []
        )
        self.figures.setText(
            "\n".join([kind.figures, *arms]) if kind else "Choose a class, or add one in Tables."
        )
        set_tooltip(self.figures, kind.source if kind else "")
        credits = self.battle.credits[whose_turn(self.battle)]
        self.main_button.set_text(
            f"Buy: {number(credits)} → {number(credits - kind.cost)} credits" if kind else "Buy"
        )
        self.judge(self.main_button, self._action(), "Choose a ship class.")

    def _action(self) -> Action | None:
        order = self.kind.value(), self._sectors.checkedId(), self.distance.inches()
        return do.Buy(whose_turn(self.battle), *order, self.battle_id) if self.kind.value() else None


class MovePanel(Panel):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session)
        self.ship = Picker("Ship")
        self.distance = DistanceField("Inches moved")
        self._thrust = muted(wrap=True)
        self.main_button = Button(
            "Move", lambda: self.record(self._action(move=True)), "primary", "arrow-right"
        )
        self.stay_button = Button("Stay put", lambda: self.record(self._action(move=False)), tip=OTHER_KEY)
        self.other_button = self.stay_button
        self.quiet_button = Button(f"Move, and nobody fires ({native_keys(_QUIET_KEY)})", self._move_quietly)
        add(self.body, self.ship, self._thrust, row((muted("Inches moved"), 1), self.distance), self.outlook)
        add(
            self.body, row((self.main_button, 1), (self.stay_button, 1)), self.quiet_button, self.allow_button
        )
        self.ship.changed.connect(self.edited)
        self.distance.changed.connect(self.edited)
        self.setFocusProxy(self.ship)

    def moment(self, battle: Battle) -> object:
        return battle.turn, sum(ship.activated for ship in battle.ships.values())

    def fill(self, battle: Battle, *, fresh: bool) -> None:
        turn = whose_turn(battle)
        ready = [ship for ship in battle.afloat() if ship.owner == turn and not ship.activated]
        self.ship.offer([(ship.id, f"{ship.label}, in sector {ship.sector}") for ship in ready])
        if fresh:
            self.ship.set_value(ready[0].id)
            self.distance.setText("")

    def pick(self, ship_id: str) -> None:
        if why_not := self.session.preview(do.Activate(ship_id, game=self.battle_id)).why_not:
            self.outlook.show_text(why_not, "bad")
        else:
            self.ship.set_value(ship_id)
            self.preview()

    def preview(self) -> None:
        ship = self.battle.ships.get(self.ship.value())
        self._thrust.setText(
            f"Turn it freely, then go straight ahead up to {inches(ship.kind.thrust)}." if ship else ""
        )
        self.judge(self.main_button, self._action(move=True), "Choose a ship.")
        self.stay_button.disable_because("" if ship else "Choose a ship.")
        self.quiet_button.disable_because(self.main_button.why_not)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.quiet_button.click()
        else:
            super().keyPressEvent(event)

    def _move_quietly(self) -> None:
        """The whole activation, as one step."""
        campaign, action = self.session.campaign, self._action(move=True)

        def activate() -> None:
            if action:
                campaign.take(action)
            if self.battle.activation:
                campaign.take(do.EndActivation(self.battle_id))

        self._moment = None
        self.session.play(activate)

    def _action(self, *, move: bool) -> Action | None:
        distance = self.distance.inches() if move else None
        return do.Activate(self.ship.value(), move, distance, self.battle_id) if self.ship.value() else None


class EndPanel(Panel):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session)
        self._hint, self.earnings = muted(wrap=True), wrapped()
        self.main_button = Button("", lambda: self.record(do.Score(self.battle_id)), "primary", "check")
        # The button is not given the focus, or one Enter too many would score the round.
        add(self.body, self._hint, self.earnings, self.outlook, self.main_button)
        self._unmarked = ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self._unmarked:
            self.outlook.show_text(f"{self._unmarked} If that is right, press the button below.", "warning")
        else:
            super().keyPressEvent(event)

    def fill(self, battle: Battle, *, fresh: bool) -> None:
        season, lines = self.session.state, []
        held, reach = controls(battle, season.settings), inches(season.settings.control_range)
        self._hint.setText(
            f"Measure from each beacon, and press its number beside every ship within {reach}."
        )
        for player in battle.players:
            own = [control for control in held if player in control.holders]
            places = f": {', '.join(control.place.lower() for control in own)}" if own else ""
            name = short_name(season.club.name_of(player))
            lines.append(f"{name} earns {sum(each.credits for each in own)}{places}")
        self.earnings.setText("\n".join(lines))
        moved = [ship.tag for ship in battle.afloat() if ship.has_moved and not ship.beacons]
        self._unmarked = f"Moved, and marked at no beacon: {listed(moved)}." if moved else ""
        self.outlook.show_text(self._unmarked, "accent")
        last = battle.round >= season.settings.rounds
        self.main_button.set_text(f"Score round {battle.round}{' and end the game' if last else ''}")


class OverPanel(Panel):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session)
        self.words = wrapped()
        self.main_button = Button(
            "See the standings", partial(session.go_to, "standings"), "primary", "standings"
        )
        add(self.body, self.words, self.main_button, Button("Another game…", partial(session.ask, NEW_GAME)))
        self.setFocusProxy(self.main_button)

    def fill(self, battle: Battle, *, fresh: bool) -> None:
        club, credits = self.session.state.club, battle.credits
        lines = [
            f"{short_name(club.name_of(player))}: {number(credits[player] + battle.spent(player))} earned, "
            f"{battle.spent(player)} spent, {number(credits[player])} in all"
            for player in sorted(battle.players, key=lambda player: -credits[player])
        ]
        outcome = club.outcomes.get(battle.fixture)
        if battle.winners and not (outcome and outcome.played and outcome.scores == credits):
            lines.append("The league's result has since been changed or set aside. See Fixtures.")
        self.words.setText("\n".join(lines))

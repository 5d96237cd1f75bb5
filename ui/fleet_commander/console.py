"""Beside the board: whose turn it is, what to do next, the dice, and the orders on offer."""

from functools import partial

from PySide6.QtCore import Qt

from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.energy import FACES
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views import board, prompts
from ui.fleet_commander.dice import DiceRow, DieButton, Roller
from ui.fleet_commander.offers import Offer, Offers
from ui.fleet_commander.selection import Selection
from ui.shell.session import Session
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, Card, ScrollColumn, column, panel, row
from ui.widgets.text import ElidedLabel, banner, heading, muted, pill, set_tooltip

_WIDEST_WORDS = 204
_STEPS = {"drift": "Drift", "bomb": "Bomb", "holes": "Holes", "dock": "Docking", "play": "Orders"}


class OfferButton(Button):
    def __init__(self, *, primary: bool = False) -> None:
        self._offer: Offer | None = None
        super().__init__("", lambda: self._offer and self._offer.run(), "primary" if primary else "normal")
        self.setCheckable(not primary)
        self.setMinimumWidth(1)

    def show_offer(self, offer: Offer | None) -> None:
        self._offer = offer
        self.setVisible(offer is not None)
        if offer:
            self.set_text(offer.title)
            self.setText(
                self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, _WIDEST_WORDS)
            )
            self.setChecked(offer.held)
            self.disable_because(offer.why_not)
            set_tooltip(self, offer.why_not or offer.tip)


class Console(Card):
    def __init__(self, session: Session[Season]) -> None:
        self._session = session
        self._selection: Selection | None = None
        self._buttons: list[OfferButton] = []
        self.title, self.step = heading(), pill(tone="accent")
        self.prompt, self.skill, self.pool = muted(wrap=True), banner(), ElidedLabel("", "caption", "muted")
        self.roller, self.rolled = Roller(), DiceRow(38)
        self.roller.changed.connect(self._show_roll)
        self.roll_button = Button("Roll for me", self._roll, "primary", "dice")
        faces = [DieButton(44, partial(self._throw, face)) for face in FACES]
        for button, face in zip(faces, FACES, strict=True):
            button.show_die(f"grey {face}", f"It shows {face}")
        self._one_die = panel(row(STRETCH, *faces, STRETCH, spacing=4))
        self._offers, self.closing = column(spacing=4), OfferButton(primary=True)
        dice = (self.pool, self.roller, self._one_die, self.roll_button, self.rolled)
        scrolled = ScrollColumn(self.prompt, self.skill, *dice, self._offers)
        super().__init__("", row((self.title, 1), self.step), (scrolled, 1), self.closing, padding=12)

    def show_hand(self, selection: Selection, offers: Offers) -> None:
        battle, turn, fresh = selection.battle, selection.battle.turn, selection is not self._selection
        self._selection = selection
        live = bool(turn.number) and not battle.ending
        self.title.setText(board.headline(battle))
        self.step.show_text(_STEPS[turn.step] if live else "")
        self.prompt.setText(prompts.next_step(battle, self._session.state.settings, selection.first))
        self.skill.show_text("\n".join(prompts.skills(battle)))
        rolling = live and turn.step == "play" and (bool(turn.reroll) or not turn.rolled)
        throwing = live and turn.step in ("bomb", "holes")
        pool = listed(f"{count} {colour}" for colour, count in battle.pool(turn.side).items())
        self.pool.show_text(f"In the pool: {pool}" * (live and turn.step == "play"))
        if fresh and rolling:
            self.roller.reset(turn.reroll)
        self.roller.setVisible(rolling)
        self._one_die.setVisible(throwing)
        self.roll_button.setVisible(rolling or throwing)
        self._show_roll()
        self.rolled.setVisible(live and bool(battle.dice[turn.side].rolled))
        self.rolled.show_dice(battle.dice[turn.side].rolled, selection.rolled, "Rolled")
        self._show_offers(offers.listed())
        self.closing.show_offer(offers.closing())

    def _show_offers(self, offers: list[Offer]) -> None:
        while len(self._buttons) < len(offers):
            self._buttons.append(OfferButton())
            self._offers.addWidget(self._buttons[-1])
        for number, button in enumerate(self._buttons):
            button.show_offer(offers[number] if number < len(offers) else None)

    def _roll_order(self, selection: Selection) -> do.RollDice:
        return do.RollDice(self.roller.colours(), self.roller.faces() or None, battle=selection.battle.id)

    def _show_roll(self) -> None:
        typed, why_not = 0, ""
        if self._selection and not self.roller.isHidden():
            typed = len(self.roller.faces())
            partly = 0 < typed < len(self.roller.colours())
            why_not = (
                "Enter every face, or none."
                if partly
                else self._session.preview(self._roll_order(self._selection)).why_not
            )
        self.roll_button.set_text("Enter this roll" if typed else "Roll for me")
        self.roll_button.disable_because(why_not)

    def _roll(self) -> None:
        if self._selection and not self.roller.isHidden():
            self._session.record(self._roll_order(self._selection))
        else:
            self._throw(None)

    def _throw(self, face: str | None) -> None:
        if selection := self._selection:
            kind = do.Explode if selection.battle.turn.step == "bomb" else do.RollHole
            self._session.record(kind(face, selection.first, battle=selection.battle.id))

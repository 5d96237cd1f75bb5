"""The rows of Game night's to-do list, each with the buttons that settle it and what they cost."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.nights import slot_of, slot_words
from campaign_manager.games.silent_death.rules.challenges import cost_of_declining
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.to_do import Task, paid_roll, ways_to_settle
from campaign_manager.journal.records import Action, Record
from ui.shell.plug import Command
from ui.shell.popup import pop_up
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import DieField
from ui.widgets.layout import STRETCH, add, column, row
from ui.widgets.text import ElidedLabel, Label, pill

_PICKS_AS_BUTTONS = 3


class Offer(Record):
    """A button, and what it does."""

    words: str
    action: Action
    why_not: str = ""
    tucked: bool = False  # under "More"
    opens: str = ""  # which of the row's `dialogs` to open on its battle or player, in place of a form
    asks: bool = False  # it opens the form for `action`, and does not record it at once


form_offer = partial(Offer, asks=True)


class Chore(Record):
    """One to-do row's words and buttons. The row is built again only when these change."""

    task: Task
    note: str
    offers: tuple[Offer, ...]
    die: int  # the sides of a die to type or roll in the row, if there is one

    @property
    def key(self) -> tuple[str, ...]:
        task = self.task
        own = task.kind not in ("answer", "fight", "draw")
        return (task.subject_id, task.player_id, task.kind, task.resource) if own else (task.subject_id, "")


def chore_for(session: Session[League], task: Task) -> Chore:
    league, notes = session.state, [task.note]
    if task.kind in ("answer", "fight"):
        notes.insert(0, slot_words(league, slot_of(league, league.battles[task.subject_id])))
    if task.until:
        over = task.until <= session.campaign.clock()
        notes.append("Recruiting time is over" if over else f"Recruiting until {local_time(task.until)}")
    offers = tuple(
        offer
        if offer.asks or offer.opens
        else Offer(offer.words, offer.action, session.preview(offer.action).why_not, offer.tucked)
        for offer in _OFFERS[task.kind](league, task)
    )
    die = 100 if task.kind == "draw" and league.draws[task.subject_id].awaits_die else 0
    if task.kind == "weekly":
        die = _lone_die(league, task)
    if die or task.kind == "weekly":
        notes.append(f"Witness: {task.witness}")
    return Chore(task, " · ".join(filter(None, notes)), offers, die)


class ChoreRow(QWidget):
    def __init__(
        self,
        session: Session[League],
        chore: Chore,
        dialogs: Mapping[str, Callable[[Session[League], str], None]],
    ) -> None:
        super().__init__()
        self._dialogs = dialogs
        self._session, self.chore, task = session, chore, chore.task
        self.buttons: dict[str, Button] = {}
        controls = row()
        if chore.die:
            self.die = DieField(chore.die, partial(self._roll, None))
            self.die.entered.connect(self._roll)
            controls.addWidget(self.die)
        for offer in chore.offers:
            if not offer.tucked:
                self.buttons[offer.words] = Button(
                    offer.words, partial(self.take, offer), why_not=offer.why_not
                )
                controls.addWidget(self.buttons[offer.words])
        if any(offer.tucked for offer in chore.offers):
            self.more = Button("", self._show_more, "quiet", "more", "More")
            controls.addWidget(self.more)
        add(controls, STRETCH)
        code = (
            [pill(task.battle, "accent" if task.kind in ("answer", "fight") else "muted")]
            if task.battle
            else []
        )
        note = [Label(chore.note, "caption", "muted", wrap=True)] if chore.note else []
        self.words = ElidedLabel(task.text, "strong").naming(p.name for p in session.state.players.values())
        self.setLayout(
            column(
                row(*code, (self.words, 1)),
                *note,
                controls,
                spacing=6,
                margins=(0, GAP + 2, GAP, GAP + 2),
            )
        )

    def take(self, offer: Offer) -> None:
        if offer.opens:
            self._dialogs[offer.opens](self._session, self.chore.task.battle or self.chore.task.player_id)
        elif offer.asks:
            self._session.ask(offer.action)
        else:
            self._session.record(offer.action)

    def _roll(self, face: int | None) -> None:
        task = self.chore.task
        if task.kind == "weekly":
            dice = None if face is None else (face,)
            self._session.record(do.WeeklyRoll(task.player_id, task.resource, dice, task.witness))
        else:
            self._session.record(do.RollDraw(task.player_id, face, task.witness, draw=task.subject_id))

    def _show_more(self) -> None:
        tucked = [
            Command(o.words, partial(self.take, o), why_not=o.why_not) for o in self.chore.offers if o.tucked
        ]
        pop_up(self.more, self.more.rect().bottomLeft(), tucked)


def _answer(league: League, task: Task) -> list[Offer]:
    battle, (cost, _) = task.subject_id, cost_of_declining(league, league.players[task.player_id])
    return [
        Offer("Accept", do.Accept(battle)),
        Offer(f"Decline: {f'costs {cost} CP' if cost else 'free'}", do.Decline(battle)),
        Offer("Withdraw the challenge", do.Cancel(battle), tucked=True),
    ]


def _fight(league: League, task: Task) -> list[Offer]:
    battle = league.battles[task.subject_id]
    return [
        form_offer("Enter result…", do.Result(battle.id, None, {})),
        Offer("Set up…", do.RollTerrain(battle.id), opens="before"),
        Offer("Print sheet", do.Result(battle.id, None, {}), opens="sheet"),
        *([form_offer("Add ally…", do.Ally(battle.id, "", ""))] if battle.multiplayer else []),
        *(
            [form_offer("An ally pulls out…", do.Leave(battle.id, ""), tucked=True)]
            if len(battle.players) > 2
            else []
        ),
        form_offer("Book a table…", do.Book(battle.id), tucked=True),
        form_offer("No-show…", do.NoShow(battle.id, battle.defender), tucked=True),
        form_offer("Postpone…", do.Postpone(battle.id), tucked=True),
        form_offer("Cancel…", do.Cancel(battle.id), tucked=True),
    ]


def _draw(league: League, task: Task) -> list[Offer]:
    draw, player = league.draws[task.subject_id], task.player_id
    if len(draw.choices) > _PICKS_AS_BUTTONS or (draw.choices and draw.stage == "choose-or-roll"):
        offers = [form_offer("Choose…", do.Pick(player, draw.choices[0].name, draw.id))]
    else:
        offers = [Offer(choice.name, do.Pick(player, choice.name, draw.id)) for choice in draw.choices]
    offers += [Offer(*way) for way in paid_roll(league, draw)]
    if draw.awaits_die:
        offers.append(
            form_offer(
                "Roll with another witness, or a modifier…",
                do.RollDraw(player, None, task.witness, draw=draw.id),
                tucked=True,
            )
        )
    if draw.stage == "under" and not draw.choices:
        return [*offers, Offer("Take nothing", do.Forgo(player, draw.id))]
    return [*offers, Offer("Give it up", do.Forgo(player, draw.id), tucked=True)]


def _reward(league: League, task: Task) -> list[Offer]:
    battle, player = task.subject_id, task.player_id
    minor, nothing = do.Claim(battle, player, "minor"), Offer("Pass", do.PassReward(battle, player))
    whole = Offer("Settle the whole battle…", minor, tucked=True, opens="after")
    if league.battles[battle].won_by(player):
        return [
            Offer("Free minor", minor),
            form_offer("Major or boost…", do.Claim(battle, player, "major")),
            nothing,
            whole,
        ]
    return [Offer(f"Buy: {league.settings.loser_reward_price} CP", minor), nothing, whole]


def _lone_die(league: League, task: Task) -> int:
    """The sides of the weekly die, if there is only one."""
    found = re.fullmatch(r"1d(\d{1,4})([+-]\d+)?", league.holdings[task.subject_id].resource.weekly_cp)
    return int(found[1]) if found else 0


def _weekly(league: League, task: Task) -> list[Offer]:
    roll = do.WeeklyRoll(task.player_id, task.resource, witness=task.witness)
    if _lone_die(league, task):
        return [form_offer("Roll with another witness…", roll, tucked=True)]
    return [Offer("Roll for me", roll), form_offer("Type the dice…", roll)]


_OFFERS: dict[str, Callable[[League, Task], list[Offer]]] = {
    "answer": _answer,
    "fight": _fight,
    "draw": _draw,
    "reward": _reward,
    "used": lambda league, task: [Offer(*way) for way in ways_to_settle(league, task)],
    "weekly": _weekly,
    "share": lambda league, task: [
        form_offer("Name the partner…", do.Share(task.player_id, task.subject_id, ""))
    ],
    "choose": lambda league, task: [Offer("Choose…", do.Choose(task.player_id, ""), opens="starting")],
}

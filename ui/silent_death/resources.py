"""What each player holds, what it does, and all that can be done with it."""

from collections import Counter
from functools import partial

from campaign_manager.games.common.words import counted, number, unaccented
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules import benefits, why_not_now
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.resources import Held, held_by, invented_note
from campaign_manager.games.silent_death.views.to_do import to_do
from campaign_manager.journal.records import Record
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.commands import BATTLE_DIALOGS, show_odds
from ui.silent_death.forms.resources import tradeable
from ui.silent_death.tasks import Chore, ChoreRow, Offer, chore_for
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted, set_tooltip, title

_VERBS = "Play…", "Used…", "Share…", "Trade…"
_MOST_FOR_CHORES = 22 * GAP
_TIER_INK = {"minor": "muted", "major": "accent", "greater": "warning"}
_HELD = (
    Column[Held](
        "Resource", lambda each: each.resource, bold=True, colour=lambda e: "" if e.active else "muted"
    ),
    Column[Held]("Tier", lambda each: each.tier.capitalize(), colour=lambda each: _TIER_INK[each.tier]),
    Column[Held](
        "Kind",
        lambda each: ", ".join(filter(None, (each.duration.capitalize(), each.kind))),
        colour="muted",
        optional=True,
    ),
    Column[Held](
        "What it does",
        lambda each: each.pays or each.effect if each.active else "Outranked",
        stretch=True,
        colour=lambda each: ("good" if each.pays else "") if each.active else "muted",
    ),
)


class _Holder(Record):
    player: str
    seat: int
    held: int
    waiting: int
    player_id: str


class ResourcesScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Resources")
        add(
            self.toolbar,
            Button("Odds…", lambda: show_odds(session, self.table.chosen_id()), icon="chart"),
            Button("Print tables", lambda: session.print_document("tables"), icon="print"),
            Button("Print cards", lambda: session.print_document("resource-cards"), icon="print"),
        )
        self._offers: dict[str, Offer] = {}
        self.table = RecordTable[_Holder](
            "Players",
            [
                Column("Player", lambda each: each.player, stretch=True, badge=lambda e: (e.player, e.seat)),
                Column("Holds", lambda each: each.held, number=True),
                Column("Waiting", lambda each: each.waiting or "", number=True, colour=lambda _: "accent"),
            ],
            lambda each: each.player_id,
            empty="Add the players first. Each then chooses their starting resources here.",
        )
        self.table.row_selected.connect(self._show_player)
        self.name, self.facts = title(), muted()
        self.chores = KeyedList[Chore](
            lambda chore: chore.key, lambda chore: ChoreRow(session, chore, BATTLE_DIALOGS)
        )
        self._waiting = ScrollColumn(self.chores)
        self.held = RecordTable[Held](
            "Resources held", _HELD, lambda each: each.holding_id, empty="Holds nothing yet."
        )
        self.held.row_selected.connect(self._show_held)
        self.effect = muted(wrap=True)
        self.buttons = {words: Button(words, partial(self._take, words)) for words in _VERBS}
        self.upgrade_button = Button("Upgrade two…", self._upgrade)
        self._card = Card(
            "",
            column(self.name, self.facts, spacing=0),
            self._waiting,
            (self.held, 1),
            self.effect,
            row(*self.buttons.values(), STRETCH, self.upgrade_button),
        )
        self.notice_ground = Card("", self.table, padding=GAP)
        add(self.body, row((self.notice_ground, 1), (self._card, 2), spacing=2 * GAP))

    def refresh(self) -> None:
        league = self.session.state
        self._tasks = [task for task in to_do(league) if task.kind not in ("answer", "fight")]
        waiting = Counter(task.player_id for task in self._tasks)
        players = sorted(league.active_players(), key=lambda player: unaccented(player.name))
        self.subtitle.setText(
            f"{counted(len(league.holdings), 'resource')} held. {invented_note(league.pack)}"
        )
        self.table.set_rows([_Holder(p.name, p.seat, len(p.holdings), waiting[p.id], p.id) for p in players])
        self.table.select_any()
        self._show_player()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def _upgrade(self) -> None:
        self.session.ask(do.Upgrade(self.table.chosen_id(), "minor", ("", "")))

    def _show_player(self) -> None:
        league = self.session.state
        player = league.players.get(self.table.chosen_id())
        self._card.setVisible(player is not None)
        if player is None:
            return
        budget = benefits.budget(league, player)
        self.name.setText(player.name)
        self.facts.setText(f"{player.house} · {number(player.cp)} CP · fleet budget {budget.total}")
        set_tooltip(self.facts, budget.working)
        chores = [chore_for(self.session, task) for task in self._tasks if task.player_id == player.id]
        self.chores.set_rows(chores)
        self._waiting.setVisible(bool(chores))
        self._waiting.setFixedHeight(min(self.chores.sizeHint().height(), _MOST_FOR_CHORES))
        held = held_by(league, player)
        held.sort(key=lambda each: (unaccented(each.resource), not each.active))
        self.held.set_rows(held)
        self.held.select_any()
        self._show_held()
        own = Counter(each.resource.tier for each in player.holdings.values() if each.owner == player.id)
        lacking = (
            "An upgrade takes two minor or two major resources."
            if max(own["minor"], own["major"]) < 2
            else ""
        )
        self.upgrade_button.disable_because(why_not_now(league, do.Upgrade) or lacking)

    def _show_held(self) -> None:
        league, held = self.session.state, self.held.current()
        self._offers = {offer.words: offer for offer in _offers(league, held)} if held else {}
        self.effect.show_text(_in_full(held) if held else "")
        for words, button in self.buttons.items():
            offer = self._offers.get(words)
            button.disable_because(
                why_not_now(league, type(offer.action)) or offer.why_not if offer else "Nothing is held yet."
            )

    def _take(self, words: str) -> None:
        self.session.ask(self._offers[words].action)


def _in_full(held: Held) -> str:
    shared = f"Shared with {held.shared_with}." if held.shared_with else ""
    outranked = "" if held.active else "Outranked: only one of a name works."
    return " ".join(filter(None, (f"{held.resource}: {held.effect}", shared, outranked)))


def _offers(league: League, held: Held) -> list[Offer]:
    """One for each of the verbs, with the reason if it does not apply."""
    player, holding = league.players[held.player_id], league.holdings[held.holding_id]
    coming = next((battle.id for battle in player.battles if battle.status == "accepted"), "")
    fought = any(battle.outcome for battle in player.battles)
    outranked = (not held.active, "It is outranked by another of its name.")
    reasons = (
        _first_that_holds(
            outranked,
            (holding.resource not in benefits.playable(player), "It always works, without being played."),
            (not coming, f"{player.name} has no accepted battle to play it in."),
        ),
        _first_that_holds(
            outranked,
            (held.duration != "temporary", "A permanent resource is never used up."),
            (not fought, f"{player.name} has fought no battle yet."),
        ),
        _first_that_holds(
            (held.kind != "shared", "It is not a resource that is shared."),
            (bool(held.shared_with), f"It is shared with {held.shared_with} already."),
        ),
        _first_that_holds(
            (holding.owner != player.id, f"It is {held.shared_with}'s, who shares it."),
            (holding not in tradeable(player), "Only the lower of two with one name is traded."),
        ),
    )
    actions = (
        do.Declare(coming, player.id, holding.id),
        do.Used("", player.id, holding.id),
        do.Share(player.id, holding.id, ""),
        do.Trade(player.id, holding.id),
    )
    return [Offer(*parts) for parts in zip(_VERBS, actions, reasons, strict=True)]


def _first_that_holds(*reasons: tuple[bool, str]) -> str:
    return next((reason for holds, reason in reasons if holds), "")

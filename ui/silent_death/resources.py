"""What each player holds, what it does, and all that can be done with it."""

from collections import Counter
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import counted, number
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules import benefits, why_not_now
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.resources import Held, held_by, invented_note
from campaign_manager.games.silent_death.views.to_do import to_do
from campaign_manager.journal.records import Record
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.commands import ask, show_odds
from ui.silent_death.forms.resources import tradeable
from ui.silent_death.tasks import Chore, ChoreRow, Offer, chore_for
from ui.theme import GAP, Tone
from ui.widgets.buttons import Button
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, Label, muted, pill, set_tooltip, title

_TIER_TONES: dict[str, Tone] = {"minor": "muted", "major": "accent", "greater": "warning"}


class _Holder(Record):
    player: str
    seat: int
    held: int
    waiting: int
    player_id: str


class _Line(Record):
    held: Held
    offers: tuple[Offer, ...]


class ResourcesScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Resources")
        add(
            self.toolbar,
            Button("Odds…", lambda: show_odds(session, self._chosen_id()), icon="chart"),
            Button("Print the tables", lambda: session.print_document("tables"), icon="print"),
            Button("Print the cards", lambda: session.print_document("resource-cards"), icon="print"),
        )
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
        self.name, self.facts, self.nothing = title(), muted(), muted("Holds nothing yet.")
        self.chores = KeyedList[Chore](lambda chore: chore.key, lambda chore: ChoreRow(session, chore))
        self.lines = KeyedList[_Line](lambda line: line.held.holding_id, self._line)
        self._waiting = Card("", self.chores, padding=GAP + 4)
        self.upgrade_button = Button("Upgrade two…", self._upgrade)
        top = row((column(self.name, self.facts, spacing=0), 1), self.upgrade_button)
        self._card = Card("", top, (ScrollColumn(self._waiting, self.lines, self.nothing), 1))
        add(self.body, row((Card("", self.table, padding=GAP), 1), (self._card, 2), spacing=2 * GAP))

    def refresh(self) -> None:
        league = self.session.state
        self._tasks = [task for task in to_do(league) if task.kind not in ("answer", "fight")]
        waiting = Counter(task.player_id for task in self._tasks)
        players = sorted(league.active_players(), key=lambda player: player.name.casefold())
        self.subtitle.setText(
            f"{counted(len(league.holdings), 'resource')} held. {invented_note(league.pack)}"
        )
        self.table.set_rows([_Holder(p.name, p.seat, len(p.holdings), waiting[p.id], p.id) for p in players])
        if self.table.current() is None:
            self.table.selectRow(0)
        self._show_player()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def _chosen_id(self) -> str:
        chosen = self.table.current()
        return chosen.player_id if chosen else ""

    def _upgrade(self) -> None:
        ask(self.session, do.Upgrade(self._chosen_id(), "minor", ("", "")))

    def _show_player(self) -> None:
        league = self.session.state
        player = league.players.get(self._chosen_id())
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
        self.lines.set_rows(_Line(held, _offers(league, player, held)) for held in held_by(league, player))
        self.nothing.setVisible(not player.holdings)
        own = Counter(each.resource.tier for each in player.holdings.values() if each.owner == player.id)
        lacking = "An upgrade takes two minor or two major resources." * (max(own["minor"], own["major"]) < 2)
        self.upgrade_button.disable_because(why_not_now(league, do.Upgrade) or lacking)

    def _line(self, line: _Line) -> QWidget:
        held = line.held
        tags = [pill(held.tier.capitalize(), _TIER_TONES[held.tier])]
        kinds = "temporary" * (held.duration == "temporary"), held.kind, "outranked" * (not held.active)
        tags += [pill(kind.capitalize()) for kind in kinds if kind]
        name = ElidedLabel(held.resource, "strong", "" if held.active else "muted")
        notes = held.effect, f"Shared with {held.shared_with}." * bool(held.shared_with)
        effect = muted(" ".join((*notes, "Only one of a name works." * (not held.active))).strip(), wrap=True)
        buttons = [Button(offer.words, partial(ask, self.session, offer.action)) for offer in line.offers]
        for button, offer in zip(buttons, line.offers, strict=True):
            button.disable_because(offer.why_not)
        top = row(name, *tags, STRETCH, Label(held.pays * held.active, "strong", "good"))
        return panel(
            column(top, row((effect, 1), *buttons), spacing=GAP // 2, margins=(0, GAP + 2, GAP, GAP + 2))
        )


def _offers(league: League, player: Player, held: Held) -> tuple[Offer, ...]:
    offers, holding = [], league.holdings[held.holding_id]
    if held.active and holding.resource in benefits.playable(player):
        coming = next((battle.id for battle in player.battles if battle.status == "accepted"), "")
        lacking = "" if coming else f"{player.name} has no accepted battle to play it in."
        offers.append(Offer("Play…", do.Declare(coming, player.id, holding.id), lacking))
    if held.active and held.duration == "temporary" and any(battle.outcome for battle in player.battles):
        offers.append(Offer("Used…", do.Used("", player.id, holding.id)))
    if held.kind == "shared" and not held.shared_with:
        offers.append(Offer("Share…", do.Share(player.id, holding.id, "")))
    if any(each is holding for each in tradeable(player)):
        offers.append(Offer("Trade…", do.Trade(player.id, holding.id)))
    return tuple(
        replace(each, why_not=why_not_now(league, type(each.action)) or each.why_not) for each in offers
    )

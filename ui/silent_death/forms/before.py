"""Before the battle: the terrain, the entry sides, the resources played and each player's list."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.state import Battle, League, Player
from campaign_manager.games.silent_death.views.reference import OPTIONAL_RULES
from campaign_manager.games.silent_death.views.resources import invented_note
from campaign_manager.games.silent_death.views.terrain import setting_up, terrain_of, terrain_step
from ui.shell.session import Session
from ui.silent_death.forms.battle_dialog import BattleDialog
from ui.theme import GAP
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.fields import DieField, NumberField, Tick
from ui.widgets.layout import STRETCH, Card, Item, ScrollColumn, add, clear, row
from ui.widgets.text import ElidedLabel, Label, muted, pill, set_tooltip


class BeforeTheBattle(BattleDialog):
    def __init__(self, session: Session[League], named: str) -> None:
        league = session.state
        battles = [battle for battle in league.unplayed.values() if battle.status == "accepted"]
        if named and (wanted := lookup.battle(league, named)).status == "played":
            battles.insert(0, wanted)
        super().__init__(session, "Before the battle", battles, named)
        self._table = ScrollColumn(margins=(0, 0, GAP, 0))
        self._players = ScrollColumn(margins=(0, 0, GAP, 0))
        self._next: QWidget | None = None
        self._ticked = ("", "")  # the player and resource, so that the keyboard stays there
        cards = (Card("The table", (self._table, 1)), 1), (Card("The players", (self._players, 1)), 1)
        add(self.body, (row(*cards, spacing=2 * GAP), 1))
        sheet = Button(
            "Print sheet",
            lambda: session.print_document("battle-sheets", only=self.code.value()),
            icon="print",
        )
        self.footer.insertWidget(2, sheet)
        self.refresh()

    def show_battle(self, league: League, battle: Battle) -> None:
        typing_a_code, self._next = self.code.hasFocus(), None
        if not typing_a_code:  # or Qt would pass the keyboard down the rows as they go, and scroll after it
            self.confirm_button.setFocus()
        clear(self._table.body)
        clear(self._players.body)
        add(self._table.body, *self._terrain(league, battle), GAP, *self._edges(league, battle), GAP)
        rules = [*OPTIONAL_RULES, *(f"those of {each.name}" for each in battle.terrain if each.rules)]
        add(
            self._table.body,
            Label("Optional rules in force", "strong"),
            muted(f"{listed(rules)}.", wrap=True),
        )
        for player in battle.players:
            add(self._players.body, *self._force(league, battle, league.players[player]), GAP)
        if self._next and not typing_a_code:
            self._next.setFocus()

    def _terrain(self, league: League, battle: Battle) -> list[Item]:
        items: list[Item] = []
        for feature, shown in zip(battle.terrain, terrain_of(league, battle), strict=True):
            pieces = [pill(counted(shown.pieces, "piece"), "accent")] if shown.pieces else []
            by = f", played by {shown.played_by}" if shown.played_by else ""
            items += [row((ElidedLabel(shown.terrain + by, "strong"), 1), *pieces)]
            items += [muted(f"{shown.placing} {shown.rules}".strip(), wrap=True)]
            if feature.pieces is None:
                items.append(self._pieces(do.CountPieces(battle.id, None, feature.name)))
        if step := terrain_step(league, battle):
            items.append(Label(step, "strong", wrap=True))
        if battle.terrain_chooser:
            choose = Button("Choose…", partial(self.session.ask, do.ChooseTerrain(battle.id, "")))
            twice = Button("Roll twice", partial(self.session.record, do.RollTwice(battle.id)), icon="dice")
            items.append(row(choose, twice, STRETCH))
            self._next = self._next or choose
        elif step:
            die = DieField(100, partial(self.session.record, do.RollTerrain(battle.id)))
            die.entered.connect(lambda face: self.session.record(do.RollTerrain(battle.id, face)))
            items.append(row(die, STRETCH))
            self._next = self._next or die
        note = invented_note(league.pack, "terrain")
        return [*items, Label(note, "caption", "muted", wrap=True)] if note else items

    def _pieces(self, roll: do.CountPieces) -> Item:
        total = NumberField(f"Pieces of {roll.terrain}", digits=3)

        def enter() -> None:
            if total.value() is not None:
                self.session.record(replace(roll, pieces=total.value()))

        total.returnPressed.connect(enter)
        self._next = self._next or total
        rolling = Button("Roll for me", partial(self.session.record, roll), icon="dice")
        return row(Label("Total", tone="muted"), total, rolling, STRETCH)

    def _edges(self, league: League, battle: Battle) -> list[Item]:
        buttons = []
        for choice in (do.ChooseEdges(battle.id, "long"), do.ChooseEdges(battle.id, "short")):
            words = f"{choice.edges.capitalize()} sides"
            icon = "check" if choice.edges == battle.edges else ""
            why_not = self.session.preview(choice).why_not
            buttons.append(Button(words, partial(self.session.record, choice), icon=icon, why_not=why_not))
        self._next = self._next or (None if battle.edges else buttons[0])
        return [Label(setting_up(league, battle), "strong", wrap=True), row(*buttons, STRETCH)]

    def _force(self, league: League, battle: Battle, player: Player) -> list[Item]:
        budget, fleet = benefits.battle_budget(league, player, battle), league.list_for(battle, player.id)
        points = pill(f"Budget {budget.total}")
        set_tooltip(points, budget.working)
        items: list[Item] = [
            row(Badge(player.name, player.seat), (ElidedLabel(player.name, "strong"), 1), points)
        ]
        draft = do.UseFleet(battle.id, player.id) if player.fleets else do.HandIn(player.id)
        change = Button(
            "Change list…" if player.fleets else "Hand in…", partial(self.session.ask, draft), "quiet"
        )
        change.disable_because("The lists were fixed by the result." if battle.status != "accepted" else "")
        words = muted(f"{fleet.priced.name}, {fleet.priced.total} points" if fleet else "No fleet handed in")
        if fleet and fleet.priced.total > budget.total and not fleet.faults:
            words.setText(f"{words.text()}: over the budget")
            words.set_tone("bad")
        items.append(row((words, 1), change))
        for resource in benefits.playable(player):
            played = resource.name in league.played_in(battle, player.id)
            action = do.Declare(battle.id, player.id, resource.name, take_back=played)
            tick, why_not = Tick(f"Plays {resource.name}", played), self.session.preview(action).why_not
            tick.setEnabled(not why_not)
            set_tooltip(tick, why_not or resource.effect)
            tick.changed.connect(partial(self._declare, action))
            items.append(tick)
            if self._ticked == (player.id, resource.name):
                self._next = tick
        reminders = (each for each in benefits.working(player) if each.kind != "terrain")
        items += [Label(f"{each.name}: {each.effect}", "caption", "muted", wrap=True) for each in reminders]
        return items

    def _declare(self, action: do.Declare) -> None:
        self._ticked = action.player, action.resource
        if not self.session.record(action):
            self.refresh()
        self._ticked = ("", "")

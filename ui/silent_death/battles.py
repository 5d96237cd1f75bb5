"""Every challenge and battle of the season, from where a result is corrected or voided."""

from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import corrections
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.games.silent_death.views.battles import BattleRow, battles
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.commands import (
    after_the_battle,
    before_the_battle,
    insert_battle,
    print_sheet,
)
from ui.silent_death.standings_table import in_brief
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import TextField
from ui.widgets.layout import STRETCH, Card, add, row
from ui.widgets.matching import matches
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel

_INK = {"played": "", "issued": "accent", "accepted": "accent"}


class BattlesScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Battles")
        self._all: list[BattleRow] = []
        self.search = TextField("Search the battles", placeholder="Search by player or code")
        self.search.setMinimumWidth(28 * GAP)
        self.search.changed.connect(self._filter)
        self.insert_button = Button("Insert a forgotten battle…", lambda: insert_battle(session), icon="plus")
        add(self.toolbar, self.search, self.insert_button)
        brief = in_brief(lambda: session.state)
        self.table = RecordTable[BattleRow](
            "Battles",
            [
                Column("Code", lambda battle: battle.battle, bold=True),
                Column("Week", lambda battle: battle.week, number=True),
                Column("Kind", lambda battle: battle.kind, colour="muted"),
                Column("Players", lambda battle: brief(battle, battle.players)),
                Column(
                    "Result",
                    lambda battle: brief(battle, battle.result),
                    stretch=True,
                    colour=lambda b: _INK.get(b.status, "muted"),
                ),
                Column("CP gained", lambda battle: brief(battle, battle.gained)),
            ],
            lambda battle: battle.battle_id,
            empty="No battle to show. Challenges are entered on Game night.",
        )
        self.table.row_selected.connect(self._offer)
        self.table.row_activated.connect(self._open)
        self.open_button = Button("Correct…", self._open, icon="edit")
        self.void_button = Button(
            "Void…", self._void, "danger", tip="Take back the result and its rewards, and refund both sides"
        )
        self.before_button = Button("Before the battle…", lambda: before_the_battle(session, self._code()))
        self.after_button = Button("After the battle…", lambda: after_the_battle(session, self._code()))
        self.sheet_button = Button("Print sheet", lambda: print_sheet(session, self._code()), icon="print")
        self.report_button = Button("Report…", lambda: session.ask(do.Report(self._code(), "")))
        self.report = ElidedLabel("", tone="muted")
        self.notice_ground = Card("", (self.table, 1), self.report, padding=GAP)
        add(
            self.body,
            (self.notice_ground, 1),
            row(
                self.open_button,
                self.void_button,
                self.report_button,
                STRETCH,
                self.before_button,
                self.after_button,
                self.sheet_button,
            ),
        )

    def refresh(self) -> None:
        league = self.session.state
        self._all = battles(league)[::-1]
        fought = sum(battle.status == "played" for battle in self._all)
        self.subtitle.setText(f"{counted(fought, 'battle')} fought, {len(league.unplayed)} open")
        self.insert_button.disable_because("" if league.week else "The league has not started yet.")
        self._filter()

    def show_subject(self, subject: str) -> None:
        self.search.clear()
        self.table.select(subject)
        self.table.setFocus()

    def _filter(self) -> None:
        self.table.set_rows([b for b in self._all if matches(self.search.value(), b.battle, b.players)])
        self._offer()

    def _chosen(self) -> Battle | None:
        return self.session.state.battles.get(self.table.chosen_id())

    def _offer(self) -> None:
        battle = self._chosen()
        status = battle.status if battle else ""
        self.open_button.set_text({"issued": "Answer…", "accepted": "Enter result…"}.get(status, "Correct…"))
        self.open_button.disable_because("" if battle else "Select a battle first.")
        self.void_button.disable_because("" if status == "played" else "Select a battle that has a result.")
        self.report_button.disable_because(self.void_button.why_not)
        self.report.show_text(" ".join(battle.report.split()) if battle and battle.outcome else "", "muted")
        self.after_button.disable_because(self.void_button.why_not)
        self.before_button.disable_because(
            "" if status in ("accepted", "played") else "Select an accepted battle."
        )
        self.sheet_button.disable_because(
            "" if status in ("issued", "accepted") else "Select an open battle."
        )

    def _code(self) -> str:
        battle = self._chosen()
        return battle.code if battle else ""

    def _open(self) -> None:
        if (battle := self._chosen()) is None:
            return
        if battle.id in self.session.state.unplayed:
            self.session.ask(
                do.Accept(battle.id) if battle.status == "issued" else do.Result(battle.id, None, {}),
            )
        else:
            self.session.edit_entry(battle.moved_by)

    def _void(self) -> None:
        if battle := self._chosen():
            self.session.correct(corrections.void(self.session.state, do.Void(battle.id, "")))

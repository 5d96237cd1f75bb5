"""Every engagement, step by step, with its BattleLogs and the posts to copy."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout

from campaign_manager.games.common.words import capitalised
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.rules.battles import arithmetic
from campaign_manager.games.factions.state import Battle, Galaxy, Log
from campaign_manager.games.factions.strength import both_logs
from campaign_manager.games.factions.views.desk import BattleRow, battles, running_deadline, status, story
from campaign_manager.games.factions.views.posts import Markup, Post, posts, written
from ui.factions.commands import DECLARE, lacking, next_steps
from ui.factions.parts import OddsBar, badge, log_lines
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.fields import Picker
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, clear, column, divider, panel, row
from ui.widgets.phases import PhaseStrip
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, Label, heading, muted, pill, wrapped

_STEPS = {"declared": "Answer", "logs": "BattleLogs", "losses": "Losses", "aftermath": "Stay or leave"}


class BattlesScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Battles")
        self.print_button = Button("Print this report", self._print, icon="print")
        self.declare_button = Button(
            "Declare an attack…", partial(session.ask, DECLARE), "primary", "target", "Ctrl+L"
        )
        add(self.toolbar, self.print_button, self.declare_button)
        self.table = RecordTable[BattleRow](
            "Battles",
            [
                Column(
                    "Battle",
                    lambda b: b.battle,
                    bold=True,
                    icons=lambda b: (
                        [("clock", "accent")] if b.battle_id in session.state.open_battles else []
                    ),
                ),
                Column(
                    "Between",
                    lambda b: f"{b.attacker}, {b.defender}",
                    stretch=True,
                    tooltip=lambda b: b.status,
                ),
            ],
            lambda battle: battle.battle_id,
        )
        self.table.row_selected.connect(self._show_battle)
        listing, self.page, self.top = Card("", self.table, padding=GAP), ScrollColumn(spacing=12), column()
        listing.setFixedWidth(38 * GAP)
        self.post = Picker("Post to copy")
        copying = row(
            muted("Copy the post"),
            (self.post, 1),
            Button("as Markdown", partial(self._copy, "markdown"), icon="copy"),
            Button("as BBCode", partial(self._copy, "bbcode"), icon="copy"),
        )
        self._both = panel(
            row(listing, (Card("", self.top, copying, divider(), (self.page, 1)), 1), spacing=2 * GAP)
        )
        self.nothing = EmptyState(
            "battle",
            "No attack has been declared",
            "Move a fleet into another's grid. Either may then attack.",
        )
        self._empty = Card("", self.nothing)
        add(self.body, (self._both, 1), (self._empty, 1))
        self._known = 0

    def refresh(self) -> None:
        galaxy = self.session.state
        self.table.set_rows(battles(galaxy))
        if self.table.current() is None or len(galaxy.battles) > self._known:
            self.table.selectRow(0)
        self._known = len(galaxy.battles)
        self.subtitle.setText(f"{len(galaxy.open_battles)} under way, {len(galaxy.battles)} in all")
        self._both.setVisible(bool(galaxy.battles))
        self._empty.setVisible(not galaxy.battles)
        self.declare_button.disable_because(lacking(galaxy, "fleet"))
        self.print_button.disable_because("" if galaxy.battles else "There is no battle yet.")
        self._show_battle()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def _battle(self) -> Battle | None:
        return self.session.state.battles.get(self.table.chosen_id())

    def _show_battle(self) -> None:
        clear(self.top)
        clear(self.page.body)
        if not (battle := self._battle()):
            return
        galaxy, logs = self.session.state, both_logs(self.session.state, battle)
        where = f"{galaxy.place_name(battle.grid, battle.system)} · declared {local_time(battle.declared)}"
        steps = PhaseStrip(_STEPS)
        steps.mark(battle.stage)
        title = column(
            heading(battle.billing).naming(side.name for side in battle.sides),
            muted(capitalised(where)),
            spacing=2,
        )
        add(self.top, row((title, 1), steps), self._next_step(battle))
        if battle.message:
            add(self.page.body, muted(f"“{battle.message}”", wrap=True))
        if battle.stage in ("declared", "logs"):
            odds = OddsBar()
            odds.show_odds(galaxy, logs, tuple(side.faction for side in battle.sides))
            add(self.page.body, odds)
        add(self.page.body, row(*((self._side(battle, n, log), 1) for n, log in enumerate(logs)), spacing=12))
        if battle.story:
            add(self.page.body, wrapped("\n".join(story(galaxy, battle, local_time))))
        kinds = [post.kind for post in posts(galaxy, battle)]
        self.post.set_choices((kind, kind) for kind in kinds)
        self.post.set_value(kinds[-1])

    def _next_step(self, battle: Battle) -> QLayout:
        session, words = self.session, status(self.session.state, battle)
        if deadline := running_deadline(session.state, battle):
            words += f" by {local_time(deadline)}"
        line = row((Label(words, "strong", "" if battle.stage == "over" else "accent", wrap=True), 1))
        if not battle.ending:
            add(line, Button("Call off…", partial(session.ask, do.CallOff(battle.id, "")), "quiet"))
        for n, (title, draft) in enumerate(next_steps(session.state, battle)):
            add(line, Button(title, partial(session.ask, draft), "normal" if n else "primary"))
        return line

    def _side(self, battle: Battle, n: int, log: Log) -> Card:
        side, posted = battle.sides[n], n < len(battle.logs)
        tag = pill("Won", "good") if side is battle.winner else pill(("Attacker", "Defender")[n])
        total = (
            Label(arithmetic(log), "strong", wrap=True)
            if posted
            else muted(f"{log.formula}, not posted yet", wrap=True)
        )
        name = row(badge(self.session.state, side.faction), (ElidedLabel(side.name, "strong"), 1), tag)
        return Card("", name, log_lines(log), STRETCH, divider(), total, padding=12)

    def _copy(self, markup: Markup) -> None:
        battle = self._battle()
        found: list[Post] = posts(self.session.state, battle) if battle else []
        if post := next(
            (post for post in found if post.kind == self.post.value()), found[-1] if found else None
        ):
            QGuiApplication.clipboard().setText(written(post, markup))
            self.session.notify(f"Copied: {post.title}", "good")

    def _print(self) -> None:
        self.session.print_document("battle-reports", only=self.table.chosen_id())

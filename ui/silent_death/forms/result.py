"""How a battle ended. The usual case is two figures and Enter."""

from collections.abc import Sequence
from datetime import timedelta

from campaign_manager.games.common.days import month_name, weekday_name
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.games.silent_death.views.battles import battle_row
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action, Request
from ui.shell.action_form import ActionForm
from ui.silent_death.forms.after import AfterTheBattle
from ui.silent_death.forms.pickers import add_battle, battle_choices, chosen_battle
from ui.silent_death.forms.result_extras import MOST_SHIPS_TICKED, FateGrid, ResourceLines
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker, Tick
from ui.widgets.layout import clear, column, panel, row
from ui.widgets.prose import ProseField
from ui.widgets.text import ElidedLabel, set_tooltip

Ending = do.Result | do.NoShow | do.NoResult
_DAYS_BACK = 21


class ResultForm(ActionForm[League, Ending]):
    words = ("Enter a result", "Record the result")
    least_width = 600

    def lay_out(self) -> None:
        draft = self.draft
        self.retitle("The result" if self.composing else "")
        self.tpv: dict[str, NumberField] = {}
        self.bonus: dict[str, NumberField] = {}
        self.fates: dict[str, FateGrid] = {}
        self.resources: dict[str, ResourceLines] = {}
        self._suggested, self._goes_on = "", False
        self.code = add_battle(self, "accepted")
        self._offer_settled_battles(draft.battle)
        self.code.setEnabled(not self.composing)
        self._tpv_lines, self._bonus_lines = column(), column()
        self._tpv_row = self.add_field("Closing TPV", panel(self._tpv_lines), "tpv")
        self.outcome = Picker("Outcome", placeholder="Who won?")
        hint = "Whoever holds the field wins, even on a lower TPV."
        self.add_field("Outcome", self.outcome, "winner", hint)
        self._fate_lines, self._resource_lines = column(), column()
        self._fate_row = self.add_field("Ships", panel(self._fate_lines), "fates")
        self._resource_row = self.add_field("Resources", panel(self._resource_lines), "used")
        self.with_bonus = Tick("Resources earned CP that I will type myself")
        self._tick_row = self.add_field("", self.with_bonus)
        self._bonus_row = self.add_field("CP earned", panel(self._bonus_lines), "bonus_cp")
        self.played = Picker("Played", self._days(), "0")
        self.add_field("Played", self.played).set_visible(not self.composing)
        self.report = ProseField("Report", placeholder="How did it go? Optional", lines=2)
        self._report_row = self.add_field("Report", self.report, "report")
        self.settle_button = Button("Record and settle up…", self._settle_up, tip="Go on to the rewards")
        self.correct_button = Button("Correct it…", self._correct, icon="edit")
        for button in (self.settle_button, self.correct_button):
            self.footer.insertWidget(self.footer.count() - 1, button)
        self.code.changed.connect(self._lay_out_sides)
        self.outcome.changed.connect(self._show_what_applies)
        self.with_bonus.changed.connect(self._show_what_applies)
        self.played.changed.connect(self._date_it)
        self._lay_out_sides()
        if draft.battle and (battle := self._battle()):
            self._fill(battle, draft)
            (
                self.outcome if isinstance(draft, do.NoShow | do.NoResult) else self.tpv[battle.challenger]
            ).setFocus()

    def action(self) -> Action | None:
        battle, (kind, _, player) = self._battle(), self.outcome.value().partition(":")
        if battle is None or not kind:
            return None
        if kind in ("no-show", "forfeit"):
            return do.NoShow(battle.code, player, forfeit=kind == "forfeit")
        if kind == "none":
            return do.NoResult(battle.code) if self.composing else do.Cancel(battle.code)
        tpv, bonus = _figures(self.tpv), _figures(self.bonus) if self.with_bonus.value() else {}
        if len(tpv) < len(self.tpv):
            return None
        kills = {key: lines.killed() for key, lines in self.resources.items() if lines.killed()}
        used = {key: names for key, lines in self.resources.items() if (names := lines.used()) is not None}
        fates = {key: grid.fates() for key, grid in self.fates.items() if grid.fates()}
        return do.Result(
            battle.code,
            player or None,
            tpv,
            bonus or None,
            kills or None,
            used or None,
            fates or None,
            report=self.report.value(),
        )

    def previewed(self, decision: Decision | None) -> None:
        settled = self._settled()
        self.correct_button.setVisible(settled is not None and settled.status == "played")
        self.settle_button.setVisible(not self.composing and settled is None)
        rewarding = isinstance(self.action(), do.Result)
        self.settle_button.disable_because(
            self.confirm_button.why_not or ("" if rewarding else "It has no rewards.")
        )
        if settled:
            self.details.set_tone("warning")

    def run(self) -> Action | None:
        action = super().run()
        if self._goes_on and isinstance(action, do.Result):
            AfterTheBattle(self.session, action.battle).ask()
        return action

    def missing(self) -> str:
        if settled := self._settled():
            stands = "was entered already" if settled.outcome else "cannot have a result"
            return f"{settled.code} {stands}: {battle_row(self.state, settled).result}."
        if not self.tpv:
            return "Choose the battle."
        if len(_figures(self.tpv)) < len(self.tpv):
            return "Type each closing TPV: the ships that survived, and those that left by the far edge."
        return "The sides are level. Choose the outcome."

    def to_record(self, action: Action, waive: str) -> Sequence[Action | Request]:
        return [Request(action, at=self.at)]

    def _offer_settled_battles(self, wanted: str) -> None:
        """Every code is on offer, or B1 typed a second time would be taken for the start of B12."""
        league, chosen = self.state, self.code.value()
        battles = sorted(league.battles.values(), key=lambda battle: battle.status != "accepted")
        labels = battle_choices(league, battles)
        self.code.set_choices(
            (code, label + {"accepted": "", "played": " (entered)"}.get(battle.status, f" ({battle.status})"))
            for battle, (code, label) in zip(battles, labels, strict=True)
        )
        self.code.set_value(league.battles[wanted].code if wanted in league.battles else chosen)

    def _battle(self) -> Battle | None:
        battle = chosen_battle(self.state, self.code)
        return battle if battle and battle.status == "accepted" else None

    def _settled(self) -> Battle | None:
        battle = self.state.battle_coded(self.code.value())
        return battle if battle and battle.status != "accepted" else None

    def _settle_up(self) -> None:
        self._goes_on = True
        self.confirm()

    def _correct(self) -> None:
        if settled := self._settled():
            self.reject()
            self.session.edit_entry(settled.moved_by)

    def _lay_out_extras(self, battle: Battle | None) -> None:
        league, self.fates, self.resources = self.state, {}, {}
        clear(self._fate_lines)
        clear(self._resource_lines)
        for player in league.players_of(battle.players if battle else ()):
            assert battle
            fleet = league.list_for(battle, player.id)
            if (
                fleet
                and not fleet.priced.paper
                and sum(line.count for line in fleet.priced.lines) <= MOST_SHIPS_TICKED
            ):
                self.fates[player.id] = grid = FateGrid(player, fleet)
                grid.changed.connect(self._follow_fates)
                self._fate_lines.addWidget(grid)
            if (lines := ResourceLines(player, league.played_in(battle, player.id))).is_needed:
                self.resources[player.id] = lines
                lines.changed.connect(self.update_preview)
                self._resource_lines.addWidget(lines)

    def _follow_fates(self) -> None:
        for player, grid in self.fates.items():
            self.tpv[player].setReadOnly((tpv := grid.tpv()) is not None)
            set_tooltip(self.tpv[player], "It follows the ships ticked off below." if tpv is not None else "")
            if tpv is not None:
                self.tpv[player].set_value(tpv)
        self.update_preview()

    def _lay_out_sides(self) -> None:
        battle, league = self._battle(), self.state
        self.tpv, self.bonus = {}, {}
        for lines, fields, what in (
            (self._tpv_lines, self.tpv, "closing TPV"),
            (self._bonus_lines, self.bonus, "CP earned"),
        ):
            clear(lines)
            for player in league.players_of(battle.players if battle else ()):
                if battle and player.id == battle.defender and len(battle.players) > 2:
                    lines.addWidget(ElidedLabel("against", "caption", "muted"))
                fields[player.id] = field = NumberField(f"{player.name}'s {what}", digits=5)
                field.changed.connect(self._suggest)
                lines.addLayout(row(field, Badge(player.name, player.seat), (ElidedLabel(player.name), 1)))
        self._lay_out_extras(battle)
        self.outcome.set_choices(self._outcomes(battle) if battle else ())
        self._show_what_applies()
        self.update_preview()

    def _outcomes(self, battle: Battle) -> list[tuple[str, str]]:
        sides = [(side[0], self.state.in_brief(battle, self.state.names(side))) for side in battle.sides]
        return [
            *((f"win:{lead}", f"{names} won") for lead, names in sides),
            ("draw", "Draw"),
            *((f"no-show:{lead}", f"No-show by {names}") for lead, names in sides),
            *((f"forfeit:{lead}", f"Forfeit by {names}") for lead, names in sides),
            ("none", "Void: no result" if self.composing else "Excused, or nobody came: cancel it"),
        ]

    def _fill(self, battle: Battle, draft: Ending) -> None:
        def lead(player: str) -> str:
            side = battle.side_of(player)
            return "" if side is None else battle.sides[side][0]

        if isinstance(draft, do.NoResult):
            self.outcome.set_value("none")
        elif isinstance(draft, do.NoShow):
            self.outcome.set_value(f"{'forfeit' if draft.forfeit else 'no-show'}:{lead(draft.player)}")
        elif draft.tpv:
            for player in battle.players:
                self.tpv[player].set_value(draft.tpv.get(player))
                self.bonus[player].set_value((draft.bonus_cp or {}).get(player))
            for player, grid in self.fates.items():
                grid.set_fates((draft.fates or {}).get(player, ()))
            for player, lines in self.resources.items():
                lines.fill((draft.kills or {}).get(player), (draft.used or {}).get(player))
            self.report.set_value(draft.report)
            self.with_bonus.set_value(bool(draft.bonus_cp))
            self.outcome.set_value(f"win:{lead(draft.winner)}" if draft.winner else "draw")

    def _suggest(self) -> None:
        """Follow the figures, for as long as the scorekeeper has not chosen otherwise."""
        battle, tpv = self._battle(), _figures(self.tpv)
        if battle and self.outcome.value() in ("", self._suggested):
            first, second = (sum(tpv.get(player, 0) for player in side) for side in battle.sides)
            if len(tpv) < len(self.tpv) or first == second:
                self._suggested = "draw" if len(tpv) == len(self.tpv) and not first else ""
            else:
                self._suggested = f"win:{battle.challenger if first > second else battle.defender}"
            self.outcome.set_value(self._suggested)
        self.update_preview()

    def _show_what_applies(self) -> None:
        fought = bool(self.tpv) and self.outcome.value().partition(":")[0] in ("", "win", "draw")
        self._tpv_row.set_visible(fought)
        self._fate_row.set_visible(fought and bool(self.fates))
        self._resource_row.set_visible(fought and bool(self.resources))
        self._tick_row.set_visible(fought)
        self._report_row.set_visible(fought)
        self._bonus_row.set_visible(fought and self.with_bonus.value())

    def _days(self) -> list[tuple[str, str]]:
        today = self.session.campaign.clock().astimezone()
        earlier = ((back, today - timedelta(days=back)) for back in range(2, _DAYS_BACK))
        return [
            ("0", "Today"),
            ("1", "Yesterday"),
            *((str(n), f"{weekday_name(day)} {day.day} {month_name(day)}") for n, day in earlier),
        ]

    def _date_it(self) -> None:
        back = int(self.played.value() or 0)
        self.at = self.session.campaign.clock() - timedelta(days=back) if back else None
        self.update_preview()


def _figures(fields: dict[str, NumberField]) -> dict[str, int]:
    return {player: value for player, field in fields.items() if (value := field.value()) is not None}

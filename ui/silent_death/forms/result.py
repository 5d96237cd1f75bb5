"""How a battle ended. The usual case is two figures and Enter."""

from datetime import timedelta

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.journal.records import Action, Request
from ui.shell.session import Session
from ui.silent_death.forms.base import LeagueForm, Past
from ui.widgets.badge import Badge
from ui.widgets.fields import NumberField, Picker, Tick
from ui.widgets.layout import clear, column, panel, row
from ui.widgets.names import with_short_names
from ui.widgets.text import ElidedLabel

Ending = do.Result | do.NoShow | do.NoResult
_DAYS_BACK = 21


class ResultForm(LeagueForm):
    def __init__(self, session: Session[League], draft: Ending, past: Past | None) -> None:
        super().__init__(
            session, past, "Enter a result" if past is None else "The result", "Record the result"
        )
        self.tpv: dict[str, NumberField] = {}
        self.bonus: dict[str, NumberField] = {}
        self._suggested = ""
        self.code = self.add_battle(draft.battle, "accepted")
        self.code.setEnabled(past is None)
        self._tpv_lines, self._bonus_lines = column(), column()
        self._tpv_row = self.add_field("Closing TPV", panel(self._tpv_lines), "tpv")
        self.outcome = Picker("Outcome", placeholder="Who won?")
        hint = "Whoever holds the field wins, even on a lower TPV."
        self.add_field("Outcome", self.outcome, "winner", hint)
        self.with_bonus = Tick("Resources earned CP in this battle")
        self._tick_row = self.add_field("", self.with_bonus)
        self._bonus_row = self.add_field("CP earned", panel(self._bonus_lines), "bonus_cp")
        self.played = Picker("Played", self._days(), "0")
        self.add_field("Played", self.played).set_visible(past is None)
        self.code.changed.connect(self._lay_out_sides)
        self.outcome.changed.connect(self._show_what_applies)
        self.with_bonus.changed.connect(self._show_what_applies)
        self.played.changed.connect(self._date_it)
        self._lay_out_sides()
        if battle := self.battle(self.code):
            self._fill(battle, draft)
            (
                self.outcome if isinstance(draft, do.NoShow | do.NoResult) else self.tpv[battle.challenger]
            ).setFocus()

    def action(self) -> Action | None:
        battle, (kind, _, player) = self.battle(self.code), self.outcome.value().partition(":")
        if battle is None or not kind:
            return None
        if kind in ("no-show", "forfeit"):
            return do.NoShow(battle.code, player, forfeit=kind == "forfeit")
        if kind == "none":
            return do.NoResult(battle.code) if self.composing else do.Cancel(battle.code)
        tpv, bonus = _figures(self.tpv), _figures(self.bonus) if self.with_bonus.value() else {}
        return (
            do.Result(battle.code, player or None, tpv, bonus or None) if len(tpv) == len(self.tpv) else None
        )

    def missing(self) -> str:
        if not self.tpv:
            return "Choose the battle."
        if len(_figures(self.tpv)) < len(self.tpv):
            return "Type each closing TPV: the ships that survived, and those that left by the far edge."
        return "The sides are level. Choose the outcome."

    def commit(self, action: Action, waive: str) -> bool:
        return self.session.record(Request(action, at=self.at), waive=waive)

    def _lay_out_sides(self) -> None:
        battle, league = self.battle(self.code), self.state
        self.tpv, self.bonus = {}, {}
        for lines, fields, what in (
            (self._tpv_lines, self.tpv, "closing TPV"),
            (self._bonus_lines, self.bonus, "CP earned"),
        ):
            clear(lines)
            for player in map(league.players.__getitem__, battle.players if battle else ()):
                if battle and player.id == battle.defender and len(battle.players) > 2:
                    lines.addWidget(ElidedLabel("against", "caption", "muted"))
                fields[player.id] = field = NumberField(f"{player.name}'s {what}", digits=5)
                field.changed.connect(self._suggest)
                lines.addLayout(row(field, Badge(player.name, player.seat), (ElidedLabel(player.name), 1)))
        self.outcome.set_choices(self._outcomes(battle) if battle else ())
        self._show_what_applies()
        self.update_preview()

    def _outcomes(self, battle: Battle) -> list[tuple[str, str]]:
        fighters = [self.state.players[player].name for player in battle.players]
        sides = [(side[0], with_short_names(self.state.names(side), fighters)) for side in battle.sides]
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
            self.with_bonus.set_value(bool(draft.bonus_cp))
            self.outcome.set_value(f"win:{lead(draft.winner)}" if draft.winner else "draw")

    def _suggest(self) -> None:
        """Follow the figures, for as long as the scorekeeper has not chosen otherwise."""
        battle, tpv = self.battle(self.code), _figures(self.tpv)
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
        self._tick_row.set_visible(fought)
        self._bonus_row.set_visible(fought and self.with_bonus.value())

    def _days(self) -> list[tuple[str, str]]:
        today = self.session.campaign.clock().astimezone()
        earlier = ((back, today - timedelta(days=back)) for back in range(2, _DAYS_BACK))
        return [
            ("0", "Today"),
            ("1", "Yesterday"),
            *((str(n), f"{day:%A} {day.day} {day:%B}") for n, day in earlier),
        ]

    def _date_it(self) -> None:
        back = int(self.played.value() or 0)
        self.at = self.session.campaign.clock() - timedelta(days=back) if back else None
        self.update_preview()


def _figures(fields: dict[str, NumberField]) -> dict[str, int]:
    return {player: value for player, field in fields.items() if (value := field.value()) is not None}

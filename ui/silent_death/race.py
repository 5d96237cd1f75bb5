"""The title race: what each player needs tonight, and the pairs who keep paying to meet."""

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.words import counted, number
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.race import ASSUMING, Contender, paid_pairs, race
from ui.shell.session import Session
from ui.silent_death.standings_table import badge_of
from ui.theme import GAP
from ui.widgets.layout import Card, column
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label, set_tooltip, wrapped

_FLAGS_SHOWN = 4

_INK = {"leads": "accent", "can-lead": "text", "cannot-lead": "muted"}


class TitleRace(QWidget):
    def __init__(self, session: Session[League]) -> None:
        super().__init__()
        self._league = session.state
        self.table = RecordTable[Contender](
            "Title race",
            [
                Column("Player", lambda each: each.player, bold=True, badge=badge_of(lambda: self._league)),
                Column("CP", lambda each: number(each.cp), number=True, bold=True),
                Column("Behind", lambda each: each.behind or "", number=True),
                Column("Open battles", lambda each: each.battles, colour="muted"),
                Column(
                    "To lead for Emperor",
                    lambda each: each.emperor,
                    stretch=True,
                    colour=lambda each: _INK[each.emperor_key],
                ),
                Column(
                    "To lead for Commander",
                    lambda each: each.commander,
                    stretch=True,
                    colour=lambda each: _INK[each.commander_key],
                ),
            ],
            lambda each: each.player_id,
            empty="The race begins once the league has players.",
        )
        self.table.row_activated.connect(lambda each: session.go_to("ledger", each.player_id))
        self.flags = wrapped()
        note = Label(ASSUMING, "caption", "muted", wrap=True)
        race_card = Card("", (self.table, 1), note, padding=GAP)
        flag_card = Card("Repeated paid battles", self.flags)
        self.setLayout(column((race_card, 1), flag_card, spacing=2 * GAP))

    def show_league(self, league: League) -> None:
        self._league = league
        self.table.set_rows(race(league))
        flags = [pair.flag for pair in sorted(paid_pairs(league), key=lambda pair: -pair.battles)]
        more = (
            [f"And {counted(len(flags) - _FLAGS_SHOWN, 'more pair')}."] if len(flags) > _FLAGS_SHOWN else []
        )
        none = (
            "No pair has paid to fight more than once. Any that does is flagged here, since it can farm CP."
        )
        self.flags.setText("\n".join([*flags[:_FLAGS_SHOWN], *more]) or none)
        self.flags.set_tone("warning" if flags else "muted")
        set_tooltip(self.flags, "\n".join(flags) if more else "")

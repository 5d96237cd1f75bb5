"""Everyone's starting resources, chosen on one screen and recorded as one step."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QGridLayout

from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Resource
from campaign_manager.games.silent_death.rules.draws import choosable
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.resources import invented_note, nature
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, banner, heading, muted, wrapped

_ACROSS = 2  # pickers to a row


class StartingResources(Dialog):
    def __init__(self, session: Session[League], first: str = "") -> None:
        """The keyboard starts at the player `first`."""
        league = session.state
        intro = "Type the start of a name and press Tab, or click it in the list. What stays empty can wait. "
        super().__init__(
            session.window,
            "Starting resources",
            "Take them",
            intro=intro + invented_note(league.pack),
            width=900,
        )
        self._session = session
        self.picks: list[tuple[Player, Picker]] = []
        self._current = 0
        grid = QGridLayout()
        grid.setSpacing(GAP)
        for place in range(_ACROSS + 1):
            grid.setColumnStretch(place, 1)
        for player in league.active_players():
            self._add_player(grid, player)
        columns = [
            Column[Resource]("Resource", lambda each: each.name, bold=True),
            Column[Resource]("What it does", lambda each: each.effect, stretch=True),
        ]
        self.table = RecordTable("The choices", columns, lambda each: each.name)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.clicked.connect(self._clicked)
        self.whose, self.effect, self.note = heading(), wrapped(), banner(tone="warning")
        self.effect.setMinimumHeight(7 * GAP)
        self.tally = muted()
        choices = Card("", self.whose, (self.table, 1), self.effect, padding=12)
        add(self.body, (row((ScrollColumn(grid, STRETCH), 1), (choices, 1), spacing=2 * GAP), 1), self.note)
        self.footer.insertWidget(0, self.tally)
        self.resize(self.fitting(1120, 620))
        if self.picks:
            self._move_to(next((n for n, (player, _) in enumerate(self.picks) if player.id == first), 0))
        self._check()

    def choices(self) -> list[do.Choose]:
        return [do.Choose(player.id, picker.value()) for player, picker in self.picks if picker.value()]

    def confirm(self) -> None:
        chosen = self.choices()
        if self._session.record(*chosen, label=f"{counted(len(chosen), 'starting resource')} chosen"):
            self.accept()
        else:
            self.note.show_text(self._session.last_error, "bad")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, Picker):
            self._current = [picker for _, picker in self.picks].index(watched)
            self._describe()
        return super().eventFilter(watched, event)

    def _add_player(self, grid: QGridLayout, player: Player) -> None:
        if player.starting_picks <= 0:
            return
        names = dict.fromkeys(each.name for each in self._open_to(player))
        top = grid.rowCount()
        house = ElidedLabel(player.house, "caption", "muted")
        grid.addLayout(column(ElidedLabel(player.name, "strong"), house, spacing=0), top, 0)
        for number in range(player.starting_picks):
            picker = Picker(f"{player.name}'s resource {number + 1}", ((name, name) for name in names))
            picker.installEventFilter(self)
            picker.changed.connect(self._check)
            grid.addWidget(picker, top + number // _ACROSS, 1 + number % _ACROSS)
            self.picks.append((player, picker))

    def _open_to(self, player: Player) -> tuple[Resource, ...]:
        return choosable(self._session.state.pack, "minor", player.house)

    def _move_to(self, place: int) -> None:
        self._current = min(place, len(self.picks) - 1)
        self.picks[self._current][1].setFocus()
        self._describe()

    def _clicked(self, place: QModelIndex) -> None:
        self.picks[self._current][1].set_value(self.table.rows[place.row()].name)
        self._move_to(self._current + 1)

    def _describe(self) -> None:
        player, picker = self.picks[self._current]
        self.whose.setText(f"Open to {player.name}")
        self.table.set_rows(self._open_to(player))
        if self.table.select(picker.value()) and (chosen := self.table.current()):
            self.effect.setText(f"{chosen.name}. {nature(chosen)}. {chosen.effect}")
        else:
            self.table.clearSelection()
            self.effect.setText("")

    def _check(self) -> None:
        chosen, doubles = self.choices(), []
        held = {(p.id, each.resource.name) for p, _ in self.picks for each in p.holdings.values()}
        for choice in chosen:
            if (choice.player, choice.resource) in held:
                name = self._session.state.name_of(choice.player)
                doubles.append(f"{name} has {choice.resource} twice, and only one of them works.")
            held.add((choice.player, choice.resource))
        self.note.show_text("\n".join(doubles[:3]), "warning")
        self.tally.setText(f"{len(chosen)} of {len(self.picks)} chosen")
        self.confirm_button.disable_because("" if chosen else "Choose at least one.")
        if self.picks:
            self._describe()

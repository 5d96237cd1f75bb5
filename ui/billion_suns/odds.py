"""Exact odds: one weapon against one target, and every class against every other."""

from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from campaign_manager.games.billion_suns.classes import ShipClass, Weapon
from campaign_manager.games.billion_suns.odds import Odds, best_salvo, exchange, odds_against
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.common.chances import decimal, percent
from campaign_manager.games.common.words import listed, shortened
from ui import theme
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberField, Picker
from ui.widgets.form import Form
from ui.widgets.layout import Card, add, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label, muted, tooltip_text

_ALL = "all"
_MEASURES = {"kill": "Chance to destroy", "mean": "Average damage", "volleys": "Activations to destroy"}
_BAR_LENGTH = 10
_Line = tuple[str, Fraction]


class OddsScreen(Screen[Season]):
    def __init__(self, session: Session[Season]) -> None:
        super().__init__(session, "Odds")
        self.subtitle.setText("Exact, with this club's ship classes and rulings")
        self._tabled: tuple[object, ...] = ()
        self.attacker, self.weapon, self.target = Picker("Attacker"), Picker("Weapon"), Picker("Target")
        self.taken = NumberField("Damage so far", 0, digits=2)
        form = Form()
        for control in (self.attacker, self.weapon, self.target):
            form.add_row(control.accessibleName(), control)
            control.changed.connect(self._work_out)
        self._taken_row = form.add_row("Damage so far", self.taken)
        self.taken.changed.connect(self._work_out)
        self.kill, self.words = Label("", "display", "accent"), muted(wrap=True)
        columns: list[Column[_Line]] = [
            Column("Outcome", lambda line: line[0]),
            Column("Chance", lambda line: percent(line[1]), number=True, bold=True),
            Column("", lambda line: "█" * round(line[1] * _BAR_LENGTH), stretch=True, colour="accent"),
            Column("Exactly", lambda line: line[1], number=True, colour="muted"),
        ]
        self.spread = RecordTable("Damage", columns, empty="Choose an armed attacker and a target.")
        self.measure = Picker("Show", _MEASURES.items(), "kill")
        self.measure.setMinimumWidth(26 * GAP)
        self.measure.changed.connect(self._fill_matrix)
        self.matrix = QTableWidget()
        self.matrix.setAccessibleName("Every class against every other")
        self.matrix.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.matrix.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.matrix.setTabKeyNavigation(False)
        self.matrix.horizontalHeader().setMinimumSectionSize(10 * GAP)
        self.matrix.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.matrix.currentCellChanged.connect(self._choose_pair)
        self._one = Card(
            "One attack", form, row(self.kill, (self.words, 1), spacing=2 * GAP), (self.spread, 1)
        )
        how = muted(
            "Each row fires once at each column, with the weapons that do most at one range.", wrap=True
        )
        self.wide_button = Button(
            "Only the table", self._widen, tip="Give the table of classes the whole screen"
        )
        self.wide_button.setCheckable(True)
        add(self.toolbar, self.wide_button)
        every = Card("Class against class", column(how, (self.matrix, 1)), corner=self.measure)
        add(self.body, (row((self._one, 4), (every, 5), spacing=2 * GAP), 1))
        self.setFocusProxy(self.attacker)

    def _widen(self) -> None:
        self._one.setVisible(not self.wide_button.isChecked())

    def refresh(self) -> None:
        for picker in (self.attacker, self.target):
            picker.offer([(kind.name, kind.name) for kind in self.session.state.classes])
        self._work_out()
        self._fill_matrix()

    def _class(self, picker: Picker) -> ShipClass | None:
        return next((kind for kind in self.session.state.classes if kind.name == picker.value()), None)

    def _salvo(self, attacker: ShipClass, target: ShipClass) -> list[Weapon]:
        weapons = list(attacker.weapons.values())
        choices: list[tuple[str, str]] = [
            (each.mount, f"{each.name} ({each.mount}): {each.figures}") for each in weapons
        ]
        best = best_salvo(attacker, target, self.session.state.settings)
        self.weapon.blockSignals(True)
        if not self.weapon.hasFocus():
            self.weapon.offer(([(_ALL, "Both weapons")] if len(best) > 1 else []) + choices)
        self.weapon.blockSignals(False)
        return [each for each in weapons if self.weapon.value() in (_ALL, each.mount)]

    def _work_out(self) -> None:
        attacker = self._class(self.attacker)
        target = self._class(self.target)
        taken = self.taken.value() or 0
        dead = target is not None and taken >= target.silhouette
        self._taken_row.show_problem(
            self.taken.fault or ("That much damage has destroyed it already." if dead else "")
        )
        salvo = self._salvo(attacker, target) if attacker and target else []
        if not (attacker and target and salvo) or dead or self.taken.fault:
            self.kill.setText("–")
            self.words.setText("")
            self.spread.set_rows([])
            return
        settings = self.session.state.settings
        odds = odds_against(salvo, target, settings, taken)
        duel = exchange(attacker, salvo, target, settings, taken)
        self.kill.setText(percent(odds.kill))
        lines = [f"to destroy it, with {decimal(odds.mean)} damage on average."]
        lines += [f"It takes {decimal(odds.volleys)} such attacks on average."] if odds.volleys else []
        if duel.dies:
            lines.append(
                f"Facing its passive fire first, you die {percent(duel.dies)} and kill {percent(duel.kills)}."
            )
        self.words.setText(" ".join(lines))
        hull = target.silhouette - taken
        self.spread.set_rows(
            [("Destroyed" if n == hull else f"{n} damage", p) for n, p in odds.damage.items()]
        )

    def _fill_matrix(self) -> None:
        season, matrix, measure = self.session.state, self.matrix, self.measure.value() or "kill"
        if (wanted := (season.classes, season.settings, measure)) == self._tabled:
            return
        self._tabled = wanted
        matrix.blockSignals(True)
        matrix.setRowCount(len(season.classes))
        matrix.setColumnCount(len(season.classes))
        names = [shortened(kind.name, 22) for kind in season.classes]
        matrix.setVerticalHeaderLabels(names)
        matrix.setHorizontalHeaderLabels([name.replace(" ", "\n", 2) for name in names])
        for y, attacker in enumerate(season.classes):
            for x, target in enumerate(season.classes):
                salvo = best_salvo(attacker, target, season.settings)
                item = _cell(odds_against(salvo, target, season.settings), target, measure)
                weapons = listed(each.name for each in salvo) or "no weapon"
                item.setToolTip(tooltip_text(f"{attacker.name} fires {weapons} at {target.name}"))
                matrix.setItem(y, x, item)
        matrix.blockSignals(False)

    def _choose_pair(self, y: int, x: int) -> None:
        if min(x, y) >= 0:
            classes = self.session.state.classes
            self.attacker.set_value(classes[y].name)
            self.target.set_value(classes[x].name)
            self.weapon.set_value("")  # and so its best weapons are chosen


def _cell(odds: Odds, target: ShipClass, measure: str) -> QTableWidgetItem:
    """Make a cell of the table, tinted more deeply the likelier the kill."""
    text, heat = {
        "kill": (percent(odds.kill), odds.kill),
        "mean": (decimal(odds.mean), odds.mean / target.silhouette),
        "volleys": (decimal(odds.volleys), 1 / odds.volleys) if odds.volleys else ("Never", Fraction()),
    }[measure]
    item, tint = QTableWidgetItem(text), theme.colour("accent_fill")
    tint.setAlphaF(0.55 * float(heat) ** 0.5)
    item.setBackground(tint)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    return item

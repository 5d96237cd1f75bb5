"""What is wrong with the fleet, each with what would fix it, and the bar that shows its total."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.fleets import FleetProblem, Verdict
from ui import theme
from ui.shell.plug import Command
from ui.theme import GAP
from ui.widgets.buttons import Button, Icon
from ui.widgets.layout import ScrollColumn, row
from ui.widgets.text import Label, muted, pill, wrapped


class _Note(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.command: Command | None = None
        self.icons = {
            "bad": Icon("warning", "bad"),
            "warning": Icon("info", "warning"),
            "good": Icon("check", "good"),
            "muted": Icon("info"),
        }
        self.words, self.button = wrapped(), Button("", lambda: self.command and self.command.run())
        self.setLayout(row(*self.icons.values(), (self.words, 1), self.button))

    def say(self, text: str, kind: str, command: Command | None) -> None:
        self.command = command
        self.words.setText(text)
        for name, icon in self.icons.items():
            icon.setVisible(name == kind)
        self.button.set_text(command.title if command else "")
        self.button.setVisible(command is not None)


class Problems(ScrollColumn):
    """Lists a fleet's problems. Its height is fixed, so that nothing moves as they come and go."""

    def __init__(self, remedy: Callable[[FleetProblem], Command | None]) -> None:
        super().__init__(spacing=GAP // 2)
        self._remedy = remedy
        self._notes: list[_Note] = []
        self.setAccessibleName("Problems")
        self.setFixedHeight(9 * GAP)

    def share_of(self, height: int) -> None:
        self.setFixedHeight(max(5 * GAP, min((height - 300) // 3, 22 * GAP)))

    def show_verdict(self, verdict: Verdict, advice: str) -> None:
        said = [
            (p.message, "muted" if p.code == "empty" else "bad", self._remedy(p)) for p in verdict.problems
        ]
        said += [(warning.message, "warning", self._remedy(warning)) for warning in verdict.warnings]
        if verdict.legal:
            said.append((f"The fleet is legal. {advice}".strip(), "good", None))
        while len(self._notes) < len(said):  # kept and used again, since a new widget is slow to style
            self._notes.append(_Note())
            self.body.addWidget(self._notes[-1])
        for index, note in enumerate(self._notes):
            if index < len(said):
                note.say(*said[index])
            note.setVisible(index < len(said))


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.share, self.colour = 0.0, "accent_fill"
        self.setFixedHeight(6)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1.0, "line"), (self.share, self.colour)):
                painter.setBrush(theme.colour(colour))
                painter.drawRoundedRect(QRectF(0, 0, self.width() * share, self.height()), 3, 3)


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.total, self.budget, self.left = Label("", "title"), Label("", tone="muted"), muted()
        self.state, self._bar = pill(), _Bar()
        self.setLayout(row(self.total, self.budget, GAP, (self._bar, 1), GAP, self.left, self.state))
        self.total.setAccessibleName("Total")
        self.left.setFixedWidth(9 * GAP)

    def show_verdict(self, verdict: Verdict) -> None:
        over, is_empty = verdict.left < 0, [problem.code for problem in verdict.problems] == ["empty"]
        self.total.setText(str(verdict.total))
        self.total.set_tone("bad" if over else "")
        self.budget.setText(f"of {verdict.budget} points")
        self.left.setText(f"{abs(verdict.left)} {'over' if over else 'left'}")
        self.state.setText("Empty" if is_empty else verdict.summary)
        self.state.set_tone("muted" if is_empty else "good" if verdict.legal else "bad")
        self._bar.share = max(0, min(verdict.total / max(verdict.budget, 1), 1))
        self._bar.colour = "bad" if over else "accent_fill" if verdict.left else "good"
        self._bar.update()

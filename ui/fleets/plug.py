"""How a game plugs its own panel into the builder."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.fleets import C, F, FleetProblem
from ui.fleets.open_fleet import OpenFleet
from ui.fleets.problems import Problems
from ui.shell.plug import Command


class FleetEditor(QWidget, Generic[F, C]):
    """The catalogue and the fleet. The builder around it has the name, player, pack, total, undo and paper.

    It reads `opened.fleet`, `opened.catalogue` and `opened.verdict`, and changes the fleet only through
    `opened.edit`, which is ignored during `refresh`. It places `problems` in its own layout.
    """

    def __init__(self, opened: OpenFleet[F, C]) -> None:
        super().__init__()
        self.opened = opened
        self.problems = Problems(self.remedy)
        self.facts: list[tuple[str, QWidget]] = []  # labelled controls for the line under the name

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.problems.share_of(self.height())

    def refresh(self) -> None:
        """Show the open fleet. It is called after every edit, and when another fleet or pack is taken up."""

    def commands(self) -> Sequence[Command]:
        """For the Fleet menu, the shortcuts and the palette."""
        return ()

    def remedy(self, problem: FleetProblem) -> Command | None:
        """What a button beside the problem does about it."""
        return None

    def advice(self) -> str:
        """What to say while nothing is wrong, such as what still fits."""
        return ""

"""Each game's part of the builder, imported when one of its fleets is first shown."""

from collections.abc import Callable
from typing import Any

from ui.fleets.plug import FleetEditor


def _silent_death() -> type[FleetEditor[Any, Any]]:
    from ui.silent_death.builder.editor import SilentDeathEditor

    return SilentDeathEditor


def _fleet_commander() -> type[FleetEditor[Any, Any]]:
    from ui.fleet_commander.builder import CommanderEditor

    return CommanderEditor


EDITORS: dict[str, Callable[[], type[FleetEditor[Any, Any]]]] = {
    "silent-death": _silent_death,
    "fleet-commander": _fleet_commander,
}

"""Each game's part of the builder, imported when one of its fleets is first shown."""

from collections.abc import Callable
from typing import Any

from campaign_manager import lazy_call
from ui.fleets.plug import FleetEditor

EDITORS: dict[str, Callable[..., FleetEditor[Any, Any]]] = {
    "silent-death": lazy_call("ui.silent_death.builder.editor:SilentDeathEditor"),
    "fleet-commander": lazy_call("ui.fleet_commander.builder:CommanderEditor"),
}

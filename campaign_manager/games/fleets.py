"""The games whose players build fleets. Each one's rules are imported only when a fleet of it is met."""

from collections.abc import Callable

from campaign_manager import lazy_value
from campaign_manager.games.common.fleets import AnyRules
from campaign_manager.journal.records import Record


class FleetGame(Record):
    title: str
    load: Callable[[], AnyRules]
    starter: str = ""  # the name of its starter pack, if that is not invented


FLEET_GAMES = {
    "silent-death": FleetGame(
        "Silent Death", lazy_value("campaign_manager.games.silent_death.fleets.plug:FLEET_RULES")
    ),
    "fleet-commander": FleetGame(
        "Fleet Commander",
        lazy_value("campaign_manager.games.fleet_commander.fleet_plug:FLEET_RULES"),
        "Starter pack",
    ),
}

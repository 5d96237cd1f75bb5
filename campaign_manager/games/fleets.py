"""The games whose players build fleets. Each one's rules are imported only when a fleet of it is met."""

from collections.abc import Callable

from campaign_manager.games.common.fleets import AnyRules
from campaign_manager.journal.records import Record


class FleetGame(Record):
    title: str
    load: Callable[[], AnyRules]
    starter: str = ""  # the name of its starter pack, if that is not invented


def _silent_death() -> AnyRules:
    from campaign_manager.games.silent_death.fleets.plug import FLEET_RULES

    return FLEET_RULES


def _fleet_commander() -> AnyRules:
    from campaign_manager.games.fleet_commander.fleet_plug import FLEET_RULES

    return FLEET_RULES


FLEET_GAMES = {
    "silent-death": FleetGame("Silent Death", _silent_death),
    "fleet-commander": FleetGame("Fleet Commander", _fleet_commander, "Starter pack"),
}

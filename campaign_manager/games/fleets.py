"""The games whose players build fleets. Each one's rules are imported only when a fleet of it is met."""

from collections.abc import Callable

from campaign_manager.games import GAMES
from campaign_manager.games.common.fleets import AnyRules
from campaign_manager.journal.records import Record


class FleetGame(Record):
    title: str
    load: Callable[[], AnyRules]
    starter: str = ""  # the name of its starter pack, if that is not invented


FLEET_GAMES = {
    key: FleetGame(
        game.title, game.part("campaign_manager.games.{game}.fleet_plug:FLEET_RULES"), game.starter
    )
    for key, game in GAMES.items()
    if game.fleets
}

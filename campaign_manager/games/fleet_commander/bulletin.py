"""The club's news, with the ships on its boards. A signal keeps its secret."""

from campaign_manager.games.common.bulletin import Bulletin, Item, Section, grouped
from campaign_manager.games.common.fixtures.bulletin import club_bulletin
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views import board


def bulletin(season: Season) -> Bulletin:
    ships = grouped(
        (f"{row.player} in {row.game}", Item(row.ship, row.where, figure=f"Hull {row.hull}" * bool(row.hull)))
        for row in board.units(season)
    )
    return club_bulletin(season.club, Section("Fleets", groups=ships, chat=True))

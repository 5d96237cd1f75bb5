"""The club's news, with the fleets and credits of its games."""

from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.billion_suns.views import table
from campaign_manager.games.common.bulletin import Bulletin, Item, Section, grouped
from campaign_manager.games.common.fixtures.bulletin import club_bulletin
from campaign_manager.games.common.ledger import ledger_section
from campaign_manager.games.common.words import number


def bulletin(season: Season) -> Bulletin:
    ships = grouped(
        (f"{row.player} in {row.game}", Item(row.ship, f"Sector {row.sector}", row.tag, _harm(row)))
        for row in table.fleets(season)
    )
    lines = table.ledger(season)
    balances = {line.account: f"{number(line.balance)} credits" for line in lines}
    ledgers = ledger_section(lines, balances.__getitem__)
    return club_bulletin(season.club, Section("Fleets", groups=ships, chat=True), ledgers)


def _harm(row: table.ShipRow) -> str:
    return "Destroyed" if row.destroyed else (f"{row.damage} damage" if row.damage else "")

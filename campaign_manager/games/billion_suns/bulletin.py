"""The club's news, with the fleets and credits of its games."""

from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.billion_suns.views import table
from campaign_manager.games.common.bulletin import Bulletin, Item, Section, grouped
from campaign_manager.games.common.fixtures.bulletin import club_bulletin
from campaign_manager.games.common.words import number, signed


def bulletin(season: Season) -> Bulletin:
    ships = grouped(
        (f"{row.player} in {row.game}", Item(row.ship, f"Sector {row.sector}", row.tag, _harm(row)))
        for row in table.fleets(season)
    )
    lines = [(f"{line.player} in {line.game}", line) for line in table.ledger(season)]
    balances = {title: f"{number(line.balance)} credits" for title, line in lines}
    ledgers = grouped(
        (
            (title, Item(line.reason, tag=f"Rd {line.round}", figure=signed(line.credits)))
            for title, line in lines
        ),
        balances.__getitem__,
    )
    return club_bulletin(
        season.club, Section("Fleets", groups=ships, chat=True), Section("Ledgers", groups=ledgers)
    )


def _harm(row: table.ShipRow) -> str:
    return "Destroyed" if row.destroyed else (f"{row.damage} damage" if row.damage else "")

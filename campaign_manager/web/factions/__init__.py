"""The pages of a faction's leader."""

from campaign_manager.games.factions.state import Galaxy
from campaign_manager.web.factions import entries, fleet, goods, home
from campaign_manager.web.plug import Pages

PAGES = Pages[Galaxy](
    home.home,
    pages={"fleet": fleet.fleet_page, "goods": goods.goods_page, "entries": entries.entries_page},
    tabs=(("goods", "Goods"), ("entries", "Entries")),
)

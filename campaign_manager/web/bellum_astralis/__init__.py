"""Bellum Astralis on a phone: what waits for an empire, the map, and its own sheet."""

from campaign_manager.web.bellum_astralis.home import home
from campaign_manager.web.bellum_astralis.sheets import empire_page, map_page
from campaign_manager.web.plug import Download, Pages

PAGES = Pages(
    home,
    {"map": map_page, "empire": empire_page},
    tabs=(("map", "Map"), ("empire", "Empire")),
    downloads={"sheet": lambda visit: Download("empire-sheets", visit.player)},
)

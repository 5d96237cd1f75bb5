"""The league's pages: a whole season on a phone."""

from campaign_manager.games.silent_death.state import League
from campaign_manager.web.plug import Download, Pages
from campaign_manager.web.silent_death import accounts, battle, builder, challenging, home

PAGES = Pages[League](
    home.home,
    pages={
        "challenge": challenging.challenge_page,
        "battle": battle.battle_page,
        "result": battle.result_page,
        "ledger": accounts.ledger_page,
        "resources": accounts.resources_page,
        "fleet": builder.fleet_page,
    },
    tabs=(("challenge", "Challenge"), ("fleet", "Fleet")),
    editors={"fleet": builder.edit_fleet},
    downloads={
        "roster": lambda visit: Download("rosters", visit.viewer),
        "ship-cards": lambda visit: Download("ship-cards", visit.viewer),
    },
)

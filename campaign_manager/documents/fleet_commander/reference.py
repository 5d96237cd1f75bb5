"""The rules as this club plays them, and on a second page its ships, commanders and odds."""

from campaign_manager.documents.reference import topics
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import QUIET, STRONG
from campaign_manager.documents.tables import Column
from campaign_manager.games.common.chances import percent
from campaign_manager.games.fleet_commander.commanders import COMMANDERS
from campaign_manager.games.fleet_commander.odds import MARKERS, fires_within
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.views import board
from campaign_manager.games.fleet_commander.views.reference import reference

_TURNS = (1, 2, 4, 6, 10, 14, 20, 30)
_SHIPS = (
    Column("Ship", style=STRONG, grows=True),
    *(Column(title, "right") for title in ("Class", "Firepower", "Hull")),
    Column("Ability"),
    Column("Faction"),
    Column("Source", style=QUIET),
)
_COMMANDERS = (
    Column("Commander", style=STRONG),
    Column("Faction"),
    Column("Dice"),
    Column("Skill", grows=True),
)


def build(sheet: Sheet, season: Season, only: str) -> None:
    sheet.begin_page()
    sheet.columns_on_this_page(topics(sheet, reference(season)))
    sheet.new_page()
    sheet.heading("Ships")
    rows = board.ships(season)
    sheet.table(
        _SHIPS,
        [
            (r.ship, *map(str, (r.ship_class, r.firepower, r.hull)), r.ability, r.faction, r.source)
            for r in rows
        ],
    )
    sheet.heading("Commanders")
    sheet.table(
        _COMMANDERS,
        [(c.name, c.faction, f"{c.pool_in_words}. Stores {c.storage}.", c.skill) for c in COMMANDERS],
    )
    sheet.heading("The chance that a Black Hole fires within so many player turns")
    chance = season.settings.special_chance
    sheet.table(
        (
            Column("Markers", style=STRONG, grows=True),
            *(Column(str(turns), "right", grows=True) for turns in _TURNS),
        ),
        [(str(n), *(percent(fires_within(turns, n, chance)) for turns in _TURNS)) for n in range(MARKERS)],
    )

"""Every view, by the name that `show` and `export` know it by."""

from campaign_manager.games.common import members
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.view import View
from campaign_manager.games.silent_death.state import NAMES, League
from campaign_manager.games.silent_death.views import (
    battles,
    fleets,
    ledger,
    nights,
    odds,
    opponents,
    pairings,
    race,
    reference,
    resources,
    standings,
    terrain,
    to_do,
)

VIEWS: dict[str, View[League]] = {
    "standings": View(standings.Standing, standings.standings),
    "titles": View(standings.Title, standings.titles),
    "progress": View(standings.Progress, standings.progress),
    "ledger": View(ledger.LedgerLine, ledger.ledger),
    "battles": View(battles.BattleRow, battles.battles),
    "to-do": View(to_do.Task, to_do.to_do),
    "nights": View(nights.NightRow, nights.night_rows),
    "games": View(nights.GameRow, nights.games),
    "coming": View(nights.Attendee, nights.attendees),
    "opponents": View(opponents.Suggestion, opponents.suggestions),
    "challenges": View(pairings.Pairing, pairings.pairings),
    "resources": View(resources.Held, resources.resources),
    "odds": View(odds.OddsRow, odds.odds_rows),
    "terrain": View(terrain.TerrainRow, terrain.terrain),
    "title-race": View(race.Contender, race.race),
    "paid-pairs": View(race.PaidPair, race.paid_pairs),
    "fleets": View(fleets.FleetRow, fleets.fleets),
    "ships": View(resources.ShipRow, resources.ships),
    "rules": View(RuleLine, reference.reference),
    members.PRIVATE_VIEW: members.private_view(NAMES),
}

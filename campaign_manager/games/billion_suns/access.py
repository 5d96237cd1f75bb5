"""What phones may do and see. The companion's table is played in the window, and holds no secret."""

from campaign_manager.games.common.fixtures.access import league_access

ACCESS = league_access("games", "fleets", "control", "ledger", "ships", "odds")

"""What phones may do and see. The companion's table is played in the window, and holds no secret."""

from campaign_manager.games.common.fixtures.access import club_access

ACCESS = club_access("games", "fleets", "control", "ledger", "ships", "odds")

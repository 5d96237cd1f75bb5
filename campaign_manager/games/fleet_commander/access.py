"""What phones may do and see. The board is played in the window."""

from campaign_manager.games.common.fixtures.access import league_access

ACCESS = league_access("records", "battles", "ships")

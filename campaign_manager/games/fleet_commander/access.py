"""What phones may do and see. The board is played in the window."""

from campaign_manager.games.common.fixtures.access import club_access

ACCESS = club_access("records", "battles", "ships")

"""Keeps a released name importable."""

from campaign_manager.journal.rules import preview_in_turn

suppose = preview_in_turn  # Released name

"""A released name, which still works."""

from campaign_manager.journal.rules import preview_in_turn as suppose

__all__ = ["suppose"]

"""What the documents of Factions have in common."""

from datetime import datetime

from campaign_manager.documents.sheet import short_date


def local_time(at: datetime) -> str:
    return f"{short_date(at)}, {at.astimezone():%H:%M %Z}"

"""A campaign's dates as an .ics file, which calendar apps import."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from campaign_manager.files import replacing
from campaign_manager.games.common.calendar import Appointment
from campaign_manager.games.common.days import zone_named
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.timeline import Journal


def write_calendar(name: str, appointments: Sequence[Appointment], journal: Journal, path: Path) -> None:
    import icalendar

    if not appointments:
        raise UserError(f"Nothing in {name} has a date yet, so there is no calendar to export.")
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Campaign Manager//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", name)
    for each in appointments:
        event, (start, end) = icalendar.Event(), _span(each)
        fields = {
            "uid": f"{each.key}.{journal.id}@campaign-manager",
            "dtstamp": journal.steps[-1].at.astimezone(UTC),
            "sequence": len(journal.steps),  # only grows, so a later export replaces an earlier one
            "dtstart": start,
            "dtend": end,
            "summary": each.title,
            "location": each.place,
            "description": each.notes,
        }
        for field, value in fields.items():
            if value:
                event.add(field, value)
        calendar.add_component(event)
    with replacing(path) as draft:
        draft.write_bytes(calendar.to_ical())


def _span(appointment: Appointment) -> tuple[date, date]:
    if appointment.starts is None:
        return appointment.day, appointment.day + timedelta(days=1)
    # Each night is converted by itself, so that 19:00 is still 19:00 after the clocks change.
    start = datetime.combine(appointment.day, appointment.starts, zone_named(appointment.zone))
    start = start.astimezone(UTC) if appointment.zone else start
    return start, start + timedelta(hours=appointment.hours)

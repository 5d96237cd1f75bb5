"""What a campaign puts in its players' calendars."""

from datetime import date, time

from campaign_manager.journal.records import Record


class Appointment(Record):
    key: str  # the same in every export, so that a calendar moves the event and does not add a second
    title: str
    day: date
    starts: time | None = None  # on the club's own clock; None takes the whole day
    zone: str = ""  # the club's; without one, the time is the same on any reader's clock
    hours: int = 3
    place: str = ""
    notes: str = ""

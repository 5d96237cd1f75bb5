"""The season's nights, the games of this one, and who is coming to it."""

from datetime import date, time

from campaign_manager.games.common.calendar import Appointment
from campaign_manager.games.common.words import listed, normalised, unaccented
from campaign_manager.games.silent_death import nights
from campaign_manager.games.silent_death.state import Battle, League, Slot
from campaign_manager.games.silent_death.views.battles import battle_row
from campaign_manager.journal.records import Record


class NightRow(Record):
    week: int
    night: str  # an ISO date
    time: str
    zone: str
    place: str
    status: str
    coming: int


class GameRow(Record):
    battle: str
    players: str
    table: str
    night: str  # an ISO date, where the booking has one
    time: str
    booking: str  # all three in words; empty if it is not booked
    status: str
    tonight: bool
    played: bool
    battle_id: str


class Attendee(Record):
    player: str
    coming: bool | None  # None until they say
    games: str  # the codes of their battles tonight
    needs_game: bool
    note: str
    player_id: str


def night_rows(league: League) -> list[NightRow]:
    rows, closed = [], {week.number: week for week in league.closed}
    for week in range(1, nights.last_week(league) + 1):
        if night := nights.night_of(league, week):
            status = "This week" if week == league.week else "To come"
            if week in closed:
                status = "Skipped" if closed[week].skipped else "Over"
            coming = sum(answer is True for answer in league.attendance.get(week, {}).values())
            about = night.day.isoformat(), _clock(night.starts), night.zone, night.place
            rows.append(NightRow(week, *about, status, coming))
    return rows


def games(league: League) -> list[GameRow]:
    """The open battles, and those played tonight. Tonight's come first, by time and then by table."""
    played = (b for b in league.battles.values() if b.status == "played" and nights.is_tonight(league, b))
    rows = [_game(league, battle) for battle in (*league.unplayed.values(), *played)]
    return sorted(
        rows,
        key=lambda r: (
            not r.tonight,
            r.played,
            not r.booking,
            r.night,
            r.time,
            len(r.table),
            normalised(r.table),
        ),
    )


def attendees(league: League) -> list[Attendee]:
    """A battle is no game for a player while anyone who leads a side of it is not coming."""
    answers, rows = league.attendance.get(league.week, {}), []
    for player in sorted(league.active_players(), key=lambda each: unaccented(each.name)):
        codes, notes, coming = [], [], answers.get(player.id)
        for battle in (each for each in player.battles if nights.is_tonight(league, each)):
            away = [lead for lead in (battle.challenger, battle.defender) if answers.get(lead) is False]
            if battle.outcome or not away:
                codes.append(battle.code)
            elif player.id not in away:
                notes.append(f"{battle.code} waits for {league.names(away)}")
        needs_game = coming is True and not codes
        rows.append(Attendee(player.name, coming, ", ".join(codes), needs_game, "; ".join(notes), player.id))
    return rows


def turnout(league: League) -> str:
    """Such as "Thu 4 Mar, 19:00 · 6 coming · No game: Ash and Bolt"."""
    rows = attendees(league) if league.attendance.get(league.week) else []
    coming, away = (sum(row.coming is answer for row in rows) for answer in (True, False))
    free = listed(row.player for row in rows if row.needs_game)
    parts = (
        nights.night_words(league, league.week),
        f"{coming} coming" + (f", {away} not" if away else "") if coming or away else "Nobody has said yet",
        f"No game: {free}" if free else "Everyone has a game" if coming else "",
    )
    return " · ".join(filter(None, parts))


def appointments(league: League) -> list[Appointment]:
    """An event for each night, which lists its games, and one for each battle booked for another day."""
    found, booked = [], {}
    for battle in league.battles.values():
        if battle.status in ("issued", "accepted", "played") and (slot := nights.slot_of(league, battle)):
            booked[battle.id] = slot
    skipped = {week.number for week in league.closed if week.skipped}
    for week in range(1, nights.last_week(league) + 1):
        if (night := nights.night_of(league, week)) and week not in skipped:
            notes = "\n".join(
                f"{_billing(league, league.battles[battle])}: {nights.slot_words(league, slot)}"
                for battle, slot in booked.items()
                if (slot.week, slot.day) == (week, None)
            )
            about = f"week-{week}", f"{league.name}: week {week}", night.day, night.starts, night.zone
            found.append(Appointment(*about, place=night.place, notes=notes))
    return found + [
        _own_day(league, league.battles[b], slot, slot.day) for b, slot in booked.items() if slot.day
    ]


def _own_day(league: League, battle: Battle, slot: Slot, day: date) -> Appointment:
    night = nights.night_of(league, slot.week)
    about = battle.id, f"{league.name}: {_billing(league, battle)}", day, nights.time_of(league, slot)
    return Appointment(*about, night.zone if night else "", place=nights.table_words(slot.table))


def _billing(league: League, battle: Battle) -> str:
    return f"{battle.code} {league.billing(battle)}"


def _game(league: League, battle: Battle) -> GameRow:
    slot, row = nights.slot_of(league, battle), battle_row(league, battle)
    day, starts = (nights.day_of(league, slot), nights.time_of(league, slot)) if slot else (None, None)
    where = slot.table if slot else "", day.isoformat() if day else "", _clock(starts)
    state = row.result, nights.is_tonight(league, battle), battle.status == "played"
    return GameRow(battle.code, row.players, *where, nights.slot_words(league, slot), *state, battle.id)


def _clock(starts: time | None) -> str:
    return f"{starts:%H:%M}" if starts else ""

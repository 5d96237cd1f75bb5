"""Dating the weeks, booking tables, and saying who is coming."""

from datetime import date, datetime, time, timedelta

from campaign_manager.games.common.days import day_at, short_day, time_of_day, zone_named
from campaign_manager.games.common.words import counted, normalised, typed_name
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import nights
from campaign_manager.games.silent_death.effects import Attending, SlotBooked, WeekDated
from campaign_manager.games.silent_death.rules.checks import battle_that_is, playing
from campaign_manager.games.silent_death.state import Battle, League, Night, Slot
from campaign_manager.journal.decision import Decision, Impossible

_LONGEST_GAP = 92  # days between two nights
_LONGEST_TABLE = 40
_USUAL_BATTLE = timedelta(minutes=90)


def date_week(league: League, action: do.DateWeek, decision: Decision) -> None:
    week, last = action.week or max(league.week, 1), nights.last_week(league)
    _check_week(week, 1, last)
    if not 0 <= action.every <= _LONGEST_GAP:
        raise Impossible(f"Nights can be up to {_LONGEST_GAP} days apart, not {action.every}.", "every")
    zone, place = action.zone.strip(), action.place.strip() and typed_name(action.place, "The place", "place")
    zone_named(zone)
    _check_day(action.night, zone, decision, ahead=week >= league.week)
    night = Night(action.night, time_of_day(action.time), zone, place)
    decision.add(WeekDated(week, night, action.every))
    decision.say(f"Week {week}'s night is {short_day(night.day)} {night.day.year}")
    if night.starts:
        decision.tell(f"It starts at {night.starts:%H:%M}{f', {zone} time' if zone else ''}.")
    if action.every and last > week:
        end = short_day(night.day + timedelta(days=action.every * (last - week)))
        decision.tell(f"The others follow every {counted(action.every, 'day')}, up to week {last} on {end}.")
    if (before := nights.night_of(league, week - 1)) and before.day >= night.day:
        decision.warn(f"That is not after week {week - 1}'s night, {short_day(before.day)}.")
    after = None if action.every or week == last else nights.night_of(league, week + 1)
    if after and after.day <= night.day:
        decision.warn(f"That is not before week {week + 1}'s night, {short_day(after.day)}.")


def book(league: League, action: do.Book, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "issued", "accepted")
    if action.week and action.night:
        raise Impossible("Give the week or the date of the night, and not both.", "night")
    week = _week_with(league, action.night) if action.night else action.week or league.week
    _check_week(week, league.week, league.weeks)
    night, table = nights.night_of(league, week), str(action.table).strip()
    table = table and typed_name(table, "The table's name", "table", _LONGEST_TABLE)
    if normalised(table).startswith("table ") and table[6:].strip().isdecimal():
        table = table[6:].strip()
    # A booking for a week's own night keeps no date, so that it moves when the night does.
    day = None if night and night.day == action.night else action.night
    slot = Slot(week, day, time_of_day(action.time), table)
    if day:
        _check_day(day, night.zone if night else "", decision, ahead=True)
    for other in league.unplayed.values():
        if other is not battle:
            _check_clash(league, battle, slot, other, decision)
    decision.add(SlotBooked(battle.id, slot))
    decision.say(f"{battle.code}: {league.billing(battle)} is booked")
    decision.tell(f"{nights.slot_words(league, slot)}.")
    answers = {} if day else league.attendance.get(week, {})
    if away := [player for player in battle.players if answers.get(player) is False]:
        decision.warn(f"{league.names(away)} {'is' if len(away) == 1 else 'are'} not coming that night.")


def unbook(league: League, action: do.Unbook, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "issued", "accepted")
    if battle.slot is None:
        raise Impossible(f"{battle.code} is not booked.", "battle")
    decision.add(SlotBooked(battle.id))
    decision.say(f"{battle.code}: {league.billing(battle)} is no longer booked")


def attend(league: League, action: do.Attend, decision: Decision) -> None:
    player, week = playing(league, action.player, decision), action.week or league.week
    _check_week(week, league.week, league.weeks)
    decision.add(Attending(player.id, week, action.coming))
    answer = {True: "is coming", False: "is not coming", None: "may or may not come"}[action.coming]
    decision.say(f"{player.name} {answer} in week {week}")
    if action.coming is False:
        for battle in (each for each in league.unplayed.values() if player.id in each.players):
            if (slot := nights.slot_of(league, battle)) and (slot.week, slot.day) == (week, None):
                decision.warn(f"{battle.code}, {league.billing(battle)}, is booked for that night.")


def _week_with(league: League, day: date) -> int:
    """The first week to come whose night is not before that day. Without dates it is the week under way."""
    for week in range(league.week, league.weeks):
        if (night := nights.night_of(league, week)) is None or night.day >= day:
            return week
    return league.weeks


def _check_week(week: int, first: int, last: int) -> None:
    if not first <= week <= last:
        raise Impossible(f"The week can be {first} to {last}, not {week}.", "week")


def _check_day(day: date, zone: str, decision: Decision, *, ahead: bool) -> None:
    if not 1970 <= day.year <= 2999:
        raise Impossible(f"The year {day.year} cannot be right.", "night")
    days = (day - day_at(decision.at, zone)).days
    if days > 365:
        decision.warn(f"{short_day(day)} {day.year} is more than a year away.")
    elif days < 0 and ahead:
        decision.warn(f"{short_day(day)} {day.year} is in the past.")


def _check_clash(league: League, battle: Battle, slot: Slot, other: Battle, decision: Decision) -> None:
    """The same starting time is refused. A near one is only a warning, since a battle may be short."""
    if (theirs := nights.slot_of(league, other)) is None:
        return
    if len({nights.day_of(league, each) or each.week for each in (slot, theirs)}) > 1:
        return
    same_table = slot.table and normalised(slot.table) == normalised(theirs.table)
    busy = [player for player in battle.players if player in other.players]
    if (starts := nights.time_of(league, slot)) != (others_start := nights.time_of(league, theirs)):
        if (same_table or busy) and _may_overlap(starts, others_start):
            shared = league.names(busy) if busy else nights.table_words(slot.table)
            when = f"at {others_start:%H:%M}" if others_start else "that day"
            decision.warn(f"{other.code} is booked for {shared} {when}, so the two may overlap.")
        return
    if same_table:
        message = f"{nights.table_words(slot.table)} is taken then, by {other.code}."
        decision.object(f"table:{other.id}", f"{message} Choose another table or time.", "table")
    if busy:
        message = f"{other.code} is booked for {league.names(busy)} then. Choose another time."
        decision.object(f"busy:{other.id}", message, "time")


def _may_overlap(one: time | None, other: time | None) -> bool:
    if one is None or other is None:
        return True
    return abs(datetime.combine(date.min, one) - datetime.combine(date.min, other)) < _USUAL_BATTLE

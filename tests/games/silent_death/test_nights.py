"""The club's nights: dates, bookings, who is coming, suggested opponents and the calendar."""

import random
from datetime import UTC, date, datetime

import icalendar
import pytest

from campaign_manager.games.common.days import read_day
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.views.opponents import action_for
from tests.support.sharing import command
from tests.support.silent_death.league import Club

NAMES = ("Ash", "Bolt", "Comet", "Dart", "Echo", "Flint")
MONDAY = date(2026, 3, 2)


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, *NAMES)
    club.do(do.DateWeek(MONDAY, time="7 pm", zone="America/Los_Angeles", place="The hall, upstairs"))
    return club


def days(club):
    return [row.night[5:] for row in club.view("nights")]


def lonely(club):
    return [row.player for row in club.view("coming") if row.needs_game]


def events(club):
    out = club.path.with_suffix(".ics")
    assert command("export", club.path, "calendar", "-o", out) == 0
    return icalendar.Calendar.from_ical(out.read_bytes()).walk("VEVENT")


def test_one_date_gives_the_rest_and_one_night_can_move_alone(club):
    club.do(do.DateWeek(date(2026, 3, 3), every=0), do.DateWeek(date(2026, 3, 30), week=4, every=14))
    club.do(do.SkipWeek())
    club.reopen()
    assert days(club) == ["03-03", "03-09", "03-16", "03-30", "04-13", "04-27"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"time": "25:00"}, "no time of day"),
        ({"zone": "Europe/Londn"}, "Europe/London"),
        ({"zone": "../x"}, "no time zone"),
        ({"week": 6}, "1 to 5"),
        ({"every": -7}, "days apart"),
        ({"night": "9999-12-30"}, "cannot be right"),
        ({"night": "2026-02-30"}, "night"),
    ],
)
def test_a_date_that_cannot_be_right_is_refused(club, given, words):
    club.refuses({"do": "date-week", "night": "2026-03-02", **given}, words)


@pytest.mark.parametrize("typed", ["2026-03-04", "4 mar", "Wed 4 Mar 2026", "March 4th, 2026"])
def test_a_day_is_read_as_people_write_it(typed):
    assert read_day(typed, date(2025, 12, 20)) == date(2026, 3, 4) and read_day("4/3/2026", MONDAY) is None


def test_a_table_or_a_player_is_not_booked_twice_at_one_time(club):
    first, second, third = (
        club.schedule("Ash", "Bolt"),
        club.schedule("Comet", "Dart"),
        club.arrange("Ash", "Echo"),
    )
    club.do({"do": "book", "battle": first, "table": 2})
    club.refuses(do.Book(second, "table 2", night=MONDAY, time="19:00"), "Table 2 is taken then, by B1")
    club.refuses(do.Book(third, "3"), "B1 is booked for Ash then")
    club.do(do.Book(third, "2", time="21:00"), do.Unbook(first), do.Book(second, "2"))
    bookings = [row.booking for row in club.view("games")]
    assert bookings == ["Table 2, Mon 2 Mar, 19:00", "Table 2, Mon 2 Mar, 21:00", ""]


@pytest.mark.parametrize(
    ("players", "table", "time", "warning"),
    [
        (("Comet", "Dart"), "2", "19:30", "B1 is booked for Table 2 at 19:00, so the two may overlap."),
        (("Ash", "Dart"), "3", "18:00", "B1 is booked for Ash at 19:00, so the two may overlap."),
        (("Comet", "Dart"), "3", "19:30", ""),
        (("Ash", "Dart"), "2", "20:30", ""),
    ],
)
def test_bookings_that_start_close_together_get_a_warning(club, players, table, time, warning):
    club.do(do.Book(club.schedule("Ash", "Bolt"), "2"))
    booked = club.campaign.record(do.Book(club.arrange(*players), table, time=time))
    assert "".join(booked.warnings) == warning


def test_a_booking_moves_with_its_night_and_runs_out_with_its_week(club):
    club.do(do.Book(club.schedule("Ash", "Bolt"), "1", night=MONDAY), do.DateWeek(date(2026, 3, 4), every=0))
    assert club.view("games")[0].booking == "Table 1, Wed 4 Mar"
    club.close_week()
    assert (club.view("games")[0].booking, club.view("games")[0].tonight) == ("", True)


def test_whoever_comes_without_a_game_tonight_needs_one(club):
    club.schedule("Ash", "Bolt")
    club.do(do.Book(club.schedule("Comet", "Dart"), week=2))
    club.do(*(do.Attend(name) for name in NAMES[:5]))
    assert lonely(club) == ["Comet", "Dart", "Echo"]
    club.do(do.Attend("Bolt", False), do.Attend("Echo", None))
    assert lonely(club) == ["Ash", "Comet", "Dart"] and club.view("coming")[0].note == "B1 waits for Bolt"
    club.close_week()
    assert lonely(club) == []


def test_a_game_played_earlier_in_the_week_is_not_tonights(club):
    club.do(do.DateWeek(date(2026, 3, 5), zone="America/Los_Angeles"), *map(do.Attend, NAMES[:4]))
    club.now = datetime(2026, 3, 5, 7, 30, tzinfo=UTC)  # 23:30 on the 4th at the club
    club.fight("Ash", "Bolt")
    club.wait(days=1)
    club.fight("Comet", "Dart")
    assert lonely(club) == ["Ash", "Bolt"]


def test_the_cheapest_legal_way_to_fight_is_suggested(club):
    def offer():
        return [(row.way, row.cost) for row in club.view("opponents") if row.player == "Ash"]

    club.do(do.Attend("Ash"), do.Attend("Bolt"))
    assert offer() == [("challenge", "Ash spends a challenge")]
    club.give("Ash", challenges=-2)
    assert offer() == [("be-challenged", "Bolt spends a challenge")]
    club.give("Bolt", challenges=-2)
    assert offer() == [("paid", "Each pays 10 CP")]
    club.give("Bolt", -20)
    assert offer() == []


def test_two_who_are_booked_for_next_week_are_offered_that_battle(club):
    club.do(do.Book(club.schedule("Ash", "Bolt"), week=2), do.Attend("Ash"), do.Attend("Bolt"))
    offer = club.view("opponents")[0]
    club.do(action_for(club.league, offer))
    assert offer.note == "Bring B1 forward" and lonely(club) == []


@pytest.mark.parametrize("seed", range(4))
def test_every_suggestion_can_be_taken_up(club, seed):
    dice = random.Random(seed)
    club.schedule(*dice.sample(NAMES, 2), multiplayer=True)
    for name in NAMES:
        club.do(do.Attend(name))
        club.give(name, dice.choice((-20, 1)), dice.choice((-1, 0)))
    assert club.view("opponents")
    while offers := club.view("opponents"):
        assert all(club.campaign.preview(action_for(club.league, each)).allowed for each in offers)
        club.do(action_for(club.league, chosen := dice.choice(offers)))
        assert chosen.player not in lonely(club)


def test_the_calendar_keeps_the_clubs_hour_when_the_clocks_change(club):
    club.do(do.Book(club.schedule("Ash", "Bolt"), "2"))
    club.do(do.Book(club.schedule("Comet", "Dart"), night=date(2026, 3, 7), time="23:30"))
    first, second, *_, own = before = events(club)
    assert [each.start for each in (first, second, own)] == [
        datetime(2026, 3, day, hour, minute, tzinfo=UTC)
        for day, hour, minute in ((3, 3, 0), (10, 2, 0), (8, 7, 30))
    ]
    assert first["location"] == "The hall, upstairs" and "B1 Ash v Bolt: Table 2" in first["description"]
    club.do(do.DateWeek(date(2026, 3, 3)))
    after = events(club)
    assert [each["uid"] for each in after] == [each["uid"] for each in before]
    assert after[0].start == date(2026, 3, 3) and after[0]["sequence"] > first["sequence"]


def test_a_league_without_dates_says_why_it_has_no_calendar(tmp_path, capsys):
    assert command("export", Club(tmp_path, *NAMES).path, "calendar", "-o", tmp_path / "out.ics") == 2
    assert "has a date yet" in capsys.readouterr().err and not (tmp_path / "out.ics").exists()

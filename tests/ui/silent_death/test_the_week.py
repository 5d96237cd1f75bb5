"""A scorekeeper plans a night in the window, and tells of it afterwards."""

import pytest

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.fleets_and_pay import paying
from tests.support.silent_death.league import Club
from ui.silent_death.projector import Projector


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")


def test_a_night_is_dated_filled_booked_projected_and_exported(club, open_window, user, tmp_path):
    window = open_window(club.campaign)
    night = window.page.screen_shown()
    user.click(night, "Who is coming")
    tonight = night.tonight
    with user.answering(lambda form: user.type(form, "5 mar\t\t7pm\n")):
        user.click(tonight, "Dates")
    for name in ("Ash", "Comet"):
        tonight.players.select(club.player(name).id)
        user.click(tonight, "Coming")
    assert night.turnout.text() == "Thu 5 Mar, 19:00 · 2 coming · No game: Ash and Comet"
    assert tonight.opponents.texts()[0][:3] == ["Ash", "Comet", "A challenge"]

    with user.answering(lambda form: user.click(form.confirm_button)):
        user.click(tonight, "Set it up")
    with user.answering(lambda form: user.type(form, "2\n")):
        user.click(tonight, "Book")
    assert tonight.games.texts() == [["B1", "Ash v Comet", "Table 2, Thu 5 Mar, 19:00"]]
    assert "Everyone has a game" in night.turnout.text()

    projector = Projector(window.page.session)
    projector.present()
    assert projector.games.texts() == [["Table 2", "Ash v Comet"]]
    projector.reject()

    def export(dialog):
        user.type(dialog.what, "The nights")
        user.picks_file(tmp_path / "nights")
        user.click(dialog, "Save as")

    with user.answering(export):
        user.choose(window, "File", "Export")
    assert (tmp_path / "nights.ics").read_text(encoding="utf-8").count("BEGIN:VEVENT") == 3


def test_the_best_opponent_is_chosen_as_more_players_arrive(club, open_window, user):
    club.schedule("Ash", "Bolt")
    window = open_window(club.campaign)
    user.click(window.page.screen_shown(), "Who is coming")
    for name in ("Ash", "Bolt", "Comet", "Dart"):
        window.page.session.record(do.Attend(name))
    chosen = window.page.screen_shown().tonight.opponents.current()
    assert (chosen.player, chosen.opponent) == ("Comet", "Dart")


def test_the_projector_shows_a_crowd_a_page_at_a_time(tmp_path, open_window, user):
    crowd = Club(tmp_path, *(f"Pilot {number}" for number in range(40)))
    crowd.schedule("Pilot 1", "Pilot 2")
    window = open_window(crowd.campaign)
    with user.answering(lambda palette: user.type(palette, "projector\n")):
        user.press(window, "Ctrl+K")
    projector, seen = window.page.screen_shown().projector, []
    for page in (1, 2, 3):
        assert projector.period.text().endswith(f"{page}/3")
        seen += [row.player for row in projector.tables[0].rows]
        user.press(projector, "Right")
    assert len(seen) == len(set(seen)) == 40
    assert projector.period.text().endswith("1/3")
    projector.reject()


def test_a_report_is_typed_with_the_result_and_rewritten_later(club, open_window, user):
    club.schedule("Ash", "Bolt")
    window = open_window(club.campaign, "battles")

    def enter(form):
        user.type(form.tpv[club.player("Ash").id], "212\t40")
        user.type(form.report, "A rout.\nNo pods.")
        user.click(form, "Record the result")

    def rewrite(form):
        assert form.text.value() == "A rout.\nNo pods."
        user.type(form.text, "Closer than it looked.")
        user.click(form, "Keep the report")

    with user.answering(enter):
        user.press(window, "Ctrl+R")
    battles = window.page.screen_shown()
    battles.table.select_any()
    with user.answering(rewrite):
        user.click(battles, "Report")
    assert battles.report.text() == "Closer than it looked."


def test_the_rolls_that_could_change_the_emperor_are_made_before_the_crowning(club, open_window, user):
    club.do(paying(club.league), do.Choose("Ash", "Feud"), do.CloseWeek(), do.CloseWeek())
    club.give("Bolt", 2)

    def close(form):
        assert "3 weekly rolls for CP are still owed" in user.reads(form) and "Emperor: Bolt" in user.reads(
            form
        )
        user.click(form, "Make 3 weekly rolls now")
        assert "still owed" not in user.reads(form)
        user.click(form, "Crown the Emperor")

    with user.answering(close):
        user.click(open_window(club.campaign).page.screen_shown(), "Close the season")
    assert club.titled("emperor") == ["Ash"]


def test_the_parts_left_off_the_page_stay_off_next_time(club, open_window, user, tmp_path):
    window = open_window(club.campaign)

    def publish(dialog):
        user.picks_file(tmp_path / "page")
        user.click(dialog, "Save as")

    def without_ledgers(dialog):
        user.click(dialog, "Ledgers")
        publish(dialog)

    for script in (without_ledgers, publish):
        with user.answering(script):
            user.choose(window, "File", "Publish")
        assert "Ledgers" not in (tmp_path / "page.html").read_text(encoding="utf-8")
        (tmp_path / "page.html").unlink()

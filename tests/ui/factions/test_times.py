"""A referee in Los Angeles, where the clocks go forward on 8 March 2026 and back on 1 November."""

import time
from datetime import UTC, datetime

import pytest

from campaign_manager.games.factions import actions as do
from tests.support.factions import Referee
from ui.factions.forms import FORMS
from ui.factions.forms.post_time import read_time
from ui.shell.action_form import Past

SUNDAY_NOON = datetime(2026, 3, 8, 19, tzinfo=UTC)

pytestmark = pytest.mark.skipif(not hasattr(time, "tzset"), reason="The zone cannot be changed here.")


@pytest.fixture(autouse=True)
def los_angeles():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "PST8PDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("9:15", "03-08 16:15"),
        ("23:30", "03-08 07:30"),
        ("Yesterday 6:00 pm", "03-08 02:00"),
        ("today 12:10am", "03-08 08:10"),
        ("Fri, 18.00", "03-07 02:00"),
        ("sunday 13:00", "03-01 21:00"),
        ("2026-03-07 23:30", "03-08 07:30"),
        ("2026-03-07 23:30 UTC", "03-07 23:30"),
        ("18:00 utc", "03-08 18:00"),
    ],
)
def test_the_time_of_a_post_is_read_as_it_would_be_said(typed, utc):
    assert f"{read_time(typed, SUNDAY_NOON).astimezone(UTC):%m-%d %H:%M}" == utc


@pytest.mark.parametrize(
    "typed", ["2026-03-07", "25:00", "13:00 pm", "soon 10:00", "2026-02-30 10:00", "0000-01-01 0:00", "18"]
)
def test_half_a_time_is_no_time(typed):
    assert read_time(typed, SUNDAY_NOON) is None


def test_deadlines_and_immunity_are_local_and_last_real_hours(tmp_path, open_window, user):
    ref = Referee(tmp_path)
    ref.face_off()
    ref.now = SUNDAY_NOON
    window = open_window(ref.campaign, "battles")

    def step(button, fields, *expected, allowed=True):
        def script(form):
            for name, text in fields.items():
                user.type(user.field(form, name), text)
            assert all(words in user.reads(form) for words in expected), user.reads(form)
            assert form.confirm_button.isEnabled() == allowed
            user.click(form.confirm_button if allowed else form.cancel_button)

        user.settle()
        with user.answering(script):
            user.click(window, button)

    step("Declare an attack", {"Attacker": "Guard", "Posted": "Fri 23:30"}, "9 Mar", "00:30, your time")
    step("Retreat…", {"Jumps to": "Home"}, "22 Mar", "12:00, your time")
    assert "Its immunity ends" in user.reads(window)
    assert "UTC" not in user.reads(window)
    ref.do(do.Move("Guard", "Home"))
    step("Declare an attack", {"Attacker": "Guard"}, "14 days more", "12:00, your time", allowed=False)


def test_a_correction_keeps_a_post_in_the_hour_that_came_twice(tmp_path, open_window):
    ref = Referee(tmp_path)
    ref.face_off()
    ref.now = datetime(2026, 11, 1, 20, tzinfo=UTC)
    declare = do.Declare("Guard", "Convoy", posted=datetime(2026, 11, 1, 9, 30, tzinfo=UTC))
    id_ = ref.do(declare)
    draft, past = ref.campaign.journal.timeline[-1].action, Past(ref.campaign.state_before(id_), ref.now)
    form = FORMS[do.Declare](open_window(ref.campaign).page.session, draft, past)
    assert form.action().posted == declare.posted

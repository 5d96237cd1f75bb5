"""A score after a Hebrew or Arabic name, in the window, on a phone and in a chat."""

import pytest
from bidi import get_display
from PySide6.QtWidgets import QLabel

from campaign_manager.exchange.chat import plain
from campaign_manager.games.silent_death.actions import Rename
from tests.support.phones import Venue
from tests.support.silent_death.league import Club
from ui.widgets.text import menu_text, wrapped

DAVID, LAYLA = "דוד לוי", "ليلى"


def as_shown(text):
    """From left to right, by Unicode's rules, which Qt and browsers follow."""
    return get_display(text).replace("\N{LEFT-TO-RIGHT MARK}", "")


@pytest.mark.parametrize("put", [lambda text: QLabel.text(wrapped(text)), menu_text, plain])
@pytest.mark.parametrize("line", ["{} beat {}, 212 to 40", "{} +15, {} 3–1", "{} + {} v Ash"])
def test_the_english_around_a_name_keeps_its_order(put, line):
    assert as_shown(put(line.format(DAVID, LAYLA))) == line.format(DAVID[::-1], LAYLA[::-1])


def test_a_phone_shows_the_winners_score_first(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(
        {"do": "challenge", "by": "Ash", "to": "Bolt"},
        {"do": "accept", "battle": "B1"},
        {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 212, "Bolt": 40}},
        Rename("Bolt", DAVID),
    )
    page = Venue(club.path).phone("Ash").get("/news/results").text
    assert f"Ash beat {DAVID[::-1]}, 212 to 40" in as_shown(page)

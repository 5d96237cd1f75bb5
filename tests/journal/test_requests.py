from datetime import UTC, datetime

import pytest

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.requests import read_request


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ([], "must be an object"),
        ({"do": "chalenge"}, "Did you mean “challenge”?"),
        ({"do": "accept"}, "the field “battle” is missing"),
        ({"do": "result", "battle": "B1", "tpv": {}}, "the field “winner” is missing"),
        ({"do": "roll", "player": "Ash"}, "the field “d100” is missing"),
        ({"do": "start", "weaks": 3}, "there is no field “weaks”"),
        ({"do": "start", "weeks": "3"}, "in “weeks”, expected a whole number"),
        ({"do": "start", "at": "Tuesday"}, "is not a time"),
        ({"do": "start", "at": "0226-03-14"}, "looks mistyped"),
    ],
)
def test_a_wrong_line_is_refused_in_plain_words(line, words):
    with pytest.raises(Refused) as refusal:
        read_request(line, GAME.actions)
    assert words in str(refusal.value)


def test_null_leaves_a_field_out_and_lets_the_app_roll():
    line = {"do": "roll", "player": "Ash", "d100": None, "witness": None, "at": None}
    assert read_request(line, GAME.actions).action == do.RollDraw("Ash")


def test_actions_and_tiers_match_in_any_case():
    line = {"do": "Claim ", "battle": "B1", "player": "Ash", "tier": " Major"}
    assert read_request(line, GAME.actions).action == do.Claim("B1", "Ash", "major")


def test_a_time_is_kept_in_utc():
    request = read_request({"do": "start", "at": "2026-03-14T23:30-07:00"}, GAME.actions)
    assert (request.at, request.at.tzinfo) == (datetime(2026, 3, 15, 6, 30, tzinfo=UTC), UTC)

"""A player can always see what became of what they sent, and of what was sent about them."""

import re
from datetime import date, timedelta

import pytest

from campaign_manager.games.silent_death import actions as do
from campaign_manager.inbox import Inbox

RESULT = {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 212, "Bolt": 40}}
TERRAIN = {"do": "terrain", "battle": "B1", "d100": 55}


def scorekeepers_inbox(club):
    club.campaign.refresh()
    return Inbox(club.campaign)


def test_a_dispute_stays_in_sight_of_both_sides_and_of_nobody_else(venue):
    ash, bolt = venue.phone("Ash"), venue.phone("Bolt")
    bolt.settle(ash.send(RESULT, 202)["id"], "dispute", remark="I had 90")
    for phone in (ash, bolt):
        for page in ("/", "/battle/B1", "/result/B1"):
            assert "Bolt disputes it: “I had 90”" in phone.get(page).text
    assert "I had 90" not in venue.phone("Comet").get("/battle/B1").text


def test_a_typed_die_is_confirmed_on_the_battles_page_and_no_second_roll_is_offered(venue):
    ash, bolt = venue.phone("Ash"), venue.phone("Bolt")
    assert "Roll for terrain" in ash.get("/battle/B1").text
    item = ash.send(TERRAIN, 202)["id"]
    assert "Roll for terrain" not in ash.get("/battle/B1").text
    assert f"/api/inbox/{item}/confirm" in bolt.get("/battle/B1").text


def test_a_disputed_die_is_neither_taken_back_nor_rolled_again(venue):
    ash = venue.phone("Ash")
    item = ash.send(TERRAIN, 202)["id"]
    venue.phone("Bolt").settle(item, "dispute")
    assert ash.settle(item, "withdraw") == 403
    ash.send(TERRAIN | {"d100": None}, 409)
    venue.phone("Comet", deputy=True).send(TERRAIN | {"d100": None})


def test_every_page_marks_that_something_waits_to_be_confirmed(venue):
    ash, bolt = venue.phone("Ash"), venue.phone("Bolt")
    item = ash.send(RESULT, 202)["id"]
    assert ["Something to confirm" in phone.get("/rules").text for phone in (ash, bolt)] == [False, True]
    bolt.settle(item)
    assert "Something to confirm" not in bolt.get("/rules").text


def test_the_sender_is_told_of_a_dismissal_until_they_send_again(club, venue):
    venue.campaign.clock = club.campaign.clock
    ash = venue.phone("Ash")
    item = ash.send(RESULT, 202)["id"]
    scorekeepers_inbox(club).dismiss(item)
    assert "The scorekeeper dismissed" in ash.get("/").text
    ash.settle(ash.send(RESULT, 202)["id"], "withdraw")
    assert "The scorekeeper dismissed" not in ash.get("/").text


def test_an_old_dismissal_is_not_shown(club, venue):
    ash = venue.phone("Ash")
    item = ash.send(RESULT, 202)["id"]
    scorekeepers_inbox(club).dismiss(item)
    later = club.campaign.clock() + timedelta(days=3)
    venue.campaign.clock = lambda: later
    assert "The scorekeeper dismissed" not in ash.get("/").text


def test_a_challenger_is_told_of_a_decline(club, venue):
    club.do({"do": "challenge", "by": "Comet", "to": "Dart"}, {"do": "decline", "battle": "B2"})
    assert "Declined in week 1" in venue.phone("Comet").get("/").text


def test_a_typed_ship_shows_its_figures_to_the_scorekeeper_and_waits_on_the_fleet_page(club, venue):
    ash, moth = venue.phone("Ash"), {"name": "Moth", "bpv": 80, "gunners": 1, "houses": ["Vey"]}
    for weapons, status in (("Ion Lance (F", 400), ("2x Ion Lance (f, left)", 202)):
        ash.send({"do": "add-ships", "player": "Ash", "ships": [moth | {"weapons": weapons}]}, status)
    assert "Moth: BPV 80" in ash.get("/fleet").text
    assert "Moth" not in venue.phone("Bolt").get("/fleet").text
    (item,) = scorekeepers_inbox(club).items()
    assert "Moth: BPV 80 · 1 gunner · Vey · 2× Ion Lance (F/L)." in club.campaign.preview(item.action).details


def test_a_deputy_goes_on_acting_for_a_player_from_tab_to_tab(venue):
    def follow(page, words):
        return deputy.get(re.search(rf'href="([^"]*)"[^>]*>{words}<', page)[1]).text

    deputy = venue.phone("Comet", deputy=True)
    challenging = follow(follow(deputy.get("/").text, "Dart"), "Challenge")
    assert "You are acting for Dart" in challenging
    assert "Challenge Comet" in challenging
    assert "You are acting for" not in follow(challenging, "Fleet")


def test_a_phone_whose_key_has_ended_is_told_so(venue):
    phone, browser = venue.phone("Ash"), venue.app.test_client()
    assert "ended its key" not in browser.get("/").text
    browser.get(f"/join/{phone.key}")
    venue.served.keys.end(venue.served.keys.holder(phone.key))
    assert "ended its key" in browser.get("/").text


@pytest.mark.parametrize("favour", [{"exception": "Please"}, {"bonus_cp": {"Ash": 5}}])
@pytest.mark.parametrize("action", [RESULT, {"do": "buy-challenge", "player": "Ash"}])
def test_a_player_is_told_that_a_favour_is_the_scorekeepers_in_any_action(venue, action, favour):
    venue.phone("Ash").send(action | favour, 403)


def test_both_players_see_whose_turn_it_is_once_the_terrain_is_begun(club, venue):
    ash, bolt = venue.phone("Ash"), venue.phone("Bolt")
    assert "terrain" not in bolt.get("/").text
    choice = next(row for row in club.league.pack.terrain if row.name == "Defender's Choice")
    club.do(TERRAIN | {"d100": choice.roll[0]})
    venue.campaign.refresh()
    assert "Bolt picks one terrain" in bolt.get("/").text
    bolt.send({"do": "roll-twice", "battle": "B1"})
    assert all("Ash rolls the first of two terrains." in phone.get("/").text for phone in (ash, bolt))


def test_the_first_page_says_where_the_night_is_and_at_last_who_was_crowned(club, venue):
    club.do(do.DateWeek(date(2027, 1, 5), place="The Crown"), RESULT)
    assert "The Crown" in venue.phone("Bolt").get("/").text
    assert "Emperor" not in venue.phone("Bolt").get("/").text
    while not club.league.finished:
        club.close_week()
    assert "Emperor: Ash" in venue.phone("Bolt").get("/").text


def test_a_pasted_list_keeps_the_name_that_the_fleet_had(club, venue):
    edit = {"edit": "paste", "content": f"2x {club.league.pack.ships[0].name} P6 G5"}
    answer = venue.phone("Ash").post("/api/drafts/fleet", {"draft": None, "edit": edit}).json
    assert answer["draft"]["fleet"]["name"] == "Ash's fleet"

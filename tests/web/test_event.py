"""An event from its players' phones."""

import base64
from datetime import timedelta

from campaign_manager.exchange.event.lists import builder_for
from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.event.actions import ShowLists
from campaign_manager.games.event.game import GAME
from campaign_manager.library import Library
from tests.support.browser import Handset, chromium
from tests.support.event import Day
from tests.support.phones import Venue, key_for, serving

ROSTER = {"name": "Secret Plan", "total": 437, "units": [{"name": "Ambush", "points": 437}]}


def test_a_player_checks_in_finds_their_table_and_reports_a_result(tmp_path):
    day = Day(tmp_path, "Ash", "Bolt", "Comet", check_in=True, round_minutes=90)
    venue = Venue(day.campaign.path)
    ash, bolt, comet = map(venue.phone, ("Ash", "Bolt", "Comet"))
    assert "Check in as Ash" in ash.get("/").text
    ash.send({"do": "check-in", "player": "Bolt"}, 403)
    ash.send({"do": "check-in", "player": "Ash"})
    ash.send({"do": "pair"}, 403)
    day.pair("Ash Bolt", "Comet")
    day.do(do.SetClock())
    assert all(words in ash.get("/").text for words in ("Table 1", "Next: Bolt", "90 minutes left"))
    assert "You have a bye in round 1" in comet.get("/").text
    assert "against Ash" in comet.get("/tables").text
    result = {"do": "result", "scores": {"Ash": 9, "Bolt": 2}}
    comet.send(result, 403)
    assert bolt.settle(ash.send(result, 202)["id"]) == 200
    assert comet.settle(ash.send({"do": "arrange", "players": ["Ash", "Comet"]}, 202)["id"]) == 403
    comet.send({"do": "withdraw", "player": "Comet"}, 202)
    day.campaign.refresh()
    assert day.standings("player", "wins", "withdrawn")[:2] == [("Ash", 1, False), ("Comet", 0, False)]


def test_a_list_is_hidden_from_every_other_phone_until_its_time(tmp_path):
    day = Day(tmp_path, "Ash", "Bolt", "Comet", limits=[500])
    day.do(ShowLists(day.campaign.clock() + timedelta(hours=1)))
    venue = Venue(day.campaign.path)
    ash, bolt, deputy = venue.phone("Ash"), venue.phone("Bolt"), venue.phone("Comet", deputy=True)
    ash.send({"do": "hand-in", "player": "Ash", "roster": ROSTER})
    day.pair("Ash Bolt", "Comet")
    ash.send({"do": "hand-in", "player": "Ash", "roster": ROSTER, "round": 1}, 202)
    pages = [
        "/",
        "/list",
        f"/list?for={day.club.named('Ash').id}",
        "/standings",
        "/news/lists",
        "/api/inbox",
        "/pdf/lists",
    ]
    routes = [*pages, *(f"/api/views/{view}" for view in (*GAME.views, "history", "inbox"))]
    for phone in (bolt, deputy, venue.phone()):
        assert [
            route
            for route in routes
            if any(word in phone.get(route).text for word in ("Secret Plan", "Ambush"))
        ] == []
    assert "Ambush" in ash.get("/list").text
    day.do(ShowLists(day.campaign.clock()))
    assert "Ambush" in bolt.get("/list").text


def test_the_lists_are_in_the_news_once_their_time_comes_though_nothing_is_entered(tmp_path):
    day = Day(tmp_path, "Ash", "Bolt", limits=[500])
    day.do(ShowLists(when := day.campaign.clock() + timedelta(hours=1)))
    venue = Venue(day.campaign.path)
    venue.phone("Ash").send({"do": "hand-in", "player": "Ash", "roster": ROSTER})
    visitor = venue.phone()
    assert "Ambush" not in visitor.get("/news/lists").text
    venue.served.campaign.clock = lambda: when
    assert "Ambush" in visitor.get("/news/lists").text


def test_a_pasted_list_is_checked_before_it_is_handed_in(tmp_path):
    ash = Venue(Day(tmp_path, "Ash", limits=[500]).campaign.path).phone("Ash")
    over = ash.post("/api/drafts/list", {"edit": {"edit": "paste", "content": "paper list, 510 points"}})
    assert "10 points over" in over.json["html"]
    upload = {
        "edit": "upload",
        "name": "list.txt",
        "content": base64.b64encode(b"paper list, 498 points").decode(),
    }
    assert "data-send" in ash.post("/api/drafts/list", {"edit": upload}).json["html"]
    from_notepad = {"content": base64.b64encode("paper list, 498 points".encode("utf-16")).decode()}
    assert "data-send" in ash.post("/api/drafts/list", {"edit": upload | from_notepad}).json["html"]
    assert ash.post("/api/drafts/list", {"edit": upload | {"content": "?"}}).status_code == 400


def test_a_knockout_is_played_from_two_phones_in_a_browser(tmp_path):
    day = Day(tmp_path, "Ash", "Bolt", "Comet", "W" * 60, format="knockout", limits=[500])
    with chromium() as browser, serving(day.campaign.path) as (_, port):
        site = f"http://127.0.0.1:{port}"
        bolt, comet = (
            Handset(browser, f"{site}/join/{key_for(day.campaign, name)}") for name in ("Bolt", "Comet")
        )
        bolt.tap("Hand one in")
        bolt.tap("Paste a list")
        bolt.field("The list").fill("paper list, 498 points")
        bolt.tap("Read it")
        bolt.tap("Hand it in")
        bolt.sees("The other players cannot see it yet.")
        bolt.look("event-list")
        day.do(do.Pair(), do.SetClock())
        comet.sees("Next: Bolt")
        comet.look("event-table")
        bolt.page.goto(f"{site}/game/R1T2")
        bolt.field("Bolt: VP").fill("12")
        bolt.field("Comet: VP").fill("7")
        bolt.tap("Send the result")
        comet.tap("That's right")
        comet.sees("Lost to Bolt")
        comet.sees("7 to 12")
        comet.page.goto(f"{site}/news/bracket")
        comet.look("event-bracket")
        comet.page.goto(f"{site}/standings")
        comet.look("event-standings")


def test_a_phone_tells_its_player_whom_they_beat_and_that_they_have_dropped_out(tmp_path):
    day = Day(tmp_path, "Ash", "Bolt", "Comet", "Dart")
    day.pair("Ash Bolt", "Comet Dart")
    day.score(Ash=2, Bolt=9)
    day.do(do.Forfeit("Dart", "R1T2"), do.Withdraw("Dart"))
    bolt, dart = (Venue(day.campaign.path).phone(name).get("/").text for name in ("Bolt", "Dart"))
    assert all(words in bolt for words in ("Beat Ash", "9 to 2", "You have no game to play."))
    assert all(words in dart for words in ("Lost to Comet", "By forfeit", "You have dropped out."))


def test_a_typed_fleet_without_a_house_says_how_to_give_one(tmp_path):
    day = Day(tmp_path, "Ash")
    day.do(builder_for("silent-death", Library().pack("silent-death").held))
    ash = Venue(day.campaign.path).phone("Ash")

    def read(typed):
        return ash.post("/api/drafts/list", {"edit": {"edit": "paste", "content": typed}}).json["html"]

    assert "a line such as “House: Ashgrove”" in read("3x Gallant")
    assert "no house" not in read("House: Ashgrove\n3x Gallant")


def test_the_names_to_join_by_are_in_alphabetical_order_whatever_their_accents(tmp_path):
    page = Venue(Day(tmp_path, "Zoë", "Łucja", "Émile", "ash").campaign.path).phone().get("/").text
    assert sorted(("Zoë", "Łucja", "Émile", "ash"), key=page.index) == ["ash", "Émile", "Łucja", "Zoë"]

"""Keys, joining, and what every request must pass."""

import pytest

from campaign_manager.journal.errors import BadInput
from campaign_manager.web.guards import Rate, Site, public_address
from tests.support.phones import Venue, key_for

BUY = {"do": "buy-challenge", "player": "Ash"}


def test_a_card_swaps_its_key_for_a_cookie_and_the_key_is_kept_nowhere(club, venue, home):
    key, phone = key_for(club.campaign, "Ash"), venue.phone()
    arrival = phone.get(f"/join/{key}")
    assert (arrival.status_code, arrival.location) == (303, "/")
    assert "HttpOnly" in arrival.headers["Set-Cookie"] and "SameSite" in arrival.headers["Set-Cookie"]
    phone.send(BUY, Idempotency_Key="1")
    for file in (club.path, *(each for each in home.rglob("*") if each.is_file())):
        assert key not in file.name and key.encode() not in file.read_bytes()
    venue.served.keys.revoke(venue.served.keys.holder(key).player)
    phone.send(BUY, 401)
    assert phone.get(f"/join/{key}").status_code == 401
    assert "Who are you?" in phone.get("/").text


def test_a_player_who_picks_their_name_can_do_nothing_until_let_in(venue):
    phone, keys = venue.phone(), venue.served.keys
    assert phone.post("/api/join", {"player": next(iter(venue.campaign.state.players))}).status_code == 200
    (asking,) = keys.holders()
    assert asking.code in phone.get("/").text
    phone.send(BUY, 401)
    keys.let_in(asking)
    phone.send(BUY)


def test_a_setting_closes_the_public_pages(venue):
    venue.served.keys.change_serving(members_only=True)
    assert venue.phone().get("/api/views/standings").status_code == 401
    assert all(
        "Who are you?" in venue.phone().get(path).text for path in ("/standings", "/news/ledgers", "/rules")
    )
    assert venue.phone("Ash").get("/api/views/standings").status_code == 200


@pytest.mark.parametrize(
    "extra",
    [{"at": "2026-03-02"}, {"id": "x"}, {"rolls": []}, {"waive": "I may"}, {"author": {"name": "Bolt"}}],
)
def test_no_phone_sends_what_travels_beside_an_action(venue, extra):
    venue.phone("Ash").send(BUY | extra, 403)
    venue.phone("Dart", deputy=True).send(BUY | extra, 403)


def test_a_player_names_no_file_no_exception_and_no_bonus(venue):
    ash, handing = venue.phone("Ash"), {"do": "hand-in", "player": "Ash"}
    ash.send(handing | {"fleet": "ash.fleet"}, 403)
    ash.send(handing | {"roster": "ash.ros"}, 403)
    ash.send(handing | {"fleet": {"ships": []}, "exception": "I may"}, 403)
    result = {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 9, "Bolt": 1}}
    ash.send(result | {"bonus_cp": {"Ash": 99}}, 403)


def test_host_origin_and_size_are_checked(venue):
    ash = venue.phone("Ash")
    ash.send(BUY, 400, Host="elsewhere.example")
    ash.send(BUY, 403, Origin="http://elsewhere.example")
    ash.send(BUY, 403, Origin="null")
    ash.send(b" " * 2_000_001, 413)
    ash.send(BUY, Origin="http://localhost")
    assert "unsafe" not in ash.get("/").headers["Content-Security-Policy"]


def test_behind_a_proxy_its_name_is_known_and_the_cookie_is_secure(club):
    venue = Venue(club.path, Site(public_url="https://League.example:443/"))
    ash = venue.phone("Ash")
    ash.send(BUY, Host="league.example", Origin="https://league.example")
    assert "Secure" in venue.phone().get(f"/join/{ash.key}").headers["Set-Cookie"]
    with pytest.raises(BadInput, match="no path"):
        public_address("https://league.example/winter")


def test_on_every_network_any_address_is_known_but_no_strangers_name():
    assert Site("0.0.0.0").knows("192.0.2.7:8470")
    assert not Site("0.0.0.0").knows("elsewhere.example:8470")
    assert not Site().knows("192.0.2.7:8470")


def test_one_key_over_the_rate_holds_up_no_other(venue):
    ash = venue.phone("Ash")
    statuses = [ash.get("/assets/icon.svg").status_code for _ in range(400)]
    assert set(statuses[:100]) == {200} and 429 in statuses
    assert venue.phone("Bolt").get("/api/inbox").status_code == 200


def test_the_rate_recovers():
    now = [0.0]
    rate = Rate(2, lambda: now[0])
    assert [rate.allows("a") for _ in range(3)] == [True, True, False]
    now[0] += 5
    assert [rate.allows("a") for _ in range(2)] == [True, False]


def test_a_poll_is_told_only_of_changes_but_a_draft_is_checked_again_after_any(venue):
    ash = venue.phone("Ash")
    tags = {path: ash.get(path).headers["ETag"] for path in ("/ledger", "/fleet")}
    venue.phone("Dart").send({"do": "attend", "player": "Dart"})
    assert [ash.get(path, If_None_Match=tag).status_code for path, tag in tags.items()] == [304, 200]

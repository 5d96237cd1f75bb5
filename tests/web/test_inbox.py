"""What needs a second person waits, and counts once they agree."""

import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.cli import run
from campaign_manager.inbox import Inbox
from campaign_manager.storage import writing
from campaign_manager.storage.file import NotSaved
from tests.support.phones import Venue

RESULT = {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 212, "Bolt": 40}}
OTHERWISE = RESULT | {"tpv": {"Ash": 112, "Bolt": 40}}


def rows(club, view):
    campaign = Campaign.open(club.path)
    return campaign.views()[view].rows(campaign.state)


def cp(club, name="Ash"):
    return next(row.cp for row in rows(club, "standings") if row.player == name)


def test_a_result_waits_for_the_other_side_through_a_restart(club, venue):
    item = venue.phone("Ash").send(RESULT, 202)["id"]
    assert cp(club) == 25
    again = Venue(club.path)
    assert [again.phone(name).inbox() for name in ("Ash", "Bolt", "Comet")] == [[], [item], []]
    assert [again.phone(name).settle(item) for name in ("Ash", "Comet", "Bolt", "Bolt")] == [
        403,
        403,
        200,
        409,
    ]
    assert cp(club) == 45
    assert (rows(club, "history")[-1].by, rows(club, "history")[-1].via) == ("Ash", "phone")


def test_the_same_figures_from_both_sides_confirm_it(club, venue):
    venue.phone("Ash").send(RESULT, 202)
    venue.phone("Ash").send(RESULT, 202)
    assert len(rows(club, "inbox")) == 1
    venue.phone("Bolt").send(RESULT | {"report": "A close one"})
    assert (cp(club), rows(club, "inbox"), rows(club, "battles")[0].report) == (45, [], "A close one")


def test_other_figures_wait_too_until_one_report_is_confirmed(club, venue):
    venue.phone("Ash").send(RESULT, 202)
    second = venue.phone("Bolt").send(OTHERWISE, 202)["id"]
    assert len(rows(club, "inbox")) == 2
    assert venue.phone("Ash").settle(second) == 200
    assert 25 < cp(club) < 45
    assert rows(club, "inbox") == []


def test_a_disputed_result_waits_for_the_scorekeeper_and_an_undo_brings_it_back(club, venue):
    item = venue.phone("Ash").send(RESULT, 202)["id"]
    assert venue.phone("Bolt").settle(item, "dispute", remark="I had 140") == 200
    assert [venue.phone("Bolt").settle(item), venue.phone("Dart", deputy=True).settle(item)] == [403, 403]
    assert [(row.disputed_by, row.remark) for row in rows(club, "inbox")] == [("Bolt", "I had 140")]
    Inbox(club.campaign).confirm(item)
    assert cp(club) == 45
    club.campaign.undo()
    assert (cp(club), len(rows(club, "inbox"))) == (25, 1)


def test_it_is_decided_again_when_confirmed(club, venue):
    item = venue.phone("Ash").send(RESULT, 202)["id"]
    club.do({"do": "cancel", "battle": "B1"})
    assert (venue.phone("Bolt").inbox(), venue.phone("Bolt").settle(item)) == ([], 409)
    (row,) = rows(club, "inbox")
    assert "Ash" in row.summary and row.why_not


def test_only_the_sender_takes_a_report_back(club, venue):
    item = venue.phone("Ash").send(RESULT, 202)["id"]
    assert [venue.phone(name).settle(item, "withdraw") for name in ("Bolt", "Ash")] == [403, 200]
    assert rows(club, "inbox") == []


@pytest.fixture
def to_roll(club):
    club.do(RESULT, {"do": "claim", "battle": "B1", "player": "Ash", "tier": "minor"})


def test_a_typed_die_waits_for_its_witness_and_names_who_really_saw_it(club, venue, to_roll):
    item = venue.phone("Ash").send({"do": "roll", "player": "Ash", "d100": 50, "witness": "Ash"}, 202)["id"]
    assert [venue.phone(name).settle(item) for name in ("Ash", "Comet", "Bolt")] == [403, 403, 200]
    assert rows(club, "history")[-1].dice == "d100: 50 (typed in, seen by Bolt)"


def test_the_server_rolls_once_even_across_a_restart(club, venue, to_roll):
    ash, roll = venue.phone("Ash"), {"do": "roll", "player": "Ash", "d100": None}
    ash.send(roll | {"modifier": 50}, 403)
    first, before = ash.send(roll, Idempotency_Key="tap"), club.path.read_bytes()
    assert Venue(club.path).phone(key=ash.key).send(roll, Idempotency_Key="tap") == first
    assert club.path.read_bytes() == before


def test_a_resent_request_gets_its_first_refusal_and_is_its_own_keys(club, venue):
    buy = {"do": "buy-challenge", "player": "Ash"}
    ash = venue.phone("Ash")
    ash.send(buy, Idempotency_Key="1")
    ash.send(buy, 409, Idempotency_Key="2")
    club.give("Ash", 50)
    ash.send(buy, 409, Idempotency_Key="2")
    venue.phone("Bolt").send(buy | {"player": "Bolt"}, Idempotency_Key="1")
    assert (cp(club), cp(club, "Bolt")) == (60, 10)


def test_a_typed_ship_waits_for_the_scorekeeper_even_from_a_deputy(club, venue):
    ship = {"do": "add-ships", "player": "Ash", "ships": [{"name": "Moth", "bpv": 20}]}
    item = venue.phone("Ash", deputy=True).send(ship, 202)["id"]
    assert venue.phone("Dart", deputy=True).settle(item) == 403
    Inbox(club.campaign).confirm(item)
    assert "Moth" in [row["ship"] for row in venue.phone().get("/api/views/ships").json]


def test_a_scorekeeper_without_a_window_settles_by_command(club, venue):
    for how, points in (("dismiss", 25), ("confirm", 45)):
        item = venue.phone("Ash").send(RESULT, 202)["id"]
        assert [run(["settle", str(club.path), how, item], None) for _ in range(2)] == [0, 1]
        assert cp(club) == points


def test_one_player_cannot_flood_the_inbox(venue):
    ash = venue.phone("Ash")
    for number in range(21):
        ship = {"do": "add-ships", "player": "Ash", "ships": [{"name": f"Moth {number}", "bpv": 20}]}
        ash.send(ship, 202 if number < 20 else 409)


def test_what_could_not_be_saved_is_not_waiting_and_can_be_sent_again(club, venue, monkeypatch):
    def fail(*arguments):
        raise NotSaved(f"Not saved to {club.path}: the disk is full.")

    ash = venue.phone("Ash")
    with monkeypatch.context() as patch:
        patch.setattr(writing, "write_steps", fail)
        assert str(club.path) not in str(ash.send(RESULT, 503, Idempotency_Key="1"))
    assert venue.phone("Bolt").inbox() == []
    assert [ash.send(RESULT, 202, Idempotency_Key="1")["id"]] == [row.id for row in rows(club, "inbox")]


@pytest.mark.parametrize("game", ["billion-suns", "fleet-commander"])
def test_a_clubs_game_is_proposed_reported_and_confirmed(game, demo_files, tmp_path):
    path = tmp_path / "club.campaign"
    path.write_bytes(demo_files(game).read_bytes())
    venue = Venue(path)
    league = venue.campaign.state.club
    one, other, third = (each.name for each in league.active_players()[:3])
    proposed = venue.phone(one).send({"do": "arrange", "players": [one, other], "game": "X1"}, 202)["id"]
    assert venue.phone(other).settle(proposed) == 200
    result = {
        "do": "result",
        "game": "X1",
        "winner": one,
        "scores": {one: 5, other: -2} if league.format.score else {},
    }
    venue.phone(third).send(result, 403)
    venue.phone(one).send(result, 202)
    assert f"{one} says" in venue.phone(other).get("/").text
    assert f"{one} beat {other}" in venue.phone(other).send(result)["summary"]

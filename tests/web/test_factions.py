"""A faction's leader on a phone."""

from datetime import UTC, datetime, timedelta

import pytest

from campaign_manager.games.factions import actions as do
from campaign_manager.inbox import Inbox
from campaign_manager.journal.decision import Refused
from tests.support.factions import Referee
from tests.support.phones import Venue

ONE = {"battle": "Battle 1"}
SPIRE = {"do": "send-in", "name": "Spire", "faction": "Red", "system": "Home", "kind": "ip", "score": 0}


@pytest.fixture
def ref(tmp_path):
    ref = Referee(tmp_path, salvage="winner")
    ref.now = datetime.now(UTC) - timedelta(hours=2)
    ref.face_off()
    return ref


@pytest.mark.parametrize(
    "line",
    [
        {"do": "move", "fleet": "Guard", "to": "Keep"},
        {"do": "declare", "fleet": "Guard", "target": "Convoy"},
        {"do": "blockade", "fleet": "Guard"},
        {"do": "transfer", "source": "Guard", "target": "Convoy", "rp": 1},
        {"do": "transfer", "source": "Blue", "target": "Red", "system": "Keep", "rp": 1},
        {"do": "transfer", "source": "Convoy", "target": "Guard", "rp": 1},
        {"do": "adjust", "holder": "Convoy", "reason": "Mine", "rp": 9},
        SPIRE | {"faction": "Blue"},
        SPIRE | {"score": 99},
        SPIRE | {"average": 99.0},
        SPIRE | {"entry": "Blue ip"},
        SPIRE | {"do": "entry", "score": 99},
    ],
)
def test_a_leader_acts_for_no_other_faction_and_scores_nothing(ref, line):
    Venue(ref.campaign.path).phone("Red").send(line, 403)


@pytest.mark.parametrize("deputy", [False, True])
def test_no_phone_backdates(ref, deputy):
    red, earlier = Venue(ref.campaign.path).phone("Red", deputy=deputy), {"posted": ref.now.isoformat()}
    red.send({"do": "move", "fleet": "Convoy", "to": "Home"} | earlier, 403)
    red.send({"do": "declare", "fleet": "Convoy", "target": "Guard"} | earlier, 403)
    ref.do(do.Declare("Guard", "Convoy"))
    for answer in ({"do": "stand"}, {"do": "retreat", "to": "Home"}, {"do": "aftermath"}):
        assert "posted" in str(red.send(answer | ONE | earlier, 403))


def test_each_step_of_a_battle_is_its_own_sides_and_the_server_rolls(ref):
    venue = Venue(ref.campaign.path)
    red, blue, log = venue.phone("Red"), venue.phone("Blue"), {"do": "log", "d4": None} | ONE
    faces = iter((1, 1, 1, 1, 4, 4, 4))
    venue.campaign.die = lambda sides: next(faces)
    red.send({"do": "declare", "fleet": "Convoy", "target": "Guard"})
    red.send({"do": "stand", "chooser": "Red"} | ONE, 403)
    blue.send({"do": "stand"} | ONE)
    for own_figures in ({"d4": [4, 4, 4, 4]}, {"total": 16}, {"modifier": 9}):
        red.send(log | own_figures, 403)
    blue.send(log, 403)
    red.send(log)
    assert "Guard beats Convoy, 82 to 72" in blue.send(log)["summary"]
    blue.send({"do": "losses", "cargo": ["Crate", "Crate 2", "Crate 3"]} | ONE, 403)
    assert (
        "3 items, and 1 is picked"
        in red.post("/api/actions", {"do": "losses", "cargo": ["Crate"]} | ONE).text
    )
    red.send({"do": "losses", "cargo": ["Crate", "Crate 4", "Crate 5"]} | ONE)
    blue.send({"do": "aftermath", "to": "Far"} | ONE, 403)
    red.send({"do": "pass-salvage"} | ONE, 403)
    assert "(4 + 4 + 4) = 82" in venue.phone().get("/news/battlelogs").text


def test_an_entry_counts_only_once_the_referee_has_scored_it(ref):
    venue = Venue(ref.campaign.path)
    item = venue.phone("Red").send(SPIRE, 202)["id"]
    assert venue.phone("Blue", deputy=True).settle(item) == 403
    with pytest.raises(Refused, match="Give the Score first"):
        Inbox(ref.campaign).confirm(item)
    assert ref.store("Home", "Red").ip == 50


def test_anyone_reads_the_immunities(ref):
    ref.do(do.Declare("Guard", "Convoy"), do.Retreat("Battle 1", "Home"))
    assert (
        "Convoy cannot be attacked by Guard" in Venue(ref.campaign.path).phone().get("/news/immunities").text
    )

from datetime import timedelta

import pytest

from campaign_manager.games.factions import actions as do
from tests.support.factions import Referee

HOUR = timedelta(hours=1)


@pytest.fixture
def strict(tmp_path):
    ref = Referee(tmp_path, late_posts="refuse")
    ref.face_off()
    ref.wait(hours=5)
    return ref


@pytest.mark.parametrize(
    "change",
    [
        do.Transfer("Convoy", "Red", cargo=("Crate",)),
        do.Adjust("Guard", "A gift", rp=5),
        do.Move("Convoy", "B1"),
        do.Muster("Splinter", ("Ox",)),
        do.Expend("Crate", "Eaten"),
        do.Enter("Pike", "Blue", "Keep", "starship", 41, 90, "military", "medium", 4, 2, entry="Pike"),
    ],
)
def test_a_late_declaration_names_what_its_fleets_did_since(strict, change):
    strict.do(change)
    summary = strict.campaign.journal.timeline[-1].summary
    strict.refuses(do.Declare("Guard", "Convoy", posted=strict.now - HOUR), f"“{summary}” came after that")
    strict.do(do.Declare("Guard", "Convoy", posted=strict.now))


def test_by_default_a_late_declaration_is_let_in_with_a_warning(ref):
    ref.face_off()
    ref.wait(hours=5)
    ref.do(
        do.Transfer("Convoy", "Red", cargo=("Crate",)), do.Declare("Guard", "Convoy", posted=ref.now - HOUR)
    )
    assert "The freeze began when it was posted, and “A transfer of Crate from Convoy" in ref.told


def test_a_declaration_cannot_predate_its_fleets(ref):
    ref.face_off()
    ref.refuses(
        do.Declare("Guard", "Convoy", posted=ref.now - HOUR), "before Guard and Convoy had been formed"
    )


def test_a_defender_that_left_after_the_post_has_not_escaped(strict):
    strict.do(do.Move("Convoy", "Home"))
    strict.refuses(do.Declare("Guard", "Convoy", posted=strict.now - HOUR), "They had met when it was posted")


def test_a_move_that_was_posted_first_does_not_stand_against_a_declaration(strict):
    strict.do(do.Move("Convoy", "B1", strict.now - 2 * HOUR))
    strict.do(do.Declare("Guard", "Convoy", posted=strict.now - HOUR))
    assert "came after" not in strict.told


def test_sundays_move_entered_on_monday_counts_in_the_old_week(strict):
    strict.wait(days=7)
    sunday = strict.now - timedelta(days=1)
    strict.refuses(do.Move("Convoy", "E1", sunday), "crosses 3 a week and has 2 left")
    strict.do(do.Move("Convoy", "D1", sunday), do.Move("Convoy", "G1"))
    assert "makes 3 of its 3 this week" in strict.told
    strict.refuses(do.Move("Convoy", "H1", strict.now + HOUR), "still to come")


def test_a_move_out_of_order_is_objected_to_and_gives_no_travel_back(strict):
    strict.wait(days=7)
    strict.do(do.Move("Convoy", "E1"))
    late = do.Move("Convoy", "D1", strict.now - timedelta(days=1))
    strict.refuses(late, "before Convoy came to where it is now")
    strict.do(late, waive="Agreed")
    strict.refuses(do.Move("Convoy", "C1"), "has 0 left")


@pytest.mark.parametrize("beaten", [False, True])
def test_a_flight_counts_in_the_week_of_its_post(strict, beaten):
    strict.wait(days=5)
    if beaten:
        strict.do(do.DropLosses(strict.fight("Guard", "Convoy", (4, 4, 4), (1, 1, 1, 1))))
    else:
        strict.do(do.Declare("Guard", "Convoy"))
    sunday = strict.now + 12 * HOUR
    strict.wait(days=2)
    strict.do(
        (do.Aftermath if beaten else do.Retreat)("Battle 1", "E1", posted=sunday), do.Move("Convoy", "H1")
    )
    assert "makes 3 of its 3 this week" in strict.told

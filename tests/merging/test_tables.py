"""The ship table, edited on two laptops."""

import pytest
from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Ship
from tests.support.copies import merge, preview, second_laptop
from tests.support.silent_death.league import Club


@pytest.fixture
def ours(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(do.ChangePack(ships=(Ship("Wasp", 10), Ship("Heron", 20))))
    return club


@pytest.fixture
def theirs(ours):
    return second_laptop(ours)


def edit(club, **costs):
    """Give ships a BPV, adding those that are new. None removes one."""
    ships = {ship.name: ship for ship in club.league.pack.ships}
    for name, bpv in costs.items():
        ships[name] = bpv and replace(ships.get(name, Ship(name, 0)), bpv=bpv)
    club.do(do.ChangePack(ships=tuple(filter(None, ships.values()))))


def costs(club):
    return {ship.name: ship.bpv for ship in club.league.pack.ships}


def test_rows_that_one_copy_added_changed_or_removed_need_no_question(ours, theirs):
    edit(ours, Alpha=1)
    edit(theirs, Beta=2, Heron=None)
    edit(ours, Wasp=11)
    assert merge(ours, theirs).questions == merge(theirs, ours).questions == ()
    assert costs(ours) == costs(theirs) == {"Wasp": 11, "Alpha": 1, "Beta": 2}


@pytest.mark.parametrize(("side", "wasp"), [("ours", 11), ("theirs", 12)])
def test_only_a_row_that_both_changed_is_asked_about(ours, theirs, side, wasp):
    edit(ours, Alpha=1, Wasp=11)
    edit(theirs, Beta=2, Wasp=12)
    (question,) = preview(ours, theirs).unanswered
    assert (question.ours.lines[1:], question.theirs.lines[1:]) == (("Wasp. BPV: 11",), ("Wasp. BPV: 12",))
    merge(ours, theirs, prefer=side)
    assert merge(theirs, ours).questions == ()
    assert costs(ours) == costs(theirs) == {"Wasp": wasp, "Heron": 20, "Alpha": 1, "Beta": 2}


@pytest.mark.parametrize("they_merge_first", [True, False])
def test_our_rows_outlast_their_next_edit_made_before_they_have_merged(ours, theirs, they_merge_first):
    edit(ours, Alpha=1)
    edit(theirs, Beta=2)
    merge(ours, theirs)
    edit(theirs, Gamma=3)
    first, second = (theirs, ours) if they_merge_first else (ours, theirs)
    assert merge(first, second).questions == merge(second, first).questions == ()
    assert costs(ours) == costs(theirs) == {"Wasp": 10, "Heron": 20, "Alpha": 1, "Beta": 2, "Gamma": 3}


def test_their_rows_outlast_our_next_edit_after_the_merge(ours, theirs):
    edit(ours, Alpha=1)
    edit(theirs, Beta=2)
    merge(ours, theirs)
    edit(ours, Alpha=None, Delta=4)
    edit(theirs, Gamma=3)
    assert merge(ours, theirs).questions == merge(theirs, ours).questions == ()
    assert costs(ours) == costs(theirs) == {"Wasp": 10, "Heron": 20, "Beta": 2, "Gamma": 3, "Delta": 4}

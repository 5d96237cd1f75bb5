"""Laying out the table before a battle."""

import pytest

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.fleets_and_pay import paying
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.schedule("Ash", "Bolt")
    return club


def table(club):
    return [(row.terrain, row.pieces, row.placing) for row in club.view("terrain")]


def test_the_defender_places_first_and_takes_the_odd_piece(club):
    club.do(do.RollTerrain("B1", 50))
    club.refuses(do.CountPieces("B1", 13), "2d6 makes 2 to 12")
    club.do(do.CountPieces("B1", 7))
    assert table(club) == [("Asteroids", 7, "Bolt places 4, then Ash 3.")]
    club.refuses(do.RollTerrain("B1", 10), "is settled")


def test_a_choice_takes_one_terrain(club):
    club.refuses(do.ChooseTerrain("B1", "Wreck"), "Nobody has the choice")
    club.do(do.RollTerrain("B1", 85))
    club.refuses(do.RollTerrain("B1", 50), "Bolt must first choose")
    club.refuses(do.ChooseTerrain("B1", "Challenger's Choice"), "no terrain")
    club.do(do.ChooseTerrain("B1", "wreck"))
    assert table(club) == [("Wreck", 1, "Bolt places it.")]


def test_a_double_roll_applies_both_and_rolls_a_choice_again(club):
    assert "Ash picks" in club.do(do.RollTerrain("B1", 100)).step.placings[0].entry.details[0]
    club.do(do.RollTwice("B1"), *(do.RollTerrain("B1", face) for face in (70, 85, 10)))
    assert [name for name, _, _ in table(club)] == ["Wreck", "Open Space"]
    club.refuses(do.RollTerrain("B1", 10), "is settled")


def test_a_terrain_resource_gives_an_even_number_and_the_opponent_places_first(club):
    club.do(paying(club.league), do.Choose("Bolt", "Rock Charts"), do.Declare("B1", "Bolt", "Rock Charts"))
    club.do(do.CountPieces("B1", 3))
    assert table(club) == [("Rock Charts", 4, "Ash places 2, then Bolt 2.")]
    club.do(do.Declare("B1", "Bolt", "Rock Charts", take_back=True))
    assert table(club) == []


def test_a_corrected_terrain_roll_lapses_its_pieces_and_never_rerolls_them(club):
    club.campaign.die = lambda sides: 5
    club.do(do.RollTerrain("B1", 50), do.CountPieces("B1"))
    club.campaign.die, roll = None, club.entry("terrain roll")
    for face, expected in ((70, ("Wreck", 1)), (45, ("Asteroids", 10))):
        again = {"do": "terrain", "battle": "B1", "d100": face}
        club.do({"do": "amend", "entry": roll, "action": again, "reason": "Misread"})
        assert [row[:2] for row in table(club)] == [expected]

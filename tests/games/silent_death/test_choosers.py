"""A choice belongs to the player who made it, whatever a correction does to their role."""

import pytest

from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.correction import Change
from tests.support.older_files import without_choosers
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet")


def lapsing(club, words, action):
    plan = club.campaign.plan(Change("Corrected", "A slip", {club.entry(words): action}))
    club.campaign.correct(plan)
    return [each.explanation for each in plan.knock_ons if each.kind == "lapsed"]


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.parametrize("answer", [do.Accept("B1"), do.Decline("B1")])
def test_an_answer_is_not_put_in_another_players_mouth(club, answer, older):
    with without_choosers(club.campaign, older):
        club.do(do.Challenge("Ash", "Bolt"), answer)
    assert lapsing(club, "challenges", do.Challenge("Ash", "Comet", "B1")) == [
        "That choice was made by Bolt, and it now falls to Comet."
    ]
    assert (club.battle("B1").status, club.cp("Comet")) == ("issued", club.cp("Bolt"))
    lapsing(club, "challenges Comet", do.Challenge("Ash", "Bolt", "B1"))
    assert club.battle("B1").status != "issued"


def test_swapping_the_two_keeps_the_battle_but_not_the_old_defenders_edges(club):
    club.do(do.Challenge("Ash", "Bolt"), do.Accept("B1"), do.ChooseEdges("B1", "long"))
    assert len(lapsing(club, "challenges", do.Challenge("Bolt", "Ash", "B1"))) == 1
    assert (club.battle("B1").status, bool(club.battle("B1").edges)) == ("accepted", False)


@pytest.mark.parametrize("twice", [False, True])
def test_a_choice_of_terrain_lapses_when_the_roll_gives_it_to_the_other_side(club, twice):
    club.schedule("Ash", "Bolt")
    rolls = {row.name.split("'")[0]: row.roll[0] for row in club.league.pack.terrain}
    club.do(do.RollTerrain("B1", rolls["Defender"]))
    club.do(do.RollTwice("B1") if twice else do.ChooseTerrain("B1", club.league.pack.terrain[0].name))
    assert len(lapsing(club, "terrain roll", do.RollTerrain("B1", rolls["Challenger"]))) == 1
    assert club.battle("B1").terrain_chooser == club.player("Ash").id

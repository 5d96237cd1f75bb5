"""Attacks, in space and on the ground."""

import pytest

from campaign_manager.games.bellum_astralis import actions as do
from tests.support.bellum_astralis import ONE, Table, peaceful, worked_example


def facing(ours, theirs, **settings):
    """Ash's fleet has attacked D, where Bolt has a fleet and two troops."""
    table = peaceful(
        do.EditWorld("D", player="Bolt", troops=((1, 3), ONE)),
        do.EditFleet("Ash", "A", ours, ((3, 1), ONE) * ours[2], "Ash 1"),
        do.EditFleet("Bolt", "D", theirs, (ONE,) * 5 * theirs[2], "Bolt 1"),
        **settings,
    )
    return table.skip_to("orders").play(do.Attack("Ash", "Ash 1", "D"))


def test_three_damage_sinks_two_frigates_and_a_freighter_with_its_cargo():
    table = facing((1, 2, 0), (0, 2, 1))
    assert "4 BP against 2: 81.2% (13/16)" in table.told
    table.play(do.SpaceBattle((3, 4)))
    assert "4 + 3 = 7 against 2 + 4 = 6" in table.told
    assert "with 5 × 1-1 aboard, and is destroyed" in table.told
    assert table.state.engagement is None
    assert table.owner("D") == "Bolt"


def test_the_loser_chooses_its_losses_but_must_soak_up_all_it_can():
    table = facing((3, 0, 1), (1, 2, 1)).play(do.SpaceBattle((2, 1)))
    table.refuses(do.TakeDamage({"Bolt 1": (0, 1, 0)}), "1 too little")
    table.refuses(do.TakeDamage({"Bolt 1": (1, 1, 0)}), "1 too much")
    table.refuses(do.TakeDamage({"Ash 1": (1, 0, 0)}), "no losses to take")
    table.play(do.TakeDamage({"Bolt 1": (0, 1, 1)}))
    assert (table.fleet("Bolt 1").ships, table.fleet("Bolt 1").troops) == ((1, 1, 0), ())
    assert table.state.engagement.stage == "ground"


def test_a_cruiser_takes_no_partial_damage_and_a_beaten_attacker_goes_back():
    table = facing((1, 0, 0), (3, 0, 0)).play(do.SpaceBattle((1, 1)))
    assert (table.fleet("Ash 1").ships, table.fleet("Ash 1").at) == ((1, 0, 0), table.world("A").id)


@pytest.mark.parametrize(("ruling", "left"), [("winner", 4), ("loser", 7), ("margin", 5)])
def test_the_damage_is_the_die_that_the_settings_name(ruling, left):
    table = facing((0, 10, 0), (0, 9, 0), damage=ruling).play(do.SpaceBattle((5, 2)))
    assert table.fleet("Bolt 1").ships == (0, left, 0)


def test_a_tie_is_rolled_again_unless_it_goes_to_the_defender():
    assert facing((0, 9, 0), (0, 9, 0)).play(do.SpaceBattle((3, 3))).state.engagement.stage == "space"
    assert "loses" in facing((0, 9, 0), (0, 9, 0), ties="defender").play(do.SpaceBattle((3, 3))).told


def test_a_battle_of_miniatures_leads_on_to_duels_of_the_players_choosing():
    table = facing((1, 1, 1), (0, 2, 0))
    table.refuses(do.SpaceResult("attacker", {"Bolt 1": (0, 3, 0)}), "only 2 frigates")
    table.play(do.SpaceResult("attacker", {"Ash 1": (0, 1, 0), "Bolt 1": (0, 1, 0)}))
    table.refuses(do.Duel((2, 2)), "1 × 2-2 short")
    table.play(do.Duel(ONE, (1, 3), (4, 3)), do.Duel((3, 1), (1, 3), (4, 3)), do.Duel(dice=(2, 3)))
    assert (table.owner("D"), table.fleet("Ash 1").troops) == ("", ((3, 1),))
    assert table.play(do.Land(((3, 1),))).owner("D") == "Ash"


def test_an_attacker_may_break_off_and_nothing_else_happens_meanwhile():
    table = facing((1, 1, 1), (0, 1, 0)).play(do.SpaceBattle((6, 1)))
    table.refuses(do.Imperial("Bolt"), "ground battle on D is under way")
    table.refuses(do.EditStock("Ash", vp=3, reason="A slip"), "must wait")
    assert table.play(do.Finish(), do.Imperial("Bolt")).owner("D") == "Bolt"


def test_free_capture_takes_an_unguarded_world_without_a_duel():
    table = peaceful(do.EditWorld("D", player="Bolt", troops=((1, 6),)), capture="free").skip_to("orders")
    assert table.play(do.Attack("Ash", "Ash 1", "D"), do.Land((ONE,))).world("D").troops == (ONE,)


def test_bugs_ignore_a_fleet_and_an_empire_lives_on_in_its_freighter():
    table = peaceful(do.EditWorld("D", bugs=9), *(do.EditWorld(w, bugs=1) for w in "HEFG"))
    table.play(do.Start(), do.Breed(), do.Swarm())
    table.refuses(do.Finish(), "never break off")
    table.play(*[do.Duel(dice=(6, 1))] * 5)
    assert (table.world("A").bugs, len(table.fleet("Ash 1").troops)) == (10, 5)
    assert table.empire("Ash").status == "playing"
    table.play(do.EditFleet("Ash", "A", (0, 1, 1), (), "Ash 1", reason="Lost at sea"))
    assert table.empire("Ash").status == "out"


def test_half_a_colony_stays_behind_if_the_settings_say_so():
    table = Table(*worked_example(), do.Start(), do.Breed(), do.Swarm(), swarm="half")
    assert table.bugs() == {"F": 1, "H": 1, "G": 2}


def test_a_die_decides_between_equally_weak_worlds():
    table = peaceful(do.EditWorld("H", bugs=1), do.RemoveWorld("G"), do.Start(), do.Breed())
    assert table.play(do.Swarm(2)).bugs() == {"E": 3}

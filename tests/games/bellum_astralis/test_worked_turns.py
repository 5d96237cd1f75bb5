"""Three turns played through, and the smaller worked examples."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import economy
from campaign_manager.games.bellum_astralis.state import Purse
from tests.support.bellum_astralis import ONE, Table, peaceful, worked_example

ALL_READY = [do.Ready(name) for name in ("Ash", "Bolt", "Comet")]


def first(name):
    return do.Initiative({each: 6 if each == name else 1 for each in ("Ash", "Bolt", "Comet")})


def test_three_turns_come_out_as_worked_by_hand():
    table = Table(*worked_example(), do.Start(), do.Breed())
    assert table.bugs() == {"F": 2, "G": 2}
    assert "empty worlds first" in table.play(do.Swarm()).told
    assert "stays" in table.play(do.Swarm()).told
    assert table.bugs() == {"H": 2, "G": 2}
    assert table.play(do.Income()).stocks() == [(7, 6), (5, 7), (6, 6)]
    table.play(first("Comet"), do.BuildShips("Ash", "cruiser", 3, "Ash 1"))
    table.refuses(do.Recruit("Bolt", (1, 6), world="B"), "costs 6 PP, and Bolt has 5: 1 short")
    table.play(do.Recruit("Bolt", (1, 3), world="B"), do.BuildShips("Bolt", "cruiser", 1, "Bolt 1"))
    table.play(do.Recruit("Comet", (1, 6), world="C"), *ALL_READY)
    assert table.stocks() == [(1, 0), (0, 2), (0, 0)]
    table.play(do.Attack("Comet", "Comet 1", "F"), do.Land((ONE, ONE)), do.Promote("Ash", "A"))
    table.play(do.Attack("Bolt", "Bolt 1", "E"), do.Land((ONE, ONE)), do.Score())
    assert table.vp() == [5, 4, 7]

    assert table.play(do.Breed(), do.Swarm(), do.Swarm()).bugs() == {"D": 4, "H": 3}
    assert table.play(do.Income(), first("Bolt")).stocks() == [(0, 1), (0, 3), (0, 0)]
    assert not any(purse.pp for purse in table.state.purses.values())
    table.play(*ALL_READY, do.Promote("Bolt", "B"), do.Trade("Comet", "C", "F"), do.Promote("Ash", "A"))
    assert table.play(do.Score()).vp() == [13, 11, 16]

    assert table.play(do.Breed()).bugs() == {"D": 5, "H": 5}
    table.play(do.Swarm())
    assert "They choose A because it has the least defence" in table.told
    assert "(1/2)" in table.told
    table.play(*[do.Duel(dice=(6, 1))] * 3, *[do.Duel(dice=(1, 6))] * 5)
    assert table.world("A").troops == (ONE, ONE)
    assert "They choose G because it has the fewest routes" in table.play(do.Swarm()).told
    assert table.play(do.Income()).stocks() == [(0, 1), (1, 3), (0, 1)]
    table.play(first("Ash"), do.Recruit("Bolt", world="B"), *ALL_READY)
    table.play(do.Discover("Ash", "A", "J", (4, 2, None)), do.Land((ONE,)))
    assert (table.world("J").kind, table.owner("J")) == ("industrial", "Ash")
    assert (len(table.fleet("Ash 1").troops), len(table.world("A").troops)) == (4, 2)
    table.play(do.Trade("Bolt", "B", "E"), do.Promote("Comet", "F"), do.Score())
    assert table.vp() == [23, 18, 26]
    assert economy.income(table.state, table.empire("Comet").id) == []


def test_three_farms_a_factory_and_a_trading_core_make_two_pp_and_fourteen_vp():
    table = peaceful(
        *(do.EditWorld(world, player="Ash", troops=(ONE,)) for world in "DGFH"),
        *(do.EditRoute("H", world, player="Ash") for world in "DF"),
        do.EditFleet("Ash", "A", (2, 0, 0), fleet="Ash 1"),
        do.EditStock("Ash", 0, 0),
    )
    assert table.skip_to("initiative").purse("Ash") == Purse(3, 2)
    assert table.skip_to("production").purse("Ash") == Purse(1, 0, 2)
    assert table.skip_to("breed").purse("Ash").vp == 14


def test_promoting_a_farm_twice_scores_55_where_always_imperial_scores_20():
    table = peaceful(do.EditWorld("B", kind="agricultural"))
    for turn in range(1, 11):
        table.skip_to("orders")
        table.play(do.Imperial("Ash"), do.Promote("Bolt", "B") if turn < 3 else do.Imperial("Bolt"))
        table.play(do.Pass("Comet"), do.Score())
    assert table.vp() == [20, 55, 50]
    assert (table.state.phase, table.state.winners) == ("over", (table.empire("Bolt").id,))
    table.refuses(do.Breed(), "the game is over")

"""The alternatives to the standard rulings, and where the first bugs go."""

from campaign_manager.games.bellum_astralis import actions as do
from tests.support.bellum_astralis import ONE, Table, peaceful


def test_the_first_bugs_go_where_the_players_say_and_the_rest_by_chance():
    table = peaceful()
    table.refuses(do.SeedBugs(worlds=("A",)), "not on A")
    table.refuses(do.SeedBugs(1, ("F", "G")), "2 worlds are picked, and the d6 allows 1")
    assert table.play(do.SeedBugs(worlds=("g", "F"))).bugs() == {"F": 1, "G": 1}
    assert len(table.play(do.SeedBugs(3, ("D",))).bugs()) == 3
    assert "D" in table.bugs()


def test_a_generated_map_may_be_all_farms():
    table = Table(do.GenerateMap(20), world_types="agricultural")
    assert {world.kind for world in table.state.worlds.values()} == {"agricultural"}


def test_colonies_that_merge_move_no_more_that_turn():
    table = peaceful(do.EditWorld("G", bugs=1), do.EditWorld("H", bugs=1), colonies="merge")
    assert table.skip_to("income").bugs() == {"H": 5}


def test_new_fleets_may_be_kept_to_the_home_world():
    table = peaceful(do.EditWorld("D", player="Ash", troops=(ONE,)), shipyards="home").skip_to("production")
    table.refuses(do.BuildShips("Ash", "frigate", world="D"), "starts at its empire's home")
    assert table.play(do.BuildShips("Ash", "frigate", world="A")).fleet("Ash 2").ships == (0, 1, 0)


def test_a_discovery_may_have_to_wait_for_an_attack():
    table = peaceful(settling="attack").skip_to("orders").play(do.Discover("Ash", "A", "J", (1, 6, None)))
    table.refuses(do.Land((ONE,)), "orders are being given")


def test_an_attack_may_need_the_fleet_in_orbit_already():
    table = peaceful(attack_range="orbit").skip_to("orders")
    table.refuses(do.Attack("Ash", "Ash 1", "D"), "must move to D first")
    table.play(do.Move("Ash", "Ash 1", "D")).skip_to("breed").skip_to("orders")
    assert table.play(do.Attack("Ash", "Ash 1", "D"), do.Land((ONE,))).owner("D") == "Ash"


def test_fleets_may_fly_past_enemies():
    fleets = do.EditFleet("Ash", "A", (2, 0, 0)), do.EditFleet("Bolt", "D", (0, 1, 0))
    peaceful(*fleets).skip_to("orders").refuses(do.Move("Ash", "Ash 2", "B"), "bars the way")
    table = peaceful(*fleets, passage="free").skip_to("orders").play(do.Move("Ash", "Ash 2", "B"))
    assert table.fleet("Ash 2").at == table.world("B").id


def test_each_point_of_damage_may_sink_a_ship():
    fleets = do.EditFleet("Ash", "A", (9, 0, 0)), do.EditFleet("Bolt", "D", (4, 0, 0))
    for soaking, left in (("cost", 3), ("one", 1)):
        table = peaceful(*fleets, soaking=soaking).skip_to("orders")
        table.play(do.Attack("Ash", "Ash 2", "D"), do.SpaceBattle((3, 1)))
        assert table.fleet("Bolt 2").ships == (left, 0, 0)


def test_shock_may_count_in_the_first_duel_only():
    raid = do.EditFleet("Ash", "A", (0, 0, 1), ((3, 1),)), do.EditWorld("D", player="Bolt", troops=(ONE, ONE))
    table = peaceful(*raid, shock="first").skip_to("orders").play(do.Attack("Ash", "Ash 2", "D"))
    assert "(13/32)" in table.told
    assert "3 + 2 = 5 against 1 + 3 = 4" in table.play(do.Duel(dice=(2, 3))).told
    assert "1 + 2 = 3 against 1 + 3 = 4" in table.play(do.Duel(dice=(2, 3))).told
    at_once = peaceful(*raid, shock="first").skip_to("orders").play(do.Attack("Ash", "Ash 2", "D"))
    at_once.loaded = [2, 3, 2, 3]
    assert "D holds" in at_once.play(do.FightOn()).told


def test_turn_order_may_be_rolled_on_two_dice():
    table = peaceful(order_dice="2d6").skip_to("initiative")
    table.refuses(do.Initiative({"Ash": 1}), "from 2 to 12, not 1")
    table.loaded = [6, 6]
    assert "Comet goes first" in table.play(do.Initiative({"Ash": 11, "Bolt": 2})).told


def test_the_longest_route_may_stay_with_its_holder_on_a_tie():
    outposts = do.EditWorld("D", player="Ash", troops=(ONE,)), do.EditWorld("E", player="Bolt", troops=(ONE,))
    table = peaceful(*outposts, do.EditRoute("A", "D", player="Ash"), route_ties="holder")
    table.skip_to("scoring").play(do.Score(), do.EditRoute("B", "E", player="Bolt", reason="Opened"))
    assert table.skip_to("scoring").play(do.Score()).vp() == [8, 6, 10]

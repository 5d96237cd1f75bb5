"""The rulings that tighten the game or replace a standard one, and what the computer does unasked."""

import random
from fractions import Fraction

import pytest

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer, odds, waiting
from campaign_manager.games.bellum_astralis.settings import GUIDE
from campaign_manager.games.bellum_astralis.views import board, choices, counters
from tests.support.bellum_astralis import ONE, Table, computer_game, finish, peaceful, worked_example

OUTPOST = do.EditWorld("D", player="Bolt", troops=(ONE, ONE))


def play_on(table):
    for action in computer.play_on(table, table.die):
        table.play(action)
    return table


def test_play_on_stops_before_converting_a_persons_food():
    table = play_on(peaceful(do.Start()))
    assert table.state.phase == "income"
    assert choices.waiting_for(table.state) == "Bolt must choose whether to convert food."
    play_on(table.play(do.Convert("Bolt", False)))
    assert (table.state.phase, table.purse("Bolt").pp) == ("production", 6)
    table.skip_to("scoring").play(do.Score(), do.EditStock("Bolt", food=2, reason="A gift"))
    assert play_on(table).state.phase == "income"


@pytest.mark.parametrize(
    ("edit", "settings"),
    [
        (do.Name("Forced"), {"conversion": "forced"}),
        (do.Name("The same PP either way"), {"pp_rate": "each"}),
        (do.EditStock("Bolt", food=0), {}),
        (do.ChangeEmpire("Bolt", control="computer"), {}),
    ],
)
def test_play_on_does_not_ask_where_there_is_no_choice(edit, settings):
    assert play_on(peaceful(edit, do.Start(), **settings)).state.phase == "production"


@pytest.mark.parametrize(
    "buy", [do.BuildShips("Ash", "cruiser", fleet="Raider"), do.Recruit("Ash", fleet="Raider")]
)
@pytest.mark.parametrize("at", ["B", "G"])
def test_building_may_be_kept_to_ones_own_worlds(buy, at):
    raider = do.EditFleet("Ash", at, (0, 0, 1), name="Raider")
    assert peaceful(raider).skip_to("production").play(buy).purse("Ash").pp < 6
    table = peaceful(raider, building="own-worlds").skip_to("production")
    table.refuses(buy, "only at a world of its own")
    assert "Raider" not in dict(choices.places_for(table.state, table.empire("Ash").id, troops=True)).values()


@pytest.mark.parametrize(("ruling", "fleets"), [("stay", 3), ("disperse", 2)])
def test_the_fleets_of_an_empire_that_is_out(ruling, fleets):
    table = peaceful(do.EditFleet("Bolt", "D", (0, 1, 0), fleet="Bolt 1"), beaten_fleets=ruling).skip_to(
        "orders"
    )
    table.play(do.EditWorld("B", player="", reason="Overrun"))
    assert (table.empire("Bolt").status, len(table.state.fleets)) == ("out", fleets)


def test_the_better_rulings_are_recommended():
    assert GUIDE.recommended == {"building": "own-worlds", "beaten_fleets": "disperse"}


def test_the_first_bugs_may_be_placed_in_turn_and_a_dead_end_is_warned_of():
    table = peaceful(do.ChangeEmpire("Comet", control="computer"), do.SeedBugs(3), first_bugs="in-turn")
    table.refuses(do.PlaceBug("Bolt", "D"), "Ash places the next")
    table.refuses(do.PlaceBug("Ash", "B"), "empty worlds")
    assert "G is a dead end" in table.preview(do.PlaceBug("Ash", "G")).warnings[0]
    play_on(table.play(do.PlaceBug("Ash", "G"), do.PlaceBug("Bolt", "D")))
    assert (len(table.bugs()), table.state.waiting) == (3, ())
    assert "G is a dead end" in table.preview(do.Start()).warnings[0]
    assert "G is a dead end" in peaceful().preview(do.SeedBugs(worlds=("G", "D"))).warnings[0]


def test_colonies_that_choose_at_once_may_fall_on_one_world():
    table = Table(*worked_example(), bug_moves="together").skip_to("income")
    assert table.bugs() == {"H": 4}


@pytest.mark.parametrize(("dice", "bugs", "ships"), [((6, 1), {"H": 3}, []), ((1, 2), {"G": 1}, [(0, 3, 0)])])
def test_bugs_may_have_to_fight_a_fleet(dice, bugs, ships):
    table = peaceful(do.EditWorld("G", bugs=2), do.EditFleet("Ash", "H", (0, 3, 0)), bug_fleets="fight")
    table.play(do.Start(), do.Breed(), do.Swarm())
    assert "3 BP against 3: 50" in table.told
    table.play(do.SpaceBattle(dice))
    assert table.bugs() == bugs
    assert [fleet.ships for fleet in table.state.fleets_at(table.world("H").id)] == ships


def test_a_space_battle_may_be_fought_to_the_end():
    fleets = do.EditFleet("Bolt", "D", (0, 3, 0)), do.EditFleet("Ash", "A", (0, 5, 0), name="Spear")
    table = peaceful(*fleets, space_rounds="to-the-end").skip_to("orders")
    table.play(do.Attack("Ash", "Spear", "D"), do.SpaceBattle((2, 1)))
    assert table.state.engagement.stage == "space"
    table.play(do.SpaceBattle((1, 1)))
    assert (table.state.engagement, table.state.fleets_at(table.world("D").id)) == (
        None,
        [table.fleet("Spear")],
    )


def test_each_attacker_may_be_held_to_one_duel():
    pair = do.EditFleet("Ash", "A", (0, 0, 1), (ONE, ONE), name="Pair")
    table = peaceful(OUTPOST, pair, duels="once").skip_to("orders")
    assert odds.of_taking(table.state, table.fleet("Pair"), table.world("D")) == Fraction(1, 4)
    table.play(do.Attack("Ash", "Pair", "D"), do.Duel(dice=(6, 1)), do.Duel(dice=(1, 6)))
    assert (table.state.engagement, table.owner("D"), table.fleet("Pair").troops) == (None, "Bolt", (ONE,))


def test_units_may_be_given_to_another_empire_but_not_taken():
    moved = do.EditFleet("Bolt", "D", (0, 1, 0), name="Picket"), do.Move("Ash", "Ash 1", "D")
    gift = do.Transfer("Ash", "Ash 1", (0, 1, 0), other_fleet="Picket")
    peaceful(moved[0]).skip_to("orders").play(moved[1]).refuses(gift, "not one of Ash's")
    table = peaceful(moved[0], gifts="anyone").skip_to("orders").play(moved[1], gift)
    assert table.fleet("Picket").ships == (0, 2, 0)
    table.refuses(do.Transfer("Bolt", "Picket", (0, 1, 0), other_fleet="Ash 1"), "only it hands over")


def test_each_side_picks_its_own_troop_and_the_attacker_first():
    table = peaceful(do.EditWorld("D", player="Bolt", troops=((1, 3), ONE))).skip_to("orders")
    table.play(do.Attack("Ash", "Ash 1", "D")).refuses(do.Send("Bolt", ONE), "picks first")
    table.refuses(do.Send("Comet", ONE), "no troops in the battle")
    table.play(do.Send("Ash", ONE)).refuses(do.Finish(), "must fight its duel")
    assert (waiting.awaited(table.state), computer.unasked(table.state, table.die)) == (
        [table.empire("Bolt").id],
        None,
    )
    table.loaded = [6, 1]
    table.play(do.Send("Bolt", ONE))
    assert table.world("D").troops == ((1, 3),)
    assert "fought to its end" in table.play(do.Send("Ash")).told


def test_the_computer_picks_its_own_home_even_as_a_latecomer():
    table = Table(do.Join("Iron", "computer"), do.Join("Ash"), do.GenerateMap())
    assert computer.next_step(table.state, table.die) is None
    play_on(table.play(do.ChooseHome("Ash", next(iter(table.state.worlds)))))
    table.play(do.Start(), do.Join("Pale", "computer"))
    assert len({empire.home for empire in table.state.empires.values()} - {""}) == 3


def test_an_empire_with_no_worlds_is_offered_only_what_it_can_order():
    table = peaceful().skip_to("orders").play(do.EditWorld("A", player="", reason="Overrun"))
    offered = [k for k in choices.ORDERS if not choices.why_no_order(table.state, table.empire("Ash").id, k)]
    assert offered == ["imperial", "move", "attack"]


def test_no_two_empires_share_a_tag():
    table = Table(*map(do.Join, ("A3", "Ash", "Astra", "Asp")))
    assert len(set(board.tags(table.state).values())) == 4


def routes_hidden(galaxy):
    """How many counters lie on a route, and how many counters there are."""
    at = {w.id: complex(w.x, w.y) / counters.UNIT for w in galaxy.worlds.values()}
    hidden = []
    for key, spots in counters.spots(galaxy).items():
        for middle, size in ((spots.garrison, (33, 14)), (spots.fleets, (48, 14)), (spots.bugs, (18, 18))):
            if middle != (0, 0):
                lines = ((at[a] - at[key], at[b] - at[key]) for a, b in galaxy.links())
                hidden.append(any(counters.crosses(line, counters.box_at(middle, size)) for line in lines))
    return sum(hidden), len(hidden)


def test_counters_keep_off_the_routes():
    assert routes_hidden(Table(*worked_example()).state)[0] == 0
    games = [routes_hidden(computer_game(seed, ["computer"] * 4).state) for seed in range(10)]
    assert sum(hidden for hidden, _ in games) <= 0.03 * sum(placed for _, placed in games)


@pytest.mark.parametrize("seed", range(25))
def test_the_computer_finishes_a_game_under_any_rulings(seed):
    chance = random.Random(seed)
    rulings = {field: chance.choice(list(values)) for field, values in GUIDE.choices.items()}
    table = finish(computer_game(seed, ["computer"] * 4, worlds=9, turns=6, **rulings))
    assert table.state.winners


def test_a_tag_that_is_taken_gives_way_to_another_letter_of_the_name():
    table = Table(*map(do.Join, ("Red", "Reef", "Re")))
    assert list(board.tags(table.state).values()) == ["Re", "Rf", "R3"]

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.views import board, prompts
from tests.support.fleet_commander import Table, amycles, fleet, phoebe, station


def led_by(tmp_path, commander, *stored, ships=("Cruiser", "Frigate")):
    """Ash's ships are at C3 with those dice in store, and Bolt, at C4, is to play."""
    faction = "Amycles" if commander in ("Anata", "Feyn", "Sao") else "Phoebe"
    table = Table(tmp_path, fleet(faction, *ships, commander=commander), amycles("Dreadnought"))
    table.begin({ship.partition(":")[0]: "C3" for ship in ships}, {"Dreadnought": "C4"})
    table.roll(*stored)
    table.do(do.Store(stored), do.EndTurn())
    return table


def attack(**reaction):
    return do.Attack("Dreadnought", {"Cruiser": 4}, **reaction)


def test_a_roll_is_three_dice_of_the_pool_once_a_turn_and_stored_dice_stay_out_of_it(tmp_path):
    table = led_by(tmp_path, "Feyn", "blue multi")
    table.pass_turn()
    table.refuses(do.RollDice(("blue", "blue", "red")), "has 1 blue die, not 2")
    table.refuses(do.RollDice(("red",) * 4), "3 dice, not 4")
    table.roll("red multi", "green multi", "red diagonal")
    table.refuses(do.RollDice(("red",) * 3), "has rolled already")
    table.do(do.Store(("red multi", "green multi")))
    table.refuses(do.Store(("red diagonal",)), "2 ordinary, 2 special, and one more red die")
    table.do(do.EndTurn())
    assert table.battle.pool(0) == {"red": 3, "blue": 1, "green": 2}


def test_anata_rolls_afresh_the_two_specials_of_a_weapon_and_the_one_of_a_station(tmp_path):
    ash = amycles("Battleship: Sanctuary", "Frigate", commander="Anata")
    table = Table(tmp_path, ash, phoebe("Carrier"))
    table.begin({"Battleship": "A1", "Frigate": "E3"}, {"Carrier": "C5"}, station("E3", "Gamma Bomb"))
    table.do(do.Dock("Frigate"))
    table.roll("red special", "blue special", "green special")
    table.do(do.Fire("Battleship"))
    table.roll("red multi", "blue diagonal")
    table.do(do.Fire("Frigate", ("C5",)))
    assert table.battle.turn.reroll == ("green",)
    table.roll("green multi")
    assert table.battle.dice[0].rolled == ("red multi", "blue diagonal", "green multi")


def test_feyn_counter_attacks_with_a_red_face_that_points_at_the_attacker(tmp_path):
    table = led_by(tmp_path, "Feyn", "red diagonal", "red orthogonal")
    assert "Any red face" in prompts.reaction_skill(table.battle, 0)
    back = {"reaction": "counter-attack", "damage_back": 3}
    table.refuses(attack(reaction_dice=("red diagonal",), **back), "does not point from C3 to C4")
    table.do(attack(reaction_dice=("red orthogonal",), **back))
    assert (table.hull("Cruiser", "Dreadnought"), table.battle.dice[0].stored) == (
        [14, 21],
        ("red diagonal",),
    )


def test_borom_withdraws_along_a_blue_face_and_anywhere_on_a_multi(tmp_path):
    table = led_by(tmp_path, "Borom", "blue diagonal", "blue multi")
    away = {"reaction": "withdrawal", "withdraw_to": "C2"}
    table.refuses(attack(reaction_dice=("blue diagonal",), **away), "does not point from C3 to C2")
    table.do(attack(reaction_dice=("blue multi",), **away))
    assert table.where("Cruiser", "Frigate") == ["C2", "C3"]


def test_saos_multi_face_takes_multipoint_and_ion_to_three_squares(tmp_path):
    table = Table(tmp_path, amycles("Destroyer", "Frigate", commander="Sao"), phoebe("Carrier"))
    table.begin({"Destroyer": "C1", "Frigate": "A1"}, {"Carrier": "C4"})
    table.roll("red orthogonal", "red multi", "blue multi")
    table.refuses(do.Attack("Destroyer", {"Carrier": 2}, dice=("red orthogonal",)), "Destroyer reaches 2")
    assert "stretches Multipoint Weapons to 3" in table.do(do.Attack("Destroyer", {"Carrier": 2}))
    assert "stretches Ion Propulsion to 3" in table.do(do.Move(("Frigate",), "A4"))
    assert not table.outcome.warnings
    table.do(do.Move(("Destroyer",), "C3"))
    assert "and Ash spends none" in table.outcome.warnings[0]


def test_arop_drains_with_any_green_face_and_picks_the_die_on_a_multi(tmp_path):
    table = led_by(tmp_path, "Arop", "green diagonal", "green multi", "red special")
    table.roll("red special", "blue special")
    table.do(do.Store(("red special", "blue special")), do.EndTurn())
    assert "can Drain" in prompts.skills(table.battle)[0]
    table.refuses(do.Drain("Ash", "red special", "red special"), "drains with a green die")
    assert "Bolt chooses" in table.do(do.Drain("Ash", "green diagonal", "red special"))
    assert "Ash chooses" in table.do(do.Drain("Ash", "green multi", "blue special"))
    assert sum(table.battle.pool(1).values()) == 9


def test_ilya_hides_the_attacked_square_after_reacting_with_a_special(tmp_path):
    table = led_by(tmp_path, "Ilya", "green special", "green multi")
    table.do(attack(reaction="shields", reaction_dice=("green multi",)))
    table.refuses(do.Camouflage("C3"), "just after reacting with a special")
    table.do(attack(reaction="shields", reaction_dice=("green special",)))
    table.refuses(do.Camouflage("C2"), "Only the attacked square")
    table.do(do.Camouflage("C3"))
    at_c3 = [row.ship for row in board.units(table.campaign.state) if row.where == "C3"]
    assert at_c3 == ["Signal 1", "Signal 2", "Signal 3"]
    assert len(board.secrets(table.battle, 0)) == 3
    assert board.secrets(table.battle, 1) == []
    table.refuses(do.Attack("Dreadnought", {"Signal 1": 1}), "turn it over first")
    table.do(do.Reveal(tuple(at_c3)))
    assert sorted(unit.label for unit in table.battle.at("C3")) == ["Cruiser", "Frigate"]


def test_ilya_may_camouflage_after_a_turn_without_dice_or_a_drain(tmp_path):
    table = led_by(tmp_path, "Ilya", "green special")
    assert "may camouflage a square" in prompts.skills(table.battle)[0]
    table.roll("red special")
    table.do(do.Store(("red special",)), do.EndTurn(), do.Drain("Ash", "green special", "red special"))
    table.do(do.Camouflage("C3"), do.Move(("Signal 2",), "B2"), do.EndTurn())
    assert table.battle.opening is None
    assert [unit.label for unit in table.battle.at("B2")] == ["Signal 2"]

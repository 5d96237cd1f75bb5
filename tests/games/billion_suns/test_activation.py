from campaign_manager.games.billion_suns import actions as do
from tests.support.billion_suns import FIGHTER, Table


def test_players_activate_in_turn_and_those_with_no_ship_left_are_skipped(tmp_path):
    table = Table(tmp_path, "Ash", "Bolt", "Comet")
    table.jump(Ash=[FIGHTER, FIGHTER, FIGHTER], Comet=[(FIGHTER, 2)])
    table.refuses(do.Activate("C1"), "It is Ash's turn, not Comet's")
    table.do(do.Activate("A2"), do.Activate("C1"))
    table.refuses(do.Activate("A2"), "has activated already")
    table.do(do.Activate("A1"), do.Activate("A3"))
    assert table.phase == "end"


def test_a_move_is_checked_against_thrust(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=[FIGHTER])
    table.refuses(do.Activate("A1", distance=6.5), "0.5″ too far")
    table.refuses(do.Activate("A1", distance=-1), "from 0 up")
    table.do(do.Activate("A1", distance=6))


def test_low_dice_hit_low_saves_hold_and_the_rest_is_damage(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Corvette"], Bolt=["Gunship"])
    table.do(do.Activate("A1"), do.HoldFire(), do.Attack("A1", "primary", "B1", (4, 5, 1, 2), (1, 2, 6)))
    assert table.campaign.journal.timeline[-1].details == (
        "3 hits, 1 saved: 2 damage.",
        "B1 Gunship has 2 of 4 damage.",
    )
    table.refuses(do.Attack("A1", "primary", "B1"), "has fired its primary weapon")
    table.do(do.Attack("A1", "auxiliary", "B1", (1, 1), (2, 2)))
    assert table.ship("B1").destroyed
    assert table.phase == "end"


def test_impossible_dice_are_refused_with_the_reason(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Gunship"], Bolt=["Gunship", FIGHTER])
    table.do(do.Activate("A1"))
    table.refuses(do.Attack("A1", "primary", "B1", (1, 7)), "A d6 shows 1 to 6, not 7")
    table.refuses(do.Attack("A1", "primary", "B1", (1, 2, 3)), "takes 2d6, but 3 dice were given")
    table.refuses(do.Attack("A1", "primary", "B1", (1, 6), (1, 1)), "shield save roll takes 1d6")
    table.refuses(do.Attack("A1", "primary", "B1", (6, 6), (1,)), "nothing hit")
    table.refuses(do.Attack("A1", "primary", "B2", (1, 1), (1, 1)), "the target has no shields")


def test_a_ship_destroyed_by_passive_fire_does_not_shoot(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=[FIGHTER], Bolt=[FIGHTER])
    table.do(do.Activate("A1"), do.Attack("B1", "auxiliary", "A1", (1, 2, 3)))
    table.refuses(do.Attack("A1", "auxiliary", "B1"), "No ship is active")
    assert (table.ship("A1").destroyed, table.turn) == (True, "Bolt")


def test_each_enemy_makes_one_passive_attack_with_its_auxiliary_before_the_ship_fires(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Corvette", FIGHTER], Bolt=["Gunship", "Gunship", ("Gunship", 2)])
    table.do(do.Activate("A1"))
    table.refuses(do.Attack("B1", "primary", "A1"), "Only an auxiliary weapon")
    table.refuses(do.Attack("B1", "auxiliary", "A2"), "may only fire at it")
    table.refuses(do.Attack("B3", "auxiliary", "A1"), "in the other sector")
    table.refuses(do.Attack("A1", "primary", "A2"), "on the same side")
    table.refuses(do.Activate("B1"), "A1 Corvette is still active")
    table.do(do.Attack("B1", "auxiliary", "A1", (6, 6)))
    table.refuses(do.Attack("B1", "auxiliary", "A1"), "has fired its auxiliary weapon")
    table.do(do.Attack("A1", "primary", "B1", (6, 6, 6, 6)))
    table.refuses(do.Attack("B2", "auxiliary", "A1"), "has passed")


def test_a_club_can_limit_passive_attacks(tmp_path):
    table = Table(tmp_path, passive_limit="once", passive_trigger="after-moving")
    table.jump(Ash=[FIGHTER, FIGHTER], Bolt=[FIGHTER])
    table.do(do.Activate("A1"), do.Attack("B1", "auxiliary", "A1", (6, 6, 6)), do.EndActivation())
    table.do(do.Activate("B1", move=False))
    assert not table.battle.activation.under_fire
    table.do(do.EndActivation(), do.Activate("A2"))
    assert not table.battle.activation.under_fire


def test_heavy_weapons_have_a_least_range_and_their_excess_damage_is_lost(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Lancer"], Bolt=[FIGHTER])
    table.do(do.Activate("A1"))
    table.refuses(do.Attack("A1", "primary", "B1", (1, 1), distance=8.5), "out of range")
    table.do(do.Attack("A1", "primary", "B1", (1, 3), distance=18))
    assert (table.ship("B1").damage, table.ship("B1").destroyed) == (3, True)


def test_a_save_uses_the_attack_s_kind_of_die(tmp_path):
    table = Table(tmp_path, damage="one")
    table.jump(Ash=["Lancer"], Bolt=["Corvette"])
    table.do(do.Activate("A1"), do.Attack("A1", "primary", "B1", (5, 8), (8,)))
    assert table.ship("B1").damage == 1


def test_a_six_hits_silhouette_six_unless_the_club_rules_otherwise(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Gunship"], Bolt=["Lancer"])
    table.do(do.Activate("A1"), do.Attack("A1", "primary", "B1", (6, 6), (6, 6)))
    table.do(do.ChangeSettings({"top_face": "fails"}), do.Attack("A1", "auxiliary", "B1", (6, 6)))
    assert table.ship("B1").damage == 2


def test_a_referee_brings_back_a_ship_and_the_turn_follows(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=[FIGHTER], Bolt=[FIGHTER])
    table.do(do.Activate("A1"), do.Attack("A1", "auxiliary", "B1", (1, 1, 1)))
    assert table.phase == "end"
    table.refuses(do.EditShip("B1", " ", damage=2), "The reason is empty")
    table.refuses(do.EditShip("B1", "A slip", damage=4), "0 to 3 damage")
    table.do(do.EditShip("B1", "A cocked die", damage=2), do.Adjust("Ash", -1, "A house rule"))
    assert (table.phase, table.turn, table.credits) == ("activation", "Bolt", (-3, -2))

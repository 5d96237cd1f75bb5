from campaign_manager.games.billion_suns import actions as do
from tests.support.billion_suns import FIGHTER, Table, starter_classes


def test_a_game_begins_with_no_ships_and_no_credits(tmp_path):
    table = Table(tmp_path)
    assert (table.phase, table.credits, table.battle.ships) == ("initiative", (0, 0), {})


def test_only_tied_leaders_roll_again(tmp_path):
    table = Table(tmp_path, "Ash", "Bolt", "Comet")
    table.do(do.RollOff({"Ash": 2, "Bolt": 5, "Comet": 5}))
    table.refuses(do.RollOff({"Ash": 6, "Bolt": 1, "Comet": 2}), "one die each from Bolt and Comet")
    table.refuses(do.RollOff({"Bolt": 7, "Comet": 2}), "A d6 shows 1 to 6, not 7")
    table.do(do.RollOff({"Bolt": 1, "Comet": 2}))
    assert (table.phase, table.turn) == ("jump", "Comet")


def test_players_buy_clockwise_and_nobody_out_of_turn(tmp_path):
    table = Table(tmp_path, "Ash", "Bolt", "Comet")
    table.refuses(do.Buy("Ash", "Gunship", 1), "is in its Initiative Phase")
    table.roll_off("Comet")
    table.refuses(do.Buy("Ash", "Gunship", 1), "It is Comet's turn, not Ash's")
    table.refuses(do.Buy("Comet", "Gunshp", 1), "Did you mean “Gunship”?")
    table.refuses(do.Buy("Comet", "Gunship", 3), "The sectors are 1 and 2")
    table.do(do.Buy("comet", " gunship ", 2))
    assert (table.turn, table.credits, table.ship("c1").sector) == ("Ash", (0, 0, -3), 2)


def test_a_player_who_passed_may_buy_until_all_pass_in_a_row(tmp_path):
    table = Table(tmp_path)
    table.roll_off()
    table.do(do.Pass("Ash"), do.Buy("Bolt", FIGHTER, 1), do.Buy("Ash", FIGHTER, 1), do.Pass("Bolt"))
    assert table.phase == "jump"
    table.do(do.Pass("Ash"))
    assert (table.phase, table.turn) == ("activation", "Ash")


def test_a_club_can_make_a_pass_final(tmp_path):
    table = Table(tmp_path, passing="final")
    table.roll_off()
    table.do(do.Pass("Ash"), do.Buy("Bolt", FIGHTER, 1), do.Buy("Bolt", FIGHTER, 1), do.Pass("Bolt"))
    assert (table.phase, table.turn) == ("activation", "Bolt")


def test_exactly_ten_inches_from_a_beacon_is_too_near(tmp_path):
    table = Table(tmp_path)
    table.roll_off()
    table.refuses(do.Buy("Ash", FIGHTER, 1, 10), "more than 10″")
    table.do(do.Buy("Ash", FIGHTER, 1, 10.25))
    assert table.credits == (-2, 0)


def test_a_debt_that_cannot_be_earned_back_is_allowed_with_a_warning(tmp_path):
    table = Table(tmp_path)
    table.round()
    table.round()
    table.roll_off()
    for _ in range(5):
        table.do(do.Buy("Ash", "Corvette", 1))
        assert not table.warnings
        table.do(do.Pass("Bolt"))
    table.do(do.Buy("Ash", FIGHTER, 1))
    assert table.warnings == ("A debt of 27 cannot be earned back: at most 25 credits are left to win.",)


def test_a_club_can_agree_a_debt_limit(tmp_path):
    table = Table(tmp_path, debt_limit=4)
    table.roll_off()
    table.refuses(do.Buy("Ash", "Corvette", 1), "would owe 5, and the agreed limit is 4")


def test_a_club_can_roll_off_only_once(tmp_path):
    table = Table(tmp_path, initiative="once")
    table.roll_off("Bolt")
    table.round()
    assert (table.battle.round, table.phase, table.turn) == (2, "jump", "Bolt")


def test_a_ship_keeps_the_figures_that_it_was_bought_with(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Corvette"])
    table.do(do.ChangeClasses(starter_classes()[:1]))
    table.reopen()
    assert table.ship("A1").kind.silhouette == 5

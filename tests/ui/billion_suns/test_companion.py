from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from campaign_manager.campaign import Campaign
from campaign_manager.games.billion_suns import actions as do
from tests.support.billion_suns import FIGHTER, Club, Table


def attack(user, screen, dice, saves=""):
    user.type(user.field(screen, "Attack dice"), dice)
    user.click(screen, "Record the dice")
    if saves:
        user.type(screen.window(), f"{saves}\n")


def test_two_friends_start_a_game_from_the_start_screen_and_play_all_three_rounds(open_window, user):
    window = open_window()

    def fill_in(dialog):
        user.type(dialog.game, "A Bil")
        user.type(dialog.name, "Friday\n")
        user.type(dialog.page.text, "Ash\nR&D <b>")
        user.click(dialog, "Create")

    with user.answering(fill_in):
        user.click(window, "New campaign")
    user.activate(window)
    screen = window.page.screen_shown()
    user.type(user.field(screen, "Ash's die"), "5\t2\n")
    assert "Ash buys or passes" in user.reads(screen)
    user.type(window, "Corv\n")
    user.type(window, "Gun\n")
    user.click(screen, "Pass")
    user.click(screen, "Sector 2")
    user.type(user.field(screen, "Ship class"), "Fig\n")
    user.click(screen, "Pass")
    user.click(screen, "Pass")

    user.click(screen, "Move")
    assert "Passive attacks on A1 Corvette" in user.reads(screen)
    attack(user, screen, "16", "3")
    assert "A1 Corvette has 1 of 5 damage" in user.reads(screen)
    attack(user, screen, "1 2 3 6", "1 5 5")
    user.click(screen, "End the activation")
    user.click(screen, "Move")
    user.click(screen, "No more passive fire")
    user.click(screen, "End the activation")
    user.click(screen, "Move")
    user.click(screen, "A1 at beacon 1")
    user.click(screen, "B1 at beacon 1")
    assert "Ash earns 5: beacon 1\nR&D <b> earns 5: sector 2" in user.reads(screen)
    user.click(screen, "Score round 1")

    user.type(user.field(screen, "Ash's die"), "1\t6\n")
    user.click(screen, "Pass")
    user.click(screen, "Pass")
    user.click(screen, "Stay put")
    attack(user, screen, "44", "22")
    assert "B1 Gunship is destroyed" in user.reads(screen)
    user.click(screen, "Stay put")
    user.click(screen, "Stay put")
    user.click(screen, "Score round 2")

    while "Ash buys or passes" not in user.reads(screen).replace("R&D <b>", "Ash"):
        user.click(screen, "Roll for us")
    for words in ("Pass", "Pass", "Stay put", "Stay put", "Score round 3 and end the game"):
        user.click(screen, words)
    assert "Ash wins" in user.reads(screen)
    assert "Ash: 25 earned, 5 spent, 20 in all" in user.reads(screen)
    user.click(screen, "Ash: 20 credits")
    assert window.page.screen_shown().ledger.table.texts()[1] == [
        "Rd 1",
        "Ash",
        "Beacon 1: mass 2 against 1",
        "+5",
        "0",
    ]
    window.page.show_screen("standings")
    assert window.page.screen_shown().table.texts()[0][:4] == ["1", "Ash", "3", "1–0–0"]


def test_a_game_closed_in_mid_round_reopens_at_the_same_prompt(tmp_path, open_window, user):
    table = Table(tmp_path)
    table.jump(Ash=["Corvette"], Bolt=[FIGHTER, "Gunship"])
    table.do(do.Activate("A1"), do.Attack("B1", "auxiliary", "A1", (6, 6, 6)))
    screen = open_window(Campaign.open(table.campaign.path)).page.screen_shown()
    assert "Passive attacks on A1 Corvette" in user.reads(screen)
    assert screen.panel.shooter.currentText() == "B2 Gunship: Blasters (auxiliary)"


def test_a_ship_out_of_turn_a_long_move_and_an_impossible_die_say_why(tmp_path, open_window, user):
    table = Table(tmp_path)
    table.jump(Ash=["Gunship"], Bolt=["Gunship"])
    screen = open_window(table.campaign).page.screen_shown()
    QTest.mouseClick(user.field(screen, "B1 Gunship"), Qt.MouseButton.LeftButton)
    assert "It is Ash's turn, not Bolt's." in user.reads(screen)
    user.type(user.field(screen, "Inches moved"), "7,5\n")
    assert "1.5″ too far" in user.reads(screen)
    user.type(user.field(screen, "Inches moved"), "6\n")
    user.type(user.field(screen, "Attack dice"), "17\n")
    assert "A d6 shows 1 to 6, not 7." in user.reads(screen)
    user.type(user.field(screen, "Attack dice"), "16")
    assert "1 hit, for its shields to save." in user.reads(screen)
    user.type(user.field(screen, "Inches to the target"), "9\n")
    assert "out of range" in user.reads(screen)
    assert table.battle.last_shot is None


def test_the_app_rolls_the_attack_and_the_defender_types_the_saves(tmp_path, open_window, user):
    table = Table(tmp_path)
    table.jump(Ash=["Gunship"], Bolt=[FIGHTER])
    table.do(do.Activate("A1"))
    table.campaign.die = lambda sides: 2
    window = open_window(table.campaign)
    user.click(window, "Roll for me")
    assert "Ash rolls 3 saves for A1" in user.reads(window)
    user.type(user.field(window, "Shield saves"), "16\n")
    assert "Type 1 more die." in user.reads(window)
    user.type(user.field(window, "Shield saves"), "161\n")
    assert (table.ship("A1").damage, "A1 Gunship attacks" in user.reads(window)) == (1, True)


def test_shift_enter_passes_stays_put_and_holds_fire(tmp_path, open_window, user):
    table = Table(tmp_path)
    table.roll_off()
    table.do(do.Buy("Ash", FIGHTER, 1), do.Buy("Bolt", FIGHTER, 1))
    window = open_window(table.campaign)
    user.activate(window)
    for _ in range(2 + 3 + 3 + 1):  # the last is one too many, and must not score the round
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    assert (table.phase, table.battle.last_shot, table.ship("A1").has_moved) == ("end", None, False)


def test_six_players_roll_off_in_order_with_the_button_in_sight(tmp_path, open_window, user):
    table = Table(tmp_path, *"ABCDEF")
    window = open_window(table.campaign)
    button = user.button(window, "Roll for us")
    assert button.visibleRegion().boundingRect() == button.rect()
    user.type(user.field(window, "A's die"), "1\t2\t3\t6\t4\t5\n")
    assert table.turn == "D"


def test_the_referee_allows_a_debt_beyond_the_limit_with_a_reason(tmp_path, open_window, user):
    table = Table(tmp_path, debt_limit=1)
    table.roll_off()
    screen = open_window(table.campaign).page.screen_shown()
    with user.answering(lambda dialog: user.type(dialog, "A handicap\n")):
        user.click(screen, "Allow it anyway")
    assert (table.credits, "Allowed anyway: A handicap" in user.reads(screen)) == ((-2, 0), True)


def test_the_debt_warning_comes_before_the_click(tmp_path, open_window, user):
    table = Table(tmp_path, rounds=1)
    table.roll_off()
    screen = open_window(table.campaign).page.screen_shown()
    user.type(user.field(screen, "Ship class"), "Lan")
    assert "A debt of 30 cannot be earned back" in user.reads(screen)
    assert user.button(screen, "Buy: 0 → −30 credits").isEnabled()


def test_new_names_start_a_game_at_once_and_one_undo_takes_it_back(tmp_path, open_window, user):
    club = Club(tmp_path, "Ash")
    screen = open_window(club.campaign).page.screen_shown()

    def seat(dialog):
        user.type(dialog, "Ash\tИван\t李雷")
        assert "New to the club: Иван and 李雷." in user.reads(dialog)
        user.click(dialog, "Start the game")

    with user.answering(seat):
        user.click(screen, "New game")
    assert "G1 · Ash v Иван v 李雷" in user.reads(screen)
    user.click(screen, "Undo")
    assert ("No game yet" in user.reads(screen), len(club.state.club.players)) == (True, 1)


def test_history_offers_a_rewind_for_play_and_the_referee_edits_the_present(tmp_path, open_window, user):
    table = Table(tmp_path)
    table.jump(Ash=["Gunship"])
    window = open_window(table.campaign, "history")
    history = window.page.screen_shown()
    assert history.rewind_button.isVisible()
    assert not history.drop_button.isEnabled() and not history.correct_button.isEnabled()
    with user.answering(lambda dialog: user.type(dialog, "A1\t2\t\t\tA missed hit\n")):
        user.choose(window, "Club", "Referee's edit")
    assert table.ship("A1").damage == 2


def test_the_odds_follow_the_chosen_cell(tmp_path, open_window, user):
    screen = open_window(Club(tmp_path).campaign, "odds").page.screen_shown()
    assert (screen.kill.text(), screen.spread.texts()[-1][-1]) == ("12.5%", "1/8")
    screen.matrix.setCurrentCell(1, 1)
    assert screen.spread.texts()[-1][-1] == "625/6561"
    assert screen.matrix.item(1, 1).text() == screen.kill.text()
    user.type(screen.taken, "4")
    assert "destroyed it already" in user.reads(screen)


def test_undo_and_redo_work_from_the_keyboard_while_a_field_waits(tmp_path, open_window, user):
    table = Table(tmp_path)
    window = open_window(table.campaign, "companion")
    user.activate(window)
    screen = window.page.screen_shown()
    user.type(user.field(screen, "Ash's die"), "5\t2\n")
    user.type(window, "Corv\n")
    user.press(window, "Ctrl+Z")
    assert not table.battle.ships
    user.press(window, "Ctrl+Z")
    assert "Roll off" in user.reads(screen)
    user.press(window, "Ctrl+Shift+Z")
    assert "Ash buys or passes" in user.reads(screen)

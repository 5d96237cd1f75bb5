"""The keyboard stays where the scorekeeper is working, and nothing hides what they need."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.league import Club
from ui.silent_death.commands import after_the_battle, before_the_battle

LONG = "Wolfeschlegelstein" * 5


def test_a_paid_battle_has_a_shortcut_of_its_own(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", starting_resources=0)
    window = open_window(club.campaign)
    keys = [command.shortcut for _, command in window.menus.commands() if command.shortcut]
    assert len(keys) == len(set(keys))
    with user.answering(lambda dialog: user.type(dialog, "A\tB\n")):
        user.press(window, "Ctrl+Shift+L")
    assert club.cp("Ash", "Bolt") == (15, 15)


def test_a_resource_is_chosen_from_a_list_that_says_what_each_does(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    night = open_window(club.campaign).page.screen_shown()

    def click_the_second(dialog):
        table = dialog.table
        assert "Ash" in dialog.whose.text() and all(line[-1] for line in table.texts())
        spot = table.visualRect(table.model().index(1, 0)).center()
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        user.click(dialog, "Take them")
        assert club.holds("Ash") == [f"minor {table.rows[1].name}"]

    with user.answering(click_the_second):
        user.click(night.chores.widgets()[0], "Choose")


def test_everyone_s_starting_resources_are_chosen_on_one_screen_in_one_step(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    window = open_window(club.campaign)

    def choose(dialog):
        user.type(dialog, "Blood\tBlood\tFeud\t\tBlood")
        assert "Ash has Bloodthirsty twice" in user.reads(dialog) and "4 of 6 chosen" in user.reads(dialog)
        user.type(dialog, "\n")

    with user.answering(choose):
        user.click(window.page.screen_shown().chores.widgets()[0], "Choose")
    assert [len(club.holds(player)) for player in ("Ash", "Bolt", "Comet")] == [2, 1, 1]
    club.campaign.undo()
    assert not club.league.holdings


def test_twins_are_one_choice_to_trade_and_the_price_is_on_the_tick(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(do.Choose("Ash", "Bloodthirsty"), do.Choose("Ash", "Bloodthirsty"))

    def trade_up(dialog):
        user.type(dialog, "Ash")
        user.click(dialog, "Pay 5 CP to roll a major")
        user.click(dialog, "Trade it")

    with user.answering(trade_up):
        user.choose(open_window(club.campaign), "League", "Trade a duplicate")
    assert (club.cp("Ash"), club.draws("Ash")) == (20, ["major"])


def test_settling_up_stays_with_a_player_when_an_earlier_one_is_left_undone(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", starting_resources=0)
    club.fight("Ash", "Bolt")
    window = open_window(club.campaign)

    def the_loser_buys(dialog):
        user.click(dialog, "Buy: 10 CP")
        user.type(dialog, "75\n")
        assert "Bolt rolls 75" in dialog.latest.text()

    with user.answering(the_loser_buys):
        after_the_battle(window.page.session, "B1")
    assert club.cp("Bolt") == 15 and not club.holds("Ash") and not club.draws("Ash")


def test_a_terrain_roll_leaves_the_players_scrolled_where_they_were(open_window, user, tmp_path):
    names = [f"Pilot {letter}" for letter in "ABCDEFGHIJ"]
    club = Club(tmp_path, *names, starting_resources=0)
    club.schedule(names[0], names[1], multiplayer=True)
    club.do(*(do.Ally("B1", name, names[seat % 2]) for seat, name in enumerate(names[2:])))
    window = open_window(club.campaign)

    def roll(dialog):
        user.type(dialog, "1\n")
        user.settle()
        bar = dialog._players.verticalScrollBar()
        assert club.battle("B1").terrain and bar.maximum() > bar.value() == 0

    with user.answering(roll):
        before_the_battle(window.page.session, "B1")


def test_a_long_name_leaves_room_for_the_opponent_in_the_picker_and_the_list(open_window, user, tmp_path):
    club = Club(tmp_path, LONG, "Bolt", starting_resources=0)
    club.schedule(LONG, "Bolt")
    window, brief = open_window(club.campaign, "battles"), "Wolfeschlegelste…elstein v Bolt"
    assert brief in window.page.screen_shown().table.texts()[0]

    def read_it(dialog):
        assert dialog.code.currentText() == f"B1  {brief}"

    with user.answering(read_it):
        user.press(window, "Ctrl+R")


def test_a_shared_rank_reads_as_on_paper_and_winners_come_first_to_do(open_window, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart", starting_resources=0)
    club.fight("Ash", "Bolt")
    night = open_window(club.campaign).page.screen_shown()
    assert [line[0] for line in night.table.texts()] == ["1", "2", "=3", "=3"]
    assert [row.words.text()[:4] for row in night.chores.widgets()] == ["Ash ", "Bolt"]


def test_a_notice_covers_neither_just_now_nor_the_to_do_list(open_window, user, tmp_path):
    window = open_window(Club(tmp_path, "Ash", "Bolt").campaign, "players")
    window.page.session.notify("Mind the gap.", "warning")
    window.page.show_screen("game-night")
    user.settle()
    night, (toast,) = window.page.screen_shown(), window.toasts.shown
    for part in (night.just_now, night.chores):
        assert not toast.geometry().intersects(QRect(part.mapTo(window, QPoint()), part.size()))


def test_a_sheets_terrain_goes_in_while_settling_up(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", starting_resources=0)
    club.fight("Ash", "Bolt")
    window = open_window(club.campaign)

    def settle_up(dialog):
        with user.answering(lambda table: user.type(table, "1\n")):
            user.click(dialog, "Terrain")

    with user.answering(settle_up):
        after_the_battle(window.page.session, "B1")
    assert club.battle("B1").terrain

"""Big battles, big ties and long names still fit the screen and read rightly."""

from PySide6.QtWidgets import QApplication

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.league import Club

LONG = "Wolfeschlegelstein" * 5


def test_the_result_of_a_big_battle_keeps_its_buttons_on_the_screen(open_window, user, tmp_path):
    names = [f"Pilot {letter}" for letter in "ABCDEFGHIJ"]
    club = Club(tmp_path, *names, starting_resources=0)
    club.schedule(names[0], names[1], multiplayer=True)
    club.do(*(do.Ally("B1", name, names[seat % 2]) for seat, name in enumerate(names[2:])))
    window = open_window(club.campaign)

    def enter_it(dialog):
        dialog.with_bonus.click()
        user.type(dialog, "\t".join(["B1"] + ["100"] * 5 + ["0"] * 5))
        for _ in range(5):
            QApplication.processEvents()
        assert dialog.height() <= dialog.screen().availableSize().height()
        user.click(dialog, "Record the result")

    with user.answering(enter_it):
        user.press(window, "Ctrl+R")
    assert club.cp("Pilot A", "Pilot B") == (40, 25)


def test_a_long_name_leaves_room_for_the_opponent_and_the_score(open_window, tmp_path):
    club = Club(tmp_path, LONG, "Bolt", starting_resources=0)
    club.fight(LONG, "Bolt", 212, 40)
    night = open_window(club.campaign).page.screen_shown()
    QApplication.processEvents()
    assert night.just_now.summary.shown_text().endswith("beat Bolt, 212 to 40")
    assert any(row.words.shown_text().endswith("has a reward to claim") for row in night.chores.widgets())


def test_closing_the_season_names_both_titles_however_many_share_the_first(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart", "Echo", "Flint", weeks=1, starting_resources=0)
    club.fight("Ash", "Bolt")
    club.give("Ash", cp=-20)
    club.give("Bolt", cp=-20)
    night = open_window(club.campaign).page.screen_shown()

    def read_it(dialog):
        emperors, commander = dialog.details.text().splitlines()[-2:]
        assert emperors == "Emperor: Comet, Dart, Echo and Flint."
        assert commander.startswith("Commander") and commander.endswith(": Ash.")
        dialog.reject()

    with user.answering(read_it):
        user.click(night, "Close the season")

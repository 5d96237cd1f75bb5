from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander import actions as do
from tests.support.fleet_commander import Table, amycles, phoebe


def test_a_winner_with_a_full_stop_in_their_name_is_announced_whole(tmp_path, sit_down):
    story = Table(tmp_path, phoebe("Cruiser"), amycles("Cruiser")).begin({"Cruiser": "C1"}, {"Cruiser": "C5"})
    story.do(club.Rename("Ash", "Dr. Ash"), do.Concede("Bolt"))
    assert sit_down(story.campaign).screen.console.title.text() == "Dr. Ash wins"


def test_one_click_stores_the_best_dice_that_fit(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Cruiser"), amycles("Cruiser"))
    table = sit_down(story.begin({"Cruiser": "C1"}, {"Cruiser": "C5"}).campaign)
    table.roll("red diagonal", "blue orthogonal", "green multi")
    table.press("Store all that fit")
    assert story.battle.dice[0].stored == ("green multi", "red diagonal")
    assert "The Command Board holds" in user.button(table.screen, "Store all that fit").why_not


def test_the_turn_ends_by_its_shortcut_in_a_window_opened_before_the_battle(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Cruiser"), amycles("Cruiser")).begin({"Cruiser": "C1"}, {"Cruiser": "C5"})
    story.do(do.Concede("Bolt"))
    table = sit_down(story.campaign)
    user.press(table.window, "Ctrl+Z")
    user.press(table.window, "Ctrl+T")
    assert story.battle.turn.number == 2


def test_a_long_name_hides_neither_the_opponent_nor_what_happened(tmp_path, sit_down):
    story = Table(tmp_path, phoebe("Cruiser"), amycles("Cruiser")).begin({"Cruiser": "C1"}, {"Cruiser": "C5"})
    story.do(club.Rename("Ash", "Ash the Terrible of Novgorod, Pskov, Tver, Kazan and Astrakhan"))
    story.do(do.EndTurn())
    screen = sit_down(story.campaign).screen
    assert screen.title.shown_text().endswith("v Bolt")
    assert screen.readout.summary.shown_text().endswith("ends the turn")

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

from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander.state import FORMAT
from ui.fixtures.setup import FixturesPage


def test_a_third_player_turns_one_game_into_a_league(qtbot):
    qtbot.addWidget(page := FixturesPage(FORMAT))
    page.text.setPlainText("Ash\nBolt")
    assert isinstance(page.first_actions()[-1], club.Arrange)
    page.text.appendPlainText("Cinder")
    assert (page.missing(), page.first_actions()[-1]) == ("", club.Schedule())

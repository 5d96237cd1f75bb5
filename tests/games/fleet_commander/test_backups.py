from campaign_manager.campaign import Campaign
from campaign_manager.storage.backups import Backups
from tests.support.fleet_commander import Table, amycles, phoebe


def test_each_turn_on_the_board_is_backed_up(tmp_path):
    table = Table(tmp_path, phoebe("Cruiser"), amycles("Cruiser")).begin({"Cruiser": "A1"}, {"Cruiser": "E5"})
    table.campaign.backs_up = True
    table.pass_turn()
    latest = Backups(table.campaign.path).all()[0]
    assert latest.label.occasion == "End of a turn"
    assert [battle.turn.number for battle in Campaign.open(latest.path).state.battles.values()] == [2]

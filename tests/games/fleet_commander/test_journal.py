import pytest

from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.exchange.journal_lines import write_journal
from campaign_manager.games.common.fixtures.actions import Arrange
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.pack import Ship
from campaign_manager.journal.decision import Refused
from campaign_manager.scripting import perform
from tests.support.fleet_commander import amycles, new_club, phoebe


@pytest.mark.parametrize(
    "change", [do.ChangeSettings({"middle_row": "both"}), do.ChangePack((Ship("Cruiser", 3, 2, 19),))]
)
def test_the_rules_that_a_battle_was_played_by_stay_so_its_journal_replays(tmp_path, change):
    club, lines, copy = new_club(tmp_path, "Ash", "Bolt"), tmp_path / "j.jsonl", tmp_path / "copy.campaign"
    club.record(change)
    changed = list(club.journal.timeline)[-1].id
    fleets = {"Ash": phoebe("Cruiser"), "Bolt": amycles("Cruiser")}
    club.record(Arrange(("Ash", "Bolt")), do.SetUp("G1", fleets, "battle", "5x5"))
    with pytest.raises(Refused, match="keep the rules that they were played by"):
        perform(club, {"do": "drop", "entry": changed, "reason": "A slip"})
    write_journal(club.journal.timeline, lines)
    assert main(["new", str(copy), "--game", "fleet-commander"]) == 0
    assert main(["record", str(copy), str(lines)]) == 0
    hulls = [
        [unit.hull for unit in each.state.latest().units.values()] for each in (club, Campaign.open(copy))
    ]
    assert hulls[0] == hulls[1]

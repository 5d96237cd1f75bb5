from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.exchange.journal_lines import write_journal
from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.game import GAME
from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.storage.backups import Backups
from tests.support.billion_suns import FIGHTER, Club, Table, snapshot


def test_a_game_closed_in_mid_activation_reopens_exactly_there(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Corvette"], Bolt=[FIGHTER, FIGHTER])
    table.do(do.Activate("A1"), do.Mark("A1", 1), do.Attack("B1", "auxiliary", "A1"))
    before = snapshot(table.state)
    table.reopen()
    assert snapshot(table.state) == before
    table.refuses(do.Attack("B1", "auxiliary", "A1"), "has fired")
    table.do(do.Attack("B2", "auxiliary", "A1", (6, 6, 6)))


def test_play_can_be_neither_dropped_nor_corrected_nor_inserted(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=[FIGHTER])
    bought, passing = table.entry("jumps").id, {"do": "pass", "player": "Ash"}
    for line in (
        {"do": "drop", "entry": bought},
        {"do": "drop", "entry": table.entry("begins").id},
        {"do": "amend", "entry": bought, "action": passing},
        {"do": "amend", "entry": table.entry("Bolt joins").id, "action": passing},
        {"do": "insert", "before": bought, "actions": [passing]},
    ):
        table.refuses({**line, "reason": "A slip"}, "not decided again")


def test_a_correction_that_would_undermine_a_played_game_is_refused(tmp_path):
    table = Table(tmp_path)
    table.refuses(
        {"do": "drop", "entry": table.entry("Bolt joins").id, "reason": "A slip"}, "would become impossible"
    )


def test_a_correction_before_a_game_leaves_its_play_as_it_was(tmp_path):
    table = Table(tmp_path)
    table.do(do.ChangeSettings({"sector_credits": 9}))
    table.round(Ash=[FIGHTER])
    changed = table.entry("settings change").id
    table.refuses(
        {"do": "drop", "entry": changed, "reason": "A slip"}, "keep the rules that they were played by"
    )
    joined = table.entry("Ash joins").id
    table.do(
        {"do": "amend", "entry": joined, "action": {"do": "join", "player": "Ashe"}, "reason": "Spelling"}
    )
    assert (table.credits, table.state.settings.sector_credits) == ((7, 0), 9)


def test_a_journal_replays_the_same_after_a_player_is_dropped_from_the_draw(tmp_path):
    club, lines, copy = (
        Club(tmp_path, "Ash", "Bolt", "Comet"),
        tmp_path / "j.jsonl",
        tmp_path / "copy.campaign",
    )
    club.do(club_do.Join("Dart"), club_do.Schedule())
    club.do({"do": "drop", "entry": club.entry("Dart joins").id, "reason": "Never came"})
    write_journal(club.campaign.journal.timeline, lines)
    assert main(["new", str(copy), "--game", "billion-suns"]) == main(["record", str(copy), str(lines)]) == 0
    assert snapshot(Campaign.open(copy).state) == snapshot(club.state)


def test_a_played_result_is_overruled_and_one_undo_brings_it_back(tmp_path):
    table = Table(tmp_path, rounds=1)
    table.round(Ash=[FIGHTER])
    table.do({"do": "correct", "game": "G1", "scores": {"Ash": 3, "Bolt": 4}, "reason": "A missed beacon"})
    assert (table.ranking()[0], table.credits) == ((1, "Bolt", 1, 4), (3, 0))
    table.do({"do": "undo"})
    assert table.ranking()[0] == (1, "Ash", 1, 3)


def test_an_abandoned_game_is_played_afresh_and_two_games_need_their_codes(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=[FIGHTER])
    table.refuses(club_do.Result("G1", scores={"Ash": 1, "Bolt": 2}), "is being played in the app")
    table.refuses(club_do.Withdraw("Ash"), "is being played in the app")
    table.do(do.Abandon("The hall closed"), do.Start("G1", ("Bolt", "Ash")))
    assert table.credits == (0, 0)
    table.do(club_do.Arrange(("Ash", "Bolt")), do.Start("G2"))
    table.refuses(do.RollOff(), "Say which game: G1 or G2")
    assert GAME.audit(table.state) == []


def test_a_game_outside_a_league_is_backed_up_at_each_round(tmp_path):
    table = Table(tmp_path)
    table.campaign.backs_up = True
    table.round(Ash=[FIGHTER])
    table.round()
    occasions = {backup.label.occasion for backup in Backups(table.campaign.path).all()}
    assert occasions == {"End of round 1 of G1", "End of round 2 of G1"}


def test_saves_that_are_due_outlast_closing_and_hold_up_everything_else(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Corvette"], Bolt=[FIGHTER])
    table.refuses(do.Save(), "No attack is waiting")
    table.do(do.Activate("A1"), do.Attack("B1", "auxiliary", "A1", (1, 5, 6), saves_follow=True))
    table.reopen()
    for action in (
        do.HoldFire(),
        do.EndActivation(),
        do.EditShip("A1", "A slip", 5),
        do.Attack("A1", "primary", "B1"),
    ):
        table.refuses(action, "Roll its saves first")
    table.refuses(do.Save((1,)), "takes 2d6")
    table.do(do.Save((2, 3)))
    assert (table.ship("A1").damage, table.battle.activation.under_fire) == (1, False)


def test_the_history_names_the_game_and_round_of_each_move(demo_files):
    campaign = Campaign.open(demo_files("billion-suns"))
    periods = {line.entry_id: line.period for line in campaign.history()}
    for battle in campaign.state.battles.values():
        moves = [e for e in campaign.journal.timeline if getattr(e.action, "game", "") == battle.id]
        said = list(dict.fromkeys(periods[each.id] for each in moves))
        assert said == [f"{battle.code}, round {n + 1}" for n in range(battle.round)]

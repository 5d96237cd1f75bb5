import pytest

from campaign_manager import founding
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.games.silent_death.opening import next_season
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")


def set_records(club, **records):
    """Give each named player that CP, wins and losses, all against Dart, who ends in debt."""
    for name, (cp, wins, losses) in records.items():
        for winner in [name] * wins + ["Dart"] * losses:
            club.do(do.Arrange((name, "Dart")), waive="A test")
            club.do(do.Result(club.view("battles")[-1].battle, winner, {name: 0, "Dart": 0}))
        club.give(name, cp - club.cp(name))
    club.give("Dart", -1000)


def test_everyone_starts_with_25_cp_and_two_challenges_for_a_week_fewer_than_the_players(club):
    assert {(row.rank, row.cp, row.challenges) for row in club.view("standings")} == {(1, 25, 2)}
    assert (club.league.week, club.league.weeks) == (1, 3)
    club.refuses(do.Start(), "started already")


def test_nothing_is_fought_or_bought_before_the_start(tmp_path):
    club = Club(tmp_path, "Ash", start=False)
    club.refuses(do.Start(), "two players")
    club.do(do.Join("Bolt", "Orlan", ("Feud", "Feud")))
    for action in (
        do.Challenge("Ash", "Bolt"),
        do.Arrange(("Ash", "Bolt")),
        do.BuyChallenge("Ash"),
        do.Trade("Bolt", "Feud"),
        do.CloseWeek(),
    ):
        club.refuses(action, "not started")
    club.refuses(do.Start(0), "1 to 999 weeks")


def test_a_name_is_taken_once_and_a_house_must_be_known_or_added(club):
    club.refuses(do.Join(" ASH ", "Vey"), "called Ash already")
    club.refuses(do.Join(" ", "Vey"), "is empty")
    club.refuses(do.Join("Echo", "Orlann"), "Did you mean “Orlan”?")
    club.do(do.AddHouse("Kray"), do.Join("Echo", " kray"))
    assert club.standing("Echo").house == "Kray"


@pytest.mark.parametrize("name", ["Smith & <Sons>", "Łukasz", "Иван", "李雷", "=1+1", "{0}'; --", "W" * 90])
def test_any_name_is_kept_as_typed(club, name):
    club.do(do.Join(name, "Vey"))
    club.fight(name, "Ash")
    club.reopen()
    assert club.view("standings")[0].player == name
    assert any(name in line.reason for line in club.view("ledger"))


def test_a_week_does_not_close_on_an_unanswered_challenge(club):
    code = club.challenge("Ash", "Bolt")
    club.refuses(do.CloseWeek(), "Bolt has not answered")
    club.do(do.Cancel(code), do.CloseWeek())
    assert club.league.week == 2


def test_a_postponed_battle_belongs_to_its_week_and_holds_up_the_crowning(club):
    code = club.schedule("Ash", "Bolt")
    club.do(do.Postpone(code, "snow"), do.CloseWeek(), do.CloseWeek())
    assert club.view("to-do")[0].note == "From week 1 · Postponed: snow"
    club.fight("Ash", "Comet")
    club.refuses(do.CloseWeek(), f"{code}, Ash v Bolt, is unplayed")
    club.do(do.Result(code, "Ash", {"Ash": 10, "Bolt": 0}), do.Claim(code, "Ash", "minor"), do.CloseWeek())
    assert club.league.finished
    assert club.warned("never be drawn")


def test_after_the_end_only_corrections_and_adjustments_are_taken(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    code = club.fight("Ash", "Bolt")
    club.close_week()
    for action in (
        do.BuyChallenge("Ash"),
        do.Claim(code, "Ash", "minor"),
        do.Join("Echo", "Vey"),
        do.CloseWeek(),
    ):
        club.refuses(action, "season is over")
    club.do(do.Correct(code, "Bolt", {"Ash": 0, "Bolt": 10}, "Swapped"))
    assert club.titled("emperor") == ["Bolt"]
    club.do(do.Void(code, "Illegal fleet"), do.Adjust("Ash", 1, "Painting"))
    assert (club.titled("emperor"), club.titled("commander"), club.league.finished) == (["Ash"], [], True)


def test_ratio_breaks_a_tie_for_emperor_and_an_undefeated_player_commands(club):
    set_records(club, Ash=(80, 3, 1), Bolt=(80, 4, 2), Comet=(60, 1, 0))
    assert (club.titled("emperor"), club.titled("commander")) == (["Ash"], ["Comet"])
    assert club.standing("Bolt").tie_break == "Behind Ash on ratio (4–2 to 3–1)"


def test_the_undefeated_tie_on_ratio_so_cp_picks_the_commander(club):
    set_records(club, Ash=(50, 3, 0), Bolt=(60, 1, 0))
    assert club.titled("emperor") == club.titled("commander") == ["Bolt"]


def test_a_full_tie_shares_rank_and_titles(club):
    set_records(club, Ash=(50, 2, 1), Bolt=(50, 4, 2), Comet=(50, 1, 1))
    assert [row.rank for row in club.view("standings")] == [1, 1, 3, 4]
    assert club.titled("emperor") == club.titled("commander") == ["Ash", "Bolt"]


def test_no_decided_battle_ranks_below_only_losses(club):
    club.fight("Ash", "Bolt")
    assert [(row.rank, row.player) for row in club.view("standings")][1:3] == [(2, "Bolt"), (3, "Comet")]


def test_standings_show_movement_and_any_earlier_week(club):
    club.fight("Ash", "Bolt")
    club.close_week()
    club.fight("Bolt", "Ash", 250, 0)
    assert (club.standing("Bolt").movement, club.standing("Ash").movement) == (1, -1)
    assert club.view("progress")[0].cp == (25, 25, 55)
    then = club.campaign.state_after(club.league.closed[0].entry_id)
    assert [player.cp for player in then.players.values()] == [40, 25, 25, 25]


def test_a_late_entry_has_the_usual_kit_and_the_season_keeps_its_length(club):
    club.close_week()
    club.do(do.Join("Echo", "Vey"))
    assert (club.cp("Echo"), club.challenges("Echo"), club.league.weeks) == (25, 2, 3)


def test_a_drop_out_refunds_opponents_keeps_results_and_takes_no_title(club):
    club.do(do.Choose("Ash", "Feud"), do.Share("Ash", "Feud", "Bolt"))
    club.fight("Ash", "Bolt", 250, 0)
    club.schedule("Comet", "Ash")
    club.arrange("Dart", "Ash")
    brawl = club.schedule("Bolt", "Dart", multiplayer=True)
    club.do(do.Ally(brawl, "Ash", "Bolt"), do.Withdraw("Ash"))
    assert (club.challenges("Comet"), club.cp("Dart"), club.record("Bolt")) == (2, 25, (0, 1, 0))
    assert [row.players for row in club.view("battles") if row.status == "accepted"] == ["Bolt v Dart"]
    assert (club.holds("Bolt"), club.standing("Ash").titles, club.standing("Ash").rank) == ([], (), 4)
    club.refuses(do.Challenge("Comet", "Ash"), "dropped out")
    club.do(do.Reinstate("Ash"))
    assert club.titled("emperor") == ["Ash"]


def test_a_renamed_player_keeps_their_past_and_frees_the_old_name(club):
    code = club.fight("Ash", "Bolt")
    club.do(do.Rename("Ash", "Ember"), do.Join("Ash", "Vey"))
    club.refuses(do.Rename("Bolt", "ember"), "already")
    club.do(do.Correct(code, "Ember", {"Ember": 250, "Bolt": 0}, "Misread"))
    assert club.cp("Ember", "Ash") == (55, 25)


def test_a_holiday_makes_the_season_a_week_longer(club):
    club.do(do.SkipWeek())
    assert (club.league.week, club.league.weeks) == (2, 4)
    club.refuses(do.SetLength(1), "2 to 999")
    club.do(do.SetLength(2), do.CloseWeek())
    assert club.league.finished


def test_a_gift_is_an_adjustment_with_a_reason(club):
    club.refuses(do.Adjust("Ash", 5, " "), "needs a reason")
    club.do(do.Adjust("Ash", -30, "Gift to Bolt"))
    assert club.warned("in debt")
    assert [(row.cp, row.working) for row in club.view("ledger")][1] == (-30, "Gift to Bolt")


def test_next_season_keeps_the_tables_and_the_settings(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", starting_cp=40)
    club.do(do.AddHouse("Kray"))
    new = founding.create(tmp_path / "next.campaign", GAME, next_season(club.league, "Next")).state
    assert (new.name, new.pack, new.settings, new.week) == ("Next", club.league.pack, club.league.settings, 0)


def test_a_whole_game_night(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart", "Echo", "Flint")
    brawl = club.schedule("Echo", "Bolt", multiplayer=True)
    club.do(do.Ally(brawl, "Flint", "Echo"), do.Ally(brawl, "Comet", "Bolt"))
    duel = club.schedule("Ash", "Bolt")
    club.declined("Flint", "Bolt")
    club.do(do.Result(duel, "Ash", {"Ash": 212, "Bolt": 40}), do.Claim(duel, "Ash", "major", boost=10))
    club.do(do.RollDraw("Ash", 85), do.PayToRoll("Ash"), do.RollDraw("Ash", 10))
    club.do(do.Claim(duel, "Bolt", "minor"), do.RollDraw("Bolt", 30))
    assert club.cp("Ash", "Bolt") == (15, 15)
    club.declined("Comet", "Dart")
    club.do(do.Result(club.schedule("Comet", "Echo"), "Echo", {"Echo": 60, "Comet": 95}))
    club.do(do.Result(club.arrange("Dart", "Flint"), None, {"Dart": 0, "Flint": 0}))
    club.declined("Flint", "Dart")
    club.do(do.Result(brawl, "Echo", {"Echo": 260, "Flint": 0, "Bolt": 0, "Comet": 21}))
    club.do(do.Correct(duel, "Ash", {"Ash": 185, "Bolt": 40}, "212 was really 185"))
    assert [(row.player, row.cp, row.record, row.challenges) for row in club.view("standings")] == [
        ("Echo", 55, "2–0–0", 1),
        ("Comet", 25, "0–2–0", 2),
        ("Flint", 20, "1–0–1", 1),
        ("Bolt", 15, "0–2–0", 4),
        ("Ash", 10, "1–0–0", 1),
        ("Dart", -5, "0–0–1", 2),
    ]
    assert club.titled("emperor") == club.titled("commander") == ["Echo"]
    assert (club.holds("Ash"), club.holds("Bolt")) == (["greater Bloodthirsty"], ["minor Spare Parts"])

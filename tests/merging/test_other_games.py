"""Fixtures, maps and boards on two laptops."""

import shutil
from types import SimpleNamespace

import pytest

from campaign_manager import founding, merging
from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.games.bellum_astralis import actions as bellum
from campaign_manager.games.billion_suns import actions as suns
from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.common.setup import Name
from campaign_manager.games.fleet_commander import actions as board
from tests.support import billion_suns, fleet_commander
from tests.support.bellum_astralis import worked_example
from tests.support.copies import merge, preview, second_laptop, told
from tests.support.kept_files import FOLDER


def result(game, **scores):
    return club.Result(game, None, scores)


def fixture_of(story, code):
    state = story.campaign.state.club
    return [state.name_of(player) for player in state.fixture(code).players]


@pytest.mark.parametrize("key", GAMES)
def test_any_game_s_demo_comes_back_whole_into_a_copy_that_stopped_halfway(key, tmp_path):
    game = GAMES[key].load()
    whole = SimpleNamespace(campaign=founding.create_demo(tmp_path / "demo.campaign", game))
    steps = whole.campaign.journal.steps
    half = Campaign(whole.campaign.file, game)
    half._adopt(steps[: len(steps) // 2])
    half._copy_to(tmp_path / "half.campaign")
    ours = SimpleNamespace(campaign=Campaign.open(tmp_path / "half.campaign"))
    ours.campaign.record(Name("Ours"))
    found = merge(ours, whole, prefer="ours")
    assert (found.correction.conflicts, ours.campaign.name) == ((), "Ours")
    assert told(ours)[0] == told(whole)[0]


def test_files_of_the_first_format_merge_and_the_other_stays_as_it_is(tmp_path):
    kept = FOLDER / "silent-death-format-1a.campaign"
    theirs = SimpleNamespace(campaign=Campaign.open(shutil.copyfile(kept, tmp_path / "theirs.campaign")))
    older = Campaign(theirs.campaign.file, theirs.campaign.game)
    older._adopt(theirs.campaign.journal.steps[:60])
    older._copy_to(tmp_path / "ours.campaign")
    ours = SimpleNamespace(campaign=Campaign.open(tmp_path / "ours.campaign"))
    ours.campaign.record(Name("Ours"))
    merge(ours, theirs, prefer="theirs")
    assert (told(ours)[0], theirs.campaign.file.version()) == (told(theirs)[0], 1)


def test_results_follow_their_fixtures_when_our_own_game_shifts_the_numbers(tmp_path):
    ours = billion_suns.Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")
    theirs = second_laptop(ours)
    ours.do(club.Arrange(("Ash", "Dart")), result("G1", Ash=9, Dart=1))
    theirs.do(club.Schedule())
    for code in ("G1", "G2"):
        theirs.do(result(code, **dict(zip(fixture_of(theirs, code), (5, 2), strict=True))))
    assert merge(ours, theirs).questions == ()
    theirs.do(result("G3", **dict(zip(fixture_of(theirs, "G3"), (7, 2), strict=True))))
    assert merge(ours, theirs).questions == merge(theirs, ours).questions == ()
    assert (sum(wins for _, _, wins, _ in ours.ranking()), told(ours)) == (4, told(theirs))


def test_our_game_takes_another_code_if_their_earlier_draw_holds_it(tmp_path):
    ours = billion_suns.Club(tmp_path, "Ash", "Bolt")
    theirs = second_laptop(ours)
    theirs.do(club.Schedule())
    ours.do(club.Arrange(("Ash", "Bolt")), result("G1", Ash=9, Bolt=1))
    merge(ours, theirs)
    assert (ours.ranking()[0][1:3], len(ours.state.club.fixtures)) == (("Ash", 1), 2)


def test_two_games_played_in_the_companion_on_two_laptops_both_stand(tmp_path):
    ours = billion_suns.Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")
    theirs = second_laptop(ours)
    for story, (first, second) in ((ours, ("Ash", "Bolt")), (theirs, ("Comet", "Dart"))):
        story.do(club.Arrange((first, second)), suns.Start("G1"), suns.RollOff({first: 6, second: 1}))
        story.do(suns.Buy(first, billion_suns.FIGHTER, 1))
    assert merge(ours, theirs).questions == ()
    assert [len(battle.ships) for battle in ours.state.battles.values()] == [1, 1]


def test_two_battles_on_boards_of_one_code_both_stand(tmp_path):
    ours = SimpleNamespace(campaign=fleet_commander.new_club(tmp_path, "Ash", "Bolt", "Comet", "Dart"))
    theirs = second_laptop(ours)
    fleets = fleet_commander.phoebe("Carrier"), fleet_commander.amycles("Dreadnought")
    for story, pair in ((ours, ("Ash", "Bolt")), (theirs, ("Comet", "Dart"))):
        story.campaign.record(
            club.Arrange(pair), board.SetUp("G1", dict(zip(pair, fleets, strict=True))), waive="A test"
        )
        story.campaign.record(board.Deploy(pair[0], ("Carrier",), "C1"), waive="A test")
    found = merge(ours, theirs)
    assert (found.questions, found.correction.knock_ons, len(ours.campaign.state.battles)) == ((), (), 2)


@pytest.fixture
def table(tmp_path):
    table = fleet_commander.Table(
        tmp_path, fleet_commander.phoebe("Carrier"), fleet_commander.amycles("Dreadnought")
    )
    table.begin({"Carrier": "C1"}, {"Dreadnought": "C5"})
    table.campaign.backs_up = True
    return table


def test_the_longer_of_two_like_lines_of_play_is_taken_without_a_question(table):
    theirs = second_laptop(table)
    for story in (table, theirs):
        story.do(board.Move(("Carrier",), "C2"))
    theirs.do(board.EndTurn())
    assert merge(table, theirs).questions == ()
    assert told(table) == told(theirs)


@pytest.mark.parametrize(("pick", "square"), [("ours", "C2"), ("theirs", "B1")])
def test_where_both_played_on_one_line_is_picked_and_the_rest_is_merged(table, pick, square):
    theirs = second_laptop(table)
    table.do(board.Move(("Carrier",), "C2"))
    theirs.do(board.Move(("Carrier",), "B1"), board.EndTurn(), club.Join("Comet"))
    (question,) = preview(table, theirs).unanswered
    assert (question.kind, len(question.ours.lines), len(question.theirs.lines)) == (
        "two lines of play",
        1,
        2,
    )
    merge(table, theirs, prefer=pick)
    assert (table.where("Carrier"), len(table.campaign.state.club.players)) == ([square], 3)
    assert merge(theirs, table).questions == ()
    assert told(table) == told(theirs)


def test_a_move_on_the_map_that_they_undid_and_we_played_on_from_is_a_question(tmp_path):
    game = GAMES["bellum-astralis"].load()
    campaign = founding.create(tmp_path / "map.campaign", game, [Name("Map"), *worked_example()])
    campaign.record(bellum.Start())
    ours = SimpleNamespace(campaign=campaign)
    theirs = second_laptop(ours)
    campaign.record(bellum.EditStock("Ash", pp=9, reason="A gift"))
    theirs.campaign.undo()
    assert [question.kind for question in preview(ours, theirs).unanswered] == ["two lines of play"]
    merge(ours, theirs, prefer="theirs")
    assert told(ours) == told(theirs)


def test_a_long_line_of_play_is_shown_with_its_end():
    assert merging.abridged("abcdefghij", 4) == ["a", "b", "(6 more)", "i", "j"]
    assert merging.abridged("abcde", 4) == list("abcde")

import shutil
from pathlib import Path

import pytest

from campaign_manager import founding, merging
from campaign_manager.campaign import Campaign
from campaign_manager.club import actions as do
from campaign_manager.club.annals import annals_of
from campaign_manager.club.views.seasons import place_in_words, places
from campaign_manager.clubs import keeping
from campaign_manager.clubs.following import SeasonFiles, linked_to
from campaign_manager.clubs.reading import read_all
from campaign_manager.documents import documents_of, write_document
from campaign_manager.games import GAMES
from campaign_manager.games.common.fixtures import actions as fixtures
from campaign_manager.games.silent_death import actions as league_do
from campaign_manager.journal.errors import BadInput
from tests.support.club import add, club_of, fight, league, rows
from tests.support.phones import Venue

KEPT = Path(__file__).parents[1] / "fixtures" / "kept"
CAREER = ("careers", "player", "seasons", "wins", "losses")


def test_a_club_adds_up_two_seasons_and_honours_only_the_finished_one(tmp_path):
    spring = league(tmp_path, "Spring", ("Ash", "Bolt"), finish=True)
    autumn = league(tmp_path, "Autumn", ("ASH", "Dart"), players=("ASH", "Dart"))
    club = club_of(tmp_path, spring, autumn)
    assert rows(club, *CAREER) == [("Ash", 2, 2, 0), ("Bolt", 1, 0, 1), ("Comet", 1, 0, 0), ("Dart", 1, 0, 1)]
    assert set(rows(club, "honours", "season", "player")) == {("Spring", "Ash")}
    met = rows(club, "head-to-head", "player", "opponent", "wins", "losses")
    assert {("Ash", "Bolt", 1, 0), ("Bolt", "Ash", 0, 1)} < set(met)
    assert rows(club, "ratings", "player", "games")[0] == ("Ash", 2)


def test_a_season_added_twice_or_from_a_moved_file_counts_once(tmp_path):
    spring = league(tmp_path, "Spring", ("Ash", "Bolt"))
    club = club_of(tmp_path, spring)
    before = rows(club, *CAREER)
    assert add(club, spring) is None
    moved = spring.path.rename(tmp_path / "moved.campaign")
    keeping.add(club, read_all([moved, tmp_path]).seasons)
    assert (rows(club, *CAREER), club.state.seasons[spring.campaign.id].about.file) == (before, moved.name)


def test_of_two_copies_in_a_folder_the_later_is_taken(tmp_path):
    spring = league(tmp_path, "Spring", ("Ash", "Bolt"))
    shutil.copy(spring.path, tmp_path / "Z.campaign")
    fight(spring, "Comet", "Bolt")
    haul = read_all([tmp_path])
    assert ([each.path.name for each in haul.seasons], len(haul.twins)) == (["Spring.campaign"], 1)


def test_a_corrected_result_moves_every_later_rating_and_undo_moves_them_back(tmp_path):
    spring = league(tmp_path, "Spring", ("Ash", "Bolt"))
    club = club_of(tmp_path, spring, league(tmp_path, "Autumn", ("Comet", "Bolt")))
    before = dict(rows(club, "ratings", "player", "rating"))
    spring.do(
        league_do.Correct("B1", winner="Bolt", tpv={"Ash": 0, "Bolt": 100}, reason="Swapped", keep=True)
    )
    assert len(add(club, spring).step.placings[0].entry.action.games) == 1
    after = dict(rows(club, "ratings", "player", "rating"))
    assert after["Comet"] > before["Comet"] and after["Ash"] < before["Ash"]
    assert after == dict(rows(Campaign.open(club.path), "ratings", "player", "rating"))
    club.undo()
    assert dict(rows(club, "ratings", "player", "rating")) == before


def test_a_voided_battle_leaves_the_club(tmp_path):
    spring = league(tmp_path, "Spring", ("Ash", "Bolt"))
    club = club_of(tmp_path, spring)
    spring.do(league_do.Void("B1", reason="Never played", keep=True))
    add(club, spring)
    assert (rows(club, "games", "code"), rows(club, "ratings", "player")) == ([], [])


def test_a_missing_damaged_or_swapped_file_is_named_and_takes_nothing_away(tmp_path):
    seasons = [league(tmp_path, name, ("Ash", "Bolt")) for name in ("Lost", "Torn", "Swapped", "Whole")]
    club = club_of(tmp_path, *seasons)
    before, files = rows(club, *CAREER), SeasonFiles(club)
    seasons[0].path.unlink()
    seasons[1].path.write_bytes(seasons[1].path.read_bytes()[:5000])
    shutil.copy(seasons[3].path, seasons[2].path)
    assert not any(files.changed())
    assert [each.path.name in files.problems[each.campaign.id] for each in seasons[:3]] == [True] * 3
    assert (len(files.problems), rows(club, *CAREER)) == (3, before)


def test_a_folder_of_old_files_makes_a_club_and_is_not_changed(tmp_path):
    old = shutil.copytree(KEPT, tmp_path / "old")
    before = {path: path.read_bytes() for path in old.iterdir()}
    haul = read_all([old])
    club = keeping.create_club(tmp_path / "old.club", "Old", haul.seasons)
    assert (haul.problems, {path: path.read_bytes() for path in old.iterdir()}) == ((), before)
    assert len(club.state.seasons) + len(haul.twins) == len(list(old.glob("*.campaign")))
    assert club.game.audit(club.state) == []
    book = tmp_path / "yearbook.pdf"
    assert (
        write_document(documents_of("club")[0], club.state, book, "a4", options={"honours", "seasons"}) == []
    )


@pytest.mark.parametrize("key", GAMES)
def test_every_game_gives_the_club_its_players_and_games(key, tmp_path):
    season = founding.create_demo(tmp_path / "season.campaign", GAMES[key].load())
    club = keeping.create_club(tmp_path / "a.club", "A", read_all([season.path]).seasons)
    people = {each.person for each in season.game.players(season.state) if each.person}
    counted = [game for game in season.game.results(season.state).games if game.counts]
    assert ({name for (name,) in rows(club, "careers", "player")}, len(rows(club, "games"))) == (
        people,
        len(counted),
    )
    assert all(view.rows(club.state) is not None for view in club.views().values())
    assert keeping.add(Campaign.open(club.path), read_all([season.path]).seasons) is None


def test_a_club_is_no_season_and_a_season_is_no_club(tmp_path):
    spring = league(tmp_path, "Spring")
    assert "is a club" in read_all([club_of(tmp_path).path]).problems[0]
    with pytest.raises(BadInput, match="not a club"):
        keeping.open_club(spring.path)


def test_a_season_that_never_ends_can_be_counted_as_over_and_given_an_honour(tmp_path):
    club = club_of(tmp_path, league(tmp_path, "Spring", ("Ash", "Bolt")))
    club.record(do.GiveAward("spring", "Best painted", "comet"))
    assert rows(club, "honours") == []
    club.record(do.CloseSeason("Spring"))
    assert rows(club, "honours", "title", "player")[-1] == ("Best painted", "Comet")
    club.record(do.RemoveSeason("Spring"))
    assert rows(club, "careers") == []


def test_a_linked_campaign_is_forecast_from_games_that_are_not_copied_in_yet(tmp_path):
    spring, autumn = league(tmp_path, "Spring", ("Ash", "Bolt")), league(tmp_path, "Autumn")
    club = club_of(tmp_path, spring, autumn)
    linked, ash, bolt = linked_to(autumn.campaign), autumn.player("Ash").id, autumn.player("Bolt").id
    first = linked.forecast(ash, bolt)
    fight(autumn, "Ash", "Bolt")
    second = linked.forecast(ash, bolt)
    assert 50 < first.chance < second.chance == 100 - linked.forecast(bolt, ash).chance
    assert second.sentence.startswith("At the club, Ash leads 2–0. Ash's chance of a win is")
    assert (linked.seeds()[0], linked.seeds()[-1], club.refresh()) == (ash, bolt, False)
    linked.copy_in()
    assert (club.refresh(), linked.forecast(ash, bolt)) == (True, second)


def test_opening_an_older_copy_of_a_season_does_not_take_the_club_back(tmp_path):
    spring = league(tmp_path, "Spring")
    older = Campaign.open(shutil.copy(spring.path, tmp_path / "older.campaign"))
    fight(spring, "Ash", "Bolt")
    club = club_of(tmp_path, spring)
    assert linked_to(older).copy_in() is None
    assert "replaces a later copy" in keeping.add(club, read_all([older.path]).seasons).warnings[0]


def test_a_second_laptop_s_copy_that_was_changed_later_takes_no_games_from_the_club_unasked(tmp_path):
    spring = league(tmp_path, "Spring")
    stick = Campaign.open(shutil.copy(spring.path, tmp_path / "stick.campaign"))
    fight(spring, "Ash", "Bolt")
    club = club_of(tmp_path, spring)
    stick.record(league_do.Rename("Comet", "Nova"))
    assert linked_to(stick).copy_in() is None
    haul = read_all([tmp_path])
    assert "The later copy lacks 1 of its games" in haul.twins[0]
    assert "stick.campaign lacks 1 game" in keeping.add(club, haul.seasons).warnings[0]


def test_two_copies_of_a_club_merge(tmp_path):
    spring, autumn = league(tmp_path, "Spring", ("Ash", "Bolt")), league(tmp_path, "Autumn", ("Ash", "Comet"))
    ours = club_of(tmp_path, spring)
    theirs = Campaign.open(shutil.copy(ours.path, tmp_path / "theirs.club"))
    fight(spring, "Comet", "Bolt")
    add(ours, spring)
    ours.record(do.MakeAnonymous("Bolt"))
    fight(spring, "Comet", "Ash")
    add(theirs, spring, autumn)
    theirs.record(do.MakeAnonymous("Comet"))
    merging.commit(ours, theirs, merging.preview(ours, theirs))
    assert rows(ours, *CAREER) == [("Anonymous 1", 2, 0, 2), ("Anonymous 2", 2, 2, 1), ("Ash", 2, 2, 1)]


def test_a_phone_shows_the_head_to_head_and_the_chance(tmp_path):
    autumn = league(tmp_path, "Autumn")
    club_of(tmp_path, league(tmp_path, "Spring", ("Ash", "Bolt")), autumn)
    assert (
        "Ash leads 1–0. Ash&#39;s chance of a win" in Venue(autumn.path).phone("Bolt").get("/challenge").text
    )


def test_a_phone_shows_the_chances_at_its_table_in_an_event(tmp_path):
    game = GAMES["event"].load()
    day = founding.create(
        tmp_path / "day.campaign", game, founding.opening(game, "Day", founding.load_pack(game))
    )
    day.record(fixtures.Join("Ash"), fixtures.Join("Bolt"), fixtures.Pair())
    club_of(tmp_path, league(tmp_path, "Spring", ("Ash", "Bolt")), day)
    assert "Ash leads 1–0" in Venue(day.path).phone("Bolt").get("/").text


def test_a_club_keeps_its_files_when_moved_with_them_and_then_alone(tmp_path):
    (old := tmp_path / "old").mkdir()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    club_of(old, league(old, "Spring", ("Ash", "Bolt")))
    new = old.rename(tmp_path / "new")
    together = keeping.open_club(new / "tuesday.club")
    assert list(SeasonFiles(together).changed()) == [None]
    keeping.remember(together)
    alone = keeping.open_club(together.path.rename(elsewhere / "tuesday.club"))
    keeping.remember(alone)
    files = SeasonFiles(alone)
    (placing,) = keeping.add(alone, list(files.changed())).step.placings
    assert (files.problems, placing.entry.summary) == ({}, "Spring is linked to its file again")
    assert [each.about.file for each in alone.state.seasons.values()] == ["../new/Spring.campaign"]


def test_a_moved_club_finds_a_file_whose_drive_was_away_at_first(tmp_path):
    (drive := tmp_path / "drive").mkdir()
    spring = league(drive, "Spring", ("Ash", "Bolt"))
    club = keeping.open_club(club_of(drive, spring).path.rename(tmp_path / "tuesday.club"))
    away, files = drive.rename(tmp_path / "away"), SeasonFiles(club)
    keeping.remember(club)
    assert not any(files.changed()) and files.problems
    away.rename(drive)
    assert [each.path for each in files.changed()] == [spring.path]


def test_an_event_of_no_named_game_counts_under_other_games_and_has_no_first_place_yet(tmp_path):
    game = GAMES["event"].load()
    opening = founding.opening(game, "Day", founding.load_pack(game))
    day = founding.create(tmp_path / "day.campaign", game, opening)
    day.record(fixtures.Join("Ash"), fixtures.Join("Bolt"))
    club = club_of(tmp_path, day)
    annals = annals_of(club.state)
    assert rows(club, "seasons", "game") == [("Other games",)]
    assert [place_in_words(*line) for line in places(annals, annals.people[0])] == ["Entered"]

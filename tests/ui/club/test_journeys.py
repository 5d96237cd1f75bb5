import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.games.common.fixtures import actions as fixtures
from campaign_manager.games.silent_death import actions as league_do
from tests.support.club import club_of, fight, league, rows
from ui.shell.preferences import PreferenceFile
from ui.widgets.fields import Picker

KEPT = Path(__file__).parents[2] / "fixtures" / "kept"


def drop(window, *paths):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path) for path in paths])
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, *keys))


@pytest.fixture
def spring(tmp_path):
    return league(tmp_path, "Spring", ("Ash", "Bolt"), ("Ash", "Comet"), finish=True)


def test_one_drop_of_a_folder_of_old_files_makes_a_club(open_window, user, tmp_path):
    (old := tmp_path / "Old Mill").mkdir()
    for path in KEPT.glob("*-format-1.campaign"):
        shutil.copy(path, old)
    (old / "torn.campaign").write_text("not a campaign")
    window, seen = open_window(), []
    with user.answering(
        lambda dialog: (seen.append(user.reads(dialog)), user.click(dialog, "Make the club"))
    ):
        drop(window, old)
    assert "5 seasons" in seen[0] and "torn.campaign" in seen[0]
    assert (window.page.session.campaign.path, "Honours board" in user.reads(window)) == (
        old / "Old Mill.club",
        True,
    )
    for screen in window.page.specs:
        window.page.show_screen(screen)
        assert window.page.screen_shown().grab()
    user.press(window, "Ctrl+W")
    assert user.button(window, "Old Mill")


def test_the_demo_club_opens_from_the_start_screen_and_leads_to_its_league(open_window, user):
    window = open_window()
    user.click(window, "Try the demo club")
    with user.answering(lambda dialog: user.click(dialog, "One person")):
        user.click(window, "Review…")
    assert "may be one person" not in user.reads(window)
    user.click(window, "Open Demo League")
    user.activate(window)
    window.page.show_screen("challenges")
    desk = window.page.screen_shown()
    desk.grid.setCurrentIndex(desk.model.index(0, 1))
    assert (window.page.demo, "chance" in desk.explanation.text()) == (True, True)


def test_a_person_s_page_has_their_titles_rivals_and_games(spring, open_window, user, tmp_path):
    window = open_window(club_of(tmp_path, spring))
    home = window.page.screen_shown()
    home.ratings.selectRow(0)
    user.type(home.ratings, "\n")
    page = window.page.screen_shown().page
    assert (page.name.text(), page.record.number.text(), len(page.chart.points)) == ("Ash", "2–0", 3)
    assert ([line[2] for line in page.games.texts()], len(page.rivals.rows)) == (["Comet", "Bolt"], 2)
    assert "Emperor" in page.seasons.texts()[0][-1]
    with user.answering(lambda form: (user.type(form.findChild(Picker), "Ash\t"), user.click(form, "Make"))):
        user.choose(window, "Club", "Make a person anonymous")
    assert page.name.text() == "Anonymous 1"


def test_an_open_club_follows_its_files_and_names_one_that_is_gone(
    spring, open_window, user, qtbot, tmp_path
):
    autumn = league(tmp_path, "Autumn")
    club = club_of(tmp_path, spring, autumn)
    fight(autumn, "Bolt", "Ash")
    spring.path.rename(moved := tmp_path / "moved.campaign")
    window = open_window(club)
    qtbot.waitUntil(lambda: "Missing or unreadable: Spring.campaign" in user.reads(window))
    assert len(rows(club, "games")) == 3
    drop(window, moved)
    qtbot.waitUntil(lambda: "Missing" not in user.reads(window))
    assert len(rows(club, "games")) == 3


def test_a_result_entered_in_a_linked_season_reaches_the_club(open_window, tmp_path):
    autumn = league(tmp_path, "Autumn")
    club, window = club_of(tmp_path, autumn), open_window(autumn.campaign)
    fight(autumn, "Bolt", "Ash")
    window.close()
    assert (club.refresh(), rows(club, "ratings", "player")) == (True, [("Bolt",), ("Ash",)])


def test_a_campaign_whose_club_is_gone_opens_and_says_so(spring, open_window, user, tmp_path):
    club_of(tmp_path, spring).path.unlink()
    assert "tuesday.club" in user.reads(open_window(spring.campaign))


def test_next_season_joins_the_club_with_each_player_s_last_fleet(demo, open_window, user, tmp_path):
    club, window = club_of(tmp_path, demo), open_window(demo)
    with user.answering(lambda dialog: (user.click(dialog, "Next"), user.click(dialog, "Create"))):
        user.choose(window, "League", "Start next season")
        user.settle()
    new = window.page.session.campaign

    def fleets(league):
        return {p.name: p.fleet.priced.total for p in league.active_players() if p.fleet}

    # One fleet is over the budget without last season's resources, and stays behind.
    legal = {name: total for name, total in fleets(demo.state).items() if total <= 300}
    assert new.id != demo.id and fleets(new.state) == legal != fleets(demo.state)
    assert (club.refresh(), new.id in club.state.seasons) == (True, True)


@pytest.mark.parametrize("key", GAMES)
def test_a_new_campaign_of_any_game_picks_its_players_from_the_club(key, spring, open_window, user, tmp_path):
    club = club_of(tmp_path, spring)
    window = open_window(club)

    def fill(dialog):
        dialog.game.set_value(key)
        user.type(dialog.name, "Summer")
        user.click(dialog, "Next")
        with user.answering(lambda pick: (user.click(pick, "Everybody"), user.click(pick, "Add 3 players"))):
            user.click(dialog, "From the club…")
        user.click(dialog, "Create")

    with user.answering(fill):
        user.click(window, "New season…")
    club.refresh()
    assert {("Ash", 2), ("Bolt", 2), ("Comet", 2)} <= set(rows(club, "careers", "player", "seasons"))


def test_an_event_is_seeded_by_rating_and_its_pairings_show_the_chances(spring, open_window, user, tmp_path):
    game = GAMES["event"].load()
    day = founding.create(
        tmp_path / "day.campaign", game, founding.opening(game, "Day", founding.load_pack(game))
    )
    day.record(*(fixtures.Join(name) for name in ("Bolt", "Newcomer", "Comet", "Ash")))
    club_of(tmp_path, spring, day)
    window = open_window(day)
    with user.answering(lambda form: (user.click(form, "By rating"), user.click(form, "Set the seeds"))):
        window.page.session.ask(fixtures.Seed())
    assert [day.state.club.name_of(each) for each in day.state.club.seeded()] == [
        "Ash",
        "Newcomer",
        "Comet",
        "Bolt",
    ]
    day.record(fixtures.Pair((("Ash", "Bolt"), ("Comet", "Newcomer"))))
    window.page.show_screen("round")
    assert window.page.screen_shown().table.texts()[0][3].startswith("1–0 · ")


def test_a_campaign_is_added_to_a_club_from_its_own_window(spring, open_window, user, tmp_path):
    club, window = club_of(tmp_path), open_window(spring.campaign)
    user.picks_file(club.path)
    user.choose(window, "File", "Add to a club")
    spring.campaign.record(league_do.Name("Spring again"))
    user.choose(window, "File", "Open the club, Tuesday")
    assert rows(Campaign.open(club.path), "seasons", "season") == [("Spring again",)]


def test_a_folder_chosen_for_a_new_club_names_it_and_holds_it_as_a_dropped_one_does(
    open_window, user, tmp_path
):
    (mill := tmp_path / "Old Mill").mkdir()
    league(mill, "Spring", ("Ash", "Bolt"))
    window = open_window()
    user.picks_file(mill)
    with user.answering(lambda form: (user.click(form, "Add a folder…"), user.click(form, "Make the club"))):
        user.click(window, "New club")
    assert window.page.session.campaign.path == mill / "Old Mill.club"
    assert PreferenceFile().now.folder == str(mill)


def test_the_table_s_card_shows_the_chances_and_the_reason_without_scrolling(
    open_window, user, qtbot, tmp_path
):
    names = [f"{name} Featherstonehaugh-Smythe" for name in ("Ash", "Bolt")]
    game = GAMES["event"].load()
    opening = founding.opening(game, "Day", founding.load_pack(game))
    day = founding.create(tmp_path / "day.campaign", game, opening)
    day.record(*map(fixtures.Join, names), fixtures.Pair((tuple(names),), why=("A long reason. " * 12,)))
    club_of(tmp_path, league(tmp_path, "Spring", names, players=names), day)
    window = open_window(day)
    window.page.show_screen("round")
    assert "leads 1–0" in user.reads(window)
    why = window.page.screen_shown().why
    qtbot.waitUntil(lambda: why.visibleRegion().boundingRect().height() >= why.heightForWidth(why.width()))


def test_choosing_a_game_on_a_person_s_page_narrows_their_rivals_too(spring, open_window, tmp_path):
    game = GAMES["event"].load()
    opening = founding.opening(game, "Day", founding.load_pack(game))
    day = founding.create(tmp_path / "day.campaign", game, opening)
    day.record(*map(fixtures.Join, ("Ash", "Bolt")), fixtures.Pair())
    day.record(fixtures.Result(scores={"Ash": 1, "Bolt": 2}))
    window = open_window(club_of(tmp_path, spring, day))
    window.page.show_screen("people")
    page = window.page.screen_shown().page

    def rivals():
        return [(each.opponent, str(each.record)) for each in page.rivals.rows]

    assert rivals() == [("Bolt", "1–1"), ("Comet", "1–0")]
    page.game.set_value("Other games")
    assert rivals() == [("Bolt", "0–1")]

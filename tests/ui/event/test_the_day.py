"""An organiser's day, through the real widgets."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from campaign_manager.campaign import Campaign
from campaign_manager.games.common.setup import ChangeSettings
from campaign_manager.games.event.lists import all_lists
from tests.support.billion_suns import Club
from tests.support.event import Day, players
from tests.support.phones import Venue
from ui.fixtures.projector import Projector
from ui.widgets.buttons import Button
from ui.widgets.text import ElidedLabel


def post(user):
    return user.answering(lambda form: user.click(form, "Post round"))


def from_the_menu(user, window, words, *scripts):
    with user.answering(*scripts):
        user.choose(window, "Event", words)


def fill(user, button, **fields):
    def script(form):
        for name, text in fields.items():
            user.type(user.field(form, name.replace("_", " ")), f"{text}\t")
        user.click(form, button)

    return script


def test_a_swiss_day_with_a_cut_is_run_from_one_button_and_the_keyboard(tmp_path, open_window, user):
    day = Day(tmp_path, *players(5), rounds=2, cut=2)
    window = open_window(day.campaign, "round")
    screen = window.page.screen_shown()
    for step, tables in (("Pair round 1", 2), ("Pair round 2", 2), ("Pair the top 2", 1)):
        with post(user):
            user.click(screen, step)
        user.click(screen, "Start the clock")
        for table in range(1, tables + 1):
            assert "still out" in screen.next_text.text()
            user.type(window, f"{table} 12 {table}\n\n")
    assert screen.next_text.text() == f"It is all over. {day.champions()[0]} is the champion."
    assert (day.club.rounds, screen.bracket.isVisible(), screen.bracket.trees[0].boxes[0].lines[0].won) == (
        3,
        True,
        True,
    )


def test_quick_entry_says_what_is_wrong_and_records_nothing(tmp_path, open_window, user):
    day = Day(tmp_path, "A", "B", "C", "D")
    day.pair("A B", "C D")
    day.score(A=3, B=1)
    entry = open_window(day.campaign, "round").page.screen_shown().entry
    for typed, words in (
        ("9\n", "No game is at table 9"),
        ("1\n", "has its result: A beat B"),
        ("2 x", "number"),
    ):
        user.type(entry.table, typed)
        assert words in entry.outlook.text()
    assert len(day.club.outcomes) == 1


def test_scores_typed_for_a_finished_table_do_not_run_into_another_s_number(tmp_path, open_window, user):
    day = Day(tmp_path, "A", "B", "C", "D")
    day.pair("A B", "C D")
    day.score(A=3, B=1)
    window = open_window(day.campaign, "round")
    entry = window.page.screen_shown().entry
    user.type(window, "1 2 7\n")
    assert "Table 1 has its result" in entry.outlook.text()
    user.type(window, "2 5 4\n")
    assert day.standings("player", "score")[:2] == [("A", 3), ("C", 5)]


def test_a_billion_suns_league_keeps_its_set_up_as_a_template(tmp_path, open_window, user):
    template, club = tmp_path / "set-up.jsonl", Club(tmp_path, "Ash", format="swiss", league_rounds=5)
    user.picks_file(template)
    window = open_window(club.campaign, "settings")
    form = window.page.screen_shown()
    form.fields["rounds"].set_value(4)
    club.do(*form.changes())
    user.choose(window, "Club", "Save the set-up")
    club.do(ChangeSettings({"format": "knockout", "rounds": 2}))
    user.choose(window, "Club", "Use a template")
    settings = club.state.settings
    assert (settings.format, settings.rounds, settings.league_rounds) == ("swiss", 4, 5)


def test_a_swap_says_what_it_breaks_and_is_posted_as_made_by_hand(tmp_path, open_window, user):
    day = Day(tmp_path, "A", "B", "C", "D")
    day.pair("A B", "C D")
    day.play_round()
    screen = open_window(day.campaign, "round").page.screen_shown()

    def swap(form):
        user.type(form.first, "B\t")
        user.type(form.second, "C\t")
        form.confirm()
        assert (day.club.rounds, form.focusWidget()) == (1, form.confirm_button)
        assert (
            "have met already, in round 1" in form.warnings.text()
            and "3 points apart" in form.warnings.text()
        )
        user.click(form, "Post round 2")

    with user.answering(swap):
        user.click(screen, "Pair round 2")
    assert "Why: Paired by hand." in screen.why.text()


def test_a_round_that_another_desk_posts_meanwhile_is_not_followed_by_a_second(tmp_path, open_window, user):
    day = Day(tmp_path, "A", "B", "C", "D")
    screen = open_window(day.campaign, "round").page.screen_shown()

    def too_late(form):
        day.pair()
        day.play_round()
        form.confirm()
        assert "Round 1 has been posted already" in user.reads(form)

    with user.answering(too_late):
        user.click(screen, "Pair round 1")
    assert day.club.rounds == 1


def test_players_check_in_come_late_drop_out_and_come_back(tmp_path, open_window, user):
    day = Day(tmp_path, "Ash", "Bolt", "Comet", "Dart", check_in=True)
    window = open_window(day.campaign, "players")
    screen = window.page.screen_shown()
    user.type(screen.search, "ash\n\nbo\ncom\n")
    assert "3 checked in" in screen.subtitle.text()
    day.pair("Ash Bolt", "Comet")
    from_the_menu(user, window, "Add a table", fill(user, "Add it", Player="Dart", Opponent="Comet"))
    from_the_menu(user, window, "A player drops out", fill(user, "Drop out", Player="Bolt"))
    from_the_menu(
        user, window, "A penalty", fill(user, "Record it", Player="Ash", Points_taken=1, Reason="Late")
    )
    from_the_menu(user, window, "A forfeit", fill(user, "Record the forfeit", Who_gives_up="Dart"))
    from_the_menu(user, window, "A player comes back", fill(user, "Come back"))
    assert day.standings("player", "points")[:2] == [("Comet", 3), ("Ash", 2)]
    assert len(day.club.active_players()) == 4


def test_seeds_times_and_tie_breaks_are_set_in_the_window(tmp_path, open_window, user):
    day = Day(tmp_path, "Ash", "Bolt", "Comet")
    window = open_window(day.campaign, "standings")

    def raise_the_last(form):
        form.order.setCurrentRow(2)
        form._move(-1)
        user.click(form, "Set the seeds")

    from_the_menu(user, window, "Seeds", raise_the_last)
    from_the_menu(user, window, "Timetable", fill(user, "Set the times", Time="19:00", Then_every="A week"))
    assert [day.club.name_of(player) for player in day.club.seeds] == ["Ash", "Comet", "Bolt"]
    assert [f"{at.astimezone():%H:%M}" for at in day.club.timetable] == ["19:00"] * 2
    window.page.show_screen("settings")
    settings = window.page.screen_shown()
    user.type(user.field(settings, "Further scores"), "Painting")
    user.type(user.field(settings, "Tie-break 1"), "Painting\t")
    user.click(settings, "Apply")
    from_the_menu(user, window, "A judged score", fill(user, "Record it", Player="Bolt", Score=7))
    window.page.show_screen("standings")
    table = window.page.screen_shown().table
    assert (table.columns[4].title, table.texts()[0][1], table.texts()[0][4]) == ("Painting", "Bolt", "7")


def test_a_ladder_is_climbed_from_the_round_screen(tmp_path, open_window, user):
    day = Day(tmp_path, "Ash", "Bolt", "Comet", format="ladder")
    window = open_window(day.campaign, "round")
    screen = window.page.screen_shown()
    with user.answering(fill(user, "Challenge", Challenger="Comet", Challenges="Ash")):
        user.click(screen, "New challenge")
    with user.answering(lambda form: user.type(form, "5\t2\n")):
        user.click(screen, "Result")
    from_the_menu(user, window, "End the event", fill(user, "End it"))
    assert day.champions() == ["Comet"]


def test_a_list_is_checked_by_a_builder_and_the_set_up_is_kept_for_another_event(tmp_path, open_window, user):
    day = Day(tmp_path, "Ash", limits=[300])
    window = open_window(day.campaign, "lists")
    from_the_menu(user, window, "Check lists", fill(user, "Use it", Builder="Silent Death"))

    def hand_in(form):
        assert form.focusWidget().accessibleName() in ("Player", "List")
        form.text.setPlainText("paper list, 310 points")
        assert "10 points over" in user.reads(form)
        user.click(form.allow)
        user.type(form.reason, "Agreed\n")

    from_the_menu(user, window, "Hand in a list", hand_in)
    from_the_menu(user, window, "When lists", fill(user, "Set it", Show_them="Now"))
    assert (all_lists(day.state)[0].status, "hidden" in window.page.screen_shown().lines.text()) == (
        "Excused: Agreed",
        False,
    )
    user.picks_file(tmp_path / "open.jsonl")
    user.choose(window, "Event", "Save the set-up")

    def begin(dialog):
        user.type(dialog.name, "Next Open")
        user.type(dialog.file, str(tmp_path / "next.campaign"))
        user.click(dialog, "Next")
        user.click(dialog, "From a template")
        QGuiApplication.clipboard().setText("Bolt, Reds\nComet")
        dialog.page.text.paste()
        user.click(dialog, "Create")

    from_the_menu(user, window, "New event with", begin)
    event = Campaign.open(tmp_path / "next.campaign").state
    assert (event.settings.limits, event.builder.game, event.club.named("Bolt").faction) == (
        (300,),
        "silent-death",
        "Reds",
    )


def test_the_projector_rolls_through_every_name_and_turns_to_a_new_round(tmp_path, open_window, user):
    day = Day(tmp_path, *players(30))
    day.pair()
    window = open_window(day.campaign, "round")
    user.click(window.page.screen_shown(), "Projector")
    projector, seen = window.findChild(Projector), []
    for _ in range(2):
        seen += [line[0] for table in projector.tables for line in table.texts()]
        projector.turn_page()
    assert sorted(seen) == sorted(players(30))
    day.play_round()
    projector.turn_page()
    assert projector.heading.text().startswith("Standings")
    day.pair()
    user.settle()
    assert projector.heading.text() == "Find your table · 1 of 2"
    projector.reject()


def test_another_game_plays_a_knockout_s_table_in_the_app(tmp_path, open_window, user):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(ChangeSettings({"format": "knockout"}))
    window = open_window(club.campaign, "round")
    with post(user):
        user.click(window.page.screen_shown(), "Pair round 1")
    user.click(window.page.screen_shown(), "Play")
    assert window.page.current == "companion"


def test_a_dispute_tops_the_inbox_with_its_buttons_in_sight(tmp_path, open_window):
    long = "Maximiliana Wolkenkuckucksheim-Featherstonehaugh"
    day = Day(tmp_path, "A", "B", "C", long)
    day.do({"do": "pair", "tables": [["A", "B"], ["C", long]]})
    a, c, loser = map(Venue(day.campaign.path).phone, ("A", "C", long))
    a.send({"do": "result", "scores": {"A": 9, "B": 2}}, 202)
    loser.settle(c.send({"do": "result", "scores": {"C": 9, long: 2}}, 202)["id"], "dispute", remark="No")
    day.campaign.refresh()
    first = open_window(day.campaign, "round").page.screen_shown().inbox.rows.widgets()[0]
    QApplication.processEvents()
    assert "R1T2" in first.layout().itemAt(0).widget().text()
    buttons = first.findChildren(Button)
    assert [each.visibleRegion().boundingRect() == each.rect() for each in buttons] == [True] * 3


def test_the_fixtures_list_a_round_by_table(tmp_path, open_window):
    day = Day(tmp_path, "A", "B", "C", "D")
    day.do({"do": "describe-player", "player": "A", "table": 2})
    day.pair("A B", "C D")
    rows = open_window(day.campaign, "fixtures").page.screen_shown().table.rows
    assert [(row.game, row.players) for row in rows] == [("R1T1", "C v D"), ("R1T2", "A v B")]


def test_the_score_boxes_are_labelled_and_the_sidebar_names_the_kind_of_event_whole(tmp_path, open_window):
    day = Day(tmp_path, "A", "B")
    day.pair("A B")
    page = open_window(day.campaign, "round").page
    shown = {label.shown_text() for label in page.findChildren(ElidedLabel) if label.isVisible()}
    assert {"Player's score", "Opponent's score", "Tournament or league"} <= shown

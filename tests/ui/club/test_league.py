"""The shared league's screens, here in A Billion Suns."""

from tests.support.billion_suns import FIGHTER, Club, Table


def give_reason(user):
    return lambda preview: user.type(preview.reason, "A slip\n")


def test_a_scorekeeper_draws_fixtures_types_a_result_and_corrects_it(tmp_path, open_window, user):
    club = Club(tmp_path, "Ash", "Bolt")
    screen = open_window(club.campaign, "fixtures").page.screen_shown()
    assert "No games yet" in user.reads(screen)
    with user.answering(lambda dialog: user.type(dialog, "Comet\n")):
        user.click(screen, "Add a player")
    with user.answering(lambda dialog: user.click(dialog, "Draw them up")):
        user.click(screen, "Draw up fixtures")
    assert screen.table.texts()[:2] == [
        ["Round 1", "G1", "Ash v Bolt", "To play"],
        ["Round 1", "", "Comet", "Bye"],
    ]
    with user.answering(lambda dialog: user.type(dialog, "12\t-3\n")):
        user.click(screen, "Enter result")
    assert screen.table.texts()[0][2] == "Ash beat Bolt, 12 to −3"

    def look_over(preview):
        assert (preview.before.texts()[0][1], preview.after.texts()[0][1]) == ("Ash", "Bolt")
        give_reason(user)(preview)

    with user.answering(lambda dialog: user.type(dialog, "12\t30\n"), look_over):
        user.click(screen, "Correct the result")
    assert club.ranking()[0] == (1, "Bolt", 1, 30)
    with user.answering(give_reason(user)):
        user.click(screen, "Void the result")
    user.click(screen, "Play it in the app")
    assert screen.window().page.current == "companion"


def test_a_played_result_is_corrected_and_the_companion_says_so(tmp_path, open_window, user):
    table = Table(tmp_path, rounds=1)
    table.round(Ash=[FIGHTER])
    window = open_window(table.campaign, "fixtures")
    screen = window.page.screen_shown()
    with user.answering(lambda dialog: user.type(dialog, "3\t8\n"), give_reason(user)):
        user.click(screen, "Correct the result")
    assert table.ranking()[0] == (1, "Bolt", 1, 8)
    window.page.show_screen("companion")
    assert "has since been changed" in user.reads(window.page.screen_shown())


def test_an_ad_hoc_game_is_corrected_from_history_and_the_standings_show_their_lines(
    tmp_path, open_window, user
):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    window = open_window(club.campaign, "standings")
    screen = window.page.screen_shown()
    with user.answering(lambda dialog: user.type(dialog, "Ash\tBolt\tComet\n")):
        user.choose(window, "Club", "Arrange a game")
    with user.answering(lambda dialog: user.type(dialog, "5\t7\t1\n")):
        user.choose(window, "Club", "Enter a result")
    assert club.entry("G1: Bolt (7) beat Ash (5) and Comet (1)")
    window.page.show_screen("history")
    with user.answering(lambda dialog: user.type(dialog, "9\n"), give_reason(user)):
        user.click(window.page.screen_shown(), "Correct")
    window.page.show_screen("standings")
    assert screen.games.texts() == [["G1", "Won", "Bolt and Comet", "", "9"]]
    with user.answering(lambda dialog: user.click(dialog, "Drop out")):
        user.click(screen, "Drop out")
    assert screen.table.texts()[-1][-1] == "Dropped out"

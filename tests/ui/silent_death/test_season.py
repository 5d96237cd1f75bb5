"""A scorekeeper runs a league in the window."""

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.league import Club


def typing(user, keys):
    return lambda dialog: user.type(dialog, keys)


def chore(screen, words):
    return next(row for row in screen.chores.widgets() if words in row.chore.task.text)


def cp_column(table):
    place = [column.title for column in table.columns].index("CP")
    return {row.player: cells[place] for row, cells in zip(table.rows, table.texts(), strict=True)}


def test_a_short_season_runs_from_the_start_screen_to_the_crowning(open_window, user):
    window = open_window()

    def found_the_league(dialog):
        user.type(user.field(dialog, "Name"), "Winter 1\n")
        dialog.page.text.setPlainText("Łukasz, Marrow\n李雷\tQuillon\nR&D <b> - Free Traders\n")
        user.click(dialog, "Create")

    with user.answering(found_the_league):
        user.click(window, "New campaign")
    night = window.page.screen_shown()
    with user.answering(typing(user, "\n")):
        user.click(night, "Start the league")
    assert night.title.text() == "Week 1 of 2"

    with user.answering(typing(user, "Łu\t李\n")):
        user.click(night, "Challenge")
    user.click(chore(night, "Łukasz challenges 李雷"), "Accept")

    def enter_the_result(dialog):
        user.type(dialog, "\t212\t40")
        assert "Łukasz: FTPV 172, +20 CP." in user.reads(dialog)
        user.type(dialog, "\n")

    with user.answering(enter_the_result):
        user.press(window, "Ctrl+R")
    assert cp_column(night.table) == {"Łukasz": "45", "李雷": "25", "R&D <b>": "25"}
    assert "李雷 gains a challenge." in user.reads(night.just_now)

    with user.answering(typing(user, "R&D\tŁu\n")):
        user.click(night, "Challenge")

    def close_with_a_decline(dialog):
        assert not dialog.confirm_button.isEnabled()
        user.type(user.field(dialog, "What became of B2"), "Decl")
        user.click(dialog, "Close the week")

    with user.answering(close_with_a_decline):
        user.click(night, "Close week")
    assert cp_column(night.table)["Łukasz"] == "35"

    with user.answering(typing(user, "李\tR&D\n")):
        user.click(night, "Paid battle")
    with user.answering(typing(user, "0\t260\n")):
        user.click(chore(night, "李雷 v R&D <b>"), "Enter result")
    with user.answering(lambda dialog: user.click(dialog, "Crown the Emperor")):
        user.click(night, "Close the season")

    assert "Emperor\nR&D <b>\nFree Traders. Most CP (45)." in user.reads(night.crowning)
    assert Campaign.open(window.page.session.campaign.path).state.finished

    def found_the_next(dialog):
        user.click(dialog, "Next")
        user.click(dialog, "Create")

    with user.answering(found_the_next):
        user.click(night, "Start next season")
    league = window.page.session.state
    assert league.name == "Winter 2"
    assert [(p.name, p.house, p.cp) for p in league.players.values()][2] == ("R&D <b>", "Free Traders", 25)


def test_a_reward_is_claimed_and_its_die_typed_on_game_night(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", starting_resources=0)
    club.fight("Ash", "Bolt")
    night = open_window(club.campaign).page.screen_shown()
    user.click(chore(night, "Ash has a reward"), "Free minor")
    user.type(chore(night, "Ash has a minor").die.face, "30\n")
    user.click(chore(night, "Ash rolled 30"), "Informant")
    user.click(chore(night, "Bolt may buy"), "Pass")
    assert club.holds("Ash") == ["minor Informant"]
    assert "Nothing is waiting" in user.reads(night)


def test_the_side_with_less_tpv_can_still_be_named_the_winner(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.schedule("Ash", "Bolt")
    window = open_window(club.campaign)
    with user.answering(typing(user, "B1\t60\t95\tAsh\n")):
        user.press(window, "Ctrl+R")
    assert (club.record("Ash"), club.cp("Ash")) == ((1, 0, 0), 30)


def test_choosing_the_battle_leads_straight_on_to_its_figures(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.schedule("Ash", "Bolt")
    club.schedule("Comet", "Ash")
    window = open_window(club.campaign)
    with user.answering(typing(user, "B2\t150\t0\n")):
        user.press(window, "Ctrl+R")
    assert club.cp("Comet") == 45


def test_a_no_show_is_entered_as_an_outcome(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.schedule("Ash", "Bolt")
    window = open_window(club.campaign)
    with user.answering(lambda dialog: user.type(dialog.outcome, "No-show by B\n")):
        user.press(window, "Ctrl+R")
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash")) == ((30, 15), 2)


def test_the_desk_says_why_not_and_a_referee_may_allow_it_with_a_reason(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.schedule("Ash", "Bolt")
    desk = open_window(club.campaign, "challenges").page.screen_shown()
    assert [desk.model.index(row, 2).data() for row in range(3)] == ["Issued", "10 CP", None]
    desk.grid.setCurrentIndex(desk.model.index(0, 2))
    assert "Ash has issued this week's challenge (B1)" in desk.explanation.text()

    def allow(dialog):
        assert not dialog.confirm_button.isEnabled()
        user.click(dialog, "Allow it anyway")
        user.type(dialog, "Away next week\n")

    with user.answering(allow):
        user.click(desk.challenge_button)
    assert club.campaign.journal.timeline[-1].waiver.reason == "Away next week"


def test_the_standings_look_back_to_any_week_and_the_projector_follows_the_present(
    open_window, user, tmp_path
):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.fight("Ash", "Bolt", 100)
    club.close_week()
    club.fight("Comet", "Ash", 250)
    screen = open_window(club.campaign, "standings").page.screen_shown()
    assert (screen.table.rows[0].player, screen.table.texts()[0][1]) == ("Comet", "▲2")
    user.type(screen.as_of, "End of week 1")
    assert cp_column(screen.table) == {"Ash": "40", "Bolt": "25", "Comet": "25"}
    user.click(screen, "Projector")
    club.give("Bolt", 100)
    assert cp_column(screen.projector.tables[0])["Bolt"] == "125"


def test_a_standing_opens_to_the_lines_that_made_it(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.fight("Bolt", "Ash", 212, 40)
    page = open_window(club.campaign).page
    page.screen_shown().table.selectRow(0)
    user.type(page.screen_shown().table, "\n")
    assert "212 − 40 = FTPV 172, and 150–199 earns 20 CP" in user.reads(page.screen_shown())


def test_a_player_is_renamed_and_drops_out(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.schedule("Bolt", "Ash")
    screen = open_window(club.campaign, "players").page.screen_shown()
    with user.answering(typing(user, "Иван\n")):
        user.click(screen, "Rename")
    with user.answering(typing(user, "\n")):
        user.click(screen, "Drop out")
    assert club.player("Иван").withdrawn
    assert (club.battle("B1").status, club.challenges("Bolt")) == ("cancelled", 2)


def test_a_setting_counts_once_it_is_applied(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    screen = open_window(club.campaign, "settings").page.screen_shown()
    place = screen.name.mapTo(screen, screen.name.pos())
    user.type(user.field(screen, "Cost of declining"), "4")
    user.settle()
    assert screen.name.mapTo(screen, screen.name.pos()) == place
    user.type(screen.fields["bands"].bands[0][1], "50")
    assert "Cost of declining: 4 (was 10)." in screen.outlook.text()
    assert club.league.settings.decline_cost == 10
    user.click(screen, "Apply")
    club.declined("Ash", "Bolt")
    club.fight("Bolt", "Ash", 300)
    assert club.cp("Bolt") == 25 - 4 + 50


def test_cancelling_any_form_writes_nothing(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.fight("Ash", "Bolt")
    club.do(do.Ally(club.schedule("Bolt", "Ash", multiplayer=True), "Comet", "Ash"))
    club.challenge("Comet", "Bolt")
    window, before = open_window(club.campaign), club.path.read_bytes()
    usable = [words for words, item in user.menu(window, "League").items() if item.isEnabled()]
    assert len(usable) > 15
    for words in usable:
        with user.answering(lambda dialog: user.press(dialog, "Esc")):
            user.choose(window, "League", words)
    assert club.path.read_bytes() == before

"""A club's own sheets in the window: members, their private notes, and results from a form."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication

from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.games.common.members import PRIVATE_VIEW, SetDetails
from tests.exchange.saving import save_xlsx
from tests.support.silent_death.league import Club

MEMBERS = """Our members
First Name,Last Name,Army,Email,Notes
Odile,Marsh,House Colos,odile@example.org,Has the key
Tobin,Reyes,Red Star,,
Average,,,,
"""
FORM = "Your name\tOpponent\tYour TPV\tOpponent's TPV\n"


def copied(text):
    QGuiApplication.clipboard().setText(text)


def details(window):
    campaign = window.page.session.campaign
    return [(row.notes, row.details) for row in campaign.views()[PRIVATE_VIEW].rows(campaign.state)]


def confirming(user):
    return lambda dialog: user.click(dialog.confirm_button)


@pytest.mark.parametrize("game", GAMES)
def test_a_members_sheet_begins_a_campaign_and_its_notes_reach_the_next(
    game, open_window, workspace, user, tmp_path
):
    (sheet := tmp_path / "members.csv").write_text(MEMBERS, encoding="utf-8")
    kept = [("Has the key", {"Email": "odile@example.org"}), ("", {})]

    def begin(dialog):
        dialog.game.set_value(game)
        dialog.name.set_value("Winter")
        user.click(dialog, "Next")
        user.picks_file(sheet)
        user.click(dialog, "From a spreadsheet")
        user.click(dialog, "Create")

    def go_on(dialog):
        dialog.name.set_value("Spring")
        user.click(dialog, "Next")
        user.click(dialog, "Create")

    def without_army(window):
        return [(notes, {k: v for k, v in own.items() if k != "Army"}) for notes, own in details(window)]

    window = open_window()
    with user.answering(begin, confirming(user)):
        user.press(window, "Ctrl+N")
    assert without_army(window) == kept
    with user.answering(go_on):
        user.choose(window, "File", "New campaign with these members")
    (spring,) = (each for each in workspace.windows if each.page.session.campaign.name == "Spring")
    assert without_army(spring) == kept


def test_one_workbook_gives_a_league_its_ships_and_its_members(open_window, user, tmp_path):
    members = [
        ["Name", "House", "Email"],
        ["Odile", "Vey", "odile@example.org"],
        ["Tobin", "Vey"],
        ["Lapsed"],
    ]
    ships = [["Ship", "House", "Pts"], ["Heron", "Vey", "55"], ["Wren", "Vey", "20"]]
    save_xlsx(workbook := tmp_path / "club.xlsx", {"Members 2027": members, "Ship list": ships})

    def begin(dialog):
        dialog.name.set_value("Winter")
        user.picks_file(workbook)
        user.click(dialog, "Workbook")
        assert "ships (2). The next step offers its members." in user.reads(dialog)
        assert "was not used" not in user.reads(dialog)
        user.click(dialog, "Next")
        assert "club.xlsx also lists your players." in user.reads(dialog)
        user.click(dialog, "Take the players")
        assert "also lists" not in user.reads(dialog)
        user.click(dialog, "Create")

    def clear_the_title(preview):
        preview.grid.go_to(3, 0)
        preview.grid.setFocus()
        user.press(preview, "Del")
        user.click(preview.confirm_button)

    window = open_window()
    with user.answering(begin, clear_the_title):
        user.press(window, "Ctrl+N")
    assert [player.name for player in window.page.session.state.players.values()] == ["Odile", "Tobin"]
    assert details(window)[0] == ("", {"Email": "odile@example.org"})


def test_a_pasted_sheet_with_real_houses_begins_a_league_without_ships(open_window, user):
    def begin(dialog):
        user.type(dialog, "Winter\n")
        copied(MEMBERS.replace(",", "\t"))
        dialog.page.text.paste()
        user.click(dialog, "Create")

    window = open_window()
    with user.answering(begin, confirming(user)):
        user.press(window, "Ctrl+N")
    league = window.page.session.state
    assert [(p.name, p.house) for p in league.players.values()] == [
        ("Odile Marsh", "House Colos"),
        ("Tobin Reyes", "Red Star"),
    ]
    assert (league.pack.ships, league.pack.houses) == ((), ("House Colos", "Red Star"))


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")


def test_notes_and_a_new_column_are_typed_in_and_saved_as_one_step(club, open_window, user):
    def edit(dialog):
        user.type(dialog, "Owes a die\n")
        user.click(dialog, "Add a column")
        user.activate(dialog)
        user.type(dialog, "yes")
        user.click(dialog, "Save")

    window = open_window(club.campaign, "players")
    with user.answering(edit, lambda naming: user.type(naming, "Subs paid\n")):
        user.click(window, "Private notes")
    assert details(window)[0] == ("Owes a die", {"Subs paid": "yes"})
    assert "Owes a die" not in user.reads(window)
    window.page.session.undo()
    assert details(window)[0] == ("", {})


def test_notes_go_along_to_the_next_season(club, open_window, workspace, user):
    def go_on(dialog):
        user.click(dialog, "Next")
        user.click(dialog, "Create")

    club.do(SetDetails("Bolt", "Has the key"))
    window = open_window(club.campaign)
    with user.answering(go_on):
        user.choose(window, "League", "Start next season")
    (following,) = (each for each in workspace.windows if "season 2" in each.page.session.campaign.name)
    assert details(following)[:2] == [("", {}), ("Has the key", {})]


def test_a_grown_sheet_shows_its_new_rows_first_and_calls_a_notice_no_problem(club, open_window, user):
    club.do(
        {
            "do": "result",
            "battle": club.schedule("Ash", "Bolt"),
            "winner": "Ash",
            "tpv": {"Ash": 9, "Bolt": 0},
        }
    )
    club.schedule("Comet", "Dart")
    copied(FORM + "Ash\tBolt\t9\t0\nDart\tComet\t150\t100\nAsh\tDart\t\t\n")

    def preview(dialog):
        assert [row[:2] for row in dialog.fates.texts()] == [
            ["3", "New"],
            ["2", "Recorded"],
            ["4", "Left out"],
        ]
        assert dialog.outcome.tabText(1) == "Notices (1)"

    window = open_window(club.campaign)
    with user.answering(preview):
        user.choose(window, "File", "Import from the clipboard")


def test_rows_without_a_battle_are_given_one_or_left_out(club, open_window, user):
    club.schedule("Ash", "Bolt")
    club.challenge("Comet", "Dart")
    copied(
        FORM
        + "Ash\tBolt\t212\t40\nDart\tComet\t150\t100\nBolt\tDart\t9\t0\nAsh\tComet\t0\t0\nAsh\tGuest\t1\t0\n"
    )

    def preview(dialog):
        assert "4 problems" in dialog.confirm_button.why_not
        for answer in ("Dart accepted B2", "Bolt challenged", "A paid battle", "Leave it out"):
            user.click(dialog, answer)
        assert "4 new results and 1 row left out" in user.reads(dialog)
        user.click(dialog.confirm_button)

    window = open_window(club.campaign, "game-night")
    with user.answering(lambda dialog: user.click(dialog, "Paste the rows"), preview):
        user.click(window, "Import results")
    league = window.page.session.state
    assert [player.cp for player in league.players.values()] == [35, 30, 15, 35]
    assert not league.unplayed


def test_results_that_are_pasted_anywhere_find_their_own_preview(club, open_window, user):
    club.schedule("Ash", "Bolt")
    copied(FORM + "Ash\tBlot\t212\t40\n")

    def preview(dialog):
        user.click(dialog, "Row 2: change it to “Bolt”")
        user.click(dialog.confirm_button)

    window = open_window(club.campaign, "standings")
    with user.answering(preview):
        user.press(window, "Ctrl+V")
    assert not window.page.session.state.unplayed


def test_an_older_sheet_is_named_and_can_leave_the_standings_alone(club, open_window, user):
    club.fight("Ash", "Bolt", 212, 40)
    copied("Name\tCP\nAsh\t25\nFinch\t25\n")

    def preview(dialog):
        assert "CP from 45 to 25" in dialog.problems.rows[0].message
        dialog.keep.set_value(True)
        user.click(dialog.confirm_button)

    window = open_window(club.campaign, "standings")
    with user.answering(preview):
        user.press(window, "Ctrl+V")
    assert [player.cp for player in window.page.session.state.players.values()] == [45, 25, 25, 25, 25]


@pytest.mark.parametrize("game", ["silent-death", "billion-suns", "factions", "fleet-commander"])
@pytest.mark.parametrize("way_back", ["Ctrl+Del", "Ctrl+Z", "Discard"])
def test_a_duplicate_of_the_last_row_can_be_taken_away_again(
    game, way_back, demo_files, open_window, user, tmp_path
):
    window = open_window(Campaign.open(Path(shutil.copy(demo_files(game), tmp_path))), "tables")
    editor = window.page.screen_shown().editor
    for at, page in enumerate(editor.draft.pages):
        editor.tabs.setCurrentIndex(at)
        rows = len(page.loaded.lines)
        editor.grid.go_to(rows - 1, editor.grid.shown_columns()[0])
        editor.grid.setFocus()
        user.press(window, "Ctrl+D")
        assert len(editor.page.content.lines) == rows + 1
        user.click(window, way_back) if way_back == "Discard" else user.press(window, way_back)
        assert (len(editor.page.content.lines), editor.draft.touched) == (rows, False)

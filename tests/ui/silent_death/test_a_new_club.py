"""A new club's whole season in the window: its own members, houses, ships and results."""

from datetime import datetime

from PySide6.QtGui import QGuiApplication

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.games.silent_death.pack import Pack
from campaign_manager.games.silent_death.state import League
from tests.ui.silent_death.test_season import chore, typing
from ui.silent_death.setup import PlayersPage

MEMBERS = """Name,House,Email
Ash,House Colos,ash@example.org
Bolt,Kashmere,bolt@example.org
Comet,Yoka-Shan,
Dart,Sigurd,dart@example.org
Echo,Unkulunkulu,
Flint,Q'raj,flint@example.org
"""
# The figures are made up for this test.
CHAT_LISTS = {
    "Comet": "Mine!\n2x Night Hawk (P6 G5) - 84\n3x Pit Viper 5/5 - 90\nEpping P6 G6 gunners 5, 5 - 126",
    "Dart": "Spirit Rider x4 (P5 G5) 25 each, Betafortress 7/7/5/5/5 - 199 pts\nTotal: 299",
    "Echo": "- 2 Drakar, Piloting 6, Gunnery 6, gunner 4 = 200\n- Night Hawk 5/5",
    "Flint": "1) 4x Seraph (8/8) @ 75",
}
# Each week's battles, as (winner, loser). The loser is the challenger, and so wins the challenge back.
WEEKS = [
    [("Ash", "Flint"), ("Bolt", "Echo"), ("Comet", "Dart")],
    [("Ash", "Echo"), ("Dart", "Flint"), ("Bolt", "Comet")],
    [("Ash", "Dart"), ("Comet", "Echo"), ("Bolt", "Flint")],
    [("Ash", "Comet"), ("Bolt", "Dart"), ("Echo", "Flint")],
    [("Ash", "Bolt"), ("Comet", "Flint"), ("Dart", "Echo")],
]
FROM_THE_FORM = (2, 1, 2, 1, 2)  # of each week's battles: 8 of the 15


def test_a_club_with_no_ships_plays_a_season_to_its_crowning(open_window, workspace, user, tmp_path):
    window = open_window()
    found_the_league(window, user, tmp_path / "members.csv")
    session = window.page.session
    assert (session.state.pack.ships, len(session.state.pack.houses)) == ((), 6)

    with user.answering(typing(user, "Spare\tGunnery\t" * 5 + "Spare\tGunnery\n")):
        user.click(window.page.screen_shown().chores.widgets()[0], "Choose")
    assert len(session.state.holdings) == 12

    window.page.show_screen("fleets")
    hand_in_the_fleets(window, workspace, user, tmp_path / "bolt.fleet")
    assert [row[2:] for row in window.page.screen_shown().table.texts()] == [
        [points, "300", "Legal"] for points in ("300", "240", "300", "299", "241", "300")
    ]

    window.page.show_screen("game-night")
    night, answers = window.page.screen_shown(), tmp_path / "answers.csv"
    answers.write_text("Timestamp,Your name,Your opponent,Your TPV,Opponent's TPV\n")
    with user.answering(typing(user, "\n")):
        user.click(night, "Start the league")
    for battles, sent in zip(WEEKS, FROM_THE_FORM, strict=True):
        for winner, loser in battles:
            with user.answering(typing(user, f"{loser}\t{winner}\n")):
                user.click(night, "Challenge")
            user.click(chore(night, f"{loser} challenges {winner}"), "Accept")
        import_the_answers(night, user, answers, battles[:sent])
        for winner, loser in battles[sent:]:
            with user.answering(typing(user, "40\t212\n")):
                user.click(chore(night, f"{loser} v {winner}"), "Enter result")
        with user.answering(lambda dialog: user.click(dialog.confirm_button)):
            user.click(night, "Close the season" if battles is WEEKS[-1] else "Close week")

    assert "Emperor\nAsh\nHouse Colos. Most CP (125)." in user.reads(night.crowning)
    campaign = Campaign.open(session.campaign.path)
    league = campaign.state
    assert league.finished and GAME.audit(league) == []
    assert [len(battle.lists) for battle in league.battles.values()] == [2] * 15

    def carry_on(dialog):
        user.click(dialog, "Next")
        user.click(dialog, "Create")

    with user.answering(carry_on):
        user.click(night, "Start next season")
    following = [each.page for each in workspace.windows if each.page][-1].session.state
    assert (following.name, following.pack.ships) == ("Tuesday 2", league.pack.ships)
    assert len(league.pack.ships) == 9


def test_a_long_list_of_houses_says_how_many_it_leaves_out(user):
    page = PlayersPage(League(pack=Pack(houses=tuple(f"House {n}" for n in range(1, 16)))), [])
    assert "House 12 and 3 more." in user.reads(page)


def found_the_league(window, user, members):
    members.write_text(MEMBERS, encoding="utf-8")
    user.picks_file(members)

    def found(dialog):
        user.type(user.field(dialog, "Name"), "Tuesday 1\n")
        with user.answering(lambda preview: user.click(preview.confirm_button)):
            user.click(dialog, "From a spreadsheet")
        assert user.button(dialog, "Start with no ships").isChecked()
        user.click(dialog, "Create")

    with user.answering(found):
        user.click(window, "New campaign")


def hand_in_the_fleets(window, workspace, user, file):
    screen = window.page.screen_shown()

    def hand_in(player, bring):
        def script(dialog):
            user.type(dialog.player, f"{player}\t")
            user.click(dialog, bring)
            if "is not on the roster" in user.reads(dialog):
                user.click(dialog, "Put Night Hawk on the roster")
            user.click(dialog, "Add them, and hand it in")

        user.activate(window)
        with user.answering(script):
            user.click(screen, "Hand in a fleet")

    def build(player, ship, figures, send):
        """The player types their one kind of ship into the league's builder, and takes four."""
        screen.table.select(window.page.session.state.by_name[player.lower()])
        user.activate(window)
        user.click(screen, "Build a fleet")
        builder = next(each for each in workspace.windows if each.builder)
        user.activate(builder)
        with user.answering(typing(user, f"{figures}\n")):
            user.type(builder, f"{ship}\n")
        user.type(builder, "\n\n\n")
        assert builder.builder.meter.state.text() == "Legal"
        user.click(builder, send)

    build("Ash", "Death Wind", "60\t1\tSplatter Gun (F)", "Copy as text")
    hand_in("Ash", "Paste")
    user.picks_file(file)
    build("Bolt", "Sorenson", "50\t\tMeld Laser (F/L)", "Save as file")
    hand_in("Bolt", "Open a file")
    for player, text in CHAT_LISTS.items():
        QGuiApplication.clipboard().setText(text)
        hand_in(player, "Paste")


def import_the_answers(night, user, answers, battles):
    """The form's sheet grows, and is imported whole each week."""
    with answers.open("a", encoding="utf-8") as sheet:
        for winner, loser in battles:
            sheet.write(f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S},{winner},{loser},212,40\n")
    user.picks_file(answers)
    with user.answering(*[lambda dialog: user.click(dialog.confirm_button)] * 2):
        user.click(night, "Import results")

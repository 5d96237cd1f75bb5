"""The window beside other writers: names in the history, and whose step Undo takes back."""

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death.actions import Adjust
from campaign_manager.journal.records import Author


def cp(window):
    return [player.cp for player in window.page.session.state.players.values()][:2]


def enters_elsewhere(window, name, action):
    other = Campaign.open(window.page.session.campaign.path)
    other.author = Author(name, "command")
    other.record(action)
    window.page.watch.look(closely=True)


def test_the_scorekeeper_is_asked_for_a_name_once_and_can_change_it(workspace, open_window, league, user):
    workspace.attended = True
    window = open_window(league)
    user.type(user.field(window, "Your name"), "Quill\n")
    window.page.session.record(Adjust("Ash", 1, "Painted"))
    assert "Who is keeping score" not in user.reads(window) + user.reads(open_window(league))
    with user.answering(lambda dialog: user.type(user.field(dialog, "Your name"), "Slate\n")):
        user.choose(window, "Edit", "Your name")
    window.page.session.record(Adjust("Ash", 1, "Painted"))
    assert [(line.by, line.via) for line in league.history()[-2:]] == [
        ("Quill", "window"),
        ("Slate", "window"),
    ]


def test_the_question_for_a_name_moves_no_toolbar_as_it_comes(open_window, league, user):
    window = open_window(league)
    screen = window.page.screen_shown()
    before = screen.mapTo(window, screen.rect().topLeft())
    window.page.ask_name(lambda name: None)
    for _ in range(2):
        user.settle()
    assert "Who is keeping score" in user.reads(window)
    assert screen.mapTo(window, screen.rect().topLeft()) == before


def test_undo_previews_one_s_own_step_when_someone_has_entered_something_since(
    workspace, open_window, league, user
):
    workspace.preferences.change(scorekeeper="Quill")
    window = open_window(league)
    window.page.session.record(Adjust("Ash", 1, "Painted"))
    enters_elsewhere(window, "Slate", Adjust("Bolt", 4, "Hosted"))

    def approve(dialog):
        assert cp(window) == [26, 29]
        user.click(dialog, "Undo it")

    with user.answering(approve):
        user.press(window, "Ctrl+Z")
    assert cp(window) == [25, 29]
    user.press(window, "Ctrl+Shift+Z")
    assert cp(window) == [26, 29]
    user.choose(window, "Edit", "Undo Slate's step")
    assert cp(window) == [26, 25]


def test_history_shows_who_entered_each_line_and_filters_by_them(open_window, league, user):
    window = open_window(league, "history")
    enters_elsewhere(window, "<b>Slate", Adjust("Bolt", 4, "Hosted"))
    history = window.page.screen_shown()
    user.type(history.author, "<b>S\t")
    assert ["<b>Slate" in cells for cells in history.table.texts()] == [True]
    assert "Entered by <b>Slate, with a command" in user.reads(window)

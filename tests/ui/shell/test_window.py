from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death.actions import Adjust, Name
from campaign_manager.storage.backups import Backups
from ui import theme
from ui.shell.preferences import PreferenceFile

PRIZE = Adjust("Ash", 5, "Prize")


def notices(window):
    return "\n".join(toast.text for toast in window.toasts.shown)


def test_an_action_shows_at_once_and_its_notice_undoes_it(window, user):
    window.page.session.record(PRIZE)
    assert "Ash 30" in user.reads(window)
    user.click(window, "Undo")
    assert "Ash 25" in user.reads(window)
    user.click(window, "Redo")
    assert "Ash 30" in user.reads(window)


def test_the_edit_menu_names_what_it_undoes_as_typed(window, user):
    window.page.session.record(Adjust("R&D <b>", 5, "Prize"))
    undo, redo, _ = user.menu(window, "Edit").values()
    assert "R&&D <b>" in undo.text()
    assert not redo.isEnabled()
    user.press(window, "Ctrl+Z")
    assert "R&D <b> 25" in user.reads(window)
    user.press(window, "Ctrl+Y")
    assert "R&D <b> 30" in user.reads(window)


def test_a_refusal_is_told_and_writes_nothing(window, league):
    head = league.journal.head
    assert not window.page.session.record(Adjust("Nobody", 5, "Prize"))
    assert "Nobody" in notices(window)
    assert Campaign.open(league.path).journal.head == head


def test_the_shortcut_of_a_disabled_command_says_why(window, user):
    user.press(window, "Ctrl+G")
    assert notices(window) == "The season is not over."


def test_a_hidden_screen_refreshes_only_when_it_is_next_shown(window, user):
    purses = window.page.screen_shown()
    user.press(window, "Ctrl+2")
    window.page.session.record(PRIZE)
    window.page.session.record(PRIZE)
    assert purses.refreshes == 1
    user.click(window, "Purses")
    assert purses.refreshes == 2
    assert "Ash 35" in user.reads(window)


def test_two_windows_on_one_campaign_change_at_once(window, workspace, user):
    user.choose(window, "File", "New window")
    second = workspace.windows[1]
    window.page.session.record(PRIZE)
    assert "Ash 30" in user.reads(second)
    second.close()
    assert window.page.session.undo()


def test_an_offer_to_undo_goes_when_another_window_has_acted(window, league):
    window.page.session.record(PRIZE)
    league.record(Adjust("Bolt", 1, "Tidying"))
    assert not window.toasts.shown


def test_what_another_program_writes_is_picked_up(window, league, user):
    Campaign.open(league.path).record(PRIZE, Name("Renamed"))
    window.page.watch.timeout.emit()
    assert "Ash 30" in user.reads(window)
    assert window.windowTitle().startswith("Renamed")


def test_a_file_that_vanishes_is_reported_once_and_no_action_seems_saved(window, league, user):
    league.path.unlink()
    window.page.watch.look()
    assert "does not exist" in notices(window)
    window.toasts.clear()
    window.page.watch.look(closely=True)
    assert not notices(window)
    assert not window.page.session.record(PRIZE)
    assert "Not saved" in notices(window)
    assert "Ash 25" in user.reads(window)


def test_a_campaign_is_listed_as_recent_and_opens_where_it_was_left(window, user):
    user.click(window, "History")
    user.press(window, "Ctrl+W")
    assert window.page is None
    assert "Club (club.campaign)" in user.menu(window, "File")
    user.click(window, "Club")
    assert window.page.current == "history"


def test_a_campaign_is_backed_up_on_opening(open_window, demo):
    open_window(demo)
    assert [backup.label.occasion for backup in Backups(demo.path).all()] == ["On opening"]


def test_a_dropped_file_opens(open_window, league):
    window, dragged = open_window(), QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(league.path)])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, buttons, keys))
    assert window.page.session.campaign.name == "Club"


def test_a_demo_is_marked_and_leaves_no_trace_until_a_copy_is_saved(
    open_window, workspace, user, home, tmp_path
):
    window = open_window()
    user.click(window, "Silent Death")
    user.activate(window)
    assert "invented" in user.reads(window)
    assert not workspace.preferences.now.recent
    assert not (home / "backups").exists()
    scratch = window.page.session.campaign.path
    user.picks_file(tmp_path / "kept")
    user.click(window, "Save a copy")
    assert window.page.session.campaign.path == tmp_path / "kept.campaign"
    assert not window.page.demo
    workspace.close()
    assert not scratch.exists()


def test_the_chosen_theme_is_remembered(window, user):
    user.choose(window, "View", "Theme: Dark")
    assert theme.is_dark()
    assert PreferenceFile().now.theme == "dark"


def test_ruined_preferences_are_started_afresh(home):
    (home / "preferences.json").write_bytes(b'{"theme": "\xff plaid"')
    preferences = PreferenceFile()
    preferences.change(paper="letter")
    assert (PreferenceFile().now.theme, PreferenceFile().now.paper) == ("system", "letter")


def test_restoring_goes_back_and_keeps_the_present_as_a_backup(window, league, user):
    window.page.session.record(PRIZE)

    def restore(dialog):
        assert dialog.table.texts()[0][1:] == ["End of set-up", "Week 1 of 2", str(entries), "Set up"]
        user.click(dialog, "Restore")

    entries = len(league.journal.timeline) - 1
    with user.answering(restore):
        user.choose(window, "File", "Restore")
    assert "Ash 25" in user.reads(window)
    assert "Before restoring" in [backup.label.occasion for backup in Backups(league.path).all()]


def test_a_damaged_file_gets_its_message_and_the_latest_backup_on_offer(open_window, league, user):
    league.back_up("On opening")
    league.path.write_bytes(b"not a campaign at all" * 50)
    window = open_window()

    def restore(dialog):
        assert "is not a campaign file" in user.reads(dialog)
        user.click(dialog, "Restore")

    user.picks_file(league.path)
    with user.answering(restore):
        user.click(window, "Open")
    assert "Ash 25" in user.reads(window)
    assert "is kept as" in notices(window)


def test_a_file_with_no_backup_gets_only_its_message(open_window, user, tmp_path):
    window, said = open_window(), []
    user.picks_file(tmp_path / "gone.campaign")
    with user.answering(lambda dialog: said.append(user.reads(dialog))):
        user.press(window, "Ctrl+O")
    assert "does not exist" in said[0]
    assert window.page is None


def test_about_says_that_the_app_is_unofficial(window, user):
    said = []
    with user.answering(lambda dialog: said.append(user.reads(dialog))):
        user.choose(window, "Help", "About")
    assert "unofficial aid" in said[0]


def test_the_arrow_keys_walk_the_sidebar(window, user):
    window.page.tabs["purses"].setFocus()
    user.press(window, "Down")
    assert window.page.current == "history"
    user.press(window, "Up")
    assert window.page.current == "purses"

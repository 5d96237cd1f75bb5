import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from campaign_manager.campaign import Campaign
from campaign_manager.games.common.setup import Name
from campaign_manager.journal.correction import Change
from campaign_manager.journal.errors import UserError
from ui.tables.sharing import ExportDialog
from ui.widgets.progress import Progress


def dropping_the_start(campaign):
    return Change("Dropped", "A test", drop=(campaign.state.started_by,))


def test_quick_work_shows_nothing(demo):
    with Progress(None, "Working", patience=60) as progress:
        demo.plan(dropping_the_start(demo), progress=progress)
    assert progress.dialog is None


def test_slow_work_can_be_cancelled(demo, user):
    with Progress(None, "Working", patience=0) as progress:
        progress(0.5)
        user.click(progress.dialog, "Cancel")
        with pytest.raises(UserError, match="cancelled"):
            demo.plan(dropping_the_start(demo), progress=progress)


@pytest.mark.parametrize(
    "work",
    [
        lambda window, user: window.page.session.print_document("statements"),
        lambda window, user: ExportDialog(window.page.session, "all").confirm(),
    ],
)
def test_printing_and_exporting_show_progress_and_cancelling_leaves_nothing(
    work, demo, open_window, user, tmp_path, monkeypatch
):
    window, seen = open_window(demo), []
    monkeypatch.setattr(Progress.__init__, "__defaults__", (0,))
    user.picks_file(tmp_path / "all.xlsx")
    Campaign.open(demo.path).record(Name("Renamed elsewhere"))

    def cancel():
        if waiting := QApplication.activeModalWidget():
            window.page.watch.look(closely=True)
            seen.append(demo.name)
            waiting.cancel_button.click()

    (clock := QTimer(window, interval=0, timeout=cancel)).start()
    work(window, user)
    clock.stop()
    assert "It was cancelled" in user.reads(window)
    assert (len(seen), "Renamed elsewhere" in seen, (tmp_path / "all.xlsx").exists()) == (1, False, False)


def test_a_wait_at_launch_is_shown_in_the_theme(qapp):
    qapp.setStyleSheet("")
    with Progress(None, "Waiting", patience=0) as waiting:
        waiting(None)
        assert waiting.dialog.isVisible() and qapp.styleSheet()

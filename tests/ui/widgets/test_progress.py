import pytest

from campaign_manager.journal.correction import Change
from campaign_manager.journal.errors import UserError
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

"""Open a campaign, and time the preview of a merge beside that of a correction."""

import json
import sys
from pathlib import Path

from campaign_manager import merging
from campaign_manager.__main__ import main
from tests.benchmarks.probes.corrections import week_one_preview
from tests.benchmarks.probes.first_paint import after_first_paint
from tests.benchmarks.probes.painting import pauses_after_opening, until_painted
from ui.shell.merge import MergeDialog


def timings(window):
    session, dialogs = window.page.session, []
    pauses_after_opening(window)

    def merge():
        other = merging.open_copy(session.campaign, Path(sys.argv[2]))
        dialogs.append(MergeDialog(session, other, merging.preview(session.campaign, other), "the other"))
        dialogs[-1].show()
        return dialogs[-1]

    correcting = until_painted(window, lambda: week_one_preview(session))
    previewing = until_painted(window, merge)
    return json.dumps([correcting, previewing, len(dialogs[0].merge.findings)])


after_first_paint(timings)
main(sys.argv[1:2])

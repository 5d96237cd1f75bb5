"""Open a campaign through the real entry point, and time what a scorekeeper does in it."""

import json
import sys
import time

from campaign_manager.__main__ import main
from campaign_manager.documents import documents_of, write_document
from campaign_manager.games.silent_death import actions as do
from tests.benchmarks.probes.corrections import week_one_preview
from tests.benchmarks.probes.first_paint import after_first_paint
from tests.benchmarks.probes.painting import pauses_after_opening, until_painted

_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


def timings(window):
    page, session, found = window.page, window.page.session, {}
    found["The longest pause after opening, for the backup or a screen built ahead"] = max(
        pauses_after_opening(window)
    )
    first, second = list(session.state.players)[:2]
    session.record(do.Arrange((first, second), "Timed"), waive="A benchmark")
    result = do.Result("Timed", first, {first: 288, second: 3})

    def show(key):
        page.show_screen(key)
        return True

    for key, spec in page.specs.items():
        if key != page.current:
            found[f"Switching to {spec.title}, the first time"] = until_painted(
                window, lambda key=key: show(key)
            )
        found[f"A result, on {spec.title}"] = until_painted(window, lambda: session.record(result))
        found.setdefault(
            f"Undo, on {next(iter(page.specs.values())).title}", until_painted(window, session.undo)
        )
    found["The preview of a corrected week-1 winner"] = until_painted(
        window, lambda: week_one_preview(session)
    )
    found["The standings PDF, once reportlab is loaded"] = [printing(session) for _ in range(2)][1]
    if sys.platform != "win32":
        import resource

        found["Peak memory, after printing"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _PER_MB
    return json.dumps(found)


def printing(session):
    document = next(each for each in documents_of("silent-death") if each.name == "standings")
    began = time.perf_counter()
    write_document(document, session.state, session.campaign.path.with_suffix(".pdf"), "a4")
    return (time.perf_counter() - began) * 1000


after_first_paint(timings)
main(sys.argv[1:])

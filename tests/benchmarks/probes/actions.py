"""Open a campaign through the real entry point, and time a result on each screen, an undo and a preview."""

import json
import sys

from campaign_manager.__main__ import main
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.corrections import correct
from tests.benchmarks.probes.first_paint import after_first_paint
from tests.benchmarks.probes.painting import until_painted
from ui.shell.correction import CorrectionDialog


def timings(window):
    page, session, found = window.page, window.page.session, {}
    first, second = list(session.state.players)[:2]
    session.record(do.Arrange((first, second), "Timed"), waive="A benchmark")
    result = do.Result("Timed", first, {first: 288, second: 3})
    for key, spec in page.specs.items():
        page.show_screen(key)
        found[f"A result, on {spec.title}"] = until_painted(window, lambda: session.record(result))
        found.setdefault(
            f"Undo, on {next(iter(page.specs.values())).title}", until_painted(window, session.undo)
        )
    battle = next(battle for battle in session.state.battles.values() if battle.outcome)
    loser = next(player for player in battle.players if not battle.won_by(player))

    def preview():
        change = correct(session.state, do.Correct(battle.id, loser, battle.outcome.tpv, "Sides swapped"))
        (dialog := CorrectionDialog(session, change)).show()
        return dialog

    found["The preview of a corrected week-1 winner"] = until_painted(window, preview)
    return json.dumps(dict(sorted(found.items(), key=lambda pair: not pair[0].startswith("A result"))))


after_first_paint(timings)
main(sys.argv[1:])

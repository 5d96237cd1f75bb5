"""Open a campaign through the real entry point, and time the table editor on its ships."""

import json
import sys

from campaign_manager.__main__ import main
from tests.benchmarks.probes.first_paint import after_first_paint
from tests.benchmarks.probes.painting import until_painted


def timings(window):
    price = window.page.session.state.pack.ships[0].bpv + 1

    def opened():
        window.page.show_screen("tables", "ships")
        return True

    def typed():
        cells = window.page.screen_shown().editor.grid.cells
        return cells.setData(cells.index(0, cells.headings.index("BPV")), str(price))

    def applied():
        window.page.screen_shown().apply()
        return window.page.session.state.pack.ships[0].bpv == price

    steps = {"Opening Tables": opened, "Typing in a cell": typed, "Applying an edit": applied}
    return json.dumps({what: until_painted(window, step) for what, step in steps.items()})


after_first_paint(timings)
main(sys.argv[1:])

"""One real file of each game and format, with the figures that it showed when it was made.

`python -m tests.support.kept_files` adds those that are missing. None is ever made again.
"""

import json
from pathlib import Path

import msgspec

from campaign_manager import founding
from campaign_manager.games import GAMES
from campaign_manager.storage.file import FORMAT_VERSION

FOLDER = Path(__file__).parents[1] / "fixtures" / "kept"
_MOST_ROWS = 40
_MOST_WORDS = 3


def figures(campaign):
    """The first rows of each view. Sentences are left out, since their wording may improve."""
    views = campaign.game.views
    return {name: [_facts(row) for row in views[name].rows(campaign.state)[:_MOST_ROWS]] for name in views}


def _facts(row):
    cells = json.loads(msgspec.json.encode(msgspec.structs.asdict(row)))
    return {
        key: cell for key, cell in cells.items() if str(cell).count(" ") < _MOST_WORDS or str(cell)[0] == "["
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for key, listing in GAMES.items():
        if not (path := FOLDER / f"{key}-format-{FORMAT_VERSION}.campaign").exists():
            views = figures(founding.create_demo(path, listing.load()))
            lines = (f"{json.dumps(name)}: {json.dumps(rows)}" for name, rows in views.items())
            path.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")

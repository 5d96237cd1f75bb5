"""One real file of each game and format, with the figures that it showed when it was made.

`python -m tests.support.kept_files` adds those that are missing. None is ever made again.
"""

import json
import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from campaign_manager import founding
from campaign_manager.clubs.keeping import create_demo_club
from campaign_manager.games import GAMES
from campaign_manager.games.silent_death import actions as do
from campaign_manager.inbox import Inbox
from campaign_manager.journal.records import Author
from campaign_manager.storage.file import FORMAT_VERSION
from tests.support.copies import merge, second_laptop
from tests.support.silent_death.league import Club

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


def _many_hands(path):
    """A league that two laptops and two phones have written to, with a merge and an item in the inbox."""
    ours = Club(path.parent, "Ash", "Bolt", "Comet", "Dart", file=path.name)
    ours.campaign.author = Author("Quill", "window")
    first, second = ours.schedule("Ash", "Bolt"), ours.schedule("Comet", "Dart")
    theirs = second_laptop(ours)
    theirs.campaign.author = Author("Slate", "window")
    for club, winner in ((ours, "Ash"), (theirs, "Bolt")):
        club.do(do.BuyChallenge("Comet"), do.Result(first, winner, {"Ash": 100, "Bolt": 100}))
    theirs.give("Dart", 3)
    ours.wait(hours=1)
    ours.give("Ash", 1)
    merge(ours, theirs, prefer="theirs")
    with ours.campaign.signed(Author("Dart", "phone", "player", ours.player("Dart").id)):
        Inbox(ours.campaign).send(do.Result(second, "Dart", {"Comet": 40, "Dart": 90}), "a-request")
    ours.give("Bolt", 2)
    return ours.campaign


def _keep(name, make):
    if not (path := FOLDER / name).exists():
        with TemporaryDirectory() as folder:
            campaign = make(Path(folder) / name)
            shutil.copyfile(campaign.path, path)
        lines = (f"{json.dumps(view)}: {json.dumps(rows)}" for view, rows in figures(campaign).items())
        path.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")


if __name__ == "__main__":
    for key, listing in GAMES.items():
        _keep(f"{key}-format-{FORMAT_VERSION}.campaign", partial(founding.create_demo, game=listing.load()))
    _keep(f"club-format-{FORMAT_VERSION}.club", create_demo_club)
    _keep(f"many-hands-format-{FORMAT_VERSION}.campaign", _many_hands)

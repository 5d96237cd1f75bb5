"""Open an invented campaign in mid-play."""

import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.cli.common import add_game, complain, warn
from campaign_manager.cli.show import print_table
from campaign_manager.games import GAMES


def declare(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--save", metavar="FILE", type=Path, help="only write the demo to this new file")


def run(given: Namespace) -> int:
    if given.save:
        from campaign_manager.founding import create_demo

        print(f"Wrote the demo to {create_demo(given.save, GAMES[given.game].load()).path}.")
        return 0
    if why_not := given.window.why_not():
        _on_paper(given.game)
        complain(f"No window opened. {why_not}")
        return 0
    return int(given.window.open(demo=given.game))


def _on_paper(game_key: str) -> None:
    from campaign_manager.documents import default_paper, documents_of, write_document
    from campaign_manager.founding import create_demo

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        campaign = create_demo(Path(folder, "demo.campaign"), GAMES[game_key].load())
    view, out = campaign.game.views["standings"], Path("demo-standings.pdf").absolute()
    print(f"{campaign.name}: {campaign.game.period(campaign.state)}")
    print_table(view.row, view.rows(campaign.state))
    document = next(document for document in documents_of(game_key) if document.name == "standings")
    warn(write_document(document, campaign.state, out, default_paper()))
    print(f"The standings are in {out}.", flush=True)

"""A game is listed once, and everything of it is found from there."""

import re
from pathlib import Path

import grimp
import pytest

from campaign_manager.documents import documents_of
from campaign_manager.documents.fleets import FLEET_DOCUMENTS
from campaign_manager.games import GAMES
from campaign_manager.games.fleets import FLEET_GAMES
from tests.support.game_contract import GamesStayApart, game_of
from ui.games import GAME_UIS

CHECKOUT = Path(__file__).parent.parent


@pytest.mark.parametrize("key", GAMES)
def test_every_part_of_a_game_is_found_from_its_listing(key):
    listing = GAMES[key]
    assert listing.load().key == key
    assert {"standings", "rules"} <= set(listing.load().views)
    assert {"standings", "reference"} <= {document.name for document in documents_of(key)}
    assert GAME_UIS[key]().screens
    assert (CHECKOUT / "docs" / f"{GAME_UIS[key]().guide or key}.md").exists()
    assert listing.odds == (CHECKOUT / "campaign_manager/cli/odds" / f"{key.replace('-', '_')}.py").exists()
    if listing.fleets:
        assert FLEET_GAMES[key].load().fleet.__struct_config__.tag == key
        assert FLEET_DOCUMENTS[key]
        assert callable(listing.part("ui.{game}.builder:EDITOR")())


def test_no_shared_module_names_a_game():
    # A key of one word, such as "factions", is an everyday word too. The import contract covers those.
    names = "|".join(key.replace("-", "[-_ ]") for key in GAMES if "-" in key)
    files = (
        file.relative_to(CHECKOUT)
        for top in ("campaign_manager", "ui")
        for file in CHECKOUT.glob(f"{top}/**/*.py")
    )
    shared = (file for file in files if not game_of(".".join(file.with_suffix("").parts)))
    naming = [
        file for file in shared if re.search(names, (CHECKOUT / file).read_text(encoding="utf-8"), re.I)
    ]
    assert naming == [Path("campaign_manager/games/__init__.py")]


@pytest.mark.parametrize(
    ("importer", "kept"),
    [("ui.factions.desk", True), ("ui.billion_suns.odds", False), ("ui.shell.window", False)],
)
def test_only_a_games_own_folders_may_import_it(importer, kept):
    graph = grimp.ImportGraph()
    graph.add_import(importer=importer, imported="campaign_manager.documents.factions.standings")
    assert GamesStayApart("Games stay apart", {}, {}).check(graph, False).kept == kept

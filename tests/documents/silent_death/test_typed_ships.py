"""A ship that a person typed beside the starter pack's is not printed as invented."""

import pytest

from campaign_manager.documents.fleets import FLEET_DOCUMENTS, write_fleet_document
from campaign_manager.exchange.packs import read_pack
from campaign_manager.games.silent_death.fleets.plug import FLEET_RULES
from campaign_manager.games.silent_death.pack import Ship
from tests.documents.reading import pages_of
from tests.support.silent_death.fleets import fleet, ship

STARTER = FLEET_RULES.catalogue(read_pack("silent-death", FLEET_RULES.tables, None))
MIXED = STARTER.extended((Ship("Night Hawk", 31, houses=("Colos",)),), ())
DOCUMENTS = {document.name: document for document in FLEET_DOCUMENTS["silent-death"]}


def printed(name, built, folder):
    write_fleet_document(DOCUMENTS[name], built, MIXED, folder / "a.pdf", "a4")
    return " ".join(pages_of(folder / "a.pdf"))


@pytest.mark.parametrize("name", DOCUMENTS)
def test_no_sheet_calls_a_typed_fleet_invented(name, tmp_path):
    text = printed(name, fleet(ship("Night Hawk"), house="Colos"), tmp_path)
    assert "Night Hawk" in text and "invented" not in text.lower()


def test_in_a_mixed_fleet_only_the_invented_ship_s_card_says_so(tmp_path):
    text = printed("ship-cards", fleet(ship("Night Hawk", 2), ship("Tuppence"), house="Colos"), tmp_path)
    assert text.count("Invented ship") == 1


def test_a_ship_that_came_with_a_price_alone_is_not_called_unarmed(tmp_path):
    text = printed("ship-cards", fleet(ship("Night Hawk"), house="Colos"), tmp_path)
    assert "no weapons listed" in text.lower()

import re
from contextlib import suppress
from random import Random

import pytest

from campaign_manager.exchange.fleet_files import parse_fleet, read_fleet, write_fleet
from campaign_manager.exchange.fleet_text import fleet_as_text, fleet_from_text
from campaign_manager.games.silent_death.fleets.legality import check
from campaign_manager.games.silent_death.fleets.prices import with_prices
from campaign_manager.journal.errors import BadInput
from tests.documents.reading import AWKWARD_NAMES
from tests.support.silent_death.fleets import catalogue, fleet, heron, ship

NAMES = (*AWKWARD_NAMES, "", "a | b", "back\\|slash\\", "```", "@everyone", "Total: 3", "2x Wasp", "P6 G5")
START = b'{"game": "silent-death", "house": "Vey", "ships": '


def any_fleet(chance):
    lines = [
        ship(
            chance.choice(["Wasp", "Heron", "Not | known"]),
            chance.randint(1, 9),
            [chance.randint(-1, 12) for _ in range(chance.randint(2, 5))],
            chance.choice([None, "", "Pulse Laser (F/L); Ion Lance (R)"]),
            name=chance.choice(NAMES),
            pilot=chance.choice(NAMES),
        )
        for _ in range(chance.randint(0, 4))
    ]
    about = {
        "name": chance.choice(NAMES),
        "player": chance.choice(NAMES),
        "budget": chance.choice([None, 320]),
    }
    return with_prices(fleet(*lines, **about), catalogue())


def test_any_fleet_comes_back_the_same_from_a_file_and_from_a_chat(tmp_path):
    chance = Random(1)
    for _ in range(150):
        built = any_fleet(chance)
        text = fleet_as_text(built, catalogue())
        assert fleet_from_text(f"Here is mine:\n{text}\nGood luck!") == built
        assert text.count("```") == 2
        assert "@everyone" not in text
    write_fleet(built, tmp_path / "a.fleet")
    assert read_fleet(tmp_path / "a.fleet") == built


def test_a_list_typed_by_hand_is_read():
    typed = "silent death fleet: Night Wing\nhouse: Vey\n\n2 x Wasp\n1x Heron | p5 g5 | gunner 4 | refit none"
    assert fleet_from_text(typed) == fleet(ship("Wasp", 2), heron(""))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("See you on Tuesday", "holds no fleet"),
        ("Silent Death fleet: A\nWasp", "line 2: “Wasp” should start with a count"),
        ("Silent Death fleet: A\n1x Wasp | very fast", "“very fast” is not understood"),
        ("Silent Death fleet: A\n0x Wasp", "a whole number of at least 1"),
    ],
)
def test_text_that_cannot_be_read_says_where(text, said):
    with pytest.raises(BadInput, match=said):
        fleet_from_text(text)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "is not a fleet file: it is empty"),
        (b"%PDF-1.4 \xff\x00", "is not a fleet file."),
        (b'{"name": "x"}', "names no game"),
        (b'{"game": "chess"}', "is a fleet for “chess”"),
        (START + b'[{"ship": "Wa', "it is cut short"),
        (START + b"\n[oops]}", "line 2 is not valid JSON"),
        (START + b'[{"ship": "Wasp", "piloting": 5}]}', "in entry 1 of “ships”, it lacks “gunnery”"),
        (START + b'[{"ship": "Wasp", "piloting": "x"}]}', "expected a whole number, got text"),
        (START + b"[" * 100_000, "is damaged"),
    ],
    ids=lambda each: str(each)[-24:],
)
def test_a_damaged_or_foreign_file_gets_a_clear_message(data, said):
    with pytest.raises(BadInput, match=re.escape(said)):
        parse_fleet(data, "a.fleet")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_from_notepad_is_read(encoding):
    assert parse_fleet('{"game": "silent-death", "name": "Épée"}'.encode(encoding), "a").name == "Épée"


def test_a_mangled_message_is_refused_or_read_and_can_be_checked():
    chance = Random(2)
    for _ in range(300):
        letters = list(fleet_as_text(any_fleet(chance), catalogue()))
        for _ in range(3):
            letters[chance.randrange(len(letters))] = chance.choice("|(\\:\n9x-²")
        with suppress(BadInput):
            assert isinstance(check(fleet_from_text("".join(letters)), catalogue()).total, int)


def test_talk_after_a_hand_typed_list_s_closing_fence_is_passed_over():
    text = "Mine:\n```Silent Death fleet: Dawn\nHouse: Vey\n2x Wasp```\nsee you on Tuesday"
    assert [(line.count, line.ship) for line in fleet_from_text(text).ships] == [(2, "Wasp")]

"""Lists as people type them in a chat."""

from contextlib import suppress
from random import Random

import pytest

from campaign_manager.exchange.fleet_text import fleet_from_text, read_text
from campaign_manager.games.silent_death.fleets.legality import check
from campaign_manager.games.silent_death.mounts import parse_mounts
from campaign_manager.journal.errors import BadInput
from tests.support.silent_death.fleets import catalogue

TWO_NIGHT_HAWKS = [
    "2x Night Hawk (P6 G5) - 84",
    "2 x Night Hawk (P6/G5) – 84 pts",
    "2× Night Hawk [p6, g5] = 84",
    "2xNight Hawk P6G5 84",
    "2 Night Hawk, Piloting 6, Gunnery 5, 84 points",
    "Two Night Hawk (Plt 6, Gnr 5): 84",
    "Night Hawk x2 (6/5) 84",
    "Night Hawk (x2) - P6 G5 - 42 each",
    "Night Hawk ×2, 6/5 @ 42",
    "x2 Night Hawk 6P 5G (84)",
    "- **2x Night Hawk** (G5 P6) [84pts]",
    "1. 2x Night Hawk (6,5) 42 ea = 84",
    "• 2x Night Hawk - pilot 6 gun 5 - BPV 31",
    "🚀 2x Night Hawk (P:6 G:5) TPV 42",
    "2x Night Hawk (P6 G5) 2x42 = 84",
    "2x Night Hawk with P6 G5 for 84 pts",
    "84 pts: 2x Night Hawk P6 G5",
    "2x Night Hawk | P6 G5 | 84",
    "2 Night Hawks (6 piloting, 5 gunnery) w/ 84pts total",
    "2x Night Hawk (31 + 6 + 5) = 84",
    "2x Night Hawk (Pilot 6 / Gunner 5) - 84",
    "2x Night Hawk #1 (P6 G5) - 84\n216 pts left over",
    "Ash — Today at 7:02 PM\nHouse Colos\nI'll bring 2x Night Hawk (P6 G5) - 84",
    "Night Hawk\t2\t6\t5\t84",
    "2x Night Hawk - 84\n   P6 G5",
    "[12/03/2026, 19:02] Ash: 2x Night Hawk (P6 G5) - 84",
    "Silent Death fleet: Dawn\n2x Night Hawk (P6 G5) - 84",
]


def read(text):
    return read_text(text, "silent-death", catalogue())


def lines_of(text):
    return [(line.count, line.ship, line.skills, line.bpv) for line in read(text).fleet.ships]


@pytest.mark.parametrize("typed", TWO_NIGHT_HAWKS)
def test_a_ship_that_nobody_knows_is_read_with_its_bpv(typed):
    assert lines_of(typed) == [(2, "Night Hawk", (6, 5), 31)]
    assert fleet_from_text(typed).ships == read(typed).fleet.ships
    assert not any("understood" in note for note in read(typed).notes)


@pytest.mark.parametrize(
    "crew",
    [
        "P6 G5 gunners 4, 3",
        "(6/5/4/3)",
        "P6 G5 + 4, 3",
        "P6 G5 G4 G3",
        "6/5, gunner 4, gunner 3",
        "P6 G5/4/3",
    ],
)
def test_gunners_follow_the_pilot(crew):
    assert lines_of(f"Epping {crew} - 118") == [(1, "Epping", (6, 5, 4, 3), 100)]


@pytest.mark.parametrize("gunners", ["2 gunners G4", "2x gunner 4", "gunners 4 and 4"])
def test_gunners_that_are_alike_may_be_counted(gunners):
    assert lines_of(f"Epping (P6 G5, {gunners}) 119") == [(1, "Epping", (6, 5, 4, 4), 100)]


@pytest.mark.parametrize(
    "name", ["Night Hawk II", "X-Wing", "Death Wind 2", "TMS-101", "Pit Viper Mk. 3", "Épée"]
)
def test_a_name_keeps_its_own_numbers_and_marks(name):
    assert lines_of(f"1x {name} (P6 G5) - 42") == [(1, name, (6, 5), 31)]


def test_known_ships_are_found_in_a_sentence_and_in_the_plural():
    typed = "My list: 2 kestrels 6/5, a Wasp (P4 G4) and 3x Pit Viper P5 G5 - 90, total 196"
    assert [line[:2] for line in lines_of(typed)] == [(2, "Kestrel"), (1, "Wasp"), (3, "Pit Viper")]


def test_a_whole_message_gives_its_heading_and_says_what_it_passed_over():
    found = read(
        "Hi all!\nNight Wing (300 pts)\nflying for Vey\n2x Kestrel 5/5 - 80\nTotal: 90/300\nSee you at 7"
    )
    assert (found.fleet.name, found.fleet.house, len(found.fleet.ships)) == ("Night Wing", "Vey", 1)
    assert found.notes == (
        "The list gives its total as 90, but its lines make 80.",
        "Not read as ships: “Hi all!” and “See you at 7”.",
    )


@pytest.mark.parametrize(
    "rest", ["Total 168", "2x Kestrel (P5 G5) - 40", "2x Drakar (P5 G5) - 45", "1x Epping (P5 G5) - 130"]
)
def test_the_rest_of_a_list_can_show_that_its_prices_are_for_one_ship(rest):
    assert lines_of(f"2x Night Hawk (P6 G5) - 84\n{rest}")[0][3] == 73


@pytest.mark.parametrize(
    ("typed", "refit"),
    [
        ("no tractor beam", ""),
        ("(tractor removed)", ""),
        ("tractor beam -> Pulse Laser (F)", "Pulse Laser (F)"),
        ("swap the tractor for a Pulse Laser (F/L)", "Pulse Laser (F/L)"),
        ("refit: Pulse Laser (F)", "Pulse Laser (F)"),
    ],
)
def test_a_refit_and_a_ship_s_own_name_are_read(typed, refit):
    fleet = read(f'House: Vey\nHeron "Red" 5/5/4, {typed} - 69').fleet
    assert (fleet.ships[0].refit, fleet.ships[0].name) == (parse_mounts(refit), "Red")
    assert check(fleet, catalogue()).legal


def test_no_bpv_is_made_up_for_a_new_ship_without_skills():
    found = read("2x Night Hawk - 84")
    assert found.fleet.ships[0].bpv is None
    assert "Night Hawk is new. Give its skills and price" in found.notes[0]


def test_a_known_ship_without_skills_gets_those_that_make_its_price():
    assert lines_of("2x Kestrel - 82") == [(2, "Kestrel", (6, 5), None)]
    assert "6/5 is assumed" in read("2x Kestrel - 82").notes[0]


@pytest.mark.parametrize(
    "typed", ["paper list, checked, 298 points", "On paper: 298/300", "Handwritten list for week 2, 298pts"]
)
def test_a_paper_list_is_its_total(typed):
    assert (read(typed).fleet.total, read(typed).fleet.paper) == (298, True)


@pytest.mark.parametrize("typed", ["paper list, checked", "See you on Tuesday at 7", "ok", "12/03/2026", ""])
def test_talk_is_no_list(typed):
    with pytest.raises(BadInput):
        read(typed)


def test_a_mangled_list_is_refused_or_read_and_can_be_checked():
    chance = Random(3)
    for _ in range(400):
        letters = list("\n".join(chance.sample(TWO_NIGHT_HAWKS, 2)))
        for _ in range(4):
            letters[chance.randrange(len(letters))] = chance.choice('|(\\:\n09x-²,/@"')
        with suppress(BadInput):
            assert isinstance(check(read("".join(letters)).fleet, catalogue()).total, int)

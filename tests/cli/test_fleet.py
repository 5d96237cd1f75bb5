import json

import pytest

from campaign_manager.__main__ import main
from campaign_manager.exchange.fleet_files import write_fleet
from campaign_manager.library import Library
from tests.documents.reading import pages_of
from tests.support.rosters import force, roster, unit, zipped
from tests.support.silent_death.fleets import catalogue, fleet, full_fleet, held, heron, write_league_pack
from tests.support.silent_death.league import PACK


@pytest.fixture
def run(capsys, tmp_path):
    def run(verb, built, *words):
        path = tmp_path / ("a.rosz" if isinstance(built, bytes) else "a.fleet")
        path.write_bytes(built) if isinstance(built, bytes) else write_fleet(built, path)
        return main(["fleet", verb, str(path), *map(str, words)]), *capsys.readouterr()

    return run


def test_checking_gives_the_total_the_problems_and_the_status(run):
    assert run("check", full_fleet(), "--pack", PACK)[:2] == (0, "Night Wing: 300 of 300 points. Legal.\n")
    status, out, _ = run("check", fleet(heron()), "--pack", PACK, "--json")
    assert (status, json.loads(out)["legal"], json.loads(out)["total"]) == (1, False, 69)
    assert "Tractor Beam" in json.loads(out)["problems"][0]["message"]


def test_a_league_s_workbook_brings_its_budget(run, tmp_path):
    write_league_pack(catalogue().pack, 250, tmp_path / "league.xlsx")
    assert (
        "50 points over the budget of 250"
        in run("check", full_fleet(), "--pack", tmp_path / "league.xlsx")[1]
    )


def test_without_a_pack_the_installed_one_that_the_fleet_names_is_used(run):
    built = full_fleet(pack=held().name)
    status, _, warned = run("check", built)
    assert (status, "is not installed" in warned) == (1, True)
    Library().install("silent-death", held())
    assert run("check", built)[0] == 0


def test_a_roster_is_checked_against_the_budget_only_and_can_be_printed(run, tmp_path):
    data = zipped(roster(500, force(unit("King", 500))))
    status, out, warned = run("check", data, "--json")
    assert (status, json.loads(out)["units"]) == (1, [{"name": "King", "points": 500}])
    assert "only the budget" in warned
    assert run("check", data, "--budget", 500)[0] == run("print", data, "-o", tmp_path / "a.pdf")[0] == 0
    assert "King 500" in pages_of(tmp_path / "a.pdf")[0]


def test_printing_gives_the_roster_and_the_cards_and_never_overwrites_the_fleet(run, tmp_path):
    assert run("print", full_fleet(), "--pack", PACK, "-o", tmp_path / "a.pdf")[0] == 0
    assert len(pages_of(tmp_path / "a.pdf")) == 2
    assert run("print", full_fleet(), "-o", tmp_path / "a.fleet")[0] == 2


def test_an_unreadable_file_is_status_two(run):
    status, out, said = run("check", b"PK rubbish")
    assert (status, out, "cannot be unzipped" in said) == (2, "", True)

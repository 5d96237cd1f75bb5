import json

import pytest

from campaign_manager.exchange.battlescribe import parse_roster
from campaign_manager.exchange.fleet_files import read_fleet
from campaign_manager.exchange.limits import MOST_BYTES
from campaign_manager.games.common.fleets import check_roster
from campaign_manager.games.silent_death.fleets.prices import price_roster
from campaign_manager.journal.errors import BadInput
from tests.support.rosters import force, roster, unit, zipped


def units_of(data):
    return [(each.name, each.points) for each in parse_roster(data, "a.ros").units]


@pytest.mark.parametrize("name", ["pts", " Pt", "Points", "Point(s)"])
def test_a_unit_costs_what_its_parts_add_up_to_in_every_force(name):
    data = roster(
        150.0, force(unit("King", 100, unit("Spade", 20)), inner=force(unit("Guard", 30))), name=name
    )
    assert units_of(data) == units_of(zipped(data)) == [("King", 120), ("Guard", 30)]


def test_subtotals_on_nested_selections_are_not_counted_twice():
    assert units_of(roster(120, force(unit("King", 120, unit("Spade", 20))))) == [("King", 120)]


def test_the_stated_total_stands_even_if_the_units_do_not_explain_it():
    assert units_of(roster(130, force(unit("King", 100)))) == [("King", 100), ("Other costs", 30)]


def test_only_the_budget_is_checked_and_half_points_round_up_once():
    read = parse_roster(roster(300.5, force(unit("A", 100.5), unit("B", 100.5), unit("C", 99.5))), "a.ros")
    assert price_roster(read).total == check_roster(read, 300).total == 301
    assert not check_roster(read, 300).legal
    assert "only the budget is checked" in check_roster(read, 301).warnings[0].message


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"", "not a roster"),
        (lambda: b"<catalogue/>", "it holds “catalogue”"),
        (lambda: roster(5, name="Gold"), "no total in points, only in “PL”, “Gold”"),
        (lambda: roster("NaN"), "is not a cost"),
        (lambda: zipped(roster(5))[:60], "cannot be unzipped"),
        (lambda: zipped(b" " * (MOST_BYTES + 1)), "larger than 20 MB when unpacked"),
        (lambda: b"<roster>" + b"<a>" * 100, "more than 100 levels"),
        (lambda: b'<!DOCTYPE roster [<!ENTITY a "b">]><roster name="&a;"/>', "entities"),
        (lambda: b'<?xml version="1.0" encoding="nonsense"?><roster/>', "encoding"),
    ],
)
def test_a_file_that_is_no_sound_roster_is_refused_with_its_cause(make, said):
    with pytest.raises(BadInput, match=said):
        parse_roster(make(), "a.rosz")


def test_new_recruit_s_json_gives_its_total_and_units(tmp_path):
    def priced(points, **more):
        return {"costs": [{"name": "CP", "value": 3}, {"name": "Point(s)", "value": points}], **more}

    king = priced(100, name="King", selections=[priced(20, name="Spade")])
    forces = [
        {"catalogueName": "Cards", "selections": [king, None], "forces": [{"selections": [priced(30)]}]}
    ]
    (path := tmp_path / "a.json").write_text(
        json.dumps({"roster": priced(150, name="Deck", forces=forces)}), encoding="utf-8"
    )
    found = read_fleet(path)
    assert (found.name, found.faction, found.total) == ("Deck", "Cards", 150)
    assert [each.points for each in found.units] == [120, 30]
    path.write_text('{"roster": {"costs": [{"name": "pts", "value": "many"}], "forces": 3}}')
    with pytest.raises(BadInput, match="“many” is not a cost"):
        read_fleet(path)

import random

import pytest

from campaign_manager.exchange.drafts import Draft
from campaign_manager.exchange.league_packs import read_league_pack
from campaign_manager.games.silent_death.editing import edited, held_pack
from campaign_manager.games.silent_death.tables import TABLES

STARTER = read_league_pack(None).pack


@pytest.fixture
def draft():
    return Draft(TABLES, held_pack(STARTER))


def page(draft, title):
    return next(each for each in draft.pages if each.title == title)


def type_in(draft, title, row, heading, text):
    draft.write(page(draft, title), {(row, page(draft, title).headings.index(heading)): text})


def said(draft, title):
    draft.check()
    return " ".join(problem.sentence for problem in page(draft, title).problems)


def test_a_gap_and_an_overlap_are_named_on_the_tier_that_has_them(draft):
    low, high = page(draft, "Major resources").rows[1].roll
    type_in(draft, "Major resources", 1, "Roll", f"{low - 1}-{high - 1}")
    assert f"an earlier one also has {low - 1}" in said(draft, "Major resources")
    assert f"no row has {high}" in said(draft, "Major resources")
    assert draft.faulty() == [page(draft, "Major resources")]


def test_a_house_left_with_no_legal_row_is_named(draft):
    greater = page(draft, "Greater resources")
    draft.write(greater, {(row, greater.place_of("reroll")): "Marrow" for row in range(len(greater.rows))})
    assert "Marrow must reroll every greater resource" in said(draft, "Greater resources")


def test_a_dice_table_cannot_be_emptied(draft):
    draft.delete(page(draft, "Terrain"), range(99))
    assert "needs rows" in said(draft, "Terrain")


def test_a_renamed_house_or_weapon_carries_through_the_other_tables(draft):
    house, weapon = STARTER.houses[0], STARTER.weapons[0].name
    type_in(draft, "Houses", 0, "Name", STARTER.houses[1])  # a clash on the way changes nothing
    type_in(draft, "Houses", 0, "Name", "Smith, Sons")
    type_in(draft, "Weapons", 0, "Name", "Pea Shooter")
    assert not draft.faulty()
    pack = edited(STARTER, draft.edit())
    assert pack.houses == ("Smith, Sons", *STARTER.houses[1:])
    for was, ship in zip(STARTER.ships, pack.ships, strict=True):
        assert ("Smith, Sons" in ship.houses) == (house in was.houses)
        assert [m.weapon for m in ship.weapons] == [
            "Pea Shooter" if m.weapon == weapon else m.weapon for m in was.weapons
        ]


def test_a_suggestion_mends_one_name_of_a_list(draft):
    type_in(draft, "Ships", 0, "Houses", "Marrow; Ashgrve")
    draft.check()
    ships = page(draft, "Ships")
    assert ships.mended(ships.problems[0]) == "Marrow; Ashgrove"


def test_a_further_column_is_added_renamed_and_removed(draft):
    ships = page(draft, "Ships")
    at = len(ships.headings)
    draft.name_column(ships, at, "Paint")
    type_in(draft, "Ships", 0, "Paint", "Red")
    draft.name_column(ships, at, "Livery")
    assert draft.edit().tables["ships"][0].further[-1] == ("Livery", "Red")
    draft.name_column(ships, at, "")
    assert not draft.touched


def test_a_table_is_invented_until_none_of_its_invented_rows_is_left(draft):
    draft.delete(page(draft, "Weapons"), range(1, 99))
    assert "weapons" in draft.edit().invented
    type_in(draft, "Weapons", 0, "Name", "Our Own")
    assert "weapons" not in draft.edit().invented


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end(draft, seed):
    chance = random.Random(seed)
    for _ in range(40):
        own = chance.choice(draft.pages)
        row, column = chance.randrange(len(own.content.lines) + 1), chance.randrange(len(own.headings))
        verb, *arguments = chance.choice(
            [
                (draft.write, {(row, column): chance.choice(["", "7", "01-05", "Vey; =1", "(F"])}),
                (draft.insert, row),
                (draft.delete, [row]),
                (draft.move, [row], chance.choice([-1, 1])),
            ]
        )
        verb(own, *arguments)
        draft.check()
    end = [each.content for each in draft.pages]
    while draft.can_undo:
        draft.undo()
    assert not draft.touched and not draft.faulty() and not draft.renamings
    while draft.can_redo:
        draft.redo()
    assert [each.content for each in draft.pages] == end

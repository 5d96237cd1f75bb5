import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from campaign_manager.exchange.fleet_files import read_fleet
from campaign_manager.games.common.editing import PackEdit, Renaming
from campaign_manager.journal.errors import BadInput
from campaign_manager.library import Library, Shelved, rules_of
from campaign_manager.storage.library import DamagedLibrary
from tests.support.kept_files import FOLDER
from tests.support.silent_death.fleets import fleet, full_fleet, held, ship

GAME = "silent-death"


@pytest.fixture
def library():
    made = Library()
    made.install(GAME, replace(held(), about={"Budget": "320"}))
    return made


def test_looking_at_an_empty_library_writes_nothing(home):
    assert Library().fleets() == []
    assert Library().blank(GAME).pack == "Starter pack (invented)"
    assert list(home.iterdir()) == []


def test_fleets_packs_and_miniatures_are_there_after_a_restart(library):
    first = library.add(fleet())
    library.add(fleet(name="李雷'; DROP TABLE fleet"))
    library.save(Shelved(first.id, full_fleet()))
    library.set_owned(GAME, {"Kestrel": 3, "Condor": 1, "Wasp": 0})
    again = Library()
    assert [each.fleet.name for each in again.fleets()] == ["Night Wing", "李雷'; DROP TABLE fleet"]
    assert again.pack(GAME).held.tables == held().tables
    verdict = again.check(again.fleets()[0].fleet)
    assert (verdict.total, verdict.budget, len(verdict.warnings)) == (300, 320, 1)


@pytest.mark.parametrize("version", [1, 2])
def test_a_kept_library_and_fleet_file_open_whole(version, home):
    shutil.copyfile(FOLDER / f"library-format-{version}.sqlite", home / "fleets.sqlite")
    library = Library()
    unfinished, night_wing = (each.fleet for each in library.fleets())
    assert (unfinished.game, unfinished.name, library.unreadable) == ("fleet-commander", "Unfinished", 0)
    assert library.owned(GAME) == {"Kestrel": 3, "Condor": 1}
    assert library.pack(GAME).held.tables["ships"][-1].name == "Moth"
    for each in (night_wing, read_fleet(FOLDER / f"night-wing-format-{version}.fleet")):
        verdict = library.check(each)
        assert (each.name, verdict.total, verdict.budget, verdict.legal) == ("Night Wing", 300, 320, True)


def test_deleting_a_ship_or_the_whole_pack_strips_no_fleet(library):
    built = library.add(full_fleet(pack=held().name)).fleet
    library.install(GAME, replace(held(), tables={**held().tables, "ships": held().tables["ships"][:3]}))
    assert [problem.code for problem in library.check(built).problems] == ["unknown-ship"]
    library.uninstall(GAME, held().name)
    assert library.lacks_pack(built)
    assert library.fleets()[0].fleet == built


def test_only_the_pack_s_own_fleets_follow_a_renaming(library):
    library.add(fleet(ship("Wasp"), pack=held().name))
    library.add(fleet(ship("Wasp"), pack="Another club's"))
    library.edit_pack(GAME, held(), [Renaming("houses", "vey", "Veyl"), Renaming("ships", "Wasp", "Hornet")])
    assert [(e.fleet.house, e.fleet.ships[0].ship) for e in library.fleets()] == [
        ("Vey", "Wasp"),
        ("Veyl", "Hornet"),
    ]


def test_miniatures_follow_a_renamed_ship(library):
    def rename(old, new):
        pack = library.pack(GAME).held
        ships = tuple(replace(row, name=row.name.replace(old, new)) for row in pack.tables["ships"])
        renamed = replace(pack, tables={**pack.tables, "ships": ships})
        library.edit_pack(GAME, renamed, [Renaming("ships", old, new)])

    library.set_owned(GAME, {"Wasp": 3, "Kestrel": 2})
    rename("Wasp", "Hornet")
    assert library.owned(GAME) == {"Hornet": 3, "Kestrel": 2, "Wasp": 3}  # the starter pack has a Wasp too
    rename("Hornet", "Gadfly")
    assert library.owned(GAME) == {"Gadfly": 3, "Kestrel": 2, "Wasp": 3}


@pytest.mark.parametrize("rubbish", [b"rubbish" * 99, b""])
def test_a_damaged_library_never_pushes_out_a_backup_and_can_be_restored(library, rubbish):
    library.add(full_fleet())
    library.file.back_up()
    library.file.path.write_bytes(rubbish)
    (backup,) = library.file.backups()
    for attempt in (library.fleets, library.file.back_up, lambda: library.add(fleet())) * 4:
        os.utime(backup, (0, 0))
        with pytest.raises(DamagedLibrary):
            attempt()
    assert library.file.backups() == [backup]
    assert library.file.restore(backup).read_bytes() == rubbish
    assert library.fleets()[0].fleet == full_fleet()


def test_backups_thin_to_the_newest_ten_and_one_a_day(library):
    for _ in range(14):
        library.file.back_up()
        os.utime(library.file.backups()[0], (0, 0))
    assert 11 <= len(library.file.backups()) <= 12  # the test may run across midnight


def test_a_newer_library_is_refused_and_a_newer_game_s_fleet_is_kept(library):
    library.file.add_fleet("chess", '{"game": "chess"}')
    assert (library.fleets(), library.unreadable) == ([], 1)
    with closing(sqlite3.connect(library.file.path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInput, match="newer Campaign Manager"):
        library.add(fleet())


def with_ships(pack, change):
    return replace(pack, tables={**pack.tables, "ships": tuple(change(pack.tables["ships"]))})


def prices(name="pack"):
    return {each.name: each.bpv for each in Library().pack(GAME, name).held.tables["ships"]}


def test_a_fresh_copy_of_a_pack_keeps_the_ships_that_the_player_added_until_it_has_them_too(library):
    mine = with_ships(held(), lambda ships: [*ships, replace(ships[0], name="Moth", bpv=9)])
    library.edit_pack(GAME, mine)
    for _ in range(2):
        arrival = library.install(GAME, with_ships(held(), lambda ships: ships[1:]))
        assert (arrival.merger.carried, arrival.spare) == (("Moth",), "")
        assert (prices()["Moth"], "Wasp" in prices()) == (9, False)
    library.install(GAME, mine)
    library.install(GAME, held())
    assert "Moth" not in prices()
    assert list(library.installed(GAME)) == ["pack"]


def test_a_fresh_copy_overrules_the_player_s_prices_and_keeps_them_in_a_pack_beside_it(library):
    usual = prices()["Wasp"]
    for bpv, spare in ((1, "pack (my edits)"), (2, "pack (my edits 2)")):
        cheap = replace(held().tables["ships"][0], bpv=bpv)
        library.edit_pack(GAME, with_ships(held(), lambda ships, cheap=cheap: [cheap, *ships[1:]]))
        assert library.install(GAME, held()).spare == spare
        assert (prices()["Wasp"], prices(spare)["Wasp"]) == (usual, bpv)
    assert library.install(GAME, held()).spare == ""
    assert library.blank(GAME).pack == "pack"


def test_a_pack_that_was_removed_is_in_the_newest_backup(library):
    library.uninstall(GAME, "pack")
    library.file.restore(library.file.backups()[0])
    assert list(Library().installed(GAME)) == ["pack"]


def test_houses_that_the_editor_only_spelled_out_are_not_the_player_s_own(library):
    bare = replace(held(), tables={**held().tables, "houses": ()})
    library.install(GAME, bare)
    library.edit_pack(GAME, rules_of(GAME).edited(bare, PackEdit({})))
    assert library.install(GAME, bare).merger.carried == ()

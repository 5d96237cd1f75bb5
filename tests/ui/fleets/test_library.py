import sqlite3
from contextlib import closing

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from campaign_manager.exchange.fleet_files import write_fleet
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.library import Library, Shelved
from tests.support.silent_death.fleets import catalogue, fleet, full_fleet, ship, write_league_pack
from tests.support.silent_death.league import Club


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *keys))


def toasts(window):
    return "\n".join(toast.text for toast in window.toasts.shown)


def test_a_fleet_file_opens_the_builder_once_and_a_campaign_keeps_its_window(
    open_window, workspace, demo, tmp_path
):
    write_fleet(full_fleet(pack="Tuesday club"), tmp_path / "a.fleet")
    league = open_window(demo)
    for _ in range(2):
        workspace.open_file(tmp_path / "a.fleet", league)
    assert league.page
    assert [len(each.builder.shelf.rows) for each in workspace.windows if each.builder] == [1]
    assert "“Tuesday club”, which is not installed" in workspace.windows[1].builder.notice.text()


def test_a_damaged_file_that_is_dropped_gets_a_message_and_adds_nothing(open_window, user, tmp_path):
    (tmp_path / "a.fleet").write_text('{"game": "silent-death", "ships": [')
    window = open_window()
    drop(window, tmp_path / "a.fleet")
    user.settle()
    assert "a.fleet is damaged: it is cut short" in toasts(window)
    assert Library().fleets() == []


def test_a_fleet_goes_to_a_chat_is_deleted_and_comes_back_both_ways(open_builder, user):
    window = open_builder(full_fleet())
    user.click(window, "Copy as text")
    assert "Total: 300 of 300 points. Legal." in QGuiApplication.clipboard().text()
    user.choose(window, "Fleet", "Delete the fleet")
    assert "Build your first fleet" in user.reads(window)
    user.click(window, "Paste a fleet")
    user.click(next(toast.offer for toast in window.toasts.shown if toast.offer))
    user.choose(window, "Fleet", "Duplicate the fleet")
    assert window.builder.shelf.texts() == [["Night Wing copy", "300"], *[["Night Wing", "300"]] * 2]


def test_a_league_s_workbook_is_installed_and_remembered_with_its_budget(open_window, user, tmp_path):
    write_league_pack(catalogue().pack, 400, tmp_path / "league.xlsx")
    window = open_window()
    user.press(window, "Ctrl+B")
    user.picks_file(tmp_path / "league.xlsx")

    def install(dialog):
        assert "7 ships. Its fleets are built to 400 points." in user.reads(dialog)
        user.type(user.field(dialog, "Pack name"), "Tuesday club\n")

    with user.answering(install):
        user.click(window, "Install a pack")
    assert "of 400 points" in user.reads(window)
    blank = Library().blank("silent-death")
    assert (blank.pack, Library().check(blank).budget) == ("Tuesday club", 400)


def test_editing_the_pack_reprices_and_renames_and_strips_nothing(open_builder, user):
    window = open_builder(fleet(ship("Wasp", 2), ship("Kestrel"), pack="pack"))

    def edit(dialog):
        cells = dialog.editor.grid.cells
        cells.typed.emit(0, cells.headings.index("BPV"), "20")
        cells.typed.emit(2, 0, "Falcon")
        user.click(dialog, "Save")

    with user.answering(edit):
        user.click(window, "Ship data")
    assert window.builder.opened.fleet.ships == (ship("Wasp", 2), ship("Falcon"))
    assert (window.builder.opened.verdict.legal, window.builder.meter.total.text()) == (True, "100")


def test_a_renamed_house_leaves_no_trace_and_keeps_its_fleets(open_builder, user):
    window = open_builder(full_fleet(pack="pack"))

    def rename(dialog):
        dialog.editor.show_table("houses")
        dialog.editor.grid.cells.typed.emit(0, 0, "Veyl")
        user.click(dialog, "Save")

    with user.answering(rename):
        user.click(window, "Ship data")
    assert window.builder.opened.catalogue.pack.houses == ("Veyl", "Orlan", "Tessaly")
    assert (window.builder.opened.fleet.house, window.builder.opened.verdict.legal) == ("Veyl", True)


def test_in_a_small_window_the_library_folds_away_until_it_is_asked_for(open_builder, user):
    window = open_builder(full_fleet())
    window.resize(960, 520)
    user.settle()
    assert not window.builder.shelf.isVisible()
    user.click(window, "My fleets")
    assert window.builder.shelf.isVisible()


def test_fleets_of_every_game_share_the_library_and_take_turns_in_the_builder(open_builder, user):
    window = open_builder(full_fleet())
    window.builder.editor.lines.choose([1])
    for game in (*reversed(FLEET_GAMES), *FLEET_GAMES):
        user.choose(window, "Fleet", f"New {FLEET_GAMES[game].title} fleet")
        assert window.builder.opened.fleet.game == game
        assert window.builder.meter.total.text() == "0"
    window.builder.shelf.selectRow(len(window.builder.shelf.rows) - 1)
    assert window.builder.meter.total.text() == "300"


def test_a_damaged_library_offers_its_backup(open_builder, user):
    window = open_builder(full_fleet())
    user.click(window, "Close the builder")
    Library().file.path.write_bytes(b"rubbish" * 99)
    with user.answering(lambda dialog: user.click(dialog, "Restore")):
        user.click(window, "Build a fleet")
    assert window.builder.shelf.texts() == [["Night Wing", "300"]]


def test_an_edit_that_cannot_be_saved_says_so_and_is_saved_later(open_builder, user):
    window, path = open_builder(fleet()), Library().file.path
    whole = path.read_bytes()
    path.write_bytes(b"rubbish" * 99)
    user.type(window, "wasp\n")
    with user.answering(lambda dialog: user.click(dialog, "Cancel")):
        user.click(window, "Close the builder")
    assert "Not saved." in user.reads(window)
    path.write_bytes(whole)
    user.click(window, "Close the builder")
    assert Library().fleets()[0].fleet.ships == (ship("Wasp"),)


def test_the_builder_catches_up_with_another_copy_of_the_app(open_builder, open_window, user):
    window = open_builder(fleet())
    open_window()
    Library().save(Shelved(window.builder.opened.id, full_fleet()))
    user.activate(window)
    assert window.builder.meter.total.text() == "300"


def add_a_moth(window, user):
    def describe(dialog):
        user.type(user.field(dialog, "BPV"), "9")
        user.click(dialog, "Add the ship")

    with user.answering(describe):
        user.type(window.builder.editor.catalogue.search, "Moth\n")


def test_a_dropped_workbook_reprices_the_fleet_and_spares_the_player_s_own_ship(open_builder, user, tmp_path):
    window, pack = open_builder(fleet(ship("Wasp"), pack="pack")), catalogue().pack
    add_a_moth(window, user)
    dearer = replace(pack, ships=tuple(replace(each, bpv=50) for each in pack.ships))
    write_league_pack(dearer, 400, tmp_path / "league.xlsx")

    def install(dialog):
        assert "What you added stays: “Moth”." in user.reads(dialog)
        user.click(dialog, "Replace")

    with user.answering(install):
        drop(window, tmp_path / "league.xlsx")
        user.settle()
    verdict = window.builder.opened.verdict
    assert (verdict.total, verdict.budget, verdict.legal) == (60 + 19, 400, True)


def test_a_dropped_workbook_that_is_damaged_gets_a_message(open_builder, user, tmp_path):
    window = open_builder(full_fleet())
    (tmp_path / "league.xlsx").write_bytes(b"PK rubbish")
    drop(window, tmp_path / "league.xlsx")
    user.settle()
    assert "league.xlsx" in toasts(window)
    assert list(Library().installed("silent-death")) == ["pack"]


def test_opening_the_builder_from_a_league_again_keeps_a_ship_that_was_added(
    open_window, workspace, user, tmp_path
):
    league = open_window(Club(tmp_path, "Ash", "Bolt").campaign, "fleets")
    user.click(league, "Build a fleet")
    add_a_moth(window := workspace.windows[1], user)
    built = window.builder.opened.id
    user.click(league, "Build a fleet")
    assert (window.builder.opened.id, window.builder.opened.verdict.legal) == (built, True)
    assert "What you added stays: “Moth”." in toasts(window)


def test_a_newer_library_is_explained_and_left_as_it_is(open_window, user):
    Library().add(full_fleet())
    with closing(sqlite3.connect(path := Library().file.path)) as db:
        db.execute("PRAGMA user_version = 99")
    before, window = path.read_bytes(), open_window()

    def read(dialog):
        assert "saved by a newer Campaign Manager" in user.reads(dialog)
        dialog.reject()

    with user.answering(read):
        user.click(window, "Build a fleet")
    assert (window.builder, path.read_bytes()) == (None, before)


def test_closing_the_window_in_the_middle_of_typing_keeps_it_and_backs_it_up(open_builder, user):
    window = open_builder(full_fleet())
    user.type(user.field(window, "Fleet name"), "Dawn")
    window.close()
    library = Library()
    library.file.restore(library.file.backups()[0])
    assert library.fleets()[0].fleet.name == "Dawn"


def test_a_long_evening_is_backed_up_while_the_builder_is_still_open(open_builder, user):
    window, library = open_builder(fleet()), Library()
    user.type(window, "wasp\n")
    assert window.builder.opened.backup_timer.isActive()
    window.builder.opened.backup_timer.timeout.emit()
    library.file.restore(library.file.backups()[0])
    assert library.fleets()[0].fleet.ships == (ship("Wasp"),)

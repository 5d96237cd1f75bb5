import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from campaign_manager.exchange.league_packs import read_league_pack
from campaign_manager.games.silent_death.editing import edited, held_pack
from campaign_manager.games.silent_death.tables import TABLES
from ui.shell.just_now import JustNow
from ui.tables.editor import PackEditor


@pytest.fixture
def window(open_window, demo):
    return open_window(demo, "tables")


@pytest.fixture
def editor(window):
    return window.page.screen_shown().editor


def stand_on(editor, table, row, heading):
    editor.show_table(table)
    editor.grid.go_to(row, editor.page.headings.index(heading))
    editor.grid.setFocus()


def copied(text):
    QGuiApplication.clipboard().setText(text)


def test_edits_to_two_tables_are_applied_and_undone_as_one_step(window, editor, demo, user):
    before = demo.state.pack
    stand_on(editor, "ships", 0, "BPV")
    user.type(window, "99\n98\n")
    stand_on(editor, "weapons", len(before.weapons), "Name")
    user.type(window, "R&D <b>\t3")  # still being typed when Apply is clicked
    user.click(window, "Apply")
    assert [ship.bpv for ship in demo.state.pack.ships[:2]] == [99, 98]
    assert (demo.state.pack.weapons[-1].name, demo.state.pack.weapons[-1].size) == ("R&D <b>", 3)
    user.press(window, "Ctrl+Z")
    assert demo.state.pack == before
    assert len(editor.grid.cells.rows) == len(before.weapons)


def test_the_screen_says_which_pack_it_shows(window, demo, user):
    assert f"Pack: {demo.state.pack.name}." in user.reads(window)


def test_a_bad_cell_is_marked_stops_apply_and_takes_its_suggestion(window, editor, demo, user):
    stand_on(editor, "major resources", 0, "Duration")
    user.type(window, "temporery\n")
    user.settle()
    assert list(editor.grid.cells.marks) == [(0, editor.page.place_of("duration"))]
    assert "Did you mean “temporary”?" in user.button(window, "Apply").why_not
    user.press(window, "Up")
    user.click(window, "Change it to")
    assert not editor.grid.cells.marks


def test_undo_takes_back_an_edit_before_it_touches_the_campaign(window, editor, demo, user):
    head = demo.journal.head
    stand_on(editor, "ships", 0, "Name")
    user.press(window, "Alt+Down")
    user.press(window, "Ctrl+Del")
    assert editor.edit().tables["ships"] == demo.state.pack.ships[1:]
    user.press(window, "Ctrl+Z")
    user.press(window, "Ctrl+Z")
    assert not editor.draft.touched and demo.journal.head == head


def test_a_house_is_renamed_for_its_players_too(window, editor, demo, user):
    player = next(player for player in demo.state.players.values() if player.fleet)
    old = player.house
    stand_on(editor, "houses", demo.state.pack.houses.index(old), "Name")
    with user.answering(lambda dialog: user.type(user.field(dialog, "Name"), "Łódź\n")):
        user.click(window, "Rename")
    user.click(window, "Apply")
    assert demo.state.players[player.id].house == "Łódź"
    assert demo.state.players[player.id].fleet.priced.house == "Łódź"
    assert repr(old) not in repr(demo.state.pack)


def test_deleting_every_ship_leaves_the_fleets_as_they_were_handed_in(window, editor, demo, user):
    before = [player.fleet for player in demo.state.players.values()]
    stand_on(editor, "ships", 0, "Name")
    user.press(window, "Ctrl+A")
    user.click(window, "Delete the rows")
    user.click(window, "Apply")
    assert demo.state.pack.ships == () and any(before)
    assert [player.fleet for player in demo.state.players.values()] == before


def test_cells_are_copied_and_pasted_at_the_cursor(window, editor, demo, user):
    last = len(demo.state.pack.weapons)
    stand_on(editor, "weapons", last, "Name")
    copied("=1+1\t2\r\nPike, long\t4\r\n")
    user.press(window, "Ctrl+V")
    assert [(w.name, w.size) for w in editor.edit().tables["weapons"][last:]] == [
        ("=1+1", 2),
        ("Pike, long", 4),
    ]
    user.press(window, "Ctrl+C")
    assert QGuiApplication.clipboard().text() == "'=1+1\n"


def test_rows_pasted_under_headings_are_previewed_and_go_to_the_tier_in_sight(window, editor, demo, user):
    stand_on(editor, "greater resources", 0, "Name")
    copied("Resource\td100\nLuck\t01-50\nSkill\t51–00\n")
    with user.answering(lambda dialog: user.click(dialog.confirm_button)):
        user.press(window, "Ctrl+V")
    assert [row.name for row in demo.state.pack.resources if row.tier == "greater"] == ["Luck", "Skill"]
    assert editor.invented.isHidden() and "minor resources" in demo.state.pack.invented


def test_a_column_is_mapped_by_hand_in_the_preview(window, demo, user, tmp_path):
    (table := tmp_path / "ships.csv").write_text("Ship;Outlay\nNewt;12\n")
    user.picks_file(table)

    def preview(dialog):
        assert "There is no BPV column" in dialog.problems.texts()[0][-1]
        assert not dialog.confirm_button.isEnabled()
        dialog.grid.go_to(0, 1)
        user.click(dialog, "Read column as")
        menu = QApplication.activePopupWidget()
        next(item for item in menu.actions() if item.text() == "BPV").trigger()
        menu.close()
        assert dialog.changes.texts()[0][:2] == ["Added", "Newt"]
        user.click(dialog.confirm_button)

    with user.answering(preview):
        user.choose(window, "File", "Import…")
    assert demo.state.pack.ships[-1].bpv == 12
    assert demo.journal.undoable.label == "Import ships"


def test_a_dropped_file_is_previewed_and_cancelling_writes_nothing(window, demo, user, tmp_path):
    (table := tmp_path / "anything.csv").write_text("Player,House\nNova,Ashgrve\n")
    dragged, head = QMimeData(), demo.journal.head
    dragged.setUrls([QUrl.fromLocalFile(table)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier

    def preview(dialog):
        assert dialog.kind.value() == "players"
        assert "Did you mean “Ashgrove”?" in dialog.problems.texts()[0][-1]

    with user.answering(preview):
        window.page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, *keys))
    assert demo.journal.head == head


def test_players_are_pasted_on_any_screen_and_the_rules_refuse_before_the_click(open_window, demo, user):
    window, players = open_window(demo, "standings"), len(demo.state.players)
    copied("Name\tWeek\nNova\t20\n")
    with user.answering(lambda dialog: seen.append(dialog.confirm_button.why_not)):
        seen = []
        user.press(window, "Ctrl+V")
    assert "no week 20" in seen[0]
    copied("Nova\tMarrow\t40\nPulsar\tIsolde\t10\n")
    with user.answering(lambda dialog: user.click(dialog.confirm_button)):
        user.press(window, "Ctrl+V")
    assert [player.cp for player in demo.state.players.values()][players:] == [40, 10]
    demo.undo()
    assert len(demo.state.players) == players


def test_results_go_out_from_the_file_menu(window, demo, user, tmp_path):
    user.picks_file(tmp_path / "out")
    with user.answering(lambda dialog: user.click(dialog, "Save as")):
        user.choose(window, "File", "Publish")
    assert demo.name in (tmp_path / "out.html").read_text(encoding="utf-8")
    with user.answering(lambda dialog: user.click(dialog, "Save as")):
        user.choose(window, "File", "Export")
    assert read_league_pack(tmp_path / "out.xlsx").pack == demo.state.pack
    with user.answering(lambda dialog: user.click(dialog, "Copy")):
        user.choose(window, "File", "Copy for a chat")
    assert "Standings**" in QGuiApplication.clipboard().text()


def test_a_pack_is_edited_outside_any_campaign(qtbot, user):
    pack = read_league_pack(None).pack
    qtbot.addWidget(editor := PackEditor(TABLES, held_pack(pack)))
    editor.show()
    user.activate(editor)
    stand_on(editor, "ships", 0, "Name")
    user.press(editor, "Ctrl+D")
    assert "twice" in editor.why_not()
    user.type(editor, "Newt\n")
    user.settle()
    assert edited(pack, editor.edit()).ships[1].name == "Newt"


def test_edits_that_are_not_applied_are_not_dropped_without_asking(window, editor, user):
    stand_on(editor, "ships", 0, "BPV")
    user.type(window, "99")
    with user.answering(lambda dialog: user.click(dialog, "Cancel")):
        user.choose(window, "File", "Close campaign")
    assert editor.edit().tables["ships"][0].bpv == 99
    with user.answering(lambda dialog: user.click(dialog, "Discard")):
        user.choose(window, "File", "Close campaign")
    assert window.page is None


def test_the_preview_lists_every_problem_at_once_and_a_cell_is_mended_in_it(window, demo, user):
    copied("Ship\tHouse\tCost\nNewt\tAshgrve\t12\nEft\tMarrow\tlots\n")

    def preview(dialog):
        assert [line[1:3] for line in dialog.problems.texts()] == [["3", "BPV"], ["2", "Houses"]]
        dialog.grid.go_to(2, 2)
        dialog.grid.setFocus()
        user.type(dialog, "9\n")
        user.settle()
        user.click(dialog.confirm_button)

    with user.answering(preview):
        user.choose(window, "File", "Import from the clipboard")
    assert demo.state.pack.ships[-1].bpv == 9


def test_a_range_that_became_a_date_is_put_right_with_a_click(window, demo, user):
    copied("Roll\tTerrain\tPieces\n2026-10-01\tOpen\t0\n11-00\tRocks\t2026-02-12\n")

    def preview(dialog):
        user.click(dialog, "Row 2: change it to “1-10”")
        user.click(dialog, "Row 3: change it to “2-12”")
        assert not dialog.fix_button.isVisible()
        user.click(dialog.confirm_button)

    with user.answering(preview):
        user.choose(window, "File", "Import from the clipboard")
    assert [(row.roll, row.pieces) for row in demo.state.pack.terrain] == [
        ((1, 10), "0"),
        ((11, 100), "2-12"),
    ]


@pytest.mark.parametrize("whole_folder", [False, True])
def test_files_that_are_dropped_together_come_in_as_one_step(window, demo, user, tmp_path, whole_folder):
    (folder := tmp_path / "ours").mkdir()
    (folder / "ships.csv").write_text("Ship,House,Cost\nNewt,Vey,12\n")
    (folder / "players.csv").write_text("Player,House\nNova,Vey\n")
    dragged, before = QMimeData(), (demo.state.pack, len(demo.state.players))
    dragged.setUrls([QUrl.fromLocalFile(path) for path in ([folder] if whole_folder else folder.iterdir())])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier

    def preview(dialog):
        assert [source.reading.problems for source in dialog.intake.sources] == [(), ()]
        user.click(dialog.confirm_button)

    with user.answering(preview):
        window.page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, *keys))
    assert (demo.state.pack.ships[-1].name, len(demo.state.players)) == ("Newt", before[1] + 1)
    demo.undo()
    assert (demo.state.pack, len(demo.state.players)) == before


def test_restoring_a_backup_asks_about_edits_that_are_not_applied(window, editor, demo, user):
    stand_on(editor, "ships", 0, "BPV")
    user.type(window, "99")

    def keep(dialog):
        assert dialog.windowTitle() == "Discard your edits?"
        user.click(dialog, "Cancel")

    with user.answering(keep):
        window.requests.restore.emit()
    assert editor.edit().tables["ships"][0].bpv == 99


def test_a_ship_list_that_is_pasted_on_the_houses_is_read_as_ships(window, editor, demo, user):
    stand_on(editor, "houses", 0, "Name")
    copied("Name\tHouse\tCost\nNewt\tMarrow\t12\n")
    with user.answering(lambda dialog: user.click(dialog.confirm_button)):
        editor.paste()
    assert (demo.state.pack.ships[-1].name, editor.page.table.name) == ("Newt", "ships")
    assert "Newt" not in demo.state.pack.houses


def test_after_an_import_of_players_just_now_names_them(open_window, demo, user):
    window = open_window(demo)
    copied("Player\tHouse\nNova\tMarrow\nVega\tMarrow\n")
    with user.answering(lambda dialog: user.click(dialog.confirm_button)):
        user.choose(window, "File", "Import from the clipboard")
    assert all(name in window.findChild(JustNow).details.text() for name in ("Nova", "Vega"))

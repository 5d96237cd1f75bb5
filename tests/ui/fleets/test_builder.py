from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from campaign_manager.exchange.fleet_files import read_fleet
from campaign_manager.exchange.fleet_text import fleet_as_text
from campaign_manager.games.silent_death.fleets.legality import check
from campaign_manager.games.silent_death.pack import Ship
from campaign_manager.library import Library
from tests.documents.reading import pages_of, shows
from tests.support.silent_death.fleets import catalogue, fleet, full_fleet, heron, ship
from tests.support.silent_death.league import Club


def lines(window):
    return [" ".join(row[:2]) for row in window.builder.editor.lines.texts()]


def click_line(window, index, keys=Qt.KeyboardModifier.NoModifier):
    table = window.builder.editor.lines
    spot = table.visualRect(table.model().index(index, 1)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, keys, spot)


def test_a_player_builds_refits_prints_and_hands_in_a_fleet_with_one_total_throughout(
    open_builder, open_window, user, tmp_path
):
    window = open_builder()
    user.click(window, "New Silent Death fleet")
    user.type(window, "kes\n\n\n\nheron\nwasp\n\n")
    user.type(user.field(window, "Fleet name"), "R&D <b>")
    user.type(user.field(window, "Player"), "Łukasz")
    assert lines(window) == ["4× Kestrel", "1× Heron", "2× Wasp"]
    assert "Heron carries a banned weapon" in user.reads(window)

    def refit(dialog):
        assert [row[0] for row in dialog.options.texts()] == ["Ion Lance", "Scatter Gun", "Pulse Laser"]
        dialog.options.selectRow(1)
        user.click(dialog, "Fit this weapon")
        assert [row[0] for row in dialog.options.texts()] == ["Pulse Laser"]
        user.click(dialog, "Left")
        user.click(dialog, "Refit")

    def spend(dialog):
        assert "Exactly 300 of 300" in user.reads(dialog)
        user.click(dialog, "Use these skills")

    with user.answering(refit, spend, lambda preview: user.click(preview, "Save as PDF")):
        user.click(window.builder.editor.problems, "Refit")
        user.click(window, "Spend the rest")
        user.picks_file(tmp_path / "roster.pdf")
        user.click(window, "Print")
    user.picks_file(tmp_path / "mine.fleet")
    user.click(window, "Save as file")

    assert "The fleet is legal. Every point is spent." in user.reads(window)
    assert window.builder.meter.total.text() == "300"
    assert window.builder.shelf.texts() == [["R&D <b>", "300"]]
    assert sum(int(row[-1]) for row in window.builder.editor.lines.texts()) == 300
    roster, cards = pages_of(tmp_path / "roster.pdf")
    assert shows(roster, "300 of 300 Legal")
    assert shows(cards, "Scatter Gun · F/R · refit")
    sent = read_fleet(tmp_path / "mine.fleet")
    assert (sent.player, sent.pack, sent.ships[0].bpv) == ("Łukasz", "pack", 30)
    assert (check(sent, catalogue()).legal, check(sent, catalogue()).total) == (True, 300)

    def hand_in(form):
        user.click(form, "Open a file")
        user.click(form, "Hand it in")

    club = Club(tmp_path, "Łukasz", "Bolt")
    with user.answering(hand_in):
        user.choose(open_window(club.campaign), "League", "Hand")
    handed = next(iter(club.campaign.state.players.values())).fleet.priced
    assert (handed.name, handed.total) == ("R&D <b>", 300)


def test_a_ship_that_was_added_from_the_search_is_what_undo_takes_back(open_builder, user):
    window = open_builder(fleet(ship("Kestrel")))
    user.type(user.field(window, "Find a ship"), "Wasp\n")
    assert len(lines(window)) == 2
    user.press(window, "Ctrl+Z")
    assert lines(window) == ["1× Kestrel"]


def test_skills_are_set_for_many_and_undone_from_inside_the_field(open_builder, user):
    window = open_builder(fleet(ship("Wasp", 2, (3, 5)), ship("Kestrel"), heron("")))
    click_line(window, 0)
    click_line(window, 2, Qt.KeyboardModifier.ControlModifier)
    assert user.field(window, "Piloting").placeholderText() == "mix"
    user.type(user.field(window, "Piloting"), "10")
    assert [line.piloting for line in window.builder.opened.fleet.ships] == [10, 5, 10]
    assert "Undo: Set Piloting" in user.menu(window, "Edit")
    user.press(window, "Ctrl+Z")
    assert [line.piloting for line in window.builder.opened.fleet.ships] == [3, 5, 5]
    user.press(window, "Ctrl+Shift+Z")
    user.press(window, "Down")
    assert [line.piloting for line in window.builder.opened.fleet.ships] == [9, 5, 9]


def test_lines_are_duplicated_moved_split_named_and_removed_by_keyboard(open_builder, user):
    window = open_builder(fleet(ship("Wasp", 2), ship("Kestrel")))
    for keys in ("Ctrl+D", "Alt+Down", "Ctrl+L"):
        user.press(window, keys)
    user.type(user.field(window, "Ship name"), "Red One\tVex")
    assert lines(window) == ["2× Wasp", "1× Kestrel", "1× Wasp “Red One” · Vex", "1× Wasp"]
    click_line(window, 0)
    for keys in ("Del", "+", "Down", "-"):
        user.press(window, keys)
    assert lines(window) == ["2× Kestrel", "1× Wasp"]


def test_the_catalogue_is_searched_sorted_and_narrowed_to_what_fits(open_builder, user):
    window = open_builder(fleet(ship("Wasp", 4), budget=150))
    table = window.builder.editor.catalogue.table

    def names():
        return [row[0] for row in table.texts()]

    assert "still room for Heron or Kestrel" in user.reads(window)
    user.type(user.field(window, "Sort by"), "By Name\t")
    assert names() == ["Condor", "Heron", "Kestrel", "Wasp", "Wasp II"]
    user.type(user.field(window, "Find a ship"), "scatter")
    assert names() == ["Condor", "Wasp II"]
    user.type(user.field(window, "Find a ship"), "")
    user.click(window, "Still fits")
    assert names() == ["Heron", "Kestrel"]
    user.click(window, "Add for 61")  # the Heron, with the greener crew that fits
    assert names() == []


def test_the_packs_own_column_in_the_catalogue_says_what_it_holds(open_window, user):
    window = open_window()
    user.click(window, "Build a fleet")  # with the starter pack, which has columns of its own
    user.activate(window)
    user.click(window, "New Silent Death fleet")
    table = window.builder.editor.catalogue.table

    def shows_column(title):
        assert table.model().headerData(1, Qt.Orientation.Horizontal) == title
        assert [row[1] for row in table.texts()] == [dict(each.further).get(title, "") for each in table.rows]

    (first, _), *_, (last, _) = table.rows[0].further
    shows_column(first)
    user.type(user.field(window, "Sort by"), f"By {last}\t")
    shows_column(last)


def test_an_illegal_draft_is_kept_and_marked_through_a_change_of_house(open_builder, user):
    window = open_builder(full_fleet())
    user.type(user.field(window, "House"), "Orl\t")
    assert "Illegal: 2 problems" in user.reads(window)
    user.click(window, "Close the builder")
    assert Library().fleets()[0].fleet == full_fleet(house="Orlan")
    assert len(Library().file.backups()) >= 1


def test_an_edit_is_saved_without_being_asked(open_builder, user, qtbot):
    window = open_builder(fleet())
    user.type(window, "wasp\n")
    qtbot.waitUntil(lambda: Library().fleets()[0].fleet == fleet(ship("Wasp")))


def test_a_missing_ship_is_added_without_leaving_the_builder(open_builder, user):
    window = open_builder(fleet())

    def describe(dialog):
        assert dialog.confirm_button.why_not == "BPV is empty."
        user.type(dialog, "25\t1\tPulse Laser (F\t")
        assert "bracket without its partner" in user.reads(dialog)
        user.type(user.field(dialog, "Weapons"), "Pulse Laser (F)\n")

    with user.answering(describe):
        user.type(window, "Osprey\n")
    assert (lines(window), window.builder.meter.total.text()) == (["1× Osprey"], "40")
    assert Library().pack("silent-death").catalogue.ship("osprey").houses == ("Vey",)


def test_a_club_s_own_house_ship_and_weapon_are_typed_in_and_sent_with_the_fleet(open_builder, user):
    window = open_builder(fleet())
    user.type(window.builder.editor.house, "Colos\t")

    def describe(dialog):
        user.type(dialog, "Night Hawk\t31\t\tSplatter Gun (F)")
        user.type(user.field(dialog, "Size of Splatter Gun"), "2\n")

    with user.answering(describe):
        user.click(window.builder.editor.problems, "Add its first ship")
    user.click(window, "Copy as text")
    text = QGuiApplication.clipboard().text()
    assert "Ship: Night Hawk | Houses: Colos | BPV: 31 | Weapons: Splatter Gun (F)" in text
    assert "Weapon: Splatter Gun | Size: 2\nTotal: 41 of 300 points. Legal." in text


def test_a_fleet_that_brings_its_ships_is_priced_from_them(open_builder, user):
    window = open_builder(fleet())
    sent = fleet(ship("Night Hawk"), ship_figures=(Ship("Night Hawk", 31),))
    QGuiApplication.clipboard().setText(fleet_as_text(sent, catalogue()))
    user.click(window, "Paste a fleet")
    assert (window.builder.meter.total.text(), window.builder.meter.state.text()) == ("41", "Legal")


def test_a_chat_list_s_new_ships_join_the_pack_in_one_click(open_builder, user):
    window = open_builder(fleet())
    QGuiApplication.clipboard().setText("House: Vey\n2x Night Hawk (P6 G5) - 84\nDrakar 5/5 - 90\n2 Wasps")
    user.click(window, "Paste a fleet")
    user.click(window.builder.editor.problems, "Add all 2 to the pack")
    assert (window.builder.meter.total.text(), window.builder.meter.state.text()) == ("218", "Legal")


def test_a_problem_s_button_mends_it(open_builder, user):
    window = open_builder(fleet(ship("Condr"), ship("Shrike")))
    user.click(window.builder.editor.problems, "Use Condor")
    user.click(window.builder.editor.problems, "Remove")
    assert window.builder.opened.fleet == fleet(ship("Condor", skills=(5, 5, 5, 5)))


def test_owning_too_few_miniatures_is_warned_of(open_builder, user):
    window = open_builder(full_fleet())

    def count(dialog):
        user.activate(dialog)
        user.type(dialog, "kes\n3cond\n1")
        user.click(dialog, "Save")

    with user.answering(count):
        user.click(window, "My miniatures")
    assert Library().owned("silent-death") == {"Kestrel": 3, "Condor": 1}
    assert "needs 4 Kestrel miniatures, and you own 3" in user.reads(window)
    assert "The fleet is legal" in user.reads(window)


def test_whatever_is_done_the_totals_agree_and_undo_leads_back(open_builder, user):
    start = fleet(ship("Wasp", 3), heron(), ship("Ghost"), ship("Condor", skills=(0, 11)), pack="pack")
    window, chance = open_builder(start), Random(5)
    page, opened = window.builder, window.builder.opened
    editor = page.editor
    for _ in range(150):
        edits = [command for command in editor.commands() if "…" not in command.title]
        chance.choice(
            [
                *[lambda edits=edits: window.menus.run(chance.choice(edits))] * 3,
                lambda: editor.lines.choose(
                    [n for n in range(len(opened.fleet.ships)) if chance.random() < 0.4]
                ),
                lambda: editor.catalogue.chosen.emit(chance.choice(catalogue().pack.ships)),
                lambda: chance.choice(editor.crew.skills).set_value(chance.randint(0, 12)),
                lambda: editor.house.set_value(chance.choice(catalogue().pack.houses)),
                opened.undo,
                opened.redo,
            ]
        )()
        total = check(opened.fleet, catalogue()).total
        assert sum(int(row[-1]) for row in editor.lines.texts()) == total
        assert page.meter.total.text() == page.shelf.texts()[0][1] == str(total)
    while opened.undoable:
        opened.undo()
    assert opened.fleet == start


def drag_line(window, index, before):
    table, button = window.builder.editor.lines, Qt.MouseButton.LeftButton
    start = table.visualRect(table.model().index(index, 1)).center()
    end = QPoint(start.x(), before * table.rowHeight(0) + 3)
    QTest.mousePress(table.viewport(), button, pos=start)
    QTest.mouseMove(table.viewport(), end)
    QTest.mouseRelease(table.viewport(), button, pos=end)


def test_lines_are_dragged_alone_or_together_and_one_undo_puts_them_back(open_builder, user):
    window = open_builder(fleet(ship("Wasp"), ship("Kestrel"), heron(), ship("Wasp II")))
    drag_line(window, 0, before=3)
    assert lines(window) == ["1× Kestrel", "1× Heron", "1× Wasp", "1× Wasp II"]
    click_line(window, 3, Qt.KeyboardModifier.ControlModifier)
    drag_line(window, 2, before=0)
    assert lines(window) == ["1× Wasp", "1× Wasp II", "1× Kestrel", "1× Heron"]
    assert window.builder.editor.lines.chosen == [0, 1]
    click_line(window, 1)
    assert window.builder.editor.lines.chosen == [1]
    user.press(window, "Ctrl+Z")
    assert lines(window)[0] == "1× Kestrel"


def test_a_line_has_its_commands_at_the_pointer(open_builder):
    window = open_builder(fleet(ship("Wasp", 2)))
    table = window.builder.editor.lines
    table.customContextMenuRequested.emit(QPoint(9, 9))
    menu = table.findChild(QMenu)
    items = {item.text().partition("\t")[0]: item for item in menu.actions()}
    assert not items["Refit…"].isEnabled()
    items["Split into single ships"].trigger()
    menu.close()
    assert lines(window) == ["1× Wasp"] * 2


def test_a_search_says_where_a_ship_is_and_does_not_offer_to_add_it_again(open_builder, user):
    window = open_builder(full_fleet())
    panel = window.builder.editor.catalogue
    user.type(panel.search, "shrike\n")
    assert "The Shrike is not on this house's roster. It flies for Orlan" in panel.table.empty
    panel.fitting.set_value(True)
    user.type(panel.search, "heron\n")
    assert panel.table.empty == "Untick “Still fits” to see 1 ship."


def test_a_first_fleet_starts_by_keyboard_and_a_ship_is_on_disk_as_soon_as_it_shows(open_builder, user):
    window = open_builder()
    user.type(window, "\nwasp\n")
    user.settle()
    assert Library().fleets()[0].fleet.ships == (ship("Wasp"),)

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment

from ui import theme
from ui.widgets.badge import initials
from ui.widgets.buttons import Button
from ui.widgets.chart import LineChart, Series
from ui.widgets.fields import DieField, NumberField, Picker, TextField
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import column, panel
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, tooltip_text, wrapped

NAMES = ["R&D <b>", "Łukasz", "Иван", "李雷", "=1+1", "x" * 90]


@pytest.fixture
def shown(qtbot, user):
    windows = []

    def show(widget):
        windows.append(window := panel(column(widget, TextField("Next"))))
        qtbot.addWidget(window)
        window.resize(400, 300)
        window.show()
        user.activate(window)
        return widget

    return show


@pytest.mark.parametrize("name", NAMES)
def test_a_name_reaches_a_tooltip_as_typed(name):
    assert QTextDocumentFragment.fromHtml(tooltip_text(name)).toPlainText() == name


def test_a_button_keeps_its_ampersand_and_says_why_it_is_disabled():
    button = Button("R&D")
    button.disable_because("Ash holds no challenge.")
    assert (button.text(), button.isEnabled()) == ("R&&D", False)
    assert "Ash holds no challenge." in button.toolTip()
    button.disable_because("")
    assert (button.isEnabled(), button.toolTip()) == (True, "")


def test_a_name_of_90_letters_wraps():
    label = wrapped("W" * 90)
    assert label.text() == "W" * 90
    assert label.heightForWidth(200) > 3 * label.heightForWidth(5000)


def test_a_long_name_elides_and_does_not_widen_the_window(shown):
    label = shown(ElidedLabel("W" * 90))
    assert label.window().width() == 400
    assert label.shown_text().endswith("…")
    label.grab()
    assert label.toolTip() == tooltip_text("W" * 90)


@pytest.mark.parametrize(
    ("name", "mark"), [("Ash", "As"), ("ash bolt", "AB"), ("李雷", "李"), ("R&D <b>", "RB"), ("???", "?")]
)
def test_initials(name, mark):
    assert initials(name) == mark


@pytest.mark.parametrize(("typed", "key"), [("b", "2"), ("ash", "3"), ("雷", "4"), ("zz", ""), ("", "")])
def test_a_picker_takes_the_start_or_any_part_of_a_label(shown, user, typed, key):
    picker = shown(Picker("Player", [("1", "Ashley"), ("2", "Bolt"), ("3", "Ash"), ("4", "李雷")], "1"))
    user.type(picker, f"{typed}\t")
    assert picker.value() == key
    assert bool(picker.fault) == (typed == "zz")


def test_a_picker_keeps_its_choice_when_the_choices_change():
    picker = Picker("Player", [("1", "Ash"), ("2", "Bolt")], "2")
    picker.set_choices([("2", "Bolt the Bold"), ("3", "Comet")])
    assert (picker.value(), picker.currentText()) == ("2", "Bolt the Bold")
    picker.set_choices([("3", "Comet")])
    assert picker.value() == ""


@pytest.mark.parametrize(
    ("typed", "number"),
    [("", None), ("-", None), ("-12", -12), ("1x2", None), ("²", None), ("55,000", 55000)],
)
def test_a_number_field_holds_a_whole_number_or_nothing(shown, user, typed, number):
    field = shown(NumberField("CP", 5, signed=True))
    user.type(field, typed)
    assert field.value() == number


@pytest.mark.parametrize(("typed", "faces"), [("00", [100]), ("07", [7]), ("0", []), ("101", [])])
def test_a_d100_reads_00_as_100_and_takes_no_face_that_it_lacks(shown, user, typed, faces):
    die, entered = shown(DieField(100)), []
    die.entered.connect(entered.append)
    user.type(die, f"{typed}\n")
    assert entered == faces


def test_a_table_keeps_its_selection_and_enter_activates_it(shown, user):
    table, activated = shown(RecordTable("Players", [Column("Name", lambda r: r[0])], lambda r: r[0])), []
    table.row_activated.connect(activated.append)
    table.set_rows([("Ash", 1), ("Bolt", 2)])
    table.select("Bolt")
    table.set_rows([("Bolt", 9), ("Ash", 1)])
    table.setFocus()
    user.type(table.window(), "\n")
    assert activated == [("Bolt", 9)]


def test_a_table_of_10000_rows_reads_only_a_few(shown):
    read = set()
    table = shown(RecordTable("Numbers", [Column("Number", lambda n: read.add(n) or n, number=True)]))
    table.set_rows(range(10_000))
    table.grab()
    assert 0 < len(read) < 100


def test_a_table_stays_scrolled_where_it_was(shown, user):
    table = shown(RecordTable("Numbers", [Column("Number", str)]))
    table.set_rows(range(500))
    table.select(1)
    user.settle()
    table.verticalScrollBar().setValue(3000)
    table.set_rows(range(501))
    user.settle()
    assert (table.verticalScrollBar().value(), table.current()) == (3000, 1)


def test_an_optional_column_goes_when_room_is_short(shown, user):
    columns = [Column("Name", str, stretch=True, width=300), Column("House", str, width=200, optional=True)]
    table = shown(RecordTable("Players", columns))
    assert table.isColumnHidden(1)
    table.window().resize(800, 300)
    user.settle()
    assert table.columnWidth(1) == 200


def test_an_elided_cell_has_the_whole_in_its_tooltip(shown):
    table = shown(RecordTable("Players", [Column("Name", str, stretch=True)]))
    table.set_rows(["W" * 90, "Ash"])
    tips = [table.model().index(n, 0).data(Qt.ItemDataRole.ToolTipRole) for n in (0, 1)]
    assert tips == [tooltip_text("W" * 90), ""]


def test_a_keyed_list_rebuilds_only_the_rows_that_changed_and_keeps_the_keyboard(shown):
    rows = shown(KeyedList(lambda r: r[0], lambda r: TextField(r[0])))
    rows.set_rows([("a", 1), ("b", 1), ("c", 1)])
    a, b, _ = rows.widgets()
    b.setFocus()
    rows.set_rows([("b", 2), ("a", 1)])
    assert rows.widgets()[1] is a
    assert rows.widgets()[0] is not b
    assert rows.widgets()[0].hasFocus()


@pytest.mark.parametrize("players", [1, 8, 40])
def test_a_chart_draws_its_leader_in_full_colour(shown, qtbot, players):
    chart = shown(LineChart("CP by week", "CP"))
    chart.set_series(["Start", "1", "2"], [Series(f"P{n}", n, (None, -5, 90 - n)) for n in range(players)])
    qtbot.mouseMove(chart, QPoint(2, 2))
    picture = chart.grab().toImage()
    colours = {picture.pixel(x, y) for x in range(picture.width()) for y in range(picture.height())}
    assert theme.player_colour(0).rgb() in colours

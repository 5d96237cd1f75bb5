import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.game import GAME
from campaign_manager.games.factions.state import Galaxy
from tests.support.factions import Referee
from ui.factions.commands import OFFERS, commands
from ui.factions.forms import FORMS
from ui.factions.glyphs import SIDE
from ui.factions.setup import FactionsPage
from ui.shell.action_form import Past


@pytest.fixture
def ref(tmp_path):
    return Referee(tmp_path)


def fill(user, fields=(), ticks=(), expect=""):
    """A script for a form: type, tick, read, and confirm."""

    def script(form):
        for name, text in dict(fields).items():
            user.type(user.field(form, name), text)
        for words in ticks:
            user.click(form, words)
        assert expect in user.reads(form)
        user.click(form.confirm_button)

    return script


def press(user, window, words, *args, **kwargs):
    user.settle()
    with user.answering(fill(user, *args, **kwargs)):
        user.click(window.page.screen_shown(), words)


def test_from_a_declaration_through_defeat_and_repair_to_a_blockade(ref, open_window, user):
    ref.face_off()
    window = open_window(ref.campaign)
    press(user, window, "Declare an attack", {"Attacker": "Convoy"}, expect="wins 50.0%, ties 13.0%")
    assert "48 h left" in user.reads(window)
    press(user, window, "Stand…", expect="68 + 4d4 against 70 + 3d4")
    press(user, window, "Post BattleLog…", {"Dice": "1 1 1 1"}, expect="= 72")
    press(user, window, "Post BattleLog…", {"Dice": "4,4,4"}, expect="Guard beats Convoy, 82 to 72")
    press(user, window, "Drop losses…", ticks=("Crate 2", "Crate 5"), expect="Crate, Crate 3 and Crate 5")
    press(user, window, "Stay or leave…", {"Leaves for": "Home"})
    assert "Needs 44 RP" in user.reads(window)
    press(user, window, "Repair…", expect="total Score 87 − 43 RP aboard = 44")
    assert "44 RP, Crate, Crate 3 and Crate 5" in user.reads(window)
    press(user, window, "Salvage…", {"To": "Guard"}, expect="from the unclaimed pile on Mark to Guard")
    assert "Nothing is waiting" in user.reads(window)

    ref.wait(days=7)
    window.page.show_screen("fleets", ref.fleet("Convoy").id)
    press(user, window, "Move…", {"To": "Keep"})
    press(user, window, "Blockade…", expect="Blue cannot move RP, credits or assets off it")
    window.page.show_screen("galaxy", ref.system("Keep").id)
    assert "Blockaded by Convoy, against Blue" in user.reads(window)
    assert Campaign.open(ref.campaign.path).state.sieges == ref.galaxy.sieges != {}


def test_a_frozen_fleet_and_an_immune_one_say_why_not(ref, open_window, user):
    ref.face_off()
    ref.do(do.Declare("Guard", "Convoy"))
    window = open_window(ref.campaign, "fleets")
    assert "frozen by the declaration of Battle 1" in user.button(window, "Change ships…").why_not
    window.page.show_screen("battles")
    press(user, window, "Retreat…", {"Jumps to": "a2"}, expect="retreats to deep space in A2")
    user.click(window, "as BBCode")
    assert QGuiApplication.clipboard().text().startswith("[b]Battle 1 Result: Guard against Convoy[/b]")
    ref.do(do.Move("Guard", "A2"))

    def attack(form):
        user.type(user.field(form, "Attacker"), "Guard")
        assert "is immune to Guard for 14 days more" in user.reads(form)
        assert not form.confirm_button.isEnabled()

    with user.answering(attack):
        user.click(window, "Declare an attack")


def test_an_overdue_defender_is_flagged_as_the_clock_runs(ref, open_window, user):
    ref.face_off()
    ref.do(do.Declare("Guard", "Convoy"))
    window = open_window(ref.campaign)
    ref.wait(hours=50)
    window.page.screen_shown().clock.timeout.emit()
    assert "2 h overdue" in user.reads(window)
    assert "Confirm that it stands" in user.reads(window)


def test_entries_become_a_fleet_that_loads_a_ground_unit(ref, open_window, user):
    window, red = open_window(ref.campaign, "entries"), {"Faction": "Red", "System": "Home"}
    ship = {**red, "Kind": "Starship", "Role": "Military"}
    press(
        user,
        window,
        "Score",
        {"Name": "R&D <b>", **ship, "Score": "40", "Class": "Heavy", "Cargo bays": "2", "Hangar": "1"},
    )
    press(user, window, "Score", {"Name": "Gnat", **ship, "Score": "20", "Class": "Light"})
    press(
        user,
        window,
        "Score",
        {"Name": "Tank", **red, "Kind": "Ground", "Score": "30"},
        expect="30,000 credits",
    )
    window.page.show_screen("fleets")
    press(
        user,
        window,
        "Form a fleet",
        {"Name": "李雷", "Berth of Gnat": "Aboard"},
        ("R&D <b>", "Gnat"),
        "3 of 8 slots",
    )
    press(user, window, "Load…", ticks=("Tank",), expect="Tank takes 2 bays on R&D <b>")
    assert window.page.screen_shown().ships.texts()[0][-2:] == ["2/2", "Gnat and Tank"]
    user.click(window, "Its books")
    assert [line.rp for line in window.page.screen_shown().ledger.table.rows] == [0, 60]


def test_the_map_is_edited_with_the_mouse_and_says_what_control_takes(ref, open_window, user):
    window = open_window(ref.campaign, "galaxy")
    chart, left = window.page.screen_shown().map, Qt.MouseButton.LeftButton
    QTest.mouseClick(chart.viewport(), left, pos=chart.point_of(ref.system("Keep").id))
    assert "Needs 100 more, 34 not from ground units" in user.reads(window)
    with user.answering(fill(user, {"Name": "Nova"}, expect="Nova is charted in E2")):
        QTest.mouseDClick(chart.viewport(), left, pos=chart.mapFromScene(5 * SIDE, 2 * SIDE))
    user.click(window, "Drag systems")
    QTest.mousePress(chart.viewport(), left, pos=chart.point_of(ref.system("Nova").id))
    QTest.mouseMove(chart.viewport(), there := chart.mapFromScene(6 * SIDE, 2 * SIDE))
    QTest.mouseRelease(chart.viewport(), left, pos=there)
    assert ref.system("Nova").grid == (6, 2)


def test_a_score_is_corrected_from_its_ledger_line(ref, open_window, user):
    window = open_window(ref.campaign, "books")
    window.page.screen_shown().ledger.table.selectRow(1)

    def give_reason(preview):
        user.type(preview.reason, "Misread")
        user.click(preview.confirm_button)

    with user.answering(fill(user, {"Score": "49"}), give_reason):
        user.click(window, "Correct…")
    assert (ref.controller("Keep"), ref.store("Keep", "Blue").credits) == ("", 549_000)


def test_every_past_entry_of_the_demo_comes_back_unchanged_from_its_form(demo_files, open_window):
    campaign = Campaign.open(demo_files("factions"))
    session = open_window(campaign).page.session
    latest = {(type(e.action), getattr(e.action, "kind", "")): e for e in campaign.journal.timeline}
    for entry in (entry for entry in latest.values() if type(entry.action) in FORMS.keys() - {do.PostLog}):
        past = Past(campaign.state_before(entry.id), entry.at)
        decision = campaign.preview(
            FORMS[type(entry.action)](session, entry.action, past).action(),
            past.state,
            past.at,
        )
        assert decision.allowed, entry.summary
        assert (decision.summary, tuple(decision.details)) == (
            entry.summary,
            entry.details,
        )
        FORMS[type(entry.action)](session, entry.action, Past(Galaxy(), entry.at)).action()


@pytest.mark.parametrize("demo", [True, False])
def test_every_screen_and_form_opens_and_cancelling_writes_nothing(
    demo, demo_files, tmp_path, open_window, user
):
    empty = tmp_path / "empty.campaign"
    campaign = (
        Campaign.open(demo_files("factions")) if demo else founding.create(empty, GAME, [do.Name("Empty")])
    )
    window, head = open_window(campaign), campaign.journal.head
    for key in window.page.specs:
        window.page.show_screen(key)
        user.settle()
        assert window.minimumSizeHint().width() <= 1280, key
    offered = [command for command in commands(window.page.session) if not command.why_not]
    assert len(offered) == (sum(map(len, OFFERS.values())) if demo else 2)
    for command in offered:
        with user.answering(lambda form: None):
            command.run()
    assert campaign.journal.head == head


def test_a_new_campaign_founds_its_factions_and_may_leave_the_invented_sector_out(tmp_path, qtbot):
    campaign = founding.create(
        tmp_path / "new.campaign", GAME, founding.opening(GAME, "New", founding.load_pack(GAME))
    )
    page = FactionsPage(campaign.state)
    qtbot.addWidget(page)
    page.text.setPlainText("Red, Ash\nBlue")
    page.empty_map.set_value(True)
    campaign.record(*page.first_actions())
    assert [(f.name, f.leader) for f in campaign.state.factions.values()] == [("Red", "Ash"), ("Blue", "")]
    assert campaign.state.systems == {}


def test_entries_are_imported_in_the_window_after_a_preview(ref, open_window, user, tmp_path):
    (table := tmp_path / "builds.csv").write_text("Entry,Faction,Planet,Type,Score\nFort,green,Far,IP,55\n")
    window = open_window(ref.campaign, "entries")
    user.click(window, "Import a table")
    user.picks_file(table)
    with user.answering(fill(user, expect="1 row added")):
        user.click(window, "Import…")
    assert ref.controller("Far") == "Green"


def test_a_siege_is_raised_from_the_map_and_plundered_from_the_desk(ref, open_window, user):
    ref.launch("Raid", "Red", ("Titan", "military", "heavy", 60), to="Keep")
    ref.earn("Red", "Mark", 5)
    window = open_window(ref.campaign, "galaxy")
    window.page.show_screen("galaxy", ref.system("Keep").id)
    press(user, window, "Deny…", {"Faction denied": "Green"})
    assert "No access" in user.reads(window)
    press(user, window, "Garrison…", {"Score": "20"})
    window.page.show_screen("desk")
    press(user, window, "Declare an attack", expect="60 + 6d4 against 20")
    press(user, window, "Post BattleLog…", expect="The app will roll")
    press(user, window, "Post BattleLog…", expect="Raid beats Keep garrison")
    window.page.show_screen("galaxy")
    press(user, window, "Blockade…")
    press(user, window, "Score an entry…", {"Name": "Fort", "Faction": "Red", "Score": "100"})
    window.page.show_screen("desk")
    press(user, window, "Subjugate…")
    press(user, window, "Move goods…", {"RP": "200"}, expect="moves these as its own")
    assert (ref.fleet("Raid").stock.rp, ref.store("Keep", "Blue").rp) == (260, 300)


def test_a_forgotten_entry_is_inserted_from_the_history(ref, open_window, user):
    ref.earn("Red", "Mark", 50)
    window = open_window(ref.campaign, "history")
    entry = fill(user, {"Name": "Hut", "Faction": "Blue", "System": "Mark", "Score": "10"})

    def give_reason(preview):
        user.type(preview.reason, "Missed the post")
        user.click(preview.confirm_button)

    with user.answering(fill(user), entry, give_reason):
        user.click(window, "Insert something forgotten…")
    assert ref.controller("Mark") == ""


@pytest.mark.parametrize(
    ("row", "fields", "holders"),
    [("Fort", {"Score": "49"}, {"Nova": "", "Far": "Green"}), ("Nova", {"Name": "Neva"}, {"Neva": "Green"})],
)
def test_one_row_of_an_old_import_is_corrected(ref, open_window, user, row, fields, holders):
    rows = do.EntryRow("Hut", "Green", "Far", "ip", 50), do.EntryRow("Fort", "green", "Nova", "ip", 55)
    ref.do(do.SetTables((do.SystemRow("Nova", "E2"),), rows))
    window = open_window(ref.campaign, "history")

    def give_reason(preview):
        user.type(preview.reason, "Misread")
        user.click(preview.confirm_button)

    with user.answering(fill(user, {"Which row was wrong": row}), fill(user, fields), give_reason):
        user.click(window, "Correct…")
    assert {system: ref.controller(system) for system in holders} == holders


def test_loading_starts_at_the_amount_and_without_a_complaint(ref, open_window, user):
    ref.launch("Raid", "Red", ("Titan", "military", "heavy", 60))

    def look(form):
        assert form.focusWidget() is user.field(form, "RP")
        assert not form.problems.isVisible()

    with user.answering(look):
        user.click(open_window(ref.campaign, "fleets"), "Load…")


@pytest.mark.parametrize("screen", ["desk", "tables"])
@pytest.mark.parametrize(
    ("key", "title"), [("R", "Score an entry"), ("L", "Declare an attack"), ("M", "Move a fleet")]
)
def test_each_shortcut_opens_its_own_form(ref, open_window, user, screen, key, title):
    ref.face_off()
    window, opened = open_window(ref.campaign, screen), []
    with user.answering(lambda form: opened.append(form.windowTitle())):
        user.press(window, f"Ctrl+{key}")
    assert opened == [title]

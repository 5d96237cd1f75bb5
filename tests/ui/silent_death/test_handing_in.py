"""A scorekeeper takes in fleets, and enters a result by ticking their ships."""

import json

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from campaign_manager.exchange.fleet_text import fleet_from_text
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.fleets.editing import duplicated
from campaign_manager.games.silent_death.inspection import handing_in
from campaign_manager.games.silent_death.pack import Ship
from tests.support.silent_death.fleets_and_pay import fleet, paying
from tests.support.silent_death.league import Club
from tests.ui.silent_death.test_season import typing

ROSTER = """<roster name="Guard" gameSystemName="Other Game"><costs><cost name="pts" value="120"/></costs>
<forces><force><selections><selection name="Squad" type="unit">
<costs><cost name="pts" value="120"/></costs></selection>
</selections></force></forces></roster>"""


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt")


@pytest.fixture
def window(open_window, club):
    return open_window(club.campaign, "fleets")


def test_a_fleet_file_is_handed_in_and_its_ships_ticked_off(window, user, club, tmp_path):
    screen, path = window.page.screen_shown(), tmp_path / "ash.fleet"

    def hand_in(dialog):
        path.write_text("{ not a fleet")
        user.picks_file(path)
        user.click(dialog, "Open a file")
        assert "ash.fleet is damaged" in user.reads(dialog)
        path.write_text(json.dumps(fleet(Kestrel=2, Wasp=1)), encoding="utf-8")
        user.click(dialog, "Open a file")
        assert "102 of 300 points, and legal." in user.reads(dialog)
        user.click(dialog, "Hand it in")

    with user.answering(hand_in):
        user.click(screen, "Hand in a fleet")
    assert screen.table.texts()[0] == ["Ash", "Night Wing", "102", "300", "Legal"]

    def tick_off(dialog):
        user.click(dialog, "Tick off Ash's ships")
        for ship in ("1: Far edge", "2: Destroyed"):
            user.click(dialog, f"Ash's ship {ship}")
        user.type(user.field(dialog, "Bolt's closing TPV"), "10\n")

    code = club.schedule("Ash", "Bolt")
    with user.answering(tick_off):
        user.press(window, "Ctrl+R")
    assert list(club.battle(code).outcome.tpv.values()) == [62, 10]


def test_a_pasted_fleet_that_is_illegal_needs_an_exception(window, user, club):
    QGuiApplication.clipboard().setText("Mine!\nSilent Death fleet: R&D <b>\n5x Wasp | P5 G5 | BPV 10")

    def hand_in(dialog):
        user.click(dialog, "Paste")
        assert "had 10 when the fleet was built" in user.reads(dialog)
        assert not dialog.confirm_button.isEnabled()
        user.click(dialog, "Accept it as an exception")
        user.type(dialog, "Proxies\n")

    with user.answering(hand_in):
        user.click(window, "Hand in a fleet")
    assert "R&D <b>" in user.reads(window) and "Accepted as an exception: Proxies" in user.reads(window)


def test_a_roster_dropped_on_any_screen_is_taken_with_only_its_budget_checked(window, user, club, tmp_path):
    (path := tmp_path / "guard.ros").write_text(ROSTER, encoding="utf-8")
    screen, dragged = window.page.screen_shown(), QMimeData()
    window.page.show_screen("game-night")
    dragged.setUrls([QUrl.fromLocalFile(str(path))])
    drop = QDropEvent(
        QPointF(),
        Qt.DropAction.CopyAction,
        dragged,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    with user.answering(lambda dialog: user.type(dialog.player, "Bolt\n")):
        window.dropEvent(drop)
        user.settle()
    assert screen.ships.texts() == [["Squad", "", "120", "120"]]
    assert "only the budget is checked" in user.reads(screen)


def test_a_fleet_goes_to_the_builder_with_its_players_budget_and_comes_back(window, user, club, workspace):
    club.do(paying(club.league), do.Choose("Ash", "Feud"), do.HandIn("Ash", fleet(Kestrel=2)))
    for _ in range(2):
        user.click(window, "Open in the builder")
    opened = next(each.builder for each in workspace.windows if each.builder).opened
    assert (len(opened.fleets), opened.pack.name, opened.fleet.house) == (1, "Test League", "Vey")
    assert (opened.verdict.total, opened.verdict.budget, opened.verdict.legal) == (80, 305, True)

    opened.edit(duplicated(opened.fleet, [0]), "Duplicate")
    opened.save()
    with user.answering(typing(user, "Night\n")):
        user.click(window, "Hand in a fleet")
    assert club.player("Ash").fleet.priced.total == 160


@pytest.mark.parametrize(
    ("ruling", "cp"), [("The result", (40, 25)), ("Void", (25, 25)), ("Their", (15, 30))]
)
def test_a_fleet_found_illegal_later_stands_voids_or_forfeits(window, user, club, ruling, cp):
    club.fight("Ash", "Bolt")

    def rule(dialog):
        user.type(user.field(dialog, "Ruling"), f"{ruling}\tFive Wasps\n")

    previews = [lambda dialog: user.click(dialog.confirm_button)] * (ruling != "The result")
    with user.answering(rule, *previews):
        user.click(window, "Found illegal later")
    assert club.cp("Ash", "Bolt") == cp


def typed_in(text, then):
    """Opens the hand-in form's list box with this text, and goes on with `then`."""

    def script(dialog):
        dialog.text.setPlainText(text)
        then(dialog)

    return script


def test_a_chat_list_s_new_ships_are_added_in_the_same_step(window, user, club):
    def add_them(dialog):
        assert "Night Hawk\nBPV 31 · for Vey" in user.reads(dialog)
        assert "164 of 300 points, and legal." in user.reads(dialog)
        user.click(dialog, "Add these to the league")
        assert "Night Hawk is not in the pack" in user.reads(dialog) and not dialog.confirm_button.isEnabled()
        user.click(dialog, "Add these to the league")
        user.click(dialog, "Add them, and hand it in")

    with user.answering(typed_in("2x Night Hawk (P6 G5) - 84\n2 Kestrels 5/5", add_them)):
        user.click(window, "Hand in a fleet")
    assert window.page.screen_shown().table.texts()[0][2:] == ["164", "300", "Legal"]
    club.campaign.undo()
    assert "Night Hawk" not in [ship.name for ship in club.league.pack.ships] and not club.player("Ash").fleet


def test_other_figures_are_shown_beside_the_league_s_and_taken_only_if_ticked(window, user, club):
    club.do(do.Rename("Bolt", house="Vey"), do.HandIn("Bolt", fleet(Kestrel=4, Wasp=4)))

    def compare(dialog):
        assert "League\nBPV 30\nFleet\nBPV 45" in user.reads(dialog) and "40 of 300" in user.reads(dialog)
        user.click(dialog, "Take the fleet's figures for Kestrel")
        assert "Bolt's fleet would become illegal: The fleet is 8 points over" in user.reads(dialog)
        user.click(dialog.confirm_button)

    with user.answering(typed_in("Kestrel P5 G5 - 55", compare)):
        user.click(window, "Hand in a fleet")
    assert club.player("Ash").fleet.priced.total == 55


def test_a_list_that_no_longer_reads_is_not_handed_in_as_it_was(window, user):
    def spoil(dialog):
        dialog.text.setPlainText("paper list")
        assert "one total" in user.reads(dialog) and not dialog.confirm_button.isEnabled()
        dialog.text.setPlainText("paper list, checked, 298 points")
        user.click(dialog, "Hand it in")

    with user.answering(typed_in("2x Kestrel", spoil)):
        user.click(window, "Hand in a fleet")
    assert window.page.screen_shown().table.texts()[0][1:] == ["Paper list", "298", "300", "Checked on paper"]


def test_a_fleet_whose_ships_were_imported_later_is_priced_again(window, user, club):
    sent = handing_in("Ash", fleet_from_text("2x Night Hawk (P6 G5) - 84"))
    club.do(replace(sent, exception="No table yet"), do.AddShips((Ship("Night Hawk", 31),)))
    screen = window.page.screen_shown()
    assert screen.table.texts()[0][2:] == ["0", "300", "To be priced again"]
    user.click(screen, "Price it again")
    assert screen.table.texts()[0][2:] == ["84", "300", "Legal"]
    assert not screen.price_button.isVisibleTo(screen)

"""Bellum Astralis played in the real window, by clicking the map."""

from datetime import UTC, datetime, timedelta
from itertools import count, cycle

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting
from campaign_manager.games.bellum_astralis.game import GAME
from campaign_manager.games.bellum_astralis.lookup import find
from tests.support.bellum_astralis import (
    CALM,
    ONE,
    SECRET,
    TO_ORDERS,
    TO_PRODUCTION,
    galaxy_file,
    worked_example,
)
from tests.support.pointer import double_click
from ui.widgets.badge import Badge

LEFT = Qt.MouseButton.LeftButton


class Laptop:
    def __init__(self, window, user, campaign):
        self.window, self.user, self.campaign = window, user, campaign
        self.screen = window.page.screen_shown()

    @property
    def galaxy(self):
        return self.campaign.state

    def world(self, name):
        return find(self.galaxy.worlds, name, "world")

    def pick(self, *names):
        for name in names:
            QTest.mouseClick(
                self.screen.map.viewport(), LEFT, pos=self.screen.map.point_of(self.world(name).id)
            )

    def press(self, *buttons):
        for words in buttons:
            self.user.click(self.screen, words)

    def fill(self, fields, within=None):
        for name, text in fields.items():
            self.user.type(self.user.field(within or self.screen, name), text)

    def answer(self, button, fields, confirm):
        """Open a form by its button, fill it in and confirm it."""

        def script(dialog):
            self.fill(fields, dialog)
            self.user.click(dialog, confirm)

        with self.user.answering(script):
            self.press(button)

    def reads(self):
        return self.user.reads(self.screen)

    def lit(self):
        return {self.galaxy.worlds[world].name: tone for world, tone in self.screen.map.lit.items()}

    def go_to(self, title):
        self.user.click(self.window.page, title)
        self.screen = self.window.page.screen_shown()


@pytest.fixture
def sit_down(open_window, user, tmp_path):
    files = (tmp_path / f"{n}.campaign" for n in count())

    def opened(*actions):
        campaign = founding.create(next(files), GAME, [do.Name("Test"), *actions])
        campaign.die = charting.seeded(1)
        return Laptop(open_window(campaign), user, campaign)

    return opened


def test_a_turn_with_an_invasion_is_played_by_clicking_the_map(sit_down):
    outpost = (
        do.EditWorld("D", player="Bolt", troops=(ONE, ONE)),
        do.EditFleet("Bolt", "D", (0, 3, 1), (ONE,)),
    )
    laptop = sit_down(*worked_example(), *outpost)
    laptop.press("Start the game", "Breed")
    assert laptop.lit() == {"F": "warning", "H": "bad"}
    assert "because they take empty worlds first" in laptop.reads()
    laptop.press("Move this colony", "Move this colony", "Collect income")
    laptop.fill({"Ash's die": "6", "Bolt's die": "2", "Comet's die": "3"})
    laptop.press("Settle the order")
    laptop.press("Cruiser, 2 PP")
    laptop.fill({"How many": "4"})
    assert "Ash has 6: 2 short" in laptop.reads()
    laptop.fill({"How many": "2"})
    laptop.press("Build for 4 PP", *["Finish production"] * 3)

    laptop.pick("A")
    assert laptop.lit() == {"D": "bad", "F": "bad", "C": "accent", "H": "accent"}
    laptop.pick("D")
    assert "5 BP against 3: 81.2% (13/16)" in laptop.reads()
    laptop.user.click(laptop.screen.step.confirm_button)
    laptop.fill({"Attacker's die": "2", "Defender's die": "1"})
    laptop.press("Fight", "Lose these ships")
    laptop.fill({"Attacker's die": "5", "Defender's die": "1"})
    laptop.press("Fight this duel")
    assert Campaign.open(laptop.campaign.path).state.engagement == laptop.galaxy.engagement
    lucky = cycle((6, 1))
    laptop.campaign.die = lambda sides: next(lucky)
    laptop.press("Resolve at once", "Land these troops")
    assert laptop.galaxy.empires[laptop.world("D").owner].name == "Ash"

    laptop.press("Infrastructure")
    laptop.pick("C")
    assert "Bolt has no troops on C" in laptop.reads()
    assert not laptop.screen.step.confirm_button.isEnabled()
    laptop.pick("B")
    laptop.press("Give the order", "Discover")
    laptop.pick("C")
    laptop.fill({"Its name": "R&D <b>", "Its type": "4", "Infested on a 1": "3"})
    laptop.press("Give the order", "Land these troops", "Collect VP")
    assert [purse.vp for purse in laptop.galaxy.purses.values()] == [4, 5, 7]
    assert laptop.screen.title.text() == "Turn 2 of 10"
    laptop.press("Undo")
    assert laptop.screen.title.text() == "Turn 1 of 10"


def test_a_solo_game_runs_from_an_empty_file_to_a_winner_and_its_replay(sit_down):
    laptop = sit_down(do.ChangeSettings({"turns": 3}))
    for title in ("Empires", "Standings", "Replay", "Settings", "Map"):
        laptop.go_to(title)
    laptop.answer("Add an empire", {"Name": "Łukasz"}, "Add")
    laptop.answer("Add an empire", {"Name": "李雷", "Played by": "The computer"}, "Add")
    laptop.answer("Generate a map", {"Worlds": "12"}, "Generate")
    laptop.pick(next(iter(laptop.galaxy.worlds)))
    laptop.press("Make it home", "Place the bugs", "Start the game")
    for _ in range(80):
        offered = [b.words for b in laptop.screen.step.findChildren(type(laptop.screen.undo_button))]
        if laptop.galaxy.phase == "over":
            break
        lazy = [words for words in offered if words.startswith(("Play on", "Computer", "Resolve at once"))]
        laptop.press(lazy[0] if lazy else laptop.screen.step.confirm_button.words)
    assert laptop.galaxy.phase == "over"
    assert laptop.galaxy.empires[laptop.galaxy.winners[0]].name in laptop.screen.step.heading.text()
    laptop.go_to("Replay")
    laptop.screen.slider.setValue(0)
    assert "After set-up" in laptop.reads()
    assert len(laptop.screen.chart.map.stars) == 12
    laptop.go_to("Empires")
    shown = laptop.screen
    assert str(sum(line.vp for line in shown.ledger.table.rows)) == shown.totals["vp"].text()


def test_a_map_is_drawn_by_hand(sit_down):
    laptop = sit_down(do.Join("Ash"), do.Join("Bolt"))
    laptop.press("Draw it by hand")
    view = laptop.screen.map
    for x in (100, 300):
        QTest.mouseDClick(view.viewport(), LEFT, pos=QPoint(x, 200))
    first, second = laptop.galaxy.worlds
    laptop.press("Link or unlink")
    laptop.pick(first)
    laptop.answer("Name, type, forces", {"Name": "Vega", "Type": "Core", "Bugs": "2"}, "Apply")
    assert (laptop.galaxy.routes[first], laptop.world("Vega").kind) == ((second,), "core")
    start = view.point_of(second)
    QTest.mousePress(view.viewport(), LEFT, pos=start)
    QTest.mouseMove(view.viewport(), start + QPoint(40, 90))
    QTest.mouseRelease(view.viewport(), LEFT, pos=start + QPoint(40, 90))
    assert view.point_of(second) == start + QPoint(40, 90) == view.mapFromScene(*view.chart.at[second])
    laptop.answer("New fleet", {"Empire": "Bolt", "Ships: cruisers": "2"}, "Apply")
    laptop.answer("Routes and trade", {"Line": "Ash"}, "Apply")
    assert [fleet.ships for fleet in laptop.galaxy.fleets.values()] == [(2, 1, 0)]
    assert any(laptop.galaxy.trade.values())
    laptop.press("Delete world")
    assert (laptop.galaxy.routes, laptop.galaxy.fleets) == ({first: ()}, {})


def test_a_game_under_way_on_paper_is_taken_over(sit_down):
    laptop = sit_down(*CALM)
    laptop.press("Edit map")
    laptop.pick("D")
    laptop.answer("Name, type, forces", {"Held by": "Ash"}, "Apply")
    laptop.press("Done", "Go on without")
    laptop.fill({"First turn": "7"})
    laptop.press("Start the game")
    assert (laptop.screen.title.text(), laptop.world("D").troops) == ("Turn 7 of 10", (ONE,))


def test_a_referees_edit_needs_its_reason(sit_down):
    laptop = sit_down(*CALM, *TO_ORDERS)
    laptop.press("Edit map")
    laptop.pick("G")
    laptop.press("Delete world")
    assert len(laptop.galaxy.worlds) == 8
    laptop.fill({"Reason": "Drawn by mistake"})
    laptop.press("Delete world", "Done")
    assert "Reason: Drawn by mistake" in laptop.reads()
    laptop.go_to("Empires")
    laptop.answer("Set goods and VP", {"VP": "7", "Reason": "Missed last week"}, "Apply")
    assert laptop.screen.ledger.table.texts()[0][1:] == ["Referee: Missed last week", "", "", "", "+7"]


def test_fleets_split_meet_and_merge_and_trade_is_opened(sit_down):
    laptop = sit_down(*CALM, do.EditWorld("E", player="Bolt", troops=(ONE,)), *TO_PRODUCTION)
    laptop.answer("Move units", {"What": "Split", "Ships: frigates": "1"}, "Move them")
    laptop.press("Troop, from 1 PP")
    laptop.fill({"Their shock": "2"})
    laptop.press("Build for 2 PP", *["Finish production"] * 3, "Move")
    laptop.fill({"Fleet": "Ash 2"})
    laptop.pick("A")
    laptop.user.click(laptop.screen.step.confirm_button)
    laptop.press("Merge", "Trade")
    assert (len(laptop.galaxy.fleets), laptop.world("A").troops[0]) == (3, (2, 1))
    laptop.pick("B")
    assert laptop.lit() == {"E": "accent"}
    laptop.pick("E")
    laptop.press("Give the order")
    assert "Its longest route has 1 link" in laptop.reads()


def test_the_first_bugs_go_on_the_worlds_that_are_picked(sit_down):
    laptop = sit_down(*CALM)
    laptop.pick("F", "A", "H", "G", "H")
    assert laptop.lit() == {"F": "warning", "G": "warning"}
    laptop.press("Place the bugs")
    assert [world.name for world in laptop.galaxy.worlds.values() if world.bugs] == ["F", "G"]


def test_what_an_empire_cannot_afford_says_so(sit_down):
    laptop = sit_down(*CALM, *TO_PRODUCTION, do.EditStock("Ash", pp=1, reason="Taxed"))
    assert [button.why_not for button in laptop.screen.step.buttons.values()] == ["Ash has 1 PP.", "", "", ""]


def test_with_no_pp_at_the_table_everyone_finishes_at_one_click(sit_down):
    laptop = sit_down(do.ChangeSettings({"starting_food": 0, "starting_machinery": 0}), *CALM, *TO_PRODUCTION)
    laptop.press("All finish")
    assert "Ash gives an order" in laptop.reads()


def test_attacking_bugs_stay_on_the_map_and_duels_are_typed_without_the_mouse(sit_down):
    cornered = (do.EditWorld("H", player="Ash", troops=(ONE,) * 3), do.EditWorld("G", bugs=2))
    laptop = sit_down(*CALM, *cornered, do.Start(), do.Breed(), do.Swarm())
    assert laptop.screen.map.stars[laptop.world("H").id].look.bugs == 3
    laptop.screen.step.setFocus()
    for key in [Qt.Key.Key_1, Qt.Key.Key_Tab, Qt.Key.Key_6, Qt.Key.Key_Return] * 2:
        QTest.keyClick(laptop.window.focusWidget(), key)
    assert laptop.screen.map.stars[laptop.world("H").id].look.bugs == 1


def test_no_two_commands_share_a_shortcut(sit_down):
    laptop = sit_down(*CALM)
    keys = [command.shortcut for _, command in laptop.window.menus.commands() if command.shortcut]
    assert "Ctrl+Shift+E" in keys
    assert len(keys) == len(set(keys))


def test_a_space_battle_is_fought_with_miniatures(sit_down):
    laptop = sit_down(*CALM, do.EditFleet("Bolt", "D", (1, 0, 0)), *TO_ORDERS, do.Attack("Ash", "Ash 1", "D"))
    laptop.answer("Fought with miniatures", {"Winner": "The defender", "Ash 1: frigates": "1"}, "Record")
    fleet = find(laptop.galaxy.fleets, "Ash 1", "fleet")
    assert (fleet.ships, fleet.at) == ((0, 0, 1), laptop.world("A").id)


def test_a_new_campaign_seats_computer_rivals_on_a_generated_map(open_window, user):
    window = open_window()

    def found(dialog):
        user.type(user.field(dialog, "Game"), "Bellum")
        user.type(user.field(dialog, "Name"), "Rim War")
        user.click(dialog, "Next")
        user.type(user.field(dialog, "Empires"), "Ada")
        user.type(user.field(dialog, "Computer empires"), "8")
        assert "8 empires is the most, not 9" in user.reads(dialog)
        user.type(user.field(dialog, "Computer empires"), "2")
        user.type(user.field(dialog, "Turns"), "6")
        assert "leave little to build" in user.reads(dialog)
        user.click(dialog, "Create")

    with user.answering(found):
        user.click(window, "New campaign")
    assert len(window.page.session.state.worlds) == 15
    settings = window.page.session.state.settings
    assert (settings.turns, settings.building, settings.beaten_fleets) == (6, "own-worlds", "disperse")
    assert "Ada chooses a home" in user.reads(window)


def test_the_balanced_preset_is_chosen_in_the_settings(sit_down):
    laptop = sit_down()
    laptop.go_to("Settings")
    laptop.press("Balanced", "Apply")
    assert (laptop.galaxy.settings.core_pp, laptop.galaxy.settings.home_type) == (1, "agricultural")


def test_the_map_is_saved_as_a_picture(sit_down, user, tmp_path):
    laptop = sit_down(*worked_example())
    for kind in ("PNG", "SVG"):
        user.picks_file(tmp_path / f"map.{kind.lower()}")
        user.choose(laptop.window, "Galaxy", f"Save the map as {kind}")
    assert QImage(str(tmp_path / "map.png")).width() > 1500
    assert ">Comet<" in (tmp_path / "map.svg").read_text(encoding="utf-8")


def test_a_long_name_gives_way_to_what_its_empire_must_do(sit_down):
    name = "The Illustrious and Infinitely Little League of Irritable Islands"
    laptop = sit_down(do.Join(name), do.Join("Bolt"), do.GenerateMap())
    assert "Islands chooses" in laptop.screen.step.heading.shown_text()


def test_undo_takes_back_a_typed_die_and_then_the_last_action(sit_down, user):
    laptop = sit_down(*CALM, do.EditFleet("Bolt", "D", (1, 0, 0)), *TO_ORDERS)
    laptop.pick("A", "D")
    user.click(laptop.screen.step.confirm_button)
    user.activate(laptop.window)
    laptop.fill({"Attacker's die": "2"})
    user.press(laptop.window, "Ctrl+Z")
    assert laptop.galaxy.engagement and laptop.screen.step.dice[0].value() is None
    user.press(laptop.window, "Ctrl+Z")
    assert not laptop.galaxy.engagement


def test_a_double_click_on_build_does_not_finish_production(sit_down):
    laptop = sit_down(*CALM, *TO_PRODUCTION)
    laptop.press("Cruiser, 2 PP")
    double_click(laptop.screen.step.confirm_button)
    assert ([p.pp for p in laptop.galaxy.purses.values()], len(laptop.galaxy.waiting)) == ([4, 5, 6], 3)
    double_click(laptop.screen.step.confirm_button)
    assert len(laptop.galaxy.waiting) == 2


def test_play_on_stops_at_converting_food_and_tells_what_it_did(sit_down, user):
    laptop = sit_down(*worked_example(), do.Start())
    laptop.press("Play on")
    assert "infest H. The colony on G stays. Bolt must choose whether to convert food" in user.reads(
        laptop.window
    )
    assert "With: 0 food, 2 machinery, 5 PP.\nWithout: 0 food, 0 machinery, 6 PP." in laptop.reads()
    laptop.press("Bolt converts food", "Play on")
    assert [purse.pp for purse in laptop.galaxy.purses.values()] == [6, 6, 6]


def test_secret_orders_leave_no_trace_in_the_window_until_the_reveal(sit_down, user):
    laptop = sit_down(SECRET, *CALM, do.EditWorld("D", player="Bolt", troops=(ONE,) * 5), *TO_ORDERS)
    laptop.screen.map.clearFocus()
    untouched = laptop.screen.map.grab().toImage()
    laptop.press("Enter Ash's order")
    laptop.pick("A", "D")
    assert "(1/2) to take the world" in laptop.reads()
    view = laptop.screen.map
    laptop.fill({"Find a world": "D"})
    view.zoom_by(2)
    QTest.mouseMove(view.viewport(), view.point_of(laptop.world("D").id))
    laptop.press("Seal the order")
    view.clearFocus()
    assert (view.grab().toImage(), laptop.screen.chart.search.value()) == (untouched, "")
    laptop.press("Enter Bolt's order", "Imperial", "Seal the order", "Enter Comet's order", "Pass")
    assert "Comet seals an order" in "".join(user.menu(laptop.window, "Edit"))
    for title in ("History", "Empires", "Replay", "Standings", "Map"):
        laptop.go_to(title)
        assert not {"attack", "imperial"} & set(user.reads(laptop.window).lower().split())
    laptop.press("Reveal the orders")
    assert "Ash: Attack D with Ash 1" in laptop.reads()
    assert "Bolt: Imperial" in laptop.reads()
    laptop.press("Carry out the next order")
    assert "The battle for D" in laptop.reads()


def test_an_entry_from_elsewhere_leaves_what_is_being_typed(sit_down):
    laptop = sit_down(*CALM, *TO_PRODUCTION)
    laptop.press("Cruiser, 2 PP")
    laptop.fill({"How many": "3"})
    Campaign.open(laptop.campaign.path).record(do.Ready("Comet"))
    laptop.campaign.refresh()
    laptop.press("Build for 6 PP")
    assert len(laptop.galaxy.waiting) == 2


def test_the_window_plays_for_the_late_once_the_deadline_passes(sit_down, user, qtbot):
    laptop = sit_down(*CALM, *TO_ORDERS)

    def a_day(dialog):
        user.click(dialog, "Set the deadline")

    with user.answering(a_day):
        user.choose(laptop.window, "Galaxy", "Set this turn's deadline")
    assert "Due " in laptop.reads()
    laptop.campaign.clock = lambda: datetime.now(UTC) + timedelta(hours=25)
    qtbot.waitUntil(lambda: "Bolt gives an order" in laptop.reads())
    assert "Ash misses the deadline" in laptop.reads()


def test_like_names_have_the_maps_letters_in_every_panel(sit_down):
    laptop = sit_down(*CALM, do.ChangeEmpire("Bolt", "Astra"), do.Start(), do.Breed(), do.Income())
    assert [badge.mark for badge in laptop.screen.step.findChildren(Badge)] == ["As", "Ar", "Co"]
    assert laptop.screen.map.stars[laptop.world("B").id].look.garrison.words == "Ar 5"
    for title, table in (("Standings", "table"), ("Empires", "list")):
        laptop.go_to(title)
        shown = getattr(laptop.screen, table)
        badge = next(column.badge for column in shown.columns if column.badge)
        assert [badge(row)[2] for row in shown.rows] == ["As", "Ar", "Co"]


def test_replay_opens_on_the_last_turn_that_was_played(sit_down):
    laptop = sit_down(*CALM, *TO_ORDERS, do.Imperial("Ash"), do.Pass("Bolt"), do.Pass("Comet"), do.Score())
    laptop.go_to("Replay")
    assert "Ash gives the Imperial order" in laptop.reads()


def test_an_empire_with_no_worlds_is_not_offered_discover(sit_down):
    laptop = sit_down(*CALM, *TO_ORDERS, do.EditWorld("A", player="", reason="Overrun"))
    assert laptop.screen.step.buttons["discover"].why_not == "This empire holds no world."


def test_rewind_is_off_while_orders_are_sealed(tmp_path, open_window):
    campaign = galaxy_file(tmp_path / "war.campaign", SECRET, *TO_ORDERS)
    campaign.record(do.Imperial("Ash"))
    button = open_window(campaign, "history").page.screen_shown().rewind_button
    assert not button.isEnabled() and "a rewind could show them" in button.toolTip()

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from campaign_manager.campaign import Campaign
from campaign_manager.exchange.fleet_files import write_fleet
from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.library import Library
from tests.support.fleet_commander import Table, amycles, hole, new_club, phoebe, station


def set_up(tmp_path, sit_down, user, scenario):
    campaign = new_club(tmp_path, "Ash", "Bolt")
    campaign.record(club.Schedule())
    table = sit_down(campaign)

    def choose(form):
        user.type(form.scenario, f"{scenario}\t")
        table.confirm(form)

    with user.answering(choose):
        table.press("New battle…")
    return table


def test_a_duel_is_fought_to_the_end_on_the_board(tmp_path, sit_down, user):
    table = set_up(tmp_path, sit_down, user, "Duel")
    first = table.battle.sides[0].name
    table.deploy(0, "Carrier", "C2")
    assert f"C2 is outside {first}'s deployment zone, which is row 1." in table.readout
    table.square("C1")
    table.deploy(1, "Dreadnought", "C5")
    table.press(f"Begin: {first} first")
    table.roll("blue orthogonal", "red orthogonal", "red special")
    table.move("Carrier", "C1", "C2")
    table.press("Launch: Carrier")
    table.square("C3")
    table.press("Rolled red special", "Store the picked dice", "End the turn", "Roll for me")
    table.move("Dreadnought", "C5", "C4")
    table.piece("C4", "Dreadnought")
    table.piece("C2", "Carrier")
    assert "blocked by the squadrons at C3" in table.readout
    user.press(table.window, "Esc")
    table.attack("Dreadnought", "C4", "Squadron 1", "C3")
    table.move("Dreadnought", "C4", "C3")

    def shielded(form):
        user.type(user.field(form, "Damage to Carrier"), "3")
        assert "Reaction by" in user.reads(form)
        user.type(form.reaction, "Shields\t")
        user.click(form, "React with red special")
        assert "hull 15 of 30" in user.reads(form)
        table.confirm(form)

    for script in (None, None, shielded):
        table.attack("Dreadnought", "C3", "Carrier", "C2", script)
    with user.answering(lambda dialog: user.click(dialog, "End without storing")):
        table.press("End the turn")
    assert "Reinforcements may enter" in user.reads(table.screen.console)
    table.deploy(0, "Cruiser", "A1")
    table.press("End the turn")
    for _ in range(3):
        table.attack("Dreadnought", "C3", "Carrier", "C2")
    assert f"{first}'s Carrier is destroyed" in user.reads(table.screen.console)
    table.window.page.show_screen("standings")
    leader = table.window.page.screen_shown().table.rows[0]
    assert (leader.player, leader.wins) == (table.battle.sides[1].name, 1)


def test_a_planet_attack_is_won_by_docking_at_both_stations(tmp_path, sit_down, user):
    table = set_up(tmp_path, sit_down, user, "Planet Attack")
    defender, raider = (side.name for side in table.battle.sides)
    table.press(f"Battle Station: {defender}")
    table.square("B3")
    assert "A station goes in Phoebe's half" in table.readout
    table.square("B2")
    table.press(f"Battle Station: {defender}")
    table.square("D2")
    table.press(f"Black Hole: {raider}")
    table.square("A3")
    for side, square in ((0, "C1"), (1, "C5")):
        for unit in table.battle.ships(side):
            user.click(table.screen.sides[side], unit.name)
        table.square(square)
    table.press(f"Begin: {raider} first", "It shows special")
    table.move("Dreadnought", "C5", "C3")
    table.move("Cruiser", "C5", "C3")
    table.move("Dreadnought", "C3", "B2")
    table.move("Cruiser", "C3", "D2")
    table.press("End the turn")
    assert "1 of 4 markers" in user.reads(table.screen.console)
    table.press("Roll for me")
    table.roll("red multi", "red special", "green special")
    table.press("Launch: Station B2")
    table.square("B3")
    with user.answering(table.confirm):
        table.press("Offensive: Station B2")
    assert "Dreadnought takes 2" in table.readout
    table.press("End the turn", "It shows multi", "Dock Dreadnought", "Dock Cruiser")
    assert f"Both stations are disabled: {raider} wins." in table.readout
    table.press("Undo")
    assert table.battle.ending is None


def test_a_stations_weapon_shows_only_while_its_finder_holds_peek(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Cruiser"), amycles("Dreadnought"))
    story.begin({"Cruiser": "C3"}, {"Dreadnought": "A5"}, station("C3", "Gamma Bomb"))
    table = sit_down(story.campaign)
    table.press("Dock Cruiser")
    table.roll("red special", "red multi", "red multi")
    buttons = " ".join(
        b.text() + b.toolTip() for b in table.screen.findChildren(type(table.screen.console.closing))
    )
    assert "Gamma" not in user.reads(table.screen) + buttons
    assert not table.screen.sides[1].peek_button.isVisible()
    peek, hidden = table.screen.sides[0].peek_button, table.screen.board.grab().toImage()
    QTest.mousePress(peek, Qt.MouseButton.LeftButton)
    assert "C3: Gamma Bomb" in table.readout
    assert table.screen.board.grab().toImage() != hidden
    QTest.mouseRelease(peek, Qt.MouseButton.LeftButton)
    assert "Gamma" not in table.readout
    table.press("Station weapon: C3")
    table.square("A5")
    table.press("Fire the station's weapon")
    with user.answering(lambda dialog: user.click(dialog, "End without storing")):
        table.press("End the turn")
    table.press("End the turn", "It shows special")
    assert story.hull("Dreadnought") == [20]


def test_mines_take_a_click_each_and_a_referee_can_allow_what_was_refused(tmp_path, sit_down, user):
    story = Table(tmp_path, amycles("Battleship: Minefields", commander="Anata"), phoebe("Carrier"))
    story.begin({"Battleship": "C2"}, {"Carrier": "C4"})
    table = sit_down(story.campaign)
    assert "costs 2 specials" in user.button(table.screen, "Minefields").why_not
    table.roll("red special", "blue special", "red multi")
    table.press("Minefields")
    table.square("C4")
    assert "A mine needs an empty square" in table.readout
    table.square("B3")
    table.square("D3")
    assert story.tokens() == [("mine", "B3"), ("mine", "D3")]
    table.press("Roll for me", "Lift a mine")
    table.square("B3")
    assert (len(story.battle.dice[0].rolled), len(story.tokens())) == (3, 1)

    def allow(form):
        user.click(form.allow)
        user.type(form.reason, "A house rule\n")

    table.attack("Battleship", "C2", "Carrier", "C4", allow)
    assert story.hull("Carrier") == [26]


def test_ilya_is_prompted_to_camouflage_and_a_signal_can_be_turned_over(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Carrier", commander="Ilya"), amycles("Dreadnought"))
    story.begin({"Carrier": "C2"}, {"Dreadnought": "C4"})
    table = sit_down(story.campaign)
    table.press("End the turn")
    assert "may camouflage a square" in user.reads(table.screen.console)
    table.press("Camouflage")
    table.square("C2")
    hiding = story.battle.ships(0)[0].label
    table.piece("C2", hiding)
    table.press("Turn the signal over")
    assert f"{hiding} was Carrier" in table.readout


def test_the_board_is_played_from_the_keyboard(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Carrier", "Frigate"), amycles("Dreadnought"))
    story.begin({"Carrier": "A1", "Frigate": "A1"}, {"Dreadnought": "C4"})
    table = sit_down(story.campaign)
    table.screen.board.setFocus()
    for key in ("Up", "Space", "Space", "Space", "Up", "Right"):
        user.press(table.window, key)
    assert "moves Carrier and Frigate from A1 to B2" in table.readout
    user.press(table.window, "Return")
    user.press(table.window, "Ctrl+T")
    assert (story.where("Carrier", "Frigate"), story.battle.turn.side) == (["B2", "B2"], 1)


def test_drift_drain_a_referees_edit_and_conceding(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Carrier", commander="Arop"), amycles("Dreadnought"))
    story.begin({"Carrier": "C2"}, {"Dreadnought": "C5"}, hole("E5")).through_the_start()
    story.roll("red multi", "green multi")
    story.do(do.Launch("Carrier", "C3"), do.Store(("green multi",)), do.EndTurn(), do.RollHole("multi"))
    story.roll("red special")
    story.do(do.Store(("red special",)), do.EndTurn())
    table = sit_down(story.campaign)
    table.move("Squadron 1", "C3", "B4")
    table.press("It shows multi")

    def drain(form):
        user.click(form, "Spend green multi")
        user.click(form, "Drain red special")
        table.confirm(form)

    def edit(form):
        user.type(form.ship, "Bolt\t7\t\tAsteroids\n")

    with user.answering(drain, edit, lambda form: user.type(form.way, "Bolt\n")):
        table.press("Drain…", "Referee…", "End…")
    assert (story.squadrons(), story.battle.dice[1].stored) == (["B4"], ())
    assert (story.hull("Dreadnought"), story.winner) == ([7], "Ash")


def test_a_fixture_is_played_with_a_fleet_from_the_library_and_one_from_a_file(tmp_path, open_window, user):
    Library().add(phoebe("Carrier", "Cruiser", name="Spear", commander="Borom Himnital"))
    write_fleet(amycles("Dreadnought", name="R&D <b>"), tmp_path / "theirs.fleet")
    campaign = new_club(tmp_path, "Ash", "Bolt")
    campaign.record(club.Arrange(("Ash", "Bolt")))
    window = open_window(campaign, "fixtures")

    def choose(form):
        user.type(form.choices[0].fleet, "Spear\t")
        user.picks_file(tmp_path / "theirs.fleet")
        user.click(form, "Open a fleet file for player 2")
        assert "Bolt fields 5 of 14 class points" in user.reads(form)
        user.click(form.confirm_button)

    with user.answering(choose):
        user.click(window, "Play it in the app")
    assert window.page.current == "battle"
    sides = campaign.state.latest().sides
    assert [(side.fleet, side.commander) for side in sides] == [("Spear", "Borom Himnital"), ("R&D <b>", "")]


def test_set_up_takes_a_base_game_square_and_a_deployment_that_the_referee_allows(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Carrier"), amycles("Dreadnought"))
    table = sit_down(story.campaign)
    with user.answering(lambda form: user.type(form.square, "B3\n")):
        table.press("Other square: Bolt…")
    assert story.battle.specials["B3"].title == "Asteroid Field"
    table.press("Take a square off")
    table.square("B3")
    table.deploy(0, "Carrier", "C2")
    with user.answering(lambda form: user.type(form.reason, "A deeper zone\n")):
        table.press("Allow it…")
    assert (story.battle.specials, story.where("Carrier")) == ({}, ["C2"])


def test_an_empty_club_gets_players_and_two_boards_from_the_set_up_form(tmp_path, sit_down, user):
    table = sit_down(new_club(tmp_path))

    def arrange(form):
        user.type(form, "Ash\tBolt\n")

    def setting_up(*scripts):
        def script(form):
            with user.answering(*scripts):
                user.click(form, "Arrange another…")
            table.confirm(form)

        return user.answering(script)

    with setting_up(lambda form: user.type(form, "Ash\n"), lambda form: user.type(form, "Bolt\n"), arrange):
        table.press("New battle…")
    with setting_up(arrange):
        table.press("New battle…")
    assert table.battle.code == "G2"
    user.type(table.screen.battles, "G1\t")
    table.deploy(0, "Carrier", "A1")
    assert [len(b.on_board(0)) for b in table.screen.session.state.battles.values()] == [1, 0]


def test_in_a_narrow_window_the_fleets_and_the_orders_take_turns(demo_files, sit_down, user):
    table = sit_down(Campaign.open(demo_files("fleet-commander")))
    table.window.resize(900, 560)
    user.settle()
    screen = table.screen
    assert (screen.sides[0].isVisible(), screen.console.isVisible()) == (False, True)
    table.press("Fleets")
    assert (screen.sides[0].isVisible(), screen.console.isVisible()) == (True, False)


def test_every_screen_fits_a_small_window_in_the_demo_and_in_an_empty_club(tmp_path, demo_files, open_window):
    for campaign in (Campaign.open(demo_files("fleet-commander")), new_club(tmp_path)):
        window = open_window(campaign)
        for key in window.page.specs:
            window.page.show_screen(key)
            assert not window.grab().isNull()
            assert (window.width(), window.height()) == (1280, 720)


def test_a_double_click_picks_a_whole_square(tmp_path, sit_down):
    story = Table(tmp_path, phoebe("Cruiser", "Frigate", "Destroyer"), amycles("Cruiser"))
    story.begin({"Cruiser": "C1", "Frigate": "C1", "Destroyer": "C1"}, {"Cruiser": "C5"})
    table = sit_down(story.campaign)
    table.piece("C1", "Frigate")
    board = table.screen.board
    QTest.mouseDClick(board, Qt.MouseButton.LeftButton, pos=board.cells()["C1"].center().toPoint())
    table.square("C2")
    assert story.where("Cruiser", "Frigate", "Destroyer") == ["C2"] * 3

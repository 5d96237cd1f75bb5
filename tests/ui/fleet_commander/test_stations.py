"""A station's face-down weapon on a screen that both players see."""

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.pack import AVATAR_WEAPONS
from tests.support.fleet_commander import Table, amycles, phoebe, station


def docked(folder, weapon):
    folder.mkdir(exist_ok=True)
    story = Table(folder, phoebe("Cruiser"), amycles("Dreadnought"))
    story.begin({"Cruiser": "B2"}, {"Dreadnought": "B4"}, station("B2", weapon))
    story.do(do.Dock("Cruiser"))
    story.roll("red special")
    return story


def test_aiming_and_thinking_better_of_it_looks_the_same_for_every_weapon(tmp_path, sit_down, user):
    seen = []
    for weapon in AVATAR_WEAPONS:
        story = docked(tmp_path / weapon, weapon)
        table, head, looks = sit_down(story.campaign), story.campaign.journal.head, []
        table.press("Station weapon: B2")
        for square in ("E5", "B4", "C3"):
            table.square(square)
            looks += [user.reads(table.screen), table.screen.board.grab().toImage()]
        table.press("Station weapon: B2")
        assert story.campaign.journal.head == head
        seen.append(looks)
    assert "E5 is more than 2 squares from B2" in seen[0][0]
    assert "Aimed at B4 and C3" in seen[0][-2]
    assert seen[0] == seen[1] == seen[2]


def test_a_weapon_that_is_aimed_wrongly_stays_secret_and_can_be_aimed_again(tmp_path, sit_down, user):
    story = docked(tmp_path, "Gamma Bomb")
    table = sit_down(story.campaign)
    table.press("Station weapon: B2")
    table.square("A1")
    table.square("A2")
    table.press("Fire the station's weapon")
    assert "It cannot fire as aimed" in user.reads(table.window)
    assert "Gamma" not in user.reads(table.window)
    table.square("B4")
    table.press("Fire the station's weapon")
    assert story.tokens() == [("bomb", "B4")]
    assert "costs 1 special" in user.button(table.screen, "Gamma Bomb: station B2").why_not


def test_a_token_drawn_by_hand_is_named_when_it_first_fires(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Cruiser"), amycles("Dreadnought"))
    table = sit_down(story.campaign)
    table.press("Battle Station: Ash")
    table.square("B1")
    table.press("Draw B1's weapon by hand")
    table.deploy(0, "Cruiser", "B1")
    table.deploy(1, "Dreadnought", "B5")
    table.press("Begin: Ash first", "Dock Cruiser")
    table.roll("red special", "red multi", "red multi")
    assert not table.screen.sides[0].peek_button.isVisible()
    table.press("Station weapon: B1")
    table.square("B3")
    table.square("B3")

    def name_it(dialog):
        dialog.weapon.set_value("Minefields")
        table.confirm(dialog)

    with user.answering(name_it):
        table.press("Fire the station's weapon")
    assert story.tokens() == [("mine", "B3")] * 2
    assert story.battle.specials["B1"].weapon == "Minefields"


def test_a_station_with_a_raider_in_its_square_still_needs_a_red_die_to_launch(tmp_path, sit_down, user):
    story = Table(tmp_path, phoebe("Cruiser"), amycles("Cruiser", "Frigate"), "planet-attack")
    story.begin({"Cruiser": "C1"}, {"Cruiser": "B2", "Frigate": "C5"}, station("B2"), station("D2"))
    table = sit_down(story.campaign)
    assert "takes one red die" in user.button(table.screen, "Launch: Station B2").why_not

"""The board lets no slip through."""

import pytest

from campaign_manager.games.fleet_commander import actions as do
from tests.support.fleet_commander import Table, amycles, phoebe


@pytest.fixture
def table(tmp_path):
    table = Table(tmp_path, phoebe("Cruiser", "Destroyer"), amycles("Dreadnought"), unpaid_orders="refused")
    table.begin({"Cruiser": "C3", "Destroyer": "C3"}, {"Dreadnought": "C4"})
    table.roll("red orthogonal", "blue diagonal")
    return table


def test_only_the_squares_that_the_dice_allow_are_lit_and_another_is_an_exception(table, sit_down, user):
    players = sit_down(table.campaign)
    players.piece("C3", "Cruiser")
    assert set(players.screen._marks(players.screen.selection)) == {"B2", "D2", "B4", "D4", "C4"}
    players.square("C2")
    assert "takes a blue die" in players.readout
    with user.answering(lambda dialog: user.type(dialog, "A house rule\n")):
        players.press("Allow it")
    assert table.where("Cruiser") == ["C2"]


def test_typed_damage_outlives_a_change_of_supporters(table, sit_down, user):
    def attack(form):
        (damage,), (support,) = form.damage.values(), form.support.values()
        user.click(support)
        assert damage.value() == 3
        user.type(damage, "1")
        user.click(support)
        assert damage.value() == 1

    sit_down(table.campaign).attack("Cruiser", "C3", "Dreadnought", "C4", attack)


@pytest.mark.parametrize(
    ("button", "stored", "side"), [("Store and end", 2, 1), ("End without", 0, 1), ("Cancel", 0, 0)]
)
def test_ending_a_turn_asks_about_a_die_that_could_be_stored(table, sit_down, user, button, stored, side):
    players = sit_down(table.campaign)
    with user.answering(lambda dialog: user.click(dialog, button)):
        user.press(players.window, "Ctrl+T")
    assert (len(table.battle.dice[0].stored), table.battle.turn.side) == (stored, side)


def test_a_notice_keeps_off_the_line_that_previews_an_attack(table, sit_down, user):
    players = sit_down(table.campaign)
    players.window.page.session.notify("That is a long notice. " * 4, "warning")
    user.settle()
    readout = players.screen.readout
    line = readout.rect().translated(readout.mapTo(players.window, readout.rect().topLeft()))
    assert not players.window.toasts.shown[0].geometry().intersects(line)


def test_the_attack_form_fits_a_small_screen_with_eleven_targets_and_supporters(tmp_path, sit_down, user):
    ships = [f"Frigate {n}" for n in range(1, 12)]
    table = Table(tmp_path, phoebe(*["Frigate"] * 11), amycles(*["Frigate"] * 11))
    table.begin(dict.fromkeys(ships, "C3"), dict.fromkeys(ships, "C4"))
    players = sit_down(table.campaign)

    def look(form):
        user.settle()
        assert len(form.damage) == 11
        assert all(field.height() >= field.minimumSizeHint().height() for field in form.damage.values())
        assert (form.width() <= 1280, form.height() <= 660) == (True, True)

    with user.answering(look):
        players.window.page.session.ask(draft(players))


def draft(players):
    ours, theirs = (players.battle.on_board(side)[0] for side in (0, 1))
    return do.Attack(ours.id, {theirs.id: 1}, battle=players.battle.id)


def test_a_reaction_comes_with_the_stored_die_that_fits_until_its_owner_picks(table, sit_down, user):
    table.do(do.EndTurn())
    table.roll("red diagonal", "red orthogonal")
    table.do(do.Store(("red diagonal", "red orthogonal")), do.EndTurn())
    table.roll("red multi")

    def react(form):
        user.type(form.reaction, "Shields\t")
        assert form.dice.value() == ()
        user.type(form.reaction, "Counter\t")
        assert "counter-attacks, spending red orthogonal" in user.reads(form)
        user.click(form, "React with red diagonal")
        user.type(form.reaction, "Withdrawal\t")
        assert len(form.dice.value()) == 2

    sit_down(table.campaign).attack("Cruiser", "C3", "Dreadnought", "C4", react)


def test_a_notice_with_a_button_keeps_room_for_its_words_beside_the_board(table, sit_down, user):
    toasts = sit_down(table.campaign).window.toasts
    toasts.offer("Rewound to “Ash's Carrier launches a squadron to C2”", "Undo", lambda: None)
    user.settle()
    assert toasts.shown[-1].height() < 140

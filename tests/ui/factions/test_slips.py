"""Slips that the referee's forms catch."""

from datetime import timedelta

import pytest

from campaign_manager.games.factions import actions as do
from tests.support.factions import Referee
from tests.support.phones import Venue
from tests.ui.factions.test_journeys import fill, press
from ui.factions.corrections import edit_entry
from ui.factions.forms.post_time import as_typed
from ui.factions.forms.typed_figures import read_dice
from ui.shell.action_form import Incomplete


@pytest.fixture
def ref(tmp_path):
    ref = Referee(tmp_path, late_posts="refuse", salvage="winner")
    ref.face_off()
    return ref


def test_a_late_declaration_goes_in_at_its_time_and_takes_back_the_escape(ref, open_window, user):
    ref.wait(hours=5)
    ref.do(do.Transfer("Convoy", "Red", cargo=("Crate",)), do.Move("Convoy", "Home"))
    window, posted = open_window(ref.campaign), ref.now - timedelta(hours=1)

    def agree(preview):
        assert "Convoy is frozen by the declaration of Battle 1" in user.reads(preview)
        user.click(preview.confirm_button)

    def declare(form):
        for name, text in {"Attacker": "Guard", "Posted": as_typed(posted)}.items():
            user.type(user.field(form, name), text)
        assert "They had met when it was posted" in user.reads(form)
        with user.answering(agree):
            user.click(form, "Insert it at its own time")

    with user.answering(declare):
        user.click(window, "Declare an attack")
    convoy = ref.fleet("Convoy")
    assert (len(convoy.stock.items), convoy.system, ref.battle.declared) == (5, ref.system("Mark").id, posted)


def test_an_unticked_item_is_never_dropped_and_the_winner_has_first_call(ref, open_window, user):
    ref.fight("Convoy", "Guard", (1, 1, 1, 1), (4, 4, 4))
    window = open_window(ref.campaign)

    def pick(form):
        user.click(form, "Crate 2")
        assert "drops 3 items, and 2 are picked" in user.reads(form)
        assert not form.confirm_button.isEnabled()
        fill(user, ticks=("Crate 4",))(form)

    with user.answering(pick):
        user.click(window, "Drop losses…")
    assert "44 RP, Crate, Crate 3 and Crate 4. Blue has first call until" in user.reads(window)
    press(user, window, "Pass…")
    assert "first call until" not in user.reads(window)


def test_a_total_is_taken_and_its_correction_starts_in_the_dice(ref, open_window, user):
    ref.do(do.Declare("Guard", "Convoy"), do.Stand("Battle 1"))
    window = open_window(ref.campaign)
    press(user, window, "Post BattleLog…", {"Dice": "11"}, expect="70 + 3d4 (11 in all) = 81")

    def retype(form):
        assert (form.focusWidget(), form.dice.selectedText()) == (form.dice, "11")
        fill(user, {"Dice": "4 4 4"})(form)

    with user.answering(retype):
        change = edit_entry(window.page.session, ref.campaign.journal.timeline[-1])
    assert [(each.d4, each.total) for each in change.replace.values()] == [((4, 4, 4), None)]


@pytest.mark.parametrize(
    ("typed", "dice", "read"),
    [
        ("11", 3, 11),
        ("11", 2, (1, 1)),
        ("7", 2, 7),
        ("3", 1, (3,)),
        ("111", 4, (1, 1, 1)),
        ("1+1", 3, (1, 1)),
    ],
)
def test_dice_are_read_as_faces_or_as_a_total(typed, dice, read):
    assert read_dice(typed, dice) == read
    with pytest.raises(Incomplete):
        read_dice(f"{typed} 5", dice)


def test_the_entry_form_rounds_in_the_open_and_remembers_its_faction_and_system(ref, open_window, user):
    window = open_window(ref.campaign)
    first = {"Name": "Spire", "Faction": "Green", "System": "Far", "Score": "46,5"}
    press(user, window, "Score an entry", first, expect="average of 46.5 is rounded to 47")
    press(user, window, "Score an entry", {"Name": "Mill", "Score": "3"})
    assert ref.store("Far", "Green").ip == 50


def test_an_unfit_defender_is_not_offered_to_stand(ref, open_window, user):
    ref.do(do.Transfer("Guard", "Blue", rp=1), do.Declare("Convoy", "Guard"))
    window = open_window(ref.campaign)
    assert "stand or" not in user.reads(window).lower()
    assert user.button(window, "Make an exception…").isEnabled()


def test_the_referee_scores_an_entry_that_came_from_a_phone(ref, open_window, user):
    sent = {"do": "send-in", "name": "Spire", "faction": "Red", "system": "Home", "kind": "ip", "score": 0}
    Venue(ref.campaign.path).phone("Red").send(sent | {"link": "Page 4 of the album"}, 202)
    ref.campaign.refresh()
    window = open_window(ref.campaign)
    press(user, window, "Give the Score…", {"Score": "40.5"}, expect="Page 4 of the album")
    assert (ref.store("Home", "Red").ip, ref.campaign.journal.timeline[-1].author.name) == (91, "Red")
    assert "Give the Score" not in user.reads(window)

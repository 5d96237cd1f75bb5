"""A choice belongs to the faction that made it, whatever a correction does to its role."""

import pytest
from msgspec.structs import replace

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.game import GAME
from campaign_manager.games.factions.views.posts import posts
from campaign_manager.journal.correction import Change
from tests.support.factions import Referee
from tests.support.older_files import without_choosers

ONE = "Battle 1"


def correct(ref, entry, action):
    """What lapses."""
    plan = ref.campaign.plan(Change("Corrected", "Misread", {entry: action}), otherwise="keep")
    ref.campaign.correct(plan)
    assert GAME.audit(ref.galaxy) == []
    return {each.summary: each.explanation for each in plan.knock_ons if each.kind == "lapsed"}


@pytest.mark.parametrize("older", [False, True])
def test_the_old_losers_flight_lapses_and_revives_with_its_defeat(ref, older):
    ref.face_off()
    with without_choosers(ref.campaign, older):
        ref.do(do.Declare("Convoy", "Guard"), do.Stand(ONE))
        log = ref.do(do.PostLog(ONE, (1, 1, 1, 1)))
        ref.do(do.PostLog(ONE, (2, 2, 2)), do.DropLosses(ONE), do.Aftermath(ONE, "Home"))
    assert correct(ref, log, do.PostLog(ONE, (4, 4, 4, 4))) == {
        "Battle 1: Convoy leaves for Home (A1)": "That choice was made by Red, and it now falls to Blue."
    }
    assert (ref.battle.stage, ref.fleet("Guard").system) == ("aftermath", ref.system("Mark").id)
    assert correct(ref, log, do.PostLog(ONE, (1, 1, 1, 1))) == {}
    assert (ref.battle.stage, ref.fleet("Convoy").system) == ("over", ref.system("Home").id)


def test_a_new_loser_with_cargo_picks_its_own_losses(ref):
    ref.face_off()
    ref.do(do.Declare("Convoy", "Guard"), do.Stand(ONE))
    log = ref.do(do.PostLog(ONE, (4, 4, 4, 4)))
    ref.do(do.PostLog(ONE, (2, 2, 2)), do.DropLosses(ONE))
    correct(ref, log, do.PostLog(ONE, (1, 1, 1, 1)))
    assert (ref.battle.stage, len(ref.fleet("Convoy").stock.items)) == ("losses", 5)


@pytest.mark.parametrize("answer", [do.Stand(ONE), do.Retreat(ONE, "A2")])
def test_an_answer_lapses_when_the_other_fleet_turns_out_to_defend(ref, answer):
    ref.face_off()
    declaration = ref.do(do.Declare("Convoy", "Guard"))
    ref.do(answer)
    assert len(correct(ref, declaration, do.Declare("Guard", "Convoy"))) == 1
    assert ref.battle.stage == "declared"


def test_a_denial_lapses_when_another_faction_turns_out_to_control(ref):
    entry = do.Enter("Spire", "Red", "Mark", "ip", 60)
    booked = ref.do(entry)
    ref.do(do.Deny("Mark", "Green"))
    assert len(correct(ref, booked, replace(entry, faction="Blue"))) == 1
    assert ref.system("Mark").denials == ()


def test_exact_picks_drop_nothing_that_was_not_picked(ref):
    ref.face_off()
    ref.fight("Convoy", "Guard", (1, 1, 1, 1), (4, 4, 4))
    ref.refuses(do.DropLosses(ONE, ("Crate 2", "Crate 3"), exact=True), "drops 3 items, and 2 are picked")
    ref.do(do.DropLosses(ONE, ("Crate 2", "Crate 3")))
    assert "Too few items are picked, so it also drops Crate." in ref.told


def test_an_unfit_defender_is_told_only_to_retreat(ref):
    ref.face_off()
    ref.do(do.Transfer("Guard", "Blue", rp=1), do.Declare("Convoy", "Guard"))
    assert "Guard has 48 hours to retreat (it is unfit)." in ref.told
    assert posts(ref.galaxy, ref.battle)[0].closing.startswith("Retreat (it is unfit) by")


def test_a_total_stands_for_the_dice_and_lapses_if_their_number_changes(tmp_path):
    ref = Referee(tmp_path)
    ref.face_off()
    titan = next(e for e in ref.campaign.journal.timeline if getattr(e.action, "name", "") == "Titan")
    ref.do(do.Declare("Convoy", "Guard"), do.Stand(ONE))
    ref.refuses(do.PostLog(ONE, total=17), "4d4 make 4 to 16, not 17")
    ref.refuses(do.PostLog(ONE, (1, 1, 1, 1), total=4), "and not both")
    ref.do(do.PostLog(ONE, total=11))
    assert "68 + 4d4 (11 in all) = 79" in ref.told
    assert "that is a total of 4d4" in str(correct(ref, titan.id, replace(titan.action, xp=50)))


@pytest.mark.parametrize(("average", "score"), [(46.5, 47), (46.49, 46), (47.5, 48)])
def test_the_judges_average_is_rounded_in_the_open(ref, average, score):
    ref.do(do.Enter("Spire", "Red", "Mark", "ip", 0, average=average))
    assert f"average of {average} is rounded to {score}." in ref.told
    assert ref.store("Mark", "Red").ip == score

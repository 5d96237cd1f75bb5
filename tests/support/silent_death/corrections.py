"""What must hold of any correction, checked by the property tests."""

from campaign_manager.games.silent_death.game import GAME
from campaign_manager.journal.decision import Decision, Refused
from campaign_manager.journal.rules import enter, entry_from, judge
from tests.support.silent_death.seasons import snapshot


def entered_afresh(timeline):
    """The league that these entries give when each is decided in turn, with no correction involved."""
    league = GAME.rules.empty()
    for entry in timeline:
        decision = Decision(entry.id, entry.at, entry.rolls)
        judge(GAME.rules, league, entry.action, decision, resolve=False)
        possible = decision.possible and not decision.needs_dice
        assert possible == (not entry.lapsed), (entry.summary, entry.lapsed, decision.why_not)
        if possible:
            waived = entry.waiver.codes if entry.waiver else ()
            assert all(problem.code in waived for problem in decision.problems), decision.why_not
            assert (decision.summary, tuple(decision.details)) == (entry.summary, entry.details)
            enter(GAME.rules, league, entry_from(entry.action, decision, None))
    return league


def dice(timeline):
    """Each roll's faces and the draw that they were rolled for, by entry."""
    return {
        entry.id: (getattr(entry.action, "draw", ""), [roll.faces for roll in entry.rolls])
        for entry in timeline
        if entry.rolls
    }


def correct_at_random(keeper):
    """Try one correction and check all that it promises. Returns its preview, or None if it was refused."""
    campaign = keeper.club.campaign
    before, rolled, die = snapshot(campaign.state), dice(campaign.journal.timeline), campaign.die
    change, campaign.die = keeper.change(), None
    try:
        correction = keeper.rule_on(change)
    except Refused:
        return None
    finally:
        campaign.die = die
        assert snapshot(campaign.state) == before == snapshot(campaign.state_before(""))
    campaign.correct(correction)
    after, timeline = snapshot(campaign.state), campaign.journal.timeline
    assert after == snapshot(correction.after) == snapshot(entered_afresh(timeline))
    assert GAME.audit(campaign.state) == []
    own = {placing.entry.id for placing in correction.placings if placing.how != "replace"} | {
        *change.replace
    }
    assert {k: v for k, v in dice(timeline).items() if k not in own} == {
        k: v for k, v in rolled.items() if k not in own
    }
    campaign.undo()
    assert snapshot(campaign.state) == before
    campaign.redo()
    assert snapshot(campaign.state) == after
    return correction

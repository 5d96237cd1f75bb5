import pytest
from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Request
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    """Ash has spent a prize on a second challenge."""
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.give("Ash", 10)
    club.do(do.BuyChallenge("Ash"), do.BuyChallenge("Ash"))
    return club


def without_the_prize(club):
    return Change("The prize is dropped", "Wrong player", drop=(club.entry("adjusted"),))


def test_a_preview_shows_before_and_after_and_writes_nothing(club):
    before = club.path.read_bytes()
    preview = club.campaign.plan(without_the_prize(club))
    assert [GAME.placings(state)[-1].score for state in (preview.before, preview.after)] == ["5 CP", "−5 CP"]
    assert (club.cp("Ash"), club.path.read_bytes()) == (5, before)
    with pytest.raises(Refused, match=r"buys a challenge” conflicts: .* 5 short"):
        club.campaign.correct(preview)


@pytest.mark.parametrize(("ruling", "cp", "challenges"), [("keep", -5, 4), ("drop", 10, 3)])
def test_a_conflict_is_let_stand_or_dropped_and_one_undo_reverses_it_all(club, ruling, cp, challenges):
    club.campaign.correct(club.campaign.plan(without_the_prize(club), {club.entry("buys"): ruling}))
    club.reopen()
    assert (club.cp("Ash"), club.challenges("Ash")) == (cp, challenges)
    club.undo()
    assert (club.cp("Ash"), club.challenges("Ash")) == (5, 4)


def test_a_rule_changed_since_does_not_leak_into_entries_that_the_correction_leaves_alone(club):
    def dearer(league, action, decision):
        GAME.rules.decide(
            replace(league, settings=replace(league.settings, challenge_price=1)), action, decision
        )

    club.campaign.game = replace(GAME, rules=replace(GAME.rules, decide=dearer))
    change = Change("Corrected", "A slip", replace={club.entry("adjusted"): do.Adjust("Ash", 20, "A prize")})
    club.campaign.correct(club.campaign.plan(change))
    assert club.cp("Ash") == 15


def test_a_correction_never_rolls(club):
    club.do(do.Claim(club.fight("Ash", "Bolt"), "Ash", "minor"), do.CloseWeek())
    change = Change("Inserted", "Forgotten", insert={club.entry("closes"): (Request(do.RollDraw("Ash")),)})
    with pytest.raises(Refused, match="never rolls"):
        club.campaign.plan(change)


def test_an_inserted_entry_may_bring_its_own_waiver(club):
    purchase = Request(do.BuyChallenge("Bolt"), waive="On credit")
    preview = club.campaign.plan(
        Change("Inserted", "Forgotten", insert={club.entry("buys"): (purchase,) * 2})
    )
    assert [placing.entry.waiver and placing.entry.waiver.reason for placing in preview.placings] == [
        None,
        "On credit",
    ]
    assert preview.conflicts == ()


def test_only_an_entry_that_counts_can_be_corrected(club):
    undone = club.entry("buys")
    club.undo()
    club.refuses({"do": "drop", "entry": undone, "reason": "A slip"}, "no entry")
    club.refuses({"do": "drop", "entry": club.entry("is named"), "reason": "A slip"}, "opened the campaign")

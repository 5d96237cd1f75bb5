"""Fork a random season, play on in both, merge both ways, go on, and merge again."""

import os
import random
from contextlib import suppress

import pytest

from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.decision import Refused
from tests.support.copies import merge, preview, second_laptop, told
from tests.support.factions import any_move, busy_galaxy
from tests.support.silent_death.corrections import entered_afresh
from tests.support.silent_death.seasons import Scorekeeper, random_season, snapshot

SEEDS = range(int(os.environ.get("MERGE_SEEDS", "6")))


def play_on(keeper):
    for _ in range(2):
        keeper.play(keeper.chance.randint(0, 25))
        with suppress(Refused):
            if (whim := keeper.chance.random()) < 0.3:
                keeper.club.campaign.correct(keeper.rule_on(keeper.change()))
            elif whim < 0.5 and keeper.club.campaign.journal.done[-1].kind != "merge":
                keeper.club.undo()


def settled(ours, theirs, chance):
    """A person's choices, made by chance until nothing is left to ask."""
    picks, rulings = {}, {}
    while True:
        found = preview(ours, theirs, picks=picks, rulings=rulings)
        if found.unanswered:
            picks[found.unanswered[0].id] = chance.choice(("ours", "theirs"))
        elif unruled := found.correction.unruled:
            rulings |= {
                c.entry_id: "drop" if c.droppable and chance.random() < 0.2 else "keep" for c in unruled
            }
        else:
            return {"picks": picks, "rulings": rulings}


def results(club):
    entries = (e for e in club.campaign.journal.timeline if not e.lapsed)
    return {tuple(sorted(e.action.tpv.values())) for e in entries if isinstance(e.action, do.Result)}


def merge_by_chance(ours, theirs, chance):
    before, both = snapshot(ours.league), results(ours) & results(theirs)
    found = merge(ours, theirs, **settled(ours, theirs, chance))
    assert snapshot(ours.league) == snapshot(entered_afresh(ours.campaign.journal.timeline))
    if found.has_news:
        after = snapshot(ours.league)
        ours.undo()
        assert snapshot(ours.league) == before
        ours.redo()
        assert snapshot(ours.league) == after
    return found, both


@pytest.mark.parametrize("seed", SEEDS)
def test_two_laptops_that_keep_merging_agree_each_time_and_lose_no_result_unasked(tmp_path, seed):
    chance, first = random.Random(seed), random_season(tmp_path, seed, tries=60, weeks=12)
    keepers = [first, Scorekeeper(second_laptop(first.club), seed + 1000)]
    for _ in range(3):
        chance.shuffle(keepers)
        ours, theirs = (keeper.club for keeper in keepers)
        old = results(ours) | results(theirs)
        for keeper in keepers:
            play_on(keeper)
        fresh = (results(ours) | results(theirs)) - old
        found, shared = merge_by_chance(ours, theirs, chance)
        if not found.questions and not found.correction.conflicts:
            assert fresh | shared <= results(ours)
        if chance.random() < 0.4:
            play_on(keepers[1])
            merge_by_chance(theirs, ours, chance)
            merge_by_chance(ours, theirs, chance)
        back, _ = merge_by_chance(theirs, ours, chance)
        assert (back.questions, back.correction.conflicts) == ((), ())
        assert told(ours) == told(theirs)


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 2])
def test_three_laptops_that_merge_in_a_ring_come_to_agree(tmp_path, seed):
    chance, first = random.Random(seed), random_season(tmp_path, seed, tries=50, weeks=12)
    keepers = [first, *(Scorekeeper(second_laptop(first.club, f"copy {n}"), seed + 1000 * n) for n in (1, 2))]
    for _ in range(4):
        play_on(chance.choice(keepers))
        merge_by_chance(*(keeper.club for keeper in chance.sample(keepers, 2)), chance)
    a, b, c = (keeper.club for keeper in keepers)
    for ours, theirs in ((a, b), (a, c), (b, a), (c, b)):
        merge_by_chance(ours, theirs, chance)
    assert told(a) == told(b) == told(c)


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 2])
def test_two_referees_of_one_galaxy_agree_after_merging_each_way(tmp_path, seed):
    chance = random.Random(seed)
    ours = busy_galaxy(tmp_path, chance)
    theirs = second_laptop(ours)
    for _ in range(2):
        for referee in (ours, theirs):
            with referee.campaign.transaction():
                for _ in range(25):
                    referee.wait(hours=chance.randint(1, 20))
                    with suppress(Refused):
                        referee.do(any_move(referee.galaxy, chance))
        merge(ours, theirs, **settled(ours, theirs, chance))
        assert merge(theirs, ours).questions == ()
        assert told(ours) == told(theirs)

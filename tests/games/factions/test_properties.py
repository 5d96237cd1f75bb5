"""A careless referee plays at random, and then corrects at random."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from campaign_manager.campaign import Campaign
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.game import GAME
from campaign_manager.games.factions.views.books import holdings
from campaign_manager.games.factions.views.posts import posts
from campaign_manager.games.factions.views.systems import marks
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Decision, Refused
from campaign_manager.journal.records import Request
from campaign_manager.journal.rules import enter, entry_from, judge
from tests.support.factions import any_move, busy_galaxy, snapshot


def play(ref, chance, moves):
    with ref.campaign.transaction():
        for _ in range(moves):
            ref.wait(hours=chance.randint(1, 20))
            action, waive = any_move(ref.galaxy, chance), "Allowed" * (chance.random() < 0.25)
            with suppress(Refused):
                ref.do(action, waive=waive)
                yield action


def totals(galaxy):
    stocks = [stock for _, stock in holdings(galaxy)]
    items = Counter(item for stock in stocks for item in stock.items)
    return (
        sum(s.rp for s in stocks),
        sum(s.credits for s in stocks),
        sum(s.ip for s in stocks),
        items,
        set(galaxy.berths),
    )


def test_cargo_rp_and_credits_are_moved_and_never_lost(tmp_path_factory):
    kinds = Counter()
    for seed in range(8):
        chance = random.Random(seed)
        ref = busy_galaxy(tmp_path_factory.mktemp("galaxy"), chance)
        start = totals(ref.galaxy)
        for action in play(ref, chance, 400):
            kinds[type(action)] += 1
            assert totals(ref.galaxy) == start, (seed, action)
        assert snapshot(Campaign.open(ref.campaign.path).state) == snapshot(ref.galaxy)
    assert min(kinds[kind] for kind in (do.Retreat, do.DropLosses, do.Transfer, do.Repair, do.Muster)) >= 10


def entered_afresh(timeline):
    galaxy = GAME.rules.empty()
    for entry in timeline:
        decision = Decision(entry.id, entry.at, entry.rolls)
        judge(GAME.rules, galaxy, entry.action, decision, resolve=False)
        assert (decision.possible and not decision.needs_dice) == (not entry.lapsed), entry.summary
        if not entry.lapsed:
            enter(GAME.rules, galaxy, entry_from(entry.action, decision, None))
    return galaxy


def any_change(campaign, chance):
    entry = chance.choice(campaign.journal.timeline[chance.choice([3, 14, 40]) :])
    action, then = entry.action, campaign.state_before(entry.id)
    if isinstance(action, do.Enter) and chance.random() < 0.7:
        return Change(
            "Rescored",
            "Typo",
            {entry.id: replace(action, score=max(1, action.score + chance.randint(-9, 9)))},
        )
    if isinstance(action, do.PostLog) and entry.rolls:
        faces = tuple(chance.randint(1, 4) for _ in entry.rolls[0].faces)
        return Change("Dice", "Typo", {entry.id: replace(action, d4=faces)})
    if then.fleets and chance.random() < 0.5:
        return Change("Forgotten", "Missed", insert={entry.id: (Request(any_move(then, chance)),)})
    return Change("Dropped", "Never happened", drop=(entry.id,))


@pytest.mark.parametrize("seed", range(6))
def test_a_correction_equals_entering_it_right_rerolls_nothing_and_undoes(tmp_path, seed):
    chance = random.Random(seed)
    ref = busy_galaxy(tmp_path, chance)
    assert list(play(ref, chance, 150))
    campaign, made = ref.campaign, 0
    campaign.die = None
    for _ in range(16):
        before, change = snapshot(ref.galaxy), any_change(campaign, chance)
        rolled = {
            entry.id: entry.rolls for entry in campaign.journal.timeline if entry.id not in change.replace
        }
        try:
            correction = campaign.plan(change, otherwise="keep")
        except Refused:
            continue
        assert snapshot(ref.galaxy) == before
        campaign.correct(correction)
        galaxy, timeline, made = ref.galaxy, campaign.journal.timeline, made + 1
        assert snapshot(galaxy) == snapshot(correction.after) == snapshot(entered_afresh(timeline))
        assert all(entry.rolls == rolled.get(entry.id, entry.rolls) for entry in timeline)
        assert GAME.audit(galaxy) == []
        assert totals(galaxy)[0] == sum(build.score for build in galaxy.builds.values() if build.kind == "rp")
        assert marks(galaxy) and all(posts(galaxy, battle) for battle in galaxy.battles.values())
        assert sum(len(view.rows(galaxy)) for view in GAME.views.values())
        campaign.undo()
        assert snapshot(ref.galaxy) == before
        if chance.random() < 0.4:
            campaign.redo()
    assert made >= 6

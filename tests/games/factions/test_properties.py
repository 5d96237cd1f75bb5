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
from tests.support.galaxy import Referee


def busy_galaxy(folder, chance):
    ref = Referee(folder, tie=chance.choice(["defender", "stand-off", "reroll"]))
    ref.campaign.die = lambda sides: chance.randint(1, sides)
    with ref.campaign.transaction():
        ref.face_off()
        for faction, home in (("Red", "Home"), ("Blue", "Keep")):
            ships = (f"{faction} Nest", "military", "heavy", 52), (f"{faction} Gnat", "military", "light", 21)
            ref.launch(f"{faction} Wing", faction, *ships, carried={ships[1][0]: ships[0][0]}, cargo=2)
            ref.earn(faction, home, ground=70)
            ref.do(do.SetGarrison(home, faction, 80), do.Acquire("Shield", faction, home, "upgrade", 3))
    return ref


def any_move(galaxy, chance):
    """Anything that neither earns nor spends."""

    def some(among):
        return tuple(chance.sample(list(among), chance.randint(0, min(2, len(among)))))

    pick, place = chance.choice, chance.choice(["Home", "Mark", "Keep", "B2"])
    if galaxy.open_battles and chance.random() < 0.6:
        battle = galaxy.battles[pick(galaxy.open_battles)]
        return {
            "declared": pick([do.Stand(battle.id), do.Retreat(battle.id, place)]),
            "logs": do.PostLog(battle.id),
            "losses": do.DropLosses(battle.id),
            "aftermath": do.Aftermath(battle.id, pick(["", place])),
        }[battle.stage]
    formed = do.Muster(f"Fleet {chance.random()}", some(galaxy.berths), fund=True)
    if not galaxy.fleets:
        return formed
    fleet = pick(list(galaxy.fleets.values()))
    near = [other.id for other in galaxy.fleets.values() if other.grid == fleet.grid]
    other = pick([*near, *galaxy.factions, "unclaimed"])
    ashore = [item.id for item in galaxy.items.values() if not item.hold.fleet]
    return pick(
        [
            *[do.Move(fleet.id, place), do.Declare(fleet.id, pick(near)), do.Repair(fleet.id)] * 3,
            do.Declare(fleet.id, other),
            do.Transfer(fleet.id, other, pick([0, 7]), 0, some(fleet.stock.items)),
            do.Transfer(other, fleet.id, pick([0, 9]), pick([0, 500]), some(ashore)[:1]),
            do.Muster(fleet.name, (*fleet.ships[pick([0, 1]) :], *some(galaxy.berths)[:1]), fleet=fleet.id),
            do.FitUpgrade(fleet.id, pick(["Shield", "Shield 2"])),
            pick([formed, formed, do.Disband(fleet.id)]),
            pick([do.Blockade(fleet.id), do.Subjugate(fleet.system or "Far")]),
        ]
    )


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


def snapshot(galaxy):
    return {**vars(galaxy.scratch()), "lines": list(galaxy.lines)}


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

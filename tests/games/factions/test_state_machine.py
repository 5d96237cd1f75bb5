"""Every kind of action, legal or not, mixed with undo, redo, corrections and reopening."""

import random
from collections import Counter
from datetime import timedelta

from msgspec.structs import replace

from campaign_manager.campaign import Campaign
from campaign_manager.games.common.members import SetDetails
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.game import GAME
from campaign_manager.games.factions.rules.entries import row_of
from campaign_manager.games.factions.settings import GUIDE
from campaign_manager.games.factions.views.posts import posts
from campaign_manager.games.factions.views.systems import marks
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Request
from tests.support.factions import Referee, any_move, busy_galaxy, snapshot


def any_chore(galaxy, chance, now):
    """What `any_move` leaves out."""

    def one(among):
        return chance.choice([*among] or ["Nothing"])

    pick, name, figure = chance.choice, f"Name {chance.randint(1, 60)}", chance.randint(-5, 70)
    faction, system, ruling = one(galaxy.factions), one(galaxy.systems), one(GUIDE.choices)
    kind, grid = pick(["starship", "ip", "rp", "ground"]), pick(["A1", "B1", "B2", "Q0"])
    entry = do.EntryRow(name, faction, system, kind, figure, None, "military", pick(["light", "heavy"]))
    old = pick(list(galaxy.builds.values()))
    return pick(
        [
            do.Name(name),
            SetDetails(faction, name),
            do.ChangeSettings({ruling: one(GUIDE.choices[ruling])}),
            do.SetTables((do.SystemRow(name, grid),), (entry,)),
            do.SetFaction(name, "", pick(["", faction])),
            do.Permit(faction, one(galaxy.factions), pick([(), ("access",), ("repair",), ("alliance",)])),
            do.SetSystem(name, grid),
            do.SetSystem(galaxy.name_of(system), grid, "", system),
            do.RemoveSystem(system),
            entry.action(),
            do.SendIn(name, faction, system, "ip", pick([0, figure])),
            do.PassSalvage(one(galaxy.first_calls)),
            do.Move(one(galaxy.fleets), grid, now - timedelta(hours=figure)),
            replace(row_of(galaxy, old), score=figure).action(old.id),
            do.Withdraw(old.id),
            do.Acquire(name, faction, system, rp=pick([0, figure])),
            do.Expend(one(galaxy.items), "Spent"),
            do.Adjust(pick([faction, one(galaxy.fleets)]), "Ruled", system, rp=figure - 20),
            *[do.CallOff(one(galaxy.open_battles), "Ruled")] * 3,
            do.Stand(one(galaxy.open_battles), now - timedelta(hours=figure)),
            do.SetGarrison(system, faction, pick([0, figure])),
            do.Deny(system, faction, pick([False, False, True])),
            do.Blockade(one(galaxy.fleets)),
            do.Subjugate(one(galaxy.sieges)),
            do.LiftSiege(one(galaxy.sieges)),
        ]
    )


def any_action(galaxy, chance, now):
    return any_chore(galaxy, chance, now) if chance.random() < 0.4 else any_move(galaxy, chance)


def referee_at_random(folder, seed, steps):
    chance, done = random.Random(seed), Counter()
    ref = busy_galaxy(folder, chance)
    campaign, settled = ref.campaign, len(ref.campaign.journal.timeline)
    for _ in range(steps):
        ref.wait(hours=chance.randint(0, 12))
        before, head, turn = snapshot(ref.galaxy), campaign.journal.head, chance.random()
        try:
            if turn < 0.04 and (played := campaign.journal.timeline[settled:]):
                entry = chance.choice(played)
                forgotten = Request(any_action(campaign.state_before(entry.id), chance, entry.at))
                how = chance.choice([{"drop": (entry.id,)}, {"insert": {entry.id: (forgotten,)}}])
                campaign.correct(campaign.plan(Change("Corrected", "Wrong", **how), otherwise="keep"))
                done[Change] += 1
            else:
                action = any_action(ref.galaxy, chance, ref.now)
                ref.do(action, waive="Allowed" * (chance.random() < 0.4))
                done[type(action)] += 1
        except Refused:
            assert (snapshot(ref.galaxy), campaign.journal.head) == (before, head)
            continue
        after = snapshot(ref.galaxy)
        if chance.random() < 0.05:
            campaign.undo()
            assert snapshot(ref.galaxy) == before
            campaign.redo()
            assert snapshot(ref.galaxy) == snapshot(Campaign.open(campaign.path).state) == after
            assert marks(ref.galaxy) and all(posts(ref.galaxy, each) for each in ref.galaxy.battles.values())
            assert sum(len(view.rows(ref.galaxy)) for view in GAME.views.values())
        assert GAME.audit(ref.galaxy) == []
    return done


def test_the_books_add_up_and_a_refusal_writes_nothing_whatever_is_tried(tmp_path_factory):
    done = Counter()
    for seed in range(4):
        done += referee_at_random(tmp_path_factory.mktemp("galaxy"), seed, 300)
    assert set(done) == {*GAME.actions, Change}


def test_a_backup_is_made_when_a_week_has_turned(tmp_path, monkeypatch):
    ref, occasions = Referee(tmp_path), []
    monkeypatch.setattr(ref.campaign, "back_up", lambda occasion, milestone: occasions.append(occasion))
    ref.earn("Red", "Home", 5)
    for week in (1, 2):
        occasions.clear()
        ref.wait(days=7)
        ref.earn("Red", "Home", 5, ground=5)
        assert occasions == [f"End of week {week}"]

import random

import pytest

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.game import GAME
from campaign_manager.games.billion_suns.settings import GUIDE
from campaign_manager.games.common.fixtures import actions as club_do
from tests.support.billion_suns import FIGHTER, Table, snapshot


def test_a_game_closed_in_mid_activation_reopens_exactly_there(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=["Corvette"], Bolt=[FIGHTER, FIGHTER])
    table.do(do.Activate("A1"), do.Mark("A1", 1), do.Attack("B1", "auxiliary", "A1"))
    before = snapshot(table.state)
    table.reopen()
    assert snapshot(table.state) == before
    table.refuses(do.Attack("B1", "auxiliary", "A1"), "has fired")
    table.do(do.Attack("B2", "auxiliary", "A1", (6, 6, 6)))


def test_play_can_be_neither_dropped_nor_corrected_nor_inserted(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=[FIGHTER])
    bought, passing = table.entry("jumps").id, {"do": "pass", "player": "Ash"}
    for line in (
        {"do": "drop", "entry": bought},
        {"do": "drop", "entry": table.entry("begins").id},
        {"do": "amend", "entry": bought, "action": passing},
        {"do": "amend", "entry": table.entry("Bolt joins").id, "action": passing},
        {"do": "insert", "before": bought, "actions": [passing]},
    ):
        table.refuses({**line, "reason": "A slip"}, "not decided again")


def test_a_correction_that_would_undermine_a_played_game_is_refused(tmp_path):
    table = Table(tmp_path)
    table.refuses(
        {"do": "drop", "entry": table.entry("Bolt joins").id, "reason": "A slip"}, "would become impossible"
    )


def test_a_correction_before_a_game_leaves_its_play_as_it_was(tmp_path):
    table = Table(tmp_path)
    table.do(do.ChangeSettings({"sector_credits": 9}))
    table.round(Ash=[FIGHTER])
    table.do({"do": "drop", "entry": table.entry("settings change").id, "reason": "A slip"})
    joined = table.entry("Ash joins").id
    table.do(
        {"do": "amend", "entry": joined, "action": {"do": "join", "player": "Ashe"}, "reason": "Spelling"}
    )
    assert (table.credits, table.state.settings.sector_credits) == ((7, 0), 5)


def test_a_played_result_is_overruled_and_one_undo_brings_it_back(tmp_path):
    table = Table(tmp_path, rounds=1)
    table.round(Ash=[FIGHTER])
    table.do({"do": "correct", "game": "G1", "scores": {"Ash": 3, "Bolt": 4}, "reason": "A missed beacon"})
    assert (table.ranking()[0], table.credits) == ((1, "Bolt", 1, 4), (3, 0))
    table.do({"do": "undo"})
    assert table.ranking()[0] == (1, "Ash", 1, 3)


def test_an_abandoned_game_is_played_afresh_and_two_games_need_their_codes(tmp_path):
    table = Table(tmp_path)
    table.jump(Ash=[FIGHTER])
    table.refuses(club_do.Result("G1", scores={"Ash": 1, "Bolt": 2}), "is being played in the app")
    table.refuses(club_do.Withdraw("Ash"), "is being played in the app")
    table.do(do.Abandon("The hall closed"), do.Start("G1", ("Bolt", "Ash")))
    assert table.credits == (0, 0)
    table.do(club_do.Arrange(("Ash", "Bolt")), do.Start("G2"))
    table.refuses(do.RollOff(), "Say which game: G1 or G2")
    assert GAME.audit(table.state) == []


def _anything(chance, table):
    """Mostly what the moment calls for, and often what it does not."""
    battle, pick = table.battle, chance.choice
    player, ships = pick(table.names), [ship.tag for ship in battle.ships.values()] or ["A1"]
    active = turns.active_ship(battle)
    ends = [active.tag if active else pick(ships), pick(ships)]
    chance.shuffle(ends)
    return pick(
        [
            do.RollOff(),
            do.Buy(player, pick(table.state.classes).name, pick((1, 2))),
            *[do.Pass(player)] * 4,
            *[do.Activate(pick(ships), pick((True, False)))] * 3,
            *[do.Attack(ends[0], pick(("primary", "auxiliary")), ends[1])] * 8,
            pick([do.HoldFire(), do.EndActivation()]),
            pick(
                [
                    do.Mark(pick(ships), pick((1, 2, 3))),
                    do.EditShip(pick(ships), "Why not", pick(range(4)), pick((1, 2))),
                ]
            ),
            do.Score(),
        ]
    )


@pytest.mark.parametrize("seed", range(10))
def test_random_play_always_finishes_and_adds_up(tmp_path, seed):
    chance = random.Random(seed)
    rulings = {field: chance.choice(list(choices)) for field, choices in GUIDE.choices.items()}
    table = Table(tmp_path, *"ABCDEF"[: 2 + seed % 5], **rulings)
    table.campaign.die = lambda sides: chance.randint(1, sides)
    with table.campaign.transaction():
        for _ in range(20_000):
            if table.campaign.preview(action := _anything(chance, table)).allowed:
                table.do(action)
            if not table.battle.live:
                break
    assert (table.phase, table.battle.round, GAME.audit(table.state)) == ("finished", 3, [])
    before = snapshot(table.state)
    table.reopen()
    assert snapshot(table.state) == before

"""Seeded play of every kind, legal or not."""

import random

import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.game import GAME
from campaign_manager.games.billion_suns.settings import GUIDE
from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.games.common.fixtures.state import Fixture
from campaign_manager.journal.decision import Refused
from tests.support.billion_suns import LANCER, Table, snapshot, starter_classes

CLASSES = (*starter_classes(), LANCER)


def seated(folder, seed):
    chance = random.Random(seed)
    rulings = {field: chance.choice(list(choices)) for field, choices in GUIDE.choices.items()}
    table = Table(folder, *"ABCDEF"[: 2 + seed % 5], **rulings)
    table.campaign.die = lambda sides: chance.randint(1, sides)
    return chance, table


def at_the_table(chance, battle):
    """Mostly what the moment calls for, and often what it does not."""
    pick, game = chance.choice, battle.id
    player = pick([pick(battle.players), turns.whose_turn(battle) or "Nobody"])
    ships = [ship.tag for ship in battle.ships.values()] or ["A1"]
    active, distance = turns.active_ship(battle), pick((None, None, None, 0, 6, 10, 12.5, -1))
    ship, target = chance.sample([active.tag if active else pick(ships), pick(ships)], 2)
    dice = pick((None, None, tuple(chance.randint(0, 7) for _ in range(chance.randint(1, 4)))))
    mount = pick(("primary", "auxiliary"))
    seldom = [
        do.Mark(pick(ships), pick(range(5)), pick((True, False)), game),
        do.EditShip(pick(ships), "Why not", pick(range(7)), pick((1, 2)), pick((None, True, False)), game),
        do.Adjust(player, pick(range(-3, 4)), "Why not", game),
    ]
    return pick(
        [
            do.RollOff(None, game),
            do.Buy(player, pick(CLASSES).name, pick((1, 2)), distance, game),
            *[do.Pass(player, game)] * 3,
            *[do.Activate(pick(ships), pick((True, False)), distance, game)] * 3,
            *[do.Attack(ship, mount, target, dice, None, distance, game, pick((True, False)))] * 6,
            do.Save(dice, game),
            pick([do.HoldFire(game), do.EndActivation(game)]),
            pick(seldom),
            do.Score(game),
        ]
    )


def in_the_club(chance, table):
    pick, club = chance.choice, table.state.club
    fixture, name = pick([*club.fixtures.values(), Fixture("", "G99", ())]), pick("ABCDEFGH")
    scores = {player: chance.randint(-9, 9) for player in fixture.players}
    entry, ruling = pick(table.campaign.journal.timeline).id, pick(list(GUIDE.choices))
    why = {"reason": "A slip", "keep": True}
    return pick(
        [
            club_do.Join(name),
            pick([club_do.Rename(name, pick("ABCDEFGH")), club_do.Withdraw(name), club_do.Schedule()]),
            club_do.Arrange(tuple(chance.sample("ABCDEF", 2))),
            pick([club_do.Cancel(fixture.code), do.Abandon("Closing time", fixture.code)]),
            club_do.Result(fixture.code, scores=scores),
            do.Start(fixture.code),
            do.ChangeSettings({ruling: pick(list(GUIDE.choices[ruling])), "rounds": pick((1, 2, 3))}),
            do.ChangeClasses(tuple(chance.sample(CLASSES, 3))),
            {"do": "correct", "game": fixture.code, "scores": scores, **why},
            {"do": "void", "game": fixture.code, **why},
            {"do": "drop", "entry": entry, **why},
            *[{"do": "undo"}, {"do": "redo"}] * 2,
        ]
    )


def play_anything(folder, seed, tries):
    chance, table = seated(folder, seed)
    campaign = table.campaign
    for count in range(1, tries + 1):
        live, head = table.state.live_battles(), campaign.journal.head
        playing = live and chance.random() < 0.9
        try:
            table.do(at_the_table(chance, live[0]) if playing else in_the_club(chance, table))
        except Refused:
            assert campaign.journal.head == head
        assert GAME.audit(table.state) == []
        if count % 100 == 0:
            reopened = Campaign.open(campaign.path)
            assert (reopened.journal.head, snapshot(reopened.state)) == (
                campaign.journal.head,
                snapshot(table.state),
            )
            for view in GAME.views.values():
                view.rows(table.state)
    return table


@pytest.mark.parametrize("seed", range(4))
def test_a_season_of_slips_undoing_and_corrections_adds_up_and_reopens_the_same(tmp_path, seed):
    assert len(play_anything(tmp_path, seed, 400).campaign.journal.steps) > 30


@pytest.mark.parametrize("seed", range(10))
def test_random_play_always_finishes_and_adds_up(tmp_path, seed):
    chance, table = seated(tmp_path, seed)
    with table.campaign.transaction():
        for _ in range(20_000):
            if table.campaign.preview(action := at_the_table(chance, table.battle)).allowed:
                table.do(action)
            if not table.battle.live:
                break
    assert (table.phase, table.battle.round, GAME.audit(table.state)) == ("finished", 3, [])
    before = snapshot(table.state)
    table.reopen()
    assert snapshot(table.state) == before

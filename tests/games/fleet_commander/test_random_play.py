"""Whatever is ordered, the rules refuse in words or leave a board that adds up."""

import random
from datetime import UTC, datetime

import pytest

from campaign_manager.games.fleet_commander import energy
from campaign_manager.games.fleet_commander import orders as go
from campaign_manager.games.fleet_commander.commanders import COMMANDERS
from campaign_manager.games.fleet_commander.game import GAME
from campaign_manager.games.fleet_commander.pack import AVATAR_WEAPONS
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.rules import enter, entry_from, judge
from tests.support.fleet_commander import Table, amycles, hole, phoebe, station

NOW = datetime(2026, 3, 2, tzinfo=UTC)


def any_order(chance, battle):
    pick, side = chance.choice, battle.turn.side
    own = pick(battle.on_board(side) or list(battle.units.values()))
    enemy = pick(battle.on_board(1 - side) or [own])
    near = pick(battle.grid.neighbours(own.square or "A1"))
    group = tuple(unit.id for unit in battle.at(own.square) if unit == own or chance.random() < 0.5)
    held, theirs = battle.dice[side].held or ("red multi",), battle.dice[1 - side].stored or ("red multi",)
    bays = pick([own.id, own.home or own.id, *battle.specials])
    reaction = pick(["", "shields", "counter-attack", "withdrawal"])
    escape = {"withdraw_to": pick(battle.grid.neighbours(enemy.square or "A1"))}
    answer = {"counter-attack": {"damage_back": 3}, "withdrawal": escape}.get(reaction, {})
    orders = [
        go.Move(group, pick([near, pick(battle.grid.squares)])),
        go.Drift(group, near),
        go.Attack(own.id, {enemy.id: 2}, missiles=pick([True, False]), reaction=reaction, **answer),
        go.Launch(bays, near),
        go.Offensive(bays, {own.id: enemy.id}),
        go.Fire(own.id, (near,)),
        go.Dock(own.id),
        go.Undock(own.id),
        go.Store((pick(held),)),
        go.Drain(battle.sides[side].player, pick(held), pick(theirs)),
        go.Camouflage(pick([own, enemy]).square),
        go.Reveal((own.id,)),
        go.RollDice(tuple(chance.choices(energy.COLOURS, k=3))),
        go.RollHole(pick([None, "special"])),
        go.Explode(),
        pick([go.CarryOn(), go.EndTurn(), go.LiftMine(near)]),
    ]
    return pick(orders)


@pytest.mark.parametrize("seed", range(9))
def test_random_orders_never_break_a_board(tmp_path, seed):
    chance = random.Random(seed)
    weapon = f"Battleship: {AVATAR_WEAPONS[seed % 3]}"
    ash = phoebe("Carrier", weapon, "Frigate", commander=COMMANDERS[3 + seed // 3].name)
    bolt = amycles("Dreadnought", weapon, "Destroyer", commander=COMMANDERS[seed % 3].name)
    table = Table(tmp_path, ash, bolt, "planet-attack", "6x6")
    squares = station("B2"), station("D3"), hole("F4", "Bolt"), station("C4", player="Bolt")
    table.begin(
        {"Carrier": "C2", "Battleship": "D3", "Frigate": "C2"},
        {"Dreadnought": "B4", "Battleship": "C4", "Destroyer": "B2"},
        *squares,
    )
    season, taken = table.campaign.state, 0
    for number in range(1200):
        before = season.latest().scratch()
        decision = Decision(f"e{number}", NOW, source=lambda sides: chance.randint(1, sides))
        action = judge(GAME.rules, season, any_order(chance, before), decision)
        assert season.latest() == before
        assert decision.summary if decision.allowed else decision.why_not.endswith((".", "?"))
        if decision.possible:
            enter(GAME.rules, season, entry_from(action, decision, None))
            assert GAME.audit(season) == []
            taken += 1
        if season.latest().ending:
            break
    assert taken > 10
    assert all(view.rows(season) is not None for view in GAME.views.values())

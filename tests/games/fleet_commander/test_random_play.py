"""Whatever is ordered, the rules refuse in words or leave a board that adds up."""

import random
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from campaign_manager.campaign import Campaign
from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import energy
from campaign_manager.games.fleet_commander.commanders import COMMANDERS
from campaign_manager.games.fleet_commander.game import GAME
from campaign_manager.games.fleet_commander.pack import AVATAR_WEAPONS
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS
from campaign_manager.games.fleet_commander.settings import GUIDE
from campaign_manager.journal.decision import Decision, Refused
from campaign_manager.journal.rules import enter, entry_from, judge
from campaign_manager.scripting import perform
from tests.support.fleet_commander import Table, amycles, hole, new_club, phoebe, station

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
        do.Move(group, pick([near, pick(battle.grid.squares)])),
        do.Drift(group, near),
        do.Attack(own.id, {enemy.id: 2}, missiles=pick([True, False]), reaction=reaction, **answer),
        do.Launch(bays, near),
        do.Offensive(bays, {own.id: enemy.id}),
        do.Fire(own.id, (near,), weapon=pick(["", "", *AVATAR_WEAPONS])),
        do.Dock(own.id),
        do.Undock(own.id),
        do.Store((pick(held),)),
        do.Drain(battle.sides[side].player, pick(held), pick(theirs)),
        do.Camouflage(pick([own, enemy]).square),
        do.Reveal((own.id,)),
        do.RollDice(tuple(chance.choices(energy.COLOURS, k=3))),
        do.RollHole(pick([None, "special"])),
        do.Explode(),
        pick([do.CarryOn(), do.EndTurn(), do.LiftMine(near)]),
    ]
    return pick(orders)


def any_set_up(chance, battle):
    pick, seat = chance.choice, chance.randrange(2)
    player, square = battle.sides[seat].player, pick(battle.grid.squares)
    waiting = tuple(unit.id for unit in battle.ships(seat) if unit.waiting and chance.random() < 0.7)
    home = pick([square for square in battle.grid.squares if not battle.grid.depth(seat, square)])
    return pick(
        [
            *[station(square, pick(["", "by hand"]), player)] * 2,
            pick([hole(square, player), do.PlaceSquare(player, "other", square, "Rocks")]),
            do.ClearSquare(square),
            *[do.Deploy(player, waiting, home)] * 2,
            do.Begin(player),
        ]
    )


def any_ruling(chance, battle):
    pick, player = chance.choice, chance.choice(battle.sides).player
    unit = pick(list(battle.units))
    edit = do.Referee(unit, "A slip", chance.randrange(12), pick([None, *battle.grid.squares]))
    spend = do.Spend(player, battle.dice[battle.seat(player)].held[:1], pick([True, False]))
    seldom = pick([do.Leave((unit,)), do.Concede(pick([player, None])), do.Abandon(battle.code)])
    return pick([*[edit] * 6, *[spend] * 5, seldom])


def any_club_business(chance, campaign):
    pick, league = chance.choice, campaign.state.club
    if not league.fixtures:
        return club.Schedule()
    fixture, why = pick(list(league.fixtures.values())), {"reason": "A slip", "keep": True}
    scenario, ruling = pick(list(SCENARIOS)), pick(list(GUIDE.choices))
    sides = (
        phoebe("Carrier", "Battleship", "Frigate", commander=pick(COMMANDERS[3:]).name),
        amycles(pick(["Dreadnought", "Heavy Battleship"]), "Cruiser", commander=pick(COMMANDERS[:3]).name),
    )
    fleets = dict(zip(fixture.players, sides, strict=True))
    return pick(
        [
            *[do.SetUp(fixture.code, fleets, scenario, pick(SCENARIOS[scenario].sizes))] * 3,
            club.Arrange(tuple(chance.sample(list(league.players), 2))),
            club.Rename(pick(fixture.players), pick(["Ash", "Łukasz", "R&D <b>"])),
            club.Result(fixture.code, pick([None, *fixture.players])),
            {"do": "correct", "game": fixture.code, "winner": pick(fixture.players), **why},
            {"do": "void", "game": fixture.code, **why},
            {"do": "drop", "entry": pick(campaign.journal.timeline[5:]).id, **why},
            do.ChangeSettings({ruling: pick(list(GUIDE.choices[ruling]))}),
            *[{"do": "undo"}, {"do": "redo"}] * 2,
        ]
    )


def snapshot(campaign):
    return campaign.journal.head, {**vars(campaign.state), "club": vars(campaign.state.club)}


def play_anything(folder, seed, tries):
    chance, campaign = random.Random(seed), new_club(folder, "Ash", "Bolt", "Cinder")
    campaign.die = lambda sides: chance.randint(1, sides)
    for count in range(1, tries + 1):
        running, head = campaign.state.running(), campaign.journal.head
        if running and chance.random() < 0.95:
            battle = running[0]
            makers = [*[any_order] * 20, any_ruling, any_set_up] if battle.turn.number else [any_set_up]
            wanted = chance.choice(makers)(chance, battle)
            wanted = replace(wanted, battle=battle.id) if isinstance(wanted, do.Order) else wanted
        else:
            wanted = any_club_business(chance, campaign)
        try:
            perform(campaign, wanted) if isinstance(wanted, dict) else campaign.record(wanted)
        except Refused:
            assert campaign.journal.head == head
        assert GAME.audit(campaign.state) == []
        if count % 200 == 0:
            reopened = Campaign.open(campaign.path)
            assert snapshot(reopened) == snapshot(campaign)
            for view in GAME.views.values():
                view.rows(campaign.state)
    return campaign


@pytest.mark.parametrize("seed", range(3))
def test_a_season_of_slips_undoing_and_corrections_adds_up_and_reopens_the_same(tmp_path, seed):
    assert len(play_anything(tmp_path, seed, 600).journal.steps) > 30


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

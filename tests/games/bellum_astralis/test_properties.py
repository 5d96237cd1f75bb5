"""Whatever is tried in a real file, lawful or not, the books hold and the file equals what is in memory."""

import random
from contextlib import suppress

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer
from campaign_manager.games.bellum_astralis.game import GAME
from campaign_manager.games.bellum_astralis.settings import GUIDE
from campaign_manager.games.bellum_astralis.state import KINDS, SHIPS
from campaign_manager.games.common.members import SetDetails
from campaign_manager.journal.decision import Refused
from campaign_manager.storage.backups import Backups
from tests.support.bellum_astralis import ONE, worked_example


def anything(galaxy, chance):
    """One action of each kind. They lean towards the empire and the fleet that are to act."""
    pick, number = chance.choice, chance.randint
    empire = pick([*computer.deciders(galaxy) * 6, *galaxy.empires, "Nobody"])
    fleet, second = (
        pick([*(f.id for f in galaxy.fleets_of(empire)), pick([*galaxy.fleets, ""])]) for _ in "12"
    )
    here = galaxy.fleets[fleet].at if fleet else pick([*galaxy.worlds, "Nowhere"])
    world, other = (pick([here, here, *galaxy.routes.get(here, ())]) for _ in "12")
    ships, troops = (number(0, 2), number(0, 1), number(0, 1)), (pick([ONE, ONE, (2, 1)]),) * number(0, 3)
    die, name, why = (
        pick([None, number(0, 7)]),
        pick(["", "R&D <b>", f"Иван {number(1, 99)}"]),
        pick(["", "Agreed"]),
    )
    ruling = pick(list(GUIDE.choices))
    return [
        *(
            do.Name(name),
            SetDetails(empire, name),
            do.UsePreset("balanced"),
            do.ChangeSettings({ruling: pick(list(GUIDE.choices[ruling]))}),
        ),
        *(do.Join(name, world=world), do.ChangeEmpire(empire, name, converts=pick([True, False]))),
        do.Leave(pick([empire, "Nobody", "Nobody"])),
        *(
            do.GenerateMap(number(0, 9)),
            do.ChooseHome(empire, world, die),
            do.SeedBugs(die, (world,)),
            do.Start(),
        ),
        *(do.AddWorld(name, other=world, reason=why), do.PlaceWorld(world, (number(0, 400), number(0, 400)))),
        do.EditWorld(world, None, pick(KINDS), empire * bool(troops), troops, number(0, 1), why),
        *(
            do.RemoveWorld(world, why),
            do.EditRoute(world, other, pick([True, False]), pick(["", empire]), why),
        ),
        *(do.EditFleet(empire, world, ships, troops, reason=why), do.EditStock(empire, pp=die, reason=why)),
        *(do.Breed(), do.Swarm(die), do.Income(), do.Initiative({empire: number(0, 6)}), do.Score()),
        *(do.BuildShips(empire, pick(SHIPS), number(0, 2), fleet), do.Recruit(empire, (1, 2), world=world)),
        *(do.Ready(empire), do.Embark(empire, fleet, troops), do.Merge(second)),
        do.Transfer(empire, fleet, ships, troops, pick(["", second]), pick([True, False])),
        *(do.Discover(empire, world, name, (die, die, die)), do.Promote(empire, world), do.Pass(empire)),
        *(do.Trade(empire, world, other), do.Imperial(empire)),
        *(do.Move(empire, fleet, world), do.Attack(empire, fleet, world)),
        *(do.SpaceBattle((die, None)), do.SpaceResult(pick(["attacker", "defender"]), {fleet: ships})),
        *(
            do.TakeDamage({fleet: ships}),
            do.Duel(dice=(die, die)),
            do.FightOn(),
            do.Land(troops),
            do.Finish(),
        ),
        *(do.PlaceBug(empire, world), do.Convert(empire, pick([True, False])), do.Reveal(), do.CarryOut()),
        *(do.Send(empire, pick([None, ONE])), do.SetDeadline(number(-1, 2)), do.Overdue(empire)),
        do.PlayOn(empire),
    ]


def meddle(path, seed, steps):
    """Gives the kinds of action that were accepted."""
    chance, accepted = random.Random(seed), set()
    campaign = founding.create(path, GAME, [do.Name("Test"), *worked_example()])
    for _ in range(steps):
        campaign.die, campaign.backs_up = lambda sides: chance.randint(1, sides), False
        galaxy, luck = campaign.state, chance.random()
        before, head, choices = vars(galaxy.copy()), campaign.journal.head, anything(galaxy, chance)
        if luck < 0.03:
            campaign = Campaign.open(path)
            assert vars(campaign.state) == before
        elif luck < 0.1:
            with suppress(Refused):
                campaign.undo()
                campaign.redo()
            assert vars(campaign.state) == before
        else:
            lawful = [action for action in choices if campaign.preview(action).allowed]
            in_play = [action for action in lawful if choices.index(action) >= choices.index(do.Breed())]
            action = chance.choice(choices if luck < 0.35 else in_play or lawful or choices)
            try:
                campaign.record(action)
                accepted.add(type(action))
            except Refused:
                assert (vars(campaign.state), campaign.journal.head) == (before, head)
            else:
                if luck > 0.96:
                    campaign.undo()
                    assert vars(campaign.state) == before
        assert GAME.audit(campaign.state) == []
    assert all(view.rows(campaign.state) is not None for view in GAME.views.values())
    return accepted


def test_every_kind_of_action_is_tried():
    assert {type(action) for action in anything(GAME.rules.empty(), random.Random(0))} == set(GAME.actions)


def test_any_actions_with_undo_redo_and_reopening_keep_the_books(tmp_path):
    accepted = set().union(*(meddle(tmp_path / f"{seed}.campaign", seed, 150) for seed in range(3)))
    assert len(accepted) >= 25


def test_each_turn_ends_with_a_backup(tmp_path):
    absent = [do.ChangeEmpire(name, control="absent") for name in ("Ash", "Bolt", "Comet")]
    campaign = founding.create(tmp_path / "war.campaign", GAME, [do.Name("War"), *worked_example(), *absent])
    campaign.record(do.Start())
    while campaign.state.turn < 3:
        campaign.record(computer.unattended(campaign.state, campaign.die))
    assert {backup.label.occasion for backup in Backups(campaign.path).all()} >= {
        "End of turn 1",
        "End of turn 2",
    }

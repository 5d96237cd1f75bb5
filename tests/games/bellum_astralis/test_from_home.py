"""Secret orders and deadlines."""

import random
from datetime import timedelta
from types import SimpleNamespace

import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.due import PAUSE_AFTER_UNDO, play_due
from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer, secrecy, waiting
from campaign_manager.games.bellum_astralis.settings import GUIDE
from campaign_manager.journal.decision import Refused
from campaign_manager.rewinding import rewind
from tests.support.bellum_astralis import NOW, ONE, SECRET, TO_ORDERS, computer_game, galaxy_file, peaceful
from tests.support.copies import merge, preview, second_laptop

ORDERS = [
    do.Imperial("Ash"),
    do.Attack("Ash", "Ash 1", "D"),
    do.Move("Ash", "Ash 1", "F"),
    do.Promote("Ash", "A"),
    do.Discover("Ash", "A", "Hideout", (6, 1, 3)),
    do.Pass("Ash"),
]


def sealing(*edits, **settings):
    return peaceful(*edits, orders="secret", **settings).skip_to("orders")


def all_that_is_shown(campaign):
    """Every view, the news, Undo's label, History and the previews that could be asked for."""
    views = {name: view.rows(campaign.state) for name, view in campaign.game.views.items() if name != "turns"}
    history = [(line.summary, line.details, line.dice, line.notes) for line in campaign.history()]
    turns = [(row.summary, row.details) for row in campaign.game.views["turns"].rows(campaign.state)]
    previews = [
        (d.summary, d.details, d.why_not) for d in map(campaign.preview, (do.Reveal(), do.CarryOut()))
    ]
    news = bulletin_of(campaign.game, campaign.state, campaign.journal)
    return views, history, turns, previews, news, campaign.journal.undoable.label


def test_nothing_that_is_shown_depends_on_which_order_was_sealed(tmp_path):
    campaign = galaxy_file(tmp_path / "war.campaign", SECRET, *TO_ORDERS, do.Pass("Bolt"), do.Pass("Comet"))
    campaign.clock, shown = lambda: NOW, []
    for n, order in enumerate(ORDERS):
        twin = second_laptop(SimpleNamespace(campaign=campaign), f"twin {n}").campaign
        assert twin.record(order).warnings == ()
        shown.append(all_that_is_shown(twin))
    assert all(each == shown[0] for each in shown)


def test_orders_are_sealed_in_any_order_and_carried_out_in_turn_order():
    table = sealing().play(do.Imperial("Comet"), do.Pass("Ash"), do.Promote("Ash", "A"))
    table.refuses(do.Reveal(), "Bolt must seal an order first")
    table.refuses(do.Promote("Bolt", "A"), "does not control it")
    table.refuses(do.Discover("Bolt", "B", dice=(None, 7, None)), "from 1 to 6")
    table.refuses(do.ChangeSettings({"orders": "open"}), "Some orders are sealed")
    table.play(do.Imperial("Bolt"), do.Reveal())
    assert (table.vp(), table.world("A").kind) == ([0, 0, 0], "agricultural")
    table.refuses(do.Pass("Comet"), "have been revealed")
    table.refuses(do.Transfer("Bolt", "Bolt 1", troops=(ONE,)), "must wait")
    assert "Ash makes A an industrial world" in table.play(do.CarryOut()).told
    table.play(do.CarryOut(), do.CarryOut())
    assert (table.vp(), table.state.phase, table.state.sealed) == ([0, 1, 1], "scoring", {})


def test_a_secret_attack_shows_its_odds_to_whoever_gives_it():
    table = sealing(do.EditWorld("D", player="Ash", troops=(ONE,) * 5))
    table.state = secrecy.as_if_open(table.state, table.empire("Bolt").id)
    assert "50" in table.preview(do.Attack("Bolt", "Bolt 1", "D")).details[0]


def test_an_order_that_an_earlier_one_has_made_impossible_comes_to_nothing():
    table = sealing(do.EditWorld("D", player="Bolt", troops=(ONE,)), capture="free")
    table.play(do.Attack("Ash", "Ash 1", "D"), do.Promote("Bolt", "D"), do.Pass("Comet"), do.Reveal())
    table.play(do.CarryOut(), do.Land((ONE,)), do.CarryOut())
    assert "comes to nothing It was: Infrastructure, on D. Bolt has no troops on D" in table.told


def test_a_sealed_move_stops_at_a_fleet_that_has_come_into_its_way():
    table = sealing(do.EditFleet("Bolt", "B", (2, 0, 0), name="Fast"))
    table.play(do.Move("Ash", "Ash 1", "D"), do.Move("Bolt", "Fast", "A"), do.Pass("Comet"), do.Reveal())
    assert table.play(do.CarryOut(), do.CarryOut()).fleet("Fast").at == table.world("D").id


def test_two_discoveries_of_one_name_both_happen():
    table = sealing(settling="attack")
    table.play(
        do.Discover("Ash", "A", "Vega"), do.Discover("Bolt", "B", "vega"), do.Pass("Comet"), do.Reveal()
    )
    assert len(table.play(do.CarryOut(), do.CarryOut()).state.worlds) == 10


def test_a_rewind_waits_for_the_reveal(tmp_path):
    campaign = galaxy_file(tmp_path / "war.campaign", SECRET, *TO_ORDERS, ORDERS[1])
    with pytest.raises(Refused, match="a rewind could show them"):
        rewind(campaign, campaign.journal.timeline[-2].id, [])


@pytest.mark.parametrize(("back", "dropped"), [(6, 5), (5, 2)], ids=["production", "a sealed order"])
def test_a_rewind_treats_sealed_orders_as_play_on_the_map(tmp_path, back, dropped):
    orders = map(do.Imperial, ("Ash", "Bolt", "Comet"))
    campaign = galaxy_file(tmp_path / "war.campaign", SECRET, *TO_ORDERS[:-1])
    for action in (TO_ORDERS[-1], *orders, do.Reveal(), do.CarryOut()):
        campaign.record(action)
    preview = campaign.plan(rewind(campaign, campaign.journal.timeline[-back].id, []))
    assert ([each.kind for each in preview.knock_ons], preview.conflicts) == (["dropped"] * dropped, ())


@pytest.fixture
def laptops(tmp_path):
    ours = SimpleNamespace(
        campaign=galaxy_file(tmp_path / "ours.campaign", SECRET, *TO_ORDERS, do.Pass("Comet"))
    )
    return ours, second_laptop(ours)


def test_orders_sealed_on_two_laptops_both_stand_and_stay_secret(laptops):
    ours, theirs = laptops
    ours.campaign.record(do.Promote("Ash", "A"))
    theirs.campaign.record(do.Imperial("Bolt"))
    assert merge(ours, theirs).questions == merge(theirs, ours).questions == ()
    assert ours.campaign.state.sealed == theirs.campaign.state.sealed
    assert not any("Imperial" in repr(line) for line in ours.campaign.history())
    assert ours.campaign.record(do.Reveal())


def test_two_orders_of_one_empire_are_asked_about_without_being_shown(laptops):
    ours, theirs = laptops
    ours.campaign.record(do.Promote("Ash", "A"))
    theirs.campaign.record(do.Imperial("Ash"))
    (question,) = preview(ours, theirs).unanswered
    assert "mperial" not in repr((question.ours.lines, question.theirs.lines))


def test_an_order_changed_on_one_laptop_never_alters_the_others_play_unasked(laptops):
    ours, theirs = laptops
    theirs.campaign.record(do.Imperial("Comet"))
    ours.campaign.record(do.Pass("Ash"), do.Pass("Bolt"), do.Reveal())
    assert [question.kind for question in preview(ours, theirs).unanswered] == ["two lines of play"]


class Home:
    """A game with 48 hours to a turn, and a clock that is wound on by hand."""

    def __init__(self, path, **settings):
        self.campaign, self.now = galaxy_file(path, do.ChangeSettings({"turn_hours": 48, **settings})), NOW
        self.campaign.clock = lambda: self.now
        self.campaign.record(do.Start())
        self.wait(0)

    def wait(self, hours):
        self.now += timedelta(hours=hours)
        outcome = play_due(self.campaign)
        return [placing.entry.summary for placing in outcome.step.placings] if outcome else []

    def awaited(self):
        return [self.campaign.state.empires[e].name for e in waiting.awaited(self.campaign.state)]


def test_one_late_empire_does_not_cost_the_others_their_turn(tmp_path):
    home = Home(tmp_path / "war.campaign", orders="secret")
    assert (home.awaited(), home.wait(47)) == (["Bolt"], [])
    with pytest.raises(Refused, match="still has time"):
        home.campaign.record(do.Overdue("Bolt"))
    assert home.wait(1)[0] == "Bolt misses the deadline"
    assert (sorted(home.awaited()), home.wait(11)) == (["Ash", "Comet"], [])
    home.campaign.record(do.Ready("Ash"), do.Ready("Comet"))
    assert home.wait(0) == ["Bolt seals an order"]
    home.campaign.record(do.Promote("Ash", "A"))
    told = home.wait(12)
    assert {"Comet misses the deadline", "Bolt gives the Imperial order", "Turn 1 is scored"} <= set(told)
    galaxy = Campaign.open(home.campaign.path).state
    assert (galaxy.turn, galaxy.late, galaxy.deadline.at) == (2, (), home.now + timedelta(hours=48))


def test_the_computer_may_play_for_the_late(tmp_path):
    home = Home(tmp_path / "war.campaign", late="computer", conversion="forced")
    assert any("builds" in line for line in home.wait(48))


def test_a_deadline_is_extended_or_lifted_and_an_undo_is_not_played_over(tmp_path):
    home = Home(tmp_path / "war.campaign")
    home.wait(48)
    home.campaign.undo()
    assert home.wait(0) == []
    home.campaign.record(do.SetDeadline(5))
    home.now += PAUSE_AFTER_UNDO
    assert (home.wait(4), home.awaited()) == ([], ["Bolt"])
    home.campaign.record(do.SetDeadline(0))
    assert home.wait(1000) == []


@pytest.mark.parametrize("seed", range(12))
def test_a_game_never_stalls_whoever_is_late(seed):
    chance = random.Random(seed)
    rulings = {field: chance.choice(list(values)) for field, values in GUIDE.choices.items()}
    table = computer_game(seed, ["player", "player", "computer"], worlds=7, turns=5, turn_hours=1, **rulings)
    while table.state.phase != "over":
        people = waiting.awaited(table.state)
        if people and table.state.phase != "income" and chance.random() < 0.8:
            table.play(computer.choice(table.state, people[0], table.die))
        else:
            table.now += timedelta(hours=1)
            table.play(computer.due(table.state, table.now, table.die))
        assert len(table.entries) < 2000

import pytest

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.settings import GUIDE
from campaign_manager.games.factions.views.desk import desk
from campaign_manager.games.factions.views.piles import piles, salvaging
from campaign_manager.games.factions.views.standings import standings
from campaign_manager.games.factions.views.systems import marks, systems
from tests.support.factions import Referee

PICK_UP = do.Transfer("unclaimed", "Blue", rp=35, system="Keep")


def beaten_at_home(folder, **settings):
    ref = Referee(folder, **settings)
    ref.face_off(at="C1")
    ref.do(do.Move("Convoy", "Keep"), do.Move("Guard", "Keep"))
    code = ref.fight("Convoy", "Guard", (4, 4, 4, 4), (1, 1, 1))
    ref.do(do.DropLosses(code), do.Aftermath(code))
    return ref


def test_the_better_rulings_are_recommended_and_are_not_the_default(tmp_path):
    assert set(GUIDE.recommended) == {"late_posts", "blockaded", "salvage", "blockade_repair"}
    ref = beaten_at_home(tmp_path)
    assert [(pile.goods, pile.first_call) for pile in piles(ref.galaxy)] == [("35 RP", "")]
    ref.do(PICK_UP)
    assert piles(ref.galaxy) == []


@pytest.mark.parametrize("ending", ["passes", "runs out"])
def test_the_loser_waits_for_the_winners_first_call(tmp_path, ending):
    ref = beaten_at_home(tmp_path, salvage="winner")
    ref.refuses(PICK_UP, "Red has first call on 35 RP from Battle 1, for 48 h more")
    ref.refuses(do.Transfer("unclaimed", "Guard", rp=35), "Red has first call")
    if ending == "passes":
        ref.do(do.PassSalvage("Battle 1"))
    else:
        ref.wait(hours=48)
    assert [pile.first_call for pile in piles(ref.galaxy, ref.now)] == [""]
    ref.do(PICK_UP)


def test_a_first_call_covers_only_what_is_left_of_that_battles_drops(tmp_path):
    ref = beaten_at_home(tmp_path, salvage="winner")
    ref.do(do.Transfer("Blue", "unclaimed", rp=10, system="Keep"), do.Transfer("unclaimed", "Convoy", rp=30))
    assert [(pile.rp, pile.first_call) for pile in piles(ref.galaxy)] == [(5, "Red"), (10, "")]
    ref.refuses(do.Transfer("unclaimed", "Blue", rp=11, system="Keep"), "first call on 5 RP")
    ref.do(do.Transfer("unclaimed", "Blue", rp=10, system="Keep"))
    (pile,) = piles(ref.galaxy)
    ref.do(salvaging(ref.galaxy, pile, pile.faction_id))
    assert (ref.store("Keep", "Red").rp, ref.galaxy.first_calls) == (5, {})


def test_the_attacker_has_first_call_on_what_a_retreat_drops_in_deep_space(tmp_path):
    ref = Referee(tmp_path, salvage="winner")
    ref.face_off(at="B2")
    ref.do(do.Declare("Guard", "Convoy"), do.Retreat("Battle 1", "A2"))
    (pile,) = piles(ref.galaxy)
    assert (pile.where, pile.first_call) == ("deep space in B2", "Blue")
    ref.do(salvaging(ref.galaxy, pile, pile.faction_id))
    assert len(ref.fleet("Guard").stock.items) == 2


@pytest.mark.parametrize(("ruling", "held"), [("controlled", (1, 0, "Blue")), ("outpost", (0, 1, ""))])
def test_a_blockaded_system_counts_as_the_ruling_says(tmp_path, ruling, held):
    ref = beaten_at_home(tmp_path, blockaded=ruling)

    def blue():
        row = next(row for row in standings(ref.galaxy) if row.faction == "Blue")
        holder = next(line.controller for line in systems(ref.galaxy) if line.system == "Keep")
        assert bool(holder) == bool(next(m for m in marks(ref.galaxy) if m.name == "Keep").look.controller)
        return row.systems, row.outposts, holder

    ref.do(do.Blockade("Convoy"))
    assert blue() == held
    ref.do(do.LiftSiege("Keep"))
    assert blue() == (1, 0, "Blue")


@pytest.mark.parametrize(
    "funding",
    [
        do.Repair("Guard"),
        do.Transfer("Blue", "Guard", rp=35),
        do.Muster("Guard", ("Pike", "Dirk"), fund=True, fleet="Guard"),
    ],
)
def test_a_blockaded_fleet_is_funded_to_contest_but_ships_nothing_off(tmp_path, funding):
    ref = beaten_at_home(tmp_path, blockade_repair="contests")
    ref.do(do.Blockade("Convoy"))
    assert desk(ref.galaxy)[0].next.endswith("Repaired, it contests the blockade")
    ref.refuses(do.Transfer("Blue", "Guard", rp=34), "cannot move RP, credits or assets off it")
    ref.refuses(do.Transfer("Blue", "Guard", rp=35, credits=1), "cannot move RP, credits or assets off it")
    ref.do(funding)
    assert "The blockade of Keep ends. Guard contests Keep." in ref.told

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.clock import time_left
from campaign_manager.games.factions.views.desk import desk
from campaign_manager.games.factions.views.posts import posts, written
from tests.support.factions import Referee

ONE, TWO = "Battle 1", "Battle 2"
LOW, HIGH = (1, 1, 1, 1), (4, 4, 4)


def test_only_a_fit_fleet_attacks_and_only_another_faction_in_its_grid(ref):
    ref.face_off()
    ref.launch("Reserve", "Blue", ("Axe", "military", "medium", 20))
    ref.refuses(do.Declare("Convoy", "Reserve"), "Move into its grid first")
    ref.do(do.Move("Reserve", "B1"))
    ref.refuses(do.Declare("Guard", "Reserve"), "cannot attack itself")
    ref.do(do.Transfer("Convoy", "Red", rp=1))
    ref.refuses(do.Declare("Convoy", "Guard"), "needs 1 more")


@pytest.mark.parametrize(
    "change",
    [
        do.Move("Convoy", "Home"),
        do.Move("Guard", "Keep"),
        do.Transfer("Convoy", "Red", cargo=("Crate",)),
        do.Transfer("Blue", "Guard", rp=1),
        do.Muster("Convoy", ("Titan",), fleet="Convoy"),
        do.Muster("Splinter", ("Pike",)),
        do.Disband("Guard"),
        do.Adjust("Guard", "A gift", rp=5),
        do.Expend("Crate", "Eaten"),
        do.Enter("Pike", "Blue", "Keep", "starship", 99, None, "military", "medium", entry="Pike"),
        do.SetSystem("Mark", "B2", system="Mark"),
    ],
)
def test_a_declaration_freezes_both_fleets_even_against_a_waiver(ref, change):
    ref.face_off()
    ref.do(do.Declare("Convoy", "Guard"))
    ref.refuses(change, "is frozen by the declaration of Battle 1", waive="Please")


def test_declared_on_monday_at_six_the_deadline_is_wednesday_at_six(ref):
    ref.face_off()
    ref.do(do.Declare("Convoy", "Guard"))
    assert desk(ref.galaxy)[0].deadline == datetime(2026, 3, 4, 18, tzinfo=UTC)
    assert time_left(ref.battle.deadline, ref.now + timedelta(hours=49, minutes=5)) == "1 h 5 min overdue"


def test_the_deadline_is_48_real_hours_across_a_clock_change(ref):
    ref.face_off()
    zone = ZoneInfo("America/Los_Angeles")
    ref.wait(days=7)
    ref.do(do.Declare("Convoy", "Guard", posted=datetime(2026, 3, 6, 23, 30, tzinfo=zone)))
    assert f"{ref.battle.deadline.astimezone(zone):%d %H:%M}" == "09 00:30"


def test_silence_stands_unless_a_retreat_was_posted_in_time(ref):
    ref.face_off()
    ref.do(do.Declare("Convoy", "Guard"))
    ref.wait(hours=49)
    ref.refuses(do.Retreat(ONE, "Keep"), "1 h after the deadline")
    assert ref.campaign.preview(do.Retreat(ONE, "Keep", posted=ref.now - timedelta(hours=1))).allowed
    ref.do(do.Stand(ONE))
    assert "gave no answer in time" in ref.told


def test_a_retreat_drops_an_item_for_each_laden_trader_and_one_carried_score(ref):
    traders = [(name, "commercial", "medium", 10) for name in ("T1", "T2", "T3")]
    lights = ("L8", "military", "light", 8), ("L12", "military", "light", 12)
    ref.launch(
        "Train",
        "Red",
        *traders,
        ("Nest", "military", "medium", 20),
        *lights,
        carried={"L8": "Nest", "L12": "Nest"},
    )
    ref.do(do.Acquire("Crate", "Red", "Home", count=3))
    ref.do(do.Transfer("Red", "Train", cargo=("Crate", "Crate 2"), ship="T1"))
    ref.do(do.Transfer("Red", "Train", cargo=("Crate 3",), ship="T2"), do.Move("Train", "Mark"))
    ref.launch("Guard", "Blue", ("Pike", "military", "medium", 41), to="B1")
    ref.do(do.Declare("Guard", "Train"))
    ref.refuses(do.Retreat(ONE, "B1"), "must leave B1")
    ref.refuses(do.Retreat(ONE, "Home", ("Crate", "Crate 2")), "an item on each commercial ship")
    assert "12 RP" in ref.campaign.preview(do.Retreat(ONE, "Home", ships=("L12",))).details[0]
    ref.do(do.Retreat(ONE, "Home", ("Crate 2",)))
    pile = ref.store("Mark")
    assert (pile.rp, [*map(ref.galaxy.name_of, pile.items)]) == (8, ["Crate 2", "Crate 3"])
    assert [task.next for task in desk(ref.galaxy)] == ["Needs 8 RP. Its store on Home has 430"]


@pytest.mark.parametrize("immunity", ["fleet", "faction"])
def test_immunity_lasts_two_weeks_has_a_direction_and_follows_a_split(tmp_path, immunity):
    ref = Referee(tmp_path, immunity=immunity)
    ref.face_off()
    ref.launch("Reserve", "Blue", ("Axe", "military", "medium", 20), to="Home")
    ref.do(do.Declare("Guard", "Convoy"), do.Retreat(ONE, "Home"), do.Move("Guard", "Home"))
    ref.do(do.Muster("Splinter", ("Pike",)))
    ref.wait(days=13, hours=23)
    ref.refuses(do.Declare("Guard", "Convoy"), "immune to Guard for 1 h more")
    ref.refuses(do.Declare("Splinter", "Convoy"), "immune")
    assert ref.campaign.preview(do.Declare("Convoy", "Guard")).allowed
    assert ref.campaign.preview(do.Declare("Reserve", "Convoy")).allowed == (immunity == "fleet")
    ref.wait(hours=1)
    ref.do(do.Declare("Guard", "Convoy"))


def test_the_loser_drops_its_halves_rounded_up_and_is_repaired_at_an_outpost(ref):
    ref.face_off()
    ref.fight("Convoy", "Guard", LOW, HIGH)
    assert "Guard beats Convoy, 82 to 72" in ref.told
    ref.do(do.Move("Guard", "Keep"), do.DropLosses(ONE, ("Crate 5",)))
    kept, pile = ref.fleet("Convoy").stock, ref.store("Mark")
    assert (pile.rp, len(pile.items), kept.rp, len(kept.items), ref.fleet("Guard").stock.rp) == (
        44,
        3,
        43,
        2,
        70,
    )
    assert ref.galaxy.name_of(pile.items[0]) == "Crate 5"
    ref.do(do.Aftermath(ONE))
    ref.refuses(do.Repair("Convoy"), "only at an outpost")
    ref.refuses(do.Transfer("unclaimed", "Convoy", rp=44), "only at an outpost")
    ref.refuses(do.Transfer("unclaimed", "Convoy", cargo=("Crate 5",)), "cannot load cargo")
    ref.do(do.Move("Convoy", "Home"), do.Repair("Convoy"))
    assert (ref.fleet("Convoy").stock.rp, ref.store("Home", "Red").rp) == (87, 500 - 87 - 44)


def test_in_a_grid_without_a_system_the_drops_drift_until_they_are_salvaged(ref):
    ref.face_off("B2")
    ref.fight("Convoy", "Guard", LOW, HIGH)
    ref.do(do.DropLosses(ONE), do.Aftermath(ONE, "Home"))
    assert (ref.galaxy.adrift[2, 2].rp, ref.galaxy.bans, ref.fleet("Convoy").stock.rp) == (44, (), 43)
    ref.do(do.Transfer("unclaimed", "Guard", 44, cargo=("Crate", "Crate 2", "Crate 3")))
    assert not ref.galaxy.adrift[2, 2].has_goods


def test_an_unfit_defender_must_retreat(ref):
    ref.face_off()
    ref.do(do.Transfer("Convoy", "Red", rp=1), do.Declare("Guard", "Convoy"))
    ref.refuses(do.Stand(ONE), "must retreat")
    ref.wait(days=3)
    ref.do(do.Retreat(ONE, "Home"))


@pytest.mark.parametrize(
    ("tie", "ends"),
    [("defender", ("losses", "defender")), ("stand-off", ("over", "stand-off")), ("reroll", ("logs", ""))],
)
def test_a_tie_follows_the_ruling(tmp_path, tie, ends):
    ref = Referee(tmp_path, tie=tie)
    ref.face_off()
    ref.fight("Convoy", "Guard", (1, 1, 1, 2), (1, 1, 1))
    assert (ref.battle.stage, ref.battle.ending) == ends


def test_the_attacker_posts_first_and_dice_are_typed_whole_or_rolled(ref):
    ref.face_off()
    ref.do(do.Declare("Convoy", "Guard"))
    ref.refuses(do.PostLog(ONE), "waiting for the defender")
    ref.do(do.Stand(ONE))
    ref.refuses(do.PostLog(ONE, side="defender"), "attacker's BattleLog")
    ref.refuses(do.PostLog(ONE, (1, 2)), "rolls 4d4, but 2 dice were given")
    ref.refuses(do.PostLog(ONE, (1, 2, 3, 5)), "A d4 shows 1 to 4")
    ref.campaign.die = lambda sides: 3
    ref.do(do.PostLog(ONE, modifier=-2, note="Nebula"))
    assert "66 + 4d4 (3 + 3 + 3 + 3) = 78" in ref.told


@pytest.mark.parametrize("retreats", [True, False])
def test_a_second_attack_waits_its_turn(ref, retreats):
    ref.face_off()
    ref.launch("Reserve", "Blue", ("Axe", "military", "medium", 20), to="Mark")
    ref.do(do.Declare("Guard", "Convoy"), do.Declare("Reserve", "Convoy"))
    ref.refuses(do.Stand(TWO), "Battle 1 was declared first")
    ref.wait(hours=10)
    ref.do(do.Retreat(ONE, "Home") if retreats else do.CallOff(ONE, "Posted twice"))
    assert (
        ref.battle.ending == "called-off"
        if retreats
        else ref.battle.deadline == ref.now + timedelta(hours=48)
    )


def test_posts_show_the_arithmetic_and_keep_a_name_as_text(ref):
    ref.face_off()
    ref.do(do.Muster("[b]*R&D*_<i>", ("Pike", "Dirk"), fleet="Guard"))
    ref.fight("Convoy", "[b]*R&D*_<i>", LOW, HIGH)
    ref.do(do.DropLosses(ONE))
    declaration, attack, _, result = posts(ref.galaxy, ref.battle)
    assert "**Stand or retreat by 2026-03-04 18:00 UTC**" in written(declaration, "markdown")
    assert r"attacks \[b\]\*R\&D\*\_\<i\> (Blue)" in written(declaration, "markdown")
    assert "[b]*R&D" not in written(result, "bbcode")
    assert "[b]*R&D*_<i> beats" in written(result, "bbcode").replace("\N{ZERO WIDTH SPACE}", "")
    assert "[*]Ox (commercial, half of 25 rounded up): 13" in written(attack, "bbcode")
    assert "Total: 68 + 4d4 (1 + 1 + 1 + 1) = 72" in written(attack, "markdown")
    assert "Half of 87 RP, rounded up, is 44. It keeps 43." in written(result, "markdown")


def test_refusals_speak_of_spans_and_posts_of_utc(ref):
    ref.face_off()
    ref.do(do.Declare("Guard", "Convoy"))
    declared = ref.now
    ref.wait(hours=50, minutes=5)
    ref.refuses(do.Retreat("Battle 1", "Home"), "That is 2 h 5 min after the deadline")
    ref.refuses(do.Stand("Battle 1", declared - timedelta(hours=1)), "1 h before the declaration")
    ref.do(do.Retreat("Battle 1", "Home", posted=declared + timedelta(hours=47)))
    assert "UTC" not in ref.told
    assert "Its immunity ends 2026-03-18 17:00 UTC." in posts(ref.galaxy, ref.battle)[-1].lines
    ref.do(do.Move("Guard", "Home"))
    ref.refuses(do.Declare("Guard", "Convoy"), "immune to Guard for 13 days 20 h more")


def test_a_waiting_declaration_posts_no_deadline_until_its_clock_starts(ref):
    ref.face_off()
    ref.launch("Second", "Blue", ("Axe", "military", "medium", 30), to="Mark")
    ref.do(do.Declare("Guard", "Convoy"), do.Declare("Second", "Convoy"))
    assert posts(ref.galaxy, ref.battle)[0].closing == "It waits for Battle 1, which was declared first"
    ref.wait(hours=5)
    ref.do(do.CallOff("Battle 1", "Entered twice"))
    assert posts(ref.galaxy, ref.battle)[0].closing == "Stand or retreat by 2026-03-04 23:00 UTC"


def test_a_beaten_fleet_that_is_still_fit_gives_access_but_contests_a_blockade(ref):
    ref.face_off()
    ref.do(do.Move("Convoy", "Keep"), do.Move("Guard", "Keep"))
    ref.do(do.Transfer("Blue", "Guard", rp=70))
    code = ref.fight("Convoy", "Guard", (4, 4, 4, 4), (1, 1, 1))
    ref.do(do.DropLosses(code))
    assert "Guard drops 70 RP on Keep" in ref.told
    ref.do(do.Aftermath(code))
    ref.earn("Red", "Keep", 5)
    ref.refuses(do.Blockade("Convoy"), "Guard contests Keep")


def test_the_desk_says_that_a_blockade_stops_a_repair(ref):
    ref.face_off()
    ref.do(do.Move("Convoy", "Keep"), do.Move("Guard", "Keep"))
    code = ref.fight("Convoy", "Guard", (4, 4, 4, 4), (1, 1, 1))
    ref.do(do.DropLosses(code), do.Aftermath(code), do.Blockade("Convoy"))
    assert desk(ref.galaxy)[0].next == "Needs 35 RP, and can draw none on Keep under blockade"
    ref.refuses(do.Repair("Guard"), "blockades Keep")

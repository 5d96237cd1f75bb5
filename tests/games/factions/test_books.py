import pytest
from msgspec.structs import replace

from campaign_manager import founding
from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.games.common.editing import PackEdit, Renaming
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.game import GAME
from campaign_manager.games.factions.views.standings import period, standings
from campaign_manager.journal.correction import Change
from campaign_manager.scripting import perform

HEAVY, MEDIUM = ("Titan", "military", "heavy", 60), ("Pike", "military", "medium", 20)


def test_a_build_earns_ip_or_rp_with_credits_and_a_starship_only_xp(ref):
    ref.do(do.Enter("Mine", "Green", "Far", "rp", 30), do.Enter("Tank", "Green", "Far", "ground", 12))
    ref.do(do.Enter("Skiff", "Green", "Far", "starship", 20, None, "military", "light"))
    green = standings(ref.galaxy)[-1]
    assert (green.faction, green.ip, green.rp, green.xp, green.credits) == ("Green", 12, 30, 32, 42_000)


def test_revising_or_withdrawing_an_entry_books_the_difference(ref):
    ref.do(
        do.Enter("Mine", "Green", "Far", "rp", 30), do.Enter("Mine", "Green", "Far", "rp", 25, entry="Mine")
    )
    assert (ref.store("Far", "Green").rp, ref.store("Far", "Green").credits) == (25, 25_000)
    ref.do(do.Enter("Mine", "Green", "Mark", "ip", 25, entry="Mine"))
    assert (ref.store("Far", "Green").rp, ref.store("Mark", "Green").ip) == (0, 25)
    ref.do(do.Acquire("Fuel", "Green", "Mark", credits=1000))
    ref.refuses(do.Withdraw("Mine"), "1,000 short")


def test_a_rising_score_makes_a_funded_fleet_unfit(ref):
    ref.launch("Raid", "Red", HEAVY)
    ref.do(do.Enter("Titan", "Red", "Home", "starship", 65, None, "military", "heavy", entry="Titan"))
    assert "needs 5 more" in ref.told


def test_a_fleet_has_eight_slots_a_flagship_and_only_the_hangars_of_its_carriers(ref):
    lights = ("L1", "L2", "L3")
    ref.do(*(do.Enter(name, "Red", "Home", "starship", 5, None, "military", "light") for name in lights))
    ref.do(
        *(
            do.Enter(name, "Red", "Home", "starship", 5, None, "military", "heavy", 0, 1)
            for name in ("H1", "H2")
        )
    )
    ref.refuses(do.Muster("Swarm", lights), "needs a medium or heavy ship")
    ref.refuses(do.Muster("Swarm", ("H1", "H2", *lights)), "9 slots, 1 more than 8")
    ref.refuses(do.Muster("Swarm", ("H1", *lights), {"L1": "H1", "L2": "H1"}), "room for 1 light ship, not 2")
    ref.refuses(
        do.Enter("Skiff", "Red", "Home", "starship", 5, None, "commercial", "light", 1), "carries no cargo"
    )
    ref.do(do.Muster("Swarm", ("H1", "H2", *lights), {"L1": "H1"}))


def test_a_split_takes_its_share_and_a_merge_takes_everything(ref):
    ref.launch("Raid", "Red", HEAVY, MEDIUM, cargo=5, to="B2")
    ref.refuses(do.Muster("Raid", ("Titan",), fleet="Raid"), "cannot be left in deep space")
    ref.do(do.Muster("Wing", ("Pike",)))
    assert [(f.stock.rp, len(f.stock.items)) for f in ref.galaxy.fleets.values()] == [(60, 4), (20, 1)]
    ref.do(do.Muster("Wing", ("Pike", "Titan"), fleet="Wing"))
    assert [(f.name, f.stock.rp, len(f.stock.items)) for f in ref.galaxy.fleets.values()] == [("Wing", 80, 5)]


def test_the_slowest_ship_sets_how_far_a_fleet_goes_in_a_week(ref):
    ref.launch("Raid", "Red", HEAVY, MEDIUM)
    ref.do(
        do.Enter(
            "Pike", "Red", "Home", "starship", 20, None, "military", "medium", hyperdrive=1, entry="Pike"
        )
    )
    ref.do(do.Move("Raid", "C3"))
    ref.refuses(do.Move("Raid", "E3"), "crosses 3 a week and has 1 left")
    ref.wait(days=7)
    ref.do(do.Move("Raid", "F3"))
    assert (period(ref.galaxy), [week.label for week in ref.galaxy.weeks]) == ("Week 2", ["Week 1"])


def test_another_factions_outpost_repairs_only_with_permission(ref):
    ref.launch("Raid", "Red", HEAVY, to="Keep")
    ref.do(do.Transfer("Raid", "Red", rp=10))
    ref.refuses(do.Repair("Raid"), "of one that permits it")
    ref.do(do.Permit("Blue", "Red", ("repair",)), do.Repair("Raid"))


def test_a_script_names_things_in_any_case(ref):
    ref.face_off()
    perform(ref.campaign, {"do": "declare", "fleet": " convoy", "target": "GUARD", "battle": "Mark I"})
    perform(ref.campaign, {"do": "retreat", "battle": "mark i", "to": "c-1"})
    assert ref.fleet("Guard").grid == (3, 1)
    ref.refuses(do.Move("Gaurd", "Keep"), "Did you mean “Guard”?")


def test_correcting_a_die_turns_the_battle_and_rolls_nothing_again(ref):
    ref.face_off()
    ref.do(do.Declare("Convoy", "Guard"), do.Stand("Battle 1"))
    first = ref.do(do.PostLog("Battle 1", (1, 1, 1, 1)))
    ref.campaign.die = lambda sides: 2
    ref.do(do.PostLog("Battle 1"), do.DropLosses("Battle 1"))
    ref.campaign.die = None
    ref.campaign.correct(
        ref.campaign.plan(Change("Dice", "Misread", {first: do.PostLog("Battle 1", (4, 4, 4, 1))}))
    )
    assert (ref.battle.winner.name, ref.battle.logs[1].faces) == ("Convoy", (2, 2, 2))
    assert (ref.fleet("Convoy").stock.rp, ref.store("Mark").rp) == (87, 35)


def test_systems_and_entries_import_by_name_or_not_at_all(ref, tmp_path, capsys):
    def bring(kind, text):
        (table := tmp_path / f"{kind}.csv").write_text(text, encoding="utf-8")
        return main(["import", str(ref.campaign.path), kind, str(table)])

    assert not bring("systems", "Planet;Coordinates\nŁukasz;l-9\nmark;B2\n")
    rows = (
        "Name,Faction,System,Type,Score,Role,Class\nRed "
        "rp,Red,Home,RP,400\nSkiff,blue,Łukasz,Ship,9,Military,Light\n"
    )
    assert bring("entries", rows + "Hut,Bleu,Home,IP,5\n") == 1
    assert "Hut: There is no faction “Bleu”. Did you mean “Blue”?" in capsys.readouterr().err
    assert not bring("entries", rows)
    ref.campaign.refresh()
    assert (ref.system("Łukasz").grid, ref.system("Mark").grid, ref.store("Home", "Red").rp) == (
        (12, 9),
        (2, 2),
        400,
    )
    assert len(ref.galaxy.builds) == 5


def test_a_system_renamed_in_the_table_keeps_its_books_and_one_in_use_stays(ref):
    editing = GAME.editing()
    held = editing.held(ref.galaxy).tables
    assert editing.change(ref.galaxy, PackEdit(held)) == []
    systems = [replace(row, name="Hearth") if row.name == "Home" else row for row in held["systems"][:-1]]
    ref.do(
        *editing.change(
            ref.galaxy, PackEdit({"systems": systems}, (), (Renaming("systems", "Home", "Hearth"),))
        )
    )
    assert (ref.controller("Hearth"), len(ref.galaxy.systems)) == ("Red", 3)
    ref.refuses(do.RemoveSystem("Keep"), "while it has entries")


@pytest.mark.parametrize("demo", [True, False])
def test_every_view_works_in_a_new_file_and_in_the_demo(tmp_path, demo):
    path = tmp_path / "a.campaign"
    if demo:
        founding.create_demo(path, GAME)
    else:
        main(["new", str(path), "--game", "factions"])
    galaxy = Campaign.open(path).state
    filled = {name for name, view in GAME.views.items() if view.rows(galaxy)}
    assert filled == (set(GAME.views) if demo else {"systems", "rules"})
    assert GAME.audit(galaxy) == []


def test_a_corrected_xp_makes_a_log_lapse_until_its_dice_are_typed(ref):
    ref.face_off()
    ref.do(do.DropLosses(ref.fight("Convoy", "Guard", (1, 1, 1, 1), (4, 4, 4))))
    campaign = ref.campaign
    titan = next(entry for entry in campaign.journal.timeline if entry.summary.startswith("Titan scores"))
    campaign.correct(campaign.plan(Change("XP", "Misread", {titan.id: replace(titan.action, xp=50)})))
    attack, *dependants = (entry for entry in campaign.journal.timeline if entry.lapsed)
    assert (len(dependants), ref.battle.logs, ref.store("Mark").rp) == (2, (), 0)
    campaign.correct(
        campaign.plan(Change("Dice", "One more", {attack.id: replace(attack.action, d4=(1,) * 5)}))
    )
    assert ([log.total for log in ref.battle.logs], ref.store("Mark").rp) == ([73, 82], 44)


def test_an_import_outlives_the_correction_of_its_factions_name(ref):
    founded = ref.do(do.SetFaction("Gray"))
    ref.do(do.SetTables(entries=(do.EntryRow("Fort", "gray", "far", "ip", 55),)))
    ref.campaign.correct(ref.campaign.plan(Change("Name", "Typo", {founded: do.SetFaction("Grey")})))
    assert ref.controller("Far") == "Grey"

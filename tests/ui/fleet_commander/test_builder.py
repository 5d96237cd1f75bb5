from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.library import Library
from tests.support.fleet_commander import new_club, phoebe


def test_a_duel_fleet_is_built_with_its_commander_and_weapon_and_kept(workspace, open_window, user):
    window = open_window()
    workspace.build_fleets(window)
    user.settle()
    user.click(window, "New Fleet Commander fleet")
    page = window.builder
    editor = page.editor

    def add(ship):
        assert editor.ships.select(ship)
        user.click(editor, "Add to the fleet")

    assert (page.pack.value(), page.opened.pack.invented) == ("Starter pack", ())
    assert not editor.ships.select("Dreadnought")
    user.type(editor.faction, "Amycles\t")
    user.type(editor.scenario, "Duel\t")
    add("Dreadnought")
    add("Battleship")
    user.type(editor.weapon, "Sanctuary\t")
    add("Cruiser")
    assert "2 over the limit of 5" in user.reads(editor)
    user.click(editor.opposed)
    assert "The fleet is legal" in user.reads(editor)
    user.type(editor.commander, "Feyn\t")
    assert "4 red, 2 blue, 3 green" in user.reads(editor)
    assert not page.opened.verdict.legal
    user.click(editor, "Remove one")
    user.type(editor.faction, "Phoebe\t")
    assert "Only Amycles fields the Dreadnought" in user.reads(editor)
    page.opened.undo()
    page.opened.save()
    (kept,) = (each.fleet for each in Library().fleets())
    assert (kept.faction, kept.scenario, kept.commander) == ("Amycles", "duel", "Feyn Gandris")
    assert [(line.ship, line.weapon) for line in kept.ships] == [
        ("Dreadnought", ""),
        ("Battleship", "Sanctuary"),
    ]


def test_a_library_fleet_brings_its_scenario_and_points_to_the_table(tmp_path, sit_down, user):
    Library().add(phoebe("Carrier", "Cruiser", "Cruiser", name="Spear", scenario="duel", points=6))
    campaign = new_club(tmp_path, "Ash", "Bolt")
    campaign.record(club.Arrange(("Ash", "Bolt")))
    table = sit_down(campaign)

    def choose(form):
        user.type(form.choices[0].fleet, "Spear\t")
        assert "Ash fields 11 of 11" in user.reads(form)
        table.confirm(form)

    with user.answering(choose):
        table.press("New battle")
    assert table.battle.scenario == "duel"

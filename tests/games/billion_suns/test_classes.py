from msgspec.structs import replace

from campaign_manager.__main__ import main
from campaign_manager.games.billion_suns import actions as do
from tests.support.billion_suns import LANCER, Club, starter_classes

HEADINGS = (
    "name,book,cost,mass,thrust,silhouette,shields,"
    "primary,pri_range,pri_dice,pri_dmg,auxiliary,aux_range,aux_dice,aux_dmg"
)


def imported(tmp_path, *lines):
    club, sheet = Club(tmp_path), tmp_path / "classes.csv"
    sheet.write_text("\n".join([HEADINGS, *lines]), encoding="utf-8")
    status = main(["import", str(club.campaign.path), "ships", str(sheet)])
    club.reopen()
    return status, club.state.classes[-1]


def test_the_starter_classes_say_where_their_figures_come_from():
    fighter, gunship, corvette = starter_classes()
    assert "quick-start" in fighter.source
    assert "fan's transcription" in gunship.source
    assert "guess" in corvette.source


def test_a_table_with_short_headings_inch_marks_and_gaps_imports(tmp_path):
    status, fort = imported(tmp_path, "Fort,ours,5,2,,6,3,,,,,Mortar,3″ - 9″,2D8,2")
    assert (status, fort.thrust, list(fort.weapons)) == (0, 0, ["auxiliary"])
    assert fort.weapons["auxiliary"].figures == "3–9″, 2D8, damage 2"
    assert fort.further == (("book", "ours"),)


def test_a_weapon_without_dice_is_named_and_nothing_is_imported(tmp_path, capsys):
    assert imported(tmp_path, "Fort,ours,5,2,,6,3,Mortar,3-9,,2,,,,") == (2, LANCER)
    assert "has no dice" in capsys.readouterr().err


def test_a_script_cannot_bring_in_figures_that_the_editor_would_refuse(tmp_path):
    Club(tmp_path).refuses(do.ChangeClasses((replace(LANCER, silhouette=0),)), "Silhouette: 0 is too low")

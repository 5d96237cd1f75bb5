import json

from campaign_manager.__main__ import main


def test_the_odds_of_a_black_hole_are_exact(capsys):
    assert main(["odds", "fleet-commander", "--markers", "3", "--turns", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"fires": "11/36", "mean": "6"}


def test_a_fleet_file_is_checked_against_the_starter_pack(tmp_path, capsys):
    ships = [{"ship": "Carrier"}, {"ship": "Cruiser", "count": 3}]
    path = tmp_path / "spear.fleet"
    path.write_text(
        json.dumps({"game": "fleet-commander", "faction": "Phoebe", "ships": ships}), encoding="utf-8"
    )
    assert main(["fleet", "check", str(path)]) == 1
    assert "14 class points, 2 over the limit of 12" in capsys.readouterr().out

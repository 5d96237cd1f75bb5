"""`record` hands in a fleet by its file's path."""

import json

from campaign_manager.__main__ import main
from tests.support.silent_death.league import Club

FLEET = {"game": "silent-death", "name": "Night Wing", "house": "Vey"}


def hand_in(club, folder, path):
    actions = folder / "night.jsonl"
    actions.write_text(json.dumps({"do": "hand-in", "player": "Ash", "fleet": path}), encoding="utf-8")
    status = main(["record", str(club.path), str(actions)])
    club.reopen()
    return status


def test_a_fleet_is_found_beside_the_actions_and_outlives_its_file(tmp_path):
    club, file = Club(tmp_path, "Ash", "Bolt"), tmp_path / "wing.fleet"
    file.write_text(
        json.dumps(FLEET | {"ships": [{"ship": "Wasp", "piloting": 5, "gunnery": 5}]}), encoding="utf-8"
    )
    assert hand_in(club, tmp_path, file.name) == 0
    file.unlink()
    club.reopen()
    assert (club.player("Ash").fleet.priced.name, club.player("Ash").fleet.priced.total) == ("Night Wing", 22)


def test_a_missing_fleet_file_is_named_with_its_line(tmp_path, capsys):
    club = Club(tmp_path, "Ash", "Bolt")
    assert hand_in(club, tmp_path, "lost.fleet") == 2
    said = capsys.readouterr().err
    assert "line 1" in said and "lost.fleet cannot be read" in said
    assert club.player("Ash").fleet is None

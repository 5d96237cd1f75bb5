"""The game from the command line."""

import json

from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign

OPENING = """
{"do": "join", "name": "Ash"}
{"do": "join", "name": "Bolt"}
{"do": "add-world", "name": "Vega"}
{"do": "add-world", "name": "Rigel", "other": " vega "}
{"do": "home", "player": "ash", "world": "Vega", "d6": 6}
{"do": "home", "player": "Bolt", "world": "Rigel", "d6": 1}
{"do": "start"}
{"do": "breed"}
{"do": "income"}
{"do": "turn-order", "dice": {"Ash": 5, "bolt": 2}}
{"do": "recruit", "player": "Bolt", "troop": [1, 3], "world": "Rigel"}
{"do": "ready", "player": "Ash"}
{"do": "ready", "player": "Bolt"}
{"do": "attack", "player": "Ash", "fleet": "ash 1", "world": "Rigel"}
{"do": "space-result", "winner": "defender", "losses": {"Ash 1": [0, 1, 0]}}
{"do": "imperial", "player": "Bolt"}
{"do": "score"}
"""


def test_a_turn_is_recorded_by_names_and_a_refusal_writes_nothing(tmp_path, capsys):
    file, script = tmp_path / "war.campaign", tmp_path / "turn.jsonl"
    assert main(["new", str(file), "--game", "bellum-astralis"]) == 0
    script.write_text(OPENING + '{"do": "imperial", "player": "Ash"}', encoding="utf-8")
    assert main(["record", str(file), str(script)]) == 1
    assert "the bugs are about to breed" in capsys.readouterr().err
    assert not Campaign.open(file).state.empires
    script.write_text(OPENING, encoding="utf-8")
    assert main(["record", str(file), str(script)]) == 0
    capsys.readouterr()
    assert main(["show", str(file), "standings", "--json"]) == 0
    assert [(row["player"], row["vp"]) for row in json.loads(capsys.readouterr().out)] == [
        ("Ash", 5),
        ("Bolt", 2),
    ]


def test_the_odds_are_exact(capsys):
    assert main(["odds", "bellum-astralis", "--attackers", "3", "--defenders", "1,1,1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["win"] == "2197/4096"

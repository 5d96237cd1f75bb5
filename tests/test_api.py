import re
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

import pytest

from campaign_manager import api
from tests.support.silent_death.league import Club

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_manuals_examples_run_in_order(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    exec("\n".join(examples), {})
    assert "Nobody called “Zed”" in capsys.readouterr().out
    assert (tmp_path / "standings.pdf").read_bytes().startswith(b"%PDF")


def test_the_manual_names_all_that_is_offered_and_the_package_is_typed():
    offered = {*api.__all__, *(name for name in vars(api.OpenCampaign) if name[0] != "_")} - {"OpenCampaign"}
    assert [name for name in offered if not re.search(rf"`\.?{name}\b", PAGE.read_text("utf-8"))] == []
    assert files("campaign_manager").joinpath("py.typed").is_file()


@pytest.mark.parametrize("game", api.games())
def test_a_new_campaign_of_any_game_gives_every_view(game, tmp_path):
    campaign = api.new_campaign(tmp_path / "Winter.campaign", game)
    assert (campaign.name, campaign.game, "undo" in campaign.actions()) == ("Winter", game, True)
    assert all(isinstance(campaign.view(name), list) for name in campaign.views())


def test_a_script_sees_what_the_window_writes_and_may_give_a_real_time(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    league = api.open_campaign(club.path)
    club.give("Bolt", 5)
    assert league.view("standings")[0]["player"] == "Bolt"
    league.record({"do": "buy-challenge", "player": "Ash", "at": datetime(2026, 3, 3, tzinfo=UTC)})
    assert league.view("history")[-1]["at"] == "2026-03-03T00:00:00Z"


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda league, path: league.view("standing"), "There is no view"),
        (lambda league, path: league.print("standings", path), "never written over"),
        (lambda league, path: league.print("standings", path.with_suffix(".pdf"), "a5"), "no paper"),
        (lambda league, path: league.record({"do": "join", "player": object()}), "holds only text"),
        (lambda league, path: league.record([{"do": "undo"}]), "a list of them"),
        (lambda league, path: api.new_campaign(path), "exists already"),
    ],
)
def test_a_slip_is_explained_and_changes_nothing(tmp_path, slip, words):
    path = Club(tmp_path, "Ash", "Bolt").path
    before = path.read_bytes()
    with pytest.raises(api.BadInput, match=words):
        slip(api.open_campaign(path), path)
    assert path.read_bytes() == before

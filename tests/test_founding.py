import pytest

from campaign_manager import founding
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import BadInput


def test_a_campaign_is_made_whole_or_not_at_all(tmp_path):
    with pytest.raises(Refused):
        founding.create(tmp_path / "a.campaign", GAME, [do.Name("A"), do.Start()])
    assert list(tmp_path.iterdir()) == []


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"nowhere.* could not be written"):
        founding.create(tmp_path / "nowhere" / "a.campaign", GAME, [do.Name("A")])


def test_a_path_with_awkward_letters_works(tmp_path):
    path = tmp_path / "Łódź 100% #1 李.campaign"
    assert founding.create(path, GAME, [do.Name("A")]).name == "A"
    assert list(tmp_path.iterdir()) == [path]


def test_the_demo_is_the_same_mid_season_league_every_time_with_things_to_do(tmp_path):
    first, second = (founding.create_demo(tmp_path / f"{name}.campaign", GAME) for name in "ab")
    assert [e.summary for e in first.journal.timeline] == [e.summary for e in second.journal.timeline]
    assert (len(first.state.players), GAME.period(first.state), GAME.audit(first.state)) == (
        8,
        "Week 4 of 7",
        [],
    )
    assert {"answer", "fight", "draw"} <= {task.kind for task in GAME.views["to-do"].rows(first.state)}
    assert not any(entry.waiver for entry in first.journal.timeline)

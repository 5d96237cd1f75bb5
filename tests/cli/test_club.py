import json

from campaign_manager.__main__ import main
from tests.support.club import fight, league


def test_a_club_is_made_filled_and_kept_up_to_date_by_commands(capsys, tmp_path):
    def run(*words, status=0):
        assert main([str(word) for word in words]) == status
        return capsys.readouterr()

    club, spring = tmp_path / "tuesday.club", league(tmp_path, "Spring", ("Ash", "Bolt"))
    run("club", "new", club)
    assert "gone.campaign" in run("club", "add", club, spring.path, tmp_path / "gone.campaign", status=2).err
    fight(spring, "Ash", "Comet")
    assert "1 new game" in run("club", "update", club).out
    best = json.loads(run("show", club, "ratings", "--json").out)[0]
    assert (best["player"], best["games"], "player_key" in best) == ("Ash", 2, False)
    run("verify", club)
    away = spring.path.rename(tmp_path / "away.campaign")
    assert "Spring: " in run("club", "update", club, status=2).err
    away.rename(spring.path)
    assert "never written over" in run("publish", spring.path, "-o", club, status=2).err
    assert "not a campaign" in run("invite", club, "Ash", status=2).err

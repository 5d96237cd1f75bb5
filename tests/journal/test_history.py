from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.league import Club


def test_the_history_keeps_what_was_undone_corrected_lapsed_inserted_and_dropped(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    code = club.fight("Ash", "Bolt")
    club.do(do.Claim(code, "Ash", "minor"), do.CloseWeek(), do.BuyChallenge("Ash"), do.BuyChallenge("Bolt"))
    club.undo()
    club.do({"do": "drop", "entry": club.entry("Ash buys"), "reason": "Wrong player"})
    forgotten = [{"do": "buy-challenge", "player": "Comet"}]
    club.do({"do": "insert", "before": club.entry("closes"), "actions": forgotten, "reason": "Forgotten"})
    club.do(do.Correct(code, None, {"Ash": 0, "Bolt": 0}, "Misread"))
    club.reopen()
    marked = [line for line in club.view("history") if line.standing]
    assert [(line.period, line.standing, line.summary) for line in marked] == [
        ("Week 1", "corrected", "B1: Ash drew with Bolt, 0 to 0"),
        ("Week 1", "lapsed", "B1: Ash claims a minor resource"),
        ("Week 1", "inserted", "Comet buys a challenge"),
        ("Week 2 of 2", "dropped", "Ash buys a challenge"),
        ("Week 2 of 2", "undone", "Bolt buys a challenge"),
    ]
    assert marked[0].notes[0].startswith("Was: B1: Ash beat Bolt, 100 to 0.")
    assert marked[0].notes[0].endswith("Misread")

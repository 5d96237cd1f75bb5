"""Who entered what, and undo where several people write to one campaign."""

import json
import random

import pytest

from campaign_manager import reader
from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.correction import Change
from campaign_manager.journal.own_steps import last_own, last_taking_back, taking_back
from campaign_manager.journal.records import Author, Request, Step
from campaign_manager.journal.timeline import Journal
from tests.support.silent_death.corrections import correct_at_random
from tests.support.silent_death.league import Club
from tests.support.silent_death.seasons import random_season

KEEPER, HELPER = Author("Quill", "window"), Author("Slate", "window")
ASH = Author("Ash", "phone", "player", "ash")


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.campaign.author = KEEPER
    return club


def take_back(club, author=KEEPER):
    campaign = club.campaign
    with campaign.signed(author):
        campaign.correct(campaign.plan(taking_back(campaign.journal, last_own(campaign.journal, author))))


def test_the_history_names_who_entered_corrected_and_inserted(club):
    with club.campaign.signed(ASH):
        club.give("Ash", 5)
    entry = club.entry("adjusted")
    forgotten = {entry: (Request(do.BuyChallenge("Bolt")),)}
    change = Change("Mended", "A slip", replace={entry: do.Adjust("Ash", 6, "Painted")}, insert=forgotten)
    club.campaign.correct(club.campaign.plan(change))
    inserted, corrected, correction = Campaign.open(club.path).history()[-3:]
    assert [(line.by, line.via) for line in (inserted, corrected, correction)] == [
        ("Quill", "window"),
        ("Ash", "phone"),
        ("Quill", "window"),
    ]
    assert "by Quill" in corrected.notes[0]


def test_a_command_signs_with_the_name_given_or_else_the_window_s(club, tmp_path, home, capsys):
    (script := tmp_path / "a.jsonl").write_text('{"do": "adjust", "player": "Ash", "cp": 1, "reason": "A"}')
    (home / "preferences.json").write_text('{"theme": "dark", "scorekeeper": "Quill"}')
    for flags in ([], ["--by", " League  bot "]):
        assert main(["record", str(club.path), str(script), *flags]) == 0
    capsys.readouterr()
    main(["show", str(club.path), "history", "--json"])
    rows = json.loads(capsys.readouterr().out)[-2:]
    assert [(row["by"], row["via"]) for row in rows] == [("Quill", "command"), ("League bot", "command")]


def test_undoing_one_s_own_steps_keeps_what_others_entered_since(club):
    club.give("Ash", 1)
    club.give("Ash", 2)
    with club.campaign.signed(HELPER):
        club.give("Bolt", 4)
    take_back(club)
    assert club.cp("Ash", "Bolt") == (26, 29)
    take_back(club)
    assert club.cp("Ash", "Bolt") == (25, 29)
    assert last_taking_back(club.campaign.journal, KEEPER) and not last_taking_back(
        club.campaign.journal, ASH
    )
    assert last_own(club.campaign.journal, ASH) is None
    club.reopen()
    club.undo()
    assert club.cp("Ash", "Bolt") == (26, 29)


def test_taking_back_a_correction_brings_back_what_it_dropped_and_changed(club):
    code = club.fight("Ash", "Bolt")
    club.do(do.Claim(code, "Ash", "minor"), do.RollDraw("Ash", 10))
    club.give("Comet", 1)
    before = club.view("standings"), club.view("resources")
    club.do(do.Void(code, "Wrong table"))
    with club.campaign.signed(HELPER):
        club.do(do.AddHouse("Nine"))
    take_back(club)
    club.reopen()
    assert (club.view("standings"), club.view("resources")) == before


def test_an_undo_takes_back_the_step_that_it_names(club):
    for cp in (1, 2, 4):
        club.give("Ash", cp)
    steps = club.campaign.journal.steps
    middle, whole = steps[-2], list(club.campaign.journal.timeline)
    journal = Journal(steps)
    journal.add(Step("u", "undo", middle.at, "", target=middle.id))
    assert journal.timeline == Journal(journal.steps).timeline == [*whole[:-2], whole[-1]]
    journal.add(Step("r", "redo", middle.at, "", target=middle.id))
    assert journal.timeline == Journal(journal.steps).timeline == whole


def test_another_writer_s_steps_are_read_and_applied_by_themselves(club, monkeypatch):
    other, read, counts = Campaign.open(club.path), reader.read_steps, []
    state = other.state
    club.give("Ash", 1)
    club.give("Ash", 2)
    monkeypatch.setattr(reader, "read_steps", lambda *a, **k: counts.append(len(s := read(*a, **k))) or s)
    other.refresh()
    assert (counts, other.state is state) == ([2], True)


@pytest.mark.parametrize("seed", range(3))
def test_a_window_that_follows_a_season_shows_what_a_fresh_opening_does(tmp_path, seed):
    keeper, chance = random_season(tmp_path, seed, tries=40), random.Random(seed)
    following = Campaign.open(keeper.club.path)
    for _ in range(12):
        chance.choice([lambda: keeper.play(8), lambda: correct_at_random(keeper), keeper.club.undo])()
        following.refresh()
        fresh = Campaign.open(following.path)
        assert following.journal.steps == fresh.journal.steps
        assert following.game.placings(following.state) == fresh.game.placings(fresh.state)

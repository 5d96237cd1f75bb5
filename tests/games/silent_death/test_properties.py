"""What holds of any season, tried on seeded random ones."""

from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Request
from tests.support.silent_death.corrections import correct_at_random
from tests.support.silent_death.league import Club
from tests.support.silent_death.seasons import random_season, snapshot

seeded = pytest.mark.parametrize("seed", range(4))


@seeded
def test_an_action_and_its_undo_change_nothing(tmp_path, seed):
    keeper = random_season(tmp_path, seed, tries=0)
    club = keeper.club
    with club.campaign.transaction():
        for _ in range(150):
            before = snapshot(club.league)
            with suppress(Refused):
                club.do(keeper.action())
                after = snapshot(club.league)
                club.undo()
                assert snapshot(club.league) == before
                club.redo()
                assert snapshot(club.league) == after
    assert len(club.league.battles) > 3


@seeded
def test_a_refusal_writes_nothing_and_the_preview_gave_the_same_reason(tmp_path, seed):
    keeper, refusals = random_season(tmp_path, seed, tries=0), 0
    club = keeper.club
    for _ in range(20):
        keeper.play(10)
        before = snapshot(club.league)
        for action in (keeper.action() for _ in range(6)):
            if why_not := club.campaign.preview(action).why_not:
                club.refuses(action, why_not)
                refusals += 1
        assert snapshot(club.league) == before
    assert refusals > 20


@seeded
def test_a_corrected_season_equals_one_entered_rightly(tmp_path, seed):
    keeper = random_season(tmp_path, seed, tries=200)
    club, right = keeper.club, Club(tmp_path, file="right.campaign")
    for _ in range(5):
        with suppress(Refused):
            club.campaign.correct(keeper.rule_on(keeper.change()))
    with right.campaign.transaction():
        for entry in club.campaign.journal.timeline[len(right.campaign.journal.timeline) :]:
            if not entry.lapsed:
                waive = entry.waiver.reason if entry.waiver else ""
                right.do(Request(entry.action, entry.id, entry.at, entry.rolls, waive))
    assert snapshot(right.league) == snapshot(club.league)


@seeded
def test_a_file_opens_with_the_rules_disabled(tmp_path, seed):
    keeper = random_season(tmp_path, seed, tries=200)
    for _ in range(3):
        correct_at_random(keeper)
    lawless = replace(GAME, rules=replace(GAME.rules, decide=None, resolve=None))
    opened = Campaign(keeper.club.campaign.file, lawless)
    opened.refresh()
    assert snapshot(opened.state) == snapshot(keeper.club.league)
    assert opened.history() == keeper.club.campaign.history()


@seeded
def test_stacked_corrections_keep_the_dice_and_the_books(tmp_path, seed):
    keeper, met = random_season(tmp_path, seed, tries=150), Counter()
    club = keeper.club
    with club.campaign.transaction():
        for _ in range(25):
            if correction := correct_at_random(keeper):
                met.update(knock_on.kind for knock_on in correction.knock_ons)
            keeper.play(4)
    assert met["lapsed"]
    assert all(isinstance(row, view.row) for name, view in GAME.views.items() for row in club.view(name))
    for standing in club.view("standings"):
        assert standing.cp == sum(line.cp for line in club.view("ledger") if line.player == standing.player)

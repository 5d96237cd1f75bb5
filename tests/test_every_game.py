"""The promises that hold for all five games alike."""

import json
import shutil

import pytest
from msgspec.structs import replace

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.games import GAMES
from campaign_manager.journal.inbox import waiting
from campaign_manager.journal.records import Request
from campaign_manager.kinds import KINDS
from campaign_manager.storage.backups import Backups
from campaign_manager.storage.file import FORMAT_VERSION, CampaignFile
from tests.support import stored_shapes
from tests.support.kept_files import FOLDER, figures

KEPT = sorted([*FOLDER.glob("*.campaign"), *FOLDER.glob("*.club")])


def again(step):
    """The step's entries, as they were entered and rolled."""
    entries = (placing.entry for placing in step.placings)
    return [Request(e.action, e.id, e.at, e.rolls, e.waiver.reason if e.waiver else "") for e in entries]


def test_each_game_and_the_club_has_a_kept_file_of_this_format():
    assert {f"{key}-format-{FORMAT_VERSION}" for key in KINDS} <= {path.stem for path in KEPT}


def test_the_kept_file_of_many_hands_still_has_its_authors_its_merge_and_its_inbox():
    campaign = Campaign.open(FOLDER / "many-hands-format-2.campaign")
    (merge,) = (step for step in campaign.journal.steps if step.merged)
    assert all((merge.order, merge.merged.seen, merge.merged.same, merge.merged.set_in, merge.merged.picked))
    assert {"Quill", "Slate"} <= {line.by for line in campaign.history()}
    assert [item.sent.author.name for item in waiting(campaign.journal)] == ["Dart"]


@pytest.mark.parametrize(
    ("key", "actions", "effects"),
    [
        ("silent-death", 50, 38),
        ("bellum-astralis", 42, 20),
        ("billion-suns", 25, 30),
        ("factions", 30, 23),
        ("fleet-commander", 39, 29),
    ],
)
def test_the_kept_files_of_format_one_hold_every_kind_that_it_had(key, actions, effects):
    files = FOLDER.glob(f"{key}-format-1*.campaign")
    entries = [entry for path in files for entry in Campaign.open(path).journal.timeline]
    assert len({type(entry.action) for entry in entries}) == actions
    assert len({type(effect) for entry in entries for effect in entry.effects}) == effects


def test_the_kept_files_hold_every_kind_that_format_two_began_with():
    entries = [entry for path in KEPT for entry in Campaign.open(path).journal.timeline]
    assert len({type(each) for entry in entries for each in (entry.action, *entry.effects)}) >= 400


@pytest.mark.parametrize("name", stored_shapes.NAMES)
def test_no_stored_tag_field_choice_or_default_has_changed(name):
    now, pinned = stored_shapes.shapes(name), stored_shapes.pinned(name)
    # A field that had to be given may gain a default: every older file holds it.
    changed = {
        place: (was, now.get(place))
        for place, was in pinned.items()
        if place not in now or was not in ("required", now[place])
    }
    assert changed == {}
    newly_needed = [p for p, it in now.items() if it == "required" and p not in pinned]
    assert [
        p for p in newly_needed if any(old.startswith(p.rpartition(".")[0] + ".") for old in pinned)
    ] == []
    assert [place for place in now if place not in pinned] == [], "Run: python -m tests.support.stored_shapes"


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
def test_a_kept_file_shows_what_it_showed_takes_more_and_opens_again(kept, tmp_path):
    campaign = Campaign.open(shutil.copyfile(kept, tmp_path / kept.name))
    now = figures(campaign)
    for view, rows in json.loads(kept.with_suffix(".json").read_text(encoding="ascii")).items():
        if view == "rules":  # The reference grows with the product: it is not what the file holds.
            assert len(now[view]) >= len(rows)
            continue
        assert [{key: row.get(key) for key in old} for old, row in zip(rows, now[view], strict=True)] == rows

    while (last := campaign.journal.undoable).kind != "play":
        campaign.undo()
    campaign.undo()
    campaign.record(*(replace(request, id="") for request in again(last)[:1]))
    reopened = Campaign.open(campaign.path)
    assert figures(reopened) == figures(campaign)
    assert (reopened.file.faults(), list(reopened.game.audit(reopened.state))) == ([], [])


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
def test_a_file_opens_without_running_a_rule(kept, tmp_path):
    whole = Campaign.open(shutil.copyfile(kept, tmp_path / kept.name))
    ruleless = replace(whole.game, rules=replace(whole.game.rules, decide=None, resolve=None))
    campaign = Campaign(CampaignFile(whole.path), ruleless)
    campaign.refresh()
    assert ruleless.placings(campaign.state) == whole.game.placings(whole.state)


@pytest.mark.parametrize("key", GAMES)
def test_the_end_of_a_week_a_turn_or_a_game_is_backed_up(key, tmp_path):
    game = GAMES[key].load()
    demo = founding.create_demo(tmp_path / "demo.campaign", game)
    latest = game.milestones(demo.state)[-1]
    opening, *steps = demo.journal.done
    passed = len(game.milestones(demo.state))
    closing = next(
        n
        for n, step in enumerate(steps)
        if len(game.milestones(demo.state_after(step.placings[-1].entry.id))) == passed
    )

    def play_up_to_it(draft):
        for step in steps[:closing]:
            draft.record(*again(step))

    campaign = founding.create(tmp_path / "live.campaign", game, again(opening), play_up_to_it)
    campaign.record(*again(steps[closing]))
    (backup,) = Backups(campaign.path).all()
    assert backup.label.occasion.lower() == f"end of {latest.label.lower()}"
    assert Campaign.open(backup.path).journal.timeline == campaign.journal.timeline

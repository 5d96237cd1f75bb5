"""Two laptops with a copy each, and the verbs that their stories are told in."""

import copy
import shutil
from datetime import timedelta

from campaign_manager import merging
from campaign_manager.campaign import Campaign
from campaign_manager.journal.merging.plan import Choices


def second_laptop(story, name="theirs"):
    """The same league, club or galaxy, played on in a copy of its file. Its clock is a minute ahead."""
    other, ours = copy.copy(story), story.campaign
    other.path = shutil.copyfile(ours.path, ours.path.with_name(f"{name}.campaign"))
    other.campaign = Campaign.open(other.path)
    other.campaign.backs_up, other.campaign.die = ours.backs_up, ours.die
    if hasattr(story, "now"):
        other.now = story.now + timedelta(minutes=1)
        other.campaign.clock = lambda: other.now
    return other


def preview(ours, theirs, **choices):
    return merging.preview(ours.campaign, theirs.campaign, Choices(**choices))


def merge(ours, theirs, **choices):
    """Merge theirs into ours, and check what holds of every merge. Returns its preview."""
    campaign, untouched = ours.campaign, theirs.campaign.path.read_bytes()
    found = preview(ours, theirs, **choices)
    if found.has_news:
        merging.commit(campaign, theirs.campaign, found)
    assert standings(ours) == campaign.game.placings(found.correction.after)
    assert Campaign.open(campaign.path).journal.timeline == campaign.journal.timeline
    assert list(campaign.game.audit(campaign.state)) == []
    assert not preview(ours, theirs).has_news
    assert theirs.campaign.path.read_bytes() == untouched
    return found


def standings(story):
    return story.campaign.game.placings(story.campaign.state)


def told(story):
    """All that counts, in words, which two copies share although their ids may differ."""
    rows = [(row.rank, row.name, row.score, row.record) for row in standings(story)]
    return rows, [(e.summary, e.details, e.lapsed) for e in story.campaign.journal.timeline]

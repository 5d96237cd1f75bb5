"""Players at their phones, in a real browser against the real server."""

import shutil

import pytest
from playwright.sync_api import expect

from campaign_manager.campaign import Campaign
from campaign_manager.inbox import Inbox
from tests.support.browser import Handset, chromium
from tests.support.phones import key_for, serving

ROSTER = """<roster name="Paper Tigers" xmlns="http://www.battlescribe.net/schema/rosterSchema">
<costs><cost name="pts" value="120"/></costs><forces><force><selections>
<selection name="Tiger" type="unit"><costs><cost name="pts" value="120"/></costs></selection>
</selections></force></forces></roster>"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def phone_of(browser, club):
    with serving(club.path) as (_, port):
        yield lambda name: Handset(browser, f"http://127.0.0.1:{port}/join/{key_for(club.campaign, name)}")
        for context in browser.contexts:
            context.close()


def latest(club):
    club.campaign.refresh()
    return club.campaign.state


def test_a_fleet_is_built_mended_handed_in_and_its_ships_fates_ticked(club, phone_of):
    ash = phone_of("Ash")
    ash.tap("Fleet")
    ash.tap("My ship is not listed")
    ash.field("Name").fill("Moth")
    ash.field("BPV").fill("80")
    ash.tap("Send it for approval")
    ash.sees("Sent to be confirmed")
    latest(club)
    inbox = Inbox(club.campaign)
    inbox.confirm(inbox.items()[0].id)
    ash.field("A ship of Vey").select_option(label="Moth · BPV 80")
    ash.tap("Add the ship")
    ash.sees("90 / 300")
    for _ in range(3):
        ash.tap("One more")
    ash.sees("60 points over")
    ash.look("fleet-over")
    ash.tap("One fewer")
    ash.sees("270 / 300")
    ash.field("Piloting").select_option("8")
    ash.sees("279 / 300")
    ash.page.reload()
    ash.sees("279 / 300")
    ash.tap("Hand it in")
    with ash.page.expect_download() as download:
        ash.tap("Roster PDF")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    ash.look("fleet")

    ash.tap("Me")
    ash.tap("Report the result")
    ash.field("Ash").check()
    ash.field("Bolt: closing TPV").fill("10")
    ash.tap("Tick Ash's ships")
    ash.tap("Destroyed")
    ash.sees("186 to 10")
    ash.look("fates")

    ash.tap("Fleet")
    ash.field("Upload").set_input_files(
        {"name": "tigers.ros", "mimeType": "text/xml", "buffer": ROSTER.encode()}
    )
    ash.sees("120 / 300")
    ash.tap("Hand it in")
    ash.sees("Ash hands in Paper Tigers")


def test_a_phone_that_loses_the_wifi_keeps_its_typing_and_sends_once(club, phone_of):
    ash = phone_of("Ash")
    ash.tap("Report the result")
    ash.field("Ash").check()
    ash.field("Ash: closing TPV").fill("212")
    ash.page.reload()
    ash.field("Bolt: closing TPV").press_sequentially("4")
    club.do({"do": "name", "name": "Winter League"})
    ash.sees("Winter League")
    ash.page.keyboard.type("0")
    expect(ash.field("Bolt: closing TPV")).to_have_value("40")
    steps = len(club.campaign.journal.steps)

    ash.context.set_offline(True)
    ash.tap("Send the result")
    ash.sees("Not sent yet")
    ash.look("offline", dark=True)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ash.page.route("**/api/actions", lose_the_answer, times=1)
    ash.context.set_offline(False)
    ash.sees("Take it back")
    latest(club)
    (step,) = club.campaign.journal.steps[steps:]
    assert list(step.inbox[0].action.tpv.values()) == [212, 40]


def test_a_reward_is_claimed_and_rolled_and_resources_are_upgraded_and_traded(club, phone_of):
    minors = list(
        dict.fromkeys(row.name for row in club.campaign.state.pack.resources if row.tier == "minor")
    )
    club.do(
        {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 212, "Bolt": 40}},
        {"do": "carry-over", "player": "Ash", "resources": [minors[0], minors[0], *minors[1:3]]},
    )
    ash = phone_of("Ash")
    ash.look("reward")
    ash.tap("Claim a free minor")
    ash.tap("Roll for me")
    ash.sees("Ash rolls")
    ash.tap("Resources (")
    ash.tap("Trade this duplicate")
    ash.look("resources")
    ash.page.get_by_role("button", name="Trade").first.tap()
    ash.sees("Ash trades")
    ash.tap("Resources (")
    ash.field("Give up").select_option(label=minors[1])
    ash.field("And").select_option(label=minors[2])
    ash.sees("Both are given up")  # the preview moves the button
    ash.page.get_by_role("button", name="Upgrade").tap()
    ash.sees("Ash has a major resource to roll")
    ash.tap("Ledger")
    ash.sees("212 − 40 = FTPV 172")
    ash.look("ledger")


def test_a_fixture_is_reported_and_the_public_pages_read(browser, demo_files, tmp_path):
    campaign = Campaign.open(shutil.copy(demo_files("billion-suns"), tmp_path / "club.campaign"))
    league = campaign.state.club
    fixture = next(each for each in league.unplayed() if each.id not in league.playing)
    one, other = map(league.name_of, fixture.players)
    with serving(campaign.path) as (_, port):
        phone = Handset(browser, f"http://127.0.0.1:{port}/join/{key_for(campaign, one)}")
        phone.look("fixtures")
        phone.page.locator("article").filter(has_text=fixture.code).get_by_text(
            "Report the result"
        ).first.tap()
        phone.field(f"{one}: credits").fill("12")
        phone.field(f"{other}: credits").fill("-3")
        phone.sees(f"{one} beat {other}")
        phone.tap("Send the result")
        phone.sees(f"It counts once {other} confirms it")
        phone.tap("Standings")
        phone.sees("More")
        phone.look("standings", dark=True)
        phone.tap("Rules")
        phone.page.wait_for_url("**/rules")
        phone.look("rules")
        phone.context.close()


def test_a_preview_does_not_move_the_button_from_under_the_thumb(phone_of):
    ash = phone_of("Ash")
    ash.tap("Report the result")
    button = ash.page.get_by_role("button", name="Send the result")
    place = button.evaluate("it => it.offsetTop")
    ash.tap("Ash")
    ash.field("Ash: closing TPV").fill("212")
    ash.field("Bolt: closing TPV").fill("40")
    ash.sees("Ash beat Bolt, 212 to 40")
    assert button.evaluate("it => it.offsetTop") == place

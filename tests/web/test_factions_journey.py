"""Two leaders fight from home, in a real browser against the real server."""

from datetime import UTC, datetime, timedelta

import pytest

from campaign_manager.games.factions import actions as do
from campaign_manager.inbox import Inbox
from tests.support.browser import Handset, chromium
from tests.support.factions import Referee
from tests.support.phones import key_for, serving


@pytest.fixture
def ref(tmp_path):
    ref = Referee(tmp_path, salvage="winner")
    ref.now = datetime.now(UTC) - timedelta(minutes=5)
    ref.launch(
        "Convoy", "Red", ("Titan", "military", "heavy", 27), ("Mule", "commercial", "medium", 15), cargo=3
    )
    ref.launch("Guard", "Blue", ("Pike", "military", "heavy", 71))
    return ref


@pytest.fixture
def phone_of(ref):
    with chromium() as browser, serving(ref.campaign.path) as (_, port):
        yield lambda name, **options: Handset(
            browser, f"http://127.0.0.1:{port}/join/{key_for(ref.campaign, name)}", **options
        )


def test_a_battle_is_fought_its_drops_are_salvaged_and_an_entry_is_sent(ref, phone_of):
    ref.do(do.Move("Convoy", "Mark"))
    red, blue = phone_of("Red"), phone_of("Blue")
    blue.tap("Orders for Guard")
    blue.field("Move to").select_option(label="Mark · B1 · 1 away")
    blue.sees("It meets Convoy there")
    blue.look("factions-move")
    blue.tap("Move the fleet")
    blue.tap("Attack Convoy")
    blue.field("A public message").fill("Heave <b>to</b>")
    blue.look("factions-declare")
    blue.tap("Declare the attack")

    red.sees("“Heave <b>to</b>”")
    red.look("factions-answer", dark=True)
    red.tap("Stand and fight")
    blue.sees("Roll 7d4")
    blue.look("factions-log")
    blue.tap("Roll 7d4")
    red.tap("Roll 2d4")
    red.tap("Crate 2")
    red.sees("drops 2 items, and 1 is picked")
    red.tap("Crate 3")
    red.sees("is 2: Crate and Crate 3")
    red.look("factions-losses")
    red.tap("Drop the losses")
    red.tap("Leave")
    red.field("Leave for").select_option(label="Home · A1 · 1 away")
    red.tap("Jump away")
    red.sees("Unfit: needs 21 RP")
    red.tap("Orders for Convoy")
    red.tap("Repair for 21 RP")
    red.sees("Ready · Home (A1)")

    blue.tap("Load it aboard Guard")
    blue.look("factions-salvage")
    blue.tap("Take it")
    blue.sees("Nothing is waiting for you")
    blue.tap("Goods")
    blue.sees("92 RP, Crate and Crate 3")
    blue.look("factions-goods")

    red.tap("Entries")
    red.tap("A build")
    red.field("Name").fill("Spire")
    red.tap("Build for IP")
    red.sees("Red sends in Spire to be scored")
    red.look("factions-entry")
    red.tap("Send it to the referee")
    red.sees("You sent")
    ref.campaign.refresh()
    assert [item.action.name for item in Inbox(ref.campaign).items()] == ["Spire"]


def test_a_defender_retreats_into_deep_space_and_sees_its_immunity(ref, phone_of):
    ref.do(do.Move("Convoy", "Mark"), do.Move("Guard", "Mark"), do.Declare("Guard", "Convoy"))
    red = phone_of("Red")
    red.tap("Retreat")
    red.tap("To deep space")
    red.field("A grid").fill("b2")
    red.field("Mule drops").select_option(label="Crate 2")
    red.sees("It drops Crate 2 on Mark")
    red.look("factions-retreat")
    red.tap("Jump away")
    red.sees("Convoy cannot be attacked by Guard")
    red.look("factions-home")
    red.tap("Standings")
    red.tap("Immunities")
    red.sees("Convoy cannot be attacked by Guard")


def test_deadlines_are_in_the_phones_own_time(ref, phone_of):
    ref.do(do.Move("Convoy", "Mark"), do.Move("Guard", "Mark"))
    in_india = {"timezone_id": "Asia/Kolkata", "locale": "en-GB"}
    open_already = phone_of("Red", **in_india)
    ref.do(do.Declare("Guard", "Convoy"))
    due = ref.campaign.journal.timeline[-1].at.astimezone(UTC) + timedelta(hours=48 + 5.5)
    for phone in (open_already, phone_of("Red", **in_india)):
        phone.sees(f"{due.hour}:{due:%M} (47 h")
        assert "UTC" not in phone.page.inner_text("main")


def test_a_leader_loads_blockades_plunders_and_sends_in_a_starship(ref, phone_of):
    ref.do(do.Move("Guard", "Mark"))
    red = phone_of("Red")
    red.tap("Orders for Convoy")
    red.tap("Load")
    red.field("RP").fill("10")
    red.sees("10 RP")
    red.look("factions-load")
    red.tap("Load them")
    red.sees("It has 52 RP")

    ref.campaign.refresh()
    ref.do(do.Move("Convoy", "Keep"))
    ref.earn("Red", "Keep", 100)
    red.sees("Blockade Keep")
    red.look("factions-blockade")
    red.tap("Blockade Keep")
    red.tap("Subjugate")
    red.tap("Plunder")
    red.page.locator("details", has_text="Plunder them").get_by_label("RP").fill("100")
    red.sees("100 RP")
    red.look("factions-plunder")
    red.tap("Plunder them")
    red.sees("It has 152 RP")

    red.tap("Entries")
    red.tap("A starship")
    red.field("Name").fill("Lance")
    red.tap("Military")
    red.tap("Heavy")
    red.sees("Red sends in Lance to be scored")
    red.look("factions-starship")
    red.tap("Send it to the referee")
    red.sees("You sent")

"""Bellum Astralis from phones: who may do and see what, and a turn played in a real browser."""

import html
import json
import random
import re
import time
from datetime import UTC, datetime, timedelta

import pytest

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import waiting
from campaign_manager.games.bellum_astralis.settings import GUIDE
from campaign_manager.journal.records import Request
from tests.support.bellum_astralis import ONE, SECRET, TO_ORDERS, galaxy_file
from tests.support.browser import Handset, chromium
from tests.support.phones import Venue, key_for, serving

OUTPOST = do.EditWorld("D", player="Bolt", troops=((1, 3), ONE))
ATTACK = {"do": "attack", "player": "Ash", "fleet": "Ash 1", "world": "D"}
NAMES = ("Ash", "Bolt", "Comet")


@pytest.fixture
def meet(tmp_path):
    def met(*actions):
        venue = Venue(galaxy_file(tmp_path / "war.campaign", *actions).path)
        venue.campaign.backs_up = False
        return venue, *map(venue.phone, NAMES)

    return met


def test_a_sealed_order_reaches_nobody_else(meet):
    venue, ash, bolt, _ = meet(SECRET, *TO_ORDERS)
    order = {"do": "discover", "player": "Ash", "world": "A", "name": "Hideout"}
    assert "Hideout" in ash.post("/api/preview", order).json["summary"]
    assert ash.send(order)["summary"] == "Ash seals an order"
    assert "Discover, from A" in ash.get("/").text
    assert [row["order"] for row in ash.get("/api/views/orders").json] == ["Discover, from A", "", ""]
    own = venue.campaign.state.order[0]
    pages = [f"/?for={own}", "/map", f"/empire?for={own}", "/standings", "/news/turns", "/news/map"]
    for other in (bolt, venue.phone("Comet", deputy=True), venue.phone()):
        for path in [*pages, *(f"/api/views/{view}" for view in venue.campaign.views())]:
            assert not re.search("Hideout|Discover, from|discovers", other.get(path).text), path


def test_an_empire_acts_only_for_itself_and_types_no_dice(meet):
    _, ash, bolt, comet = meet(OUTPOST, *TO_ORDERS)
    bolt.send(ATTACK, 403)
    ash.send({"do": "discover", "player": "Ash", "world": "A", "dice": [6, 6, None]}, 403)
    ash.send({"do": "home", "player": "Ash", "world": "G"}, 403)
    ash.send({"do": "overdue", "player": "Bolt"}, 403)
    ash.send(ATTACK)
    for taking_the_defenders_choice in ({"do": "duel"}, {"do": "fight-on"}, {"do": "send", "player": "Bolt"}):
        ash.send(taking_the_defenders_choice, 403)
    for other in (bolt, comet):
        other.send({"do": "finish"}, 403)


def test_only_the_loser_picks_its_losses(meet):
    venue, ash, bolt, _ = meet(do.EditFleet("Bolt", "D", (0, 2, 2)), *TO_ORDERS)
    ash.send(ATTACK)
    ash.send({"do": "space-battle", "dice": [6, 1]}, 403)
    venue.campaign.record(do.SpaceBattle((3, 1)))
    assert "Take 3 damage at D" in bolt.get("/").text
    ash.send({"do": "damage"}, 403)
    assert "loses 2 frigates" in bolt.send({"do": "damage", "losses": {"Bolt 2": [0, 2, 1]}})["details"][0]


def offered(page, chance):
    """What each button and form of a page would send, with any of its choices."""
    for form, start, fields in re.findall(r'<(form|button)[^>]*data-send="([^"]*)"(.*?)</\1>', page, re.S):
        action, choices = json.loads(html.unescape(start)), {}
        for name, options in re.findall(r'<select name="([^"]*)"(.*?)</select>', fields, re.S):
            choices[name] = re.findall(r'value="([^"]+)"', options)
        for name, value in re.findall(r'type="(?:radio|number)" name="([^"]*)" value="([^"]*)"', fields):
            choices.setdefault(name, []).append(value)
        for name, values in choices.items() if form == "form" else ():
            (key, *place), value = (
                json.loads(html.unescape(name)),
                json.loads(html.unescape(chance.choice(values))),
            )
            if place:
                action.setdefault(key, [0, 0])[place[0]] = value
            else:
                action[key] = value
        yield action


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_is_played_from_what_the_pages_offer(meet, seed):
    chance = random.Random(seed)
    rulings = {field: chance.choice(list(values)) for field, values in GUIDE.choices.items()}
    forces = do.EditFleet("Bolt", "D", (1, 1, 1), (ONE,)), do.EditWorld("G", bugs=2)
    venue, *phones = meet(do.ChangeSettings(rulings | {"turns": 3}), OUTPOST, *forces, do.Start())
    venue.campaign.die = lambda sides: chance.randint(1, sides)
    for _ in range(400):
        venue.served.play_due()
        if (galaxy := venue.campaign.state).phase == "over":
            break
        name = next((galaxy.empires[each].name for each in waiting.awaited(galaxy)), "Ash")
        phone = phones[NAMES.index(name)]
        answer = phone.post("/api/actions", chance.choice(list(offered(phone.get("/").text, chance))))
        assert answer.status_code in (200, 409), answer.text
    assert "win" in phones[0].get("/").text


def test_serve_plays_for_the_late_with_nobody_asking(tmp_path):
    campaign = galaxy_file(tmp_path / "war.campaign", *TO_ORDERS)
    campaign.record(Request(do.SetDeadline(1), at=datetime.now(UTC) - timedelta(hours=2)))
    campaign.record(Request(do.Pass("Ash"), at=datetime.now(UTC) - timedelta(hours=1)))
    with serving(campaign.path):
        for _ in range(200):
            if campaign.refresh():
                break
            time.sleep(0.1)
    told = [placing.entry.summary for placing in campaign.journal.steps[-1].placings]
    assert told == ["Bolt misses the deadline", "Bolt gives the Imperial order"]


def test_two_empires_build_seal_their_orders_and_fight_in_a_browser(tmp_path):
    veterans = do.EditFleet("Ash", "A", (0, 1, 1), ((9, 1), ONE, ONE), fleet="Ash 1")
    at_home = (
        do.ChangeSettings({"orders": "secret", "turn_hours": 48}),
        do.ChangeEmpire("Comet", control="absent"),
    )
    campaign = galaxy_file(tmp_path / "war.campaign", *at_home, OUTPOST, veterans, do.Start())
    with serving(campaign.path) as (_, port), chromium() as browser:
        ash, bolt = (
            Handset(browser, f"http://127.0.0.1:{port}/join/{key_for(campaign, n)}") for n in NAMES[:2]
        )
        bolt.sees("Turn food into machinery?")
        bolt.look("bellum-convert")
        bolt.tap("Keep it")
        ash.tap("Ships for a fleet")
        ash.tap("Cruiser")
        ash.sees("Costs 2 PP, which leaves 4.")
        ash.look("bellum-build", dark=True)
        ash.tap("Build them")
        ash.sees("4 PP carry over")
        for empire in (ash, bolt):
            empire.tap("Finish production")
        ash.tap("Attack with Ash 1")
        ash.tap("D: 100")
        ash.sees("to take the world")
        ash.look("bellum-order")
        ash.tap("Seal the order")
        ash.sees("Attack D with Ash 1")
        bolt.sees("Ash seals an order")
        assert "Attack D" not in bolt.page.content()
        bolt.tap("Imperial")
        bolt.tap("Seal the order")
        ash.tap("Send a 9-1")
        bolt.sees("Defend D")
        bolt.look("bellum-defend")
        bolt.tap("Send a 1-1")
        ash.sees("against 1 × 1-3 succeeds")
        ash.tap("Send a 9-1")
        ash.field("Troops to leave there").select_option(label="2 × 1-1")
        ash.tap("Land these troops")
        ash.sees("Turn 2 of 10")
        ash.tap("Map")
        ash.sees("Ash: 2 × 1-1, defence 2 in all")
        ash.look("bellum-map", dark=True)
        ash.tap("Empire")
        ash.sees("1 cruiser, 1 frigate and 1 freighter")
        ash.look("bellum-empire")

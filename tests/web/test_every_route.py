"""Every route and every action of every game, as everyone. A new one is closed until it is opened."""

import html
import json
import random
import re
import shutil

import msgspec
import pypdfium2
import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.games.common.members import SetDetails
from campaign_manager.inbox import Forbidden, Inbox
from campaign_manager.journal.records import Author, kind_of
from campaign_manager.scripting import vocabulary
from campaign_manager.web import app
from tests.support.phones import CHECKOUT

SECRET = "Zanzibar"
OPEN_TO_STRANGERS = {"/api/join", "/api/leave"}
NEVER_FROM_A_PHONE = {"settings", "pack", "name", "adjust", "undo", "redo", "amend", "drop", "insert"}
NEVER_FROM_A_PHONE |= {"correct", "void", "rewind", "carry-over", kind_of(SetDetails)}


@pytest.fixture(autouse=True)
def no_rate(monkeypatch):
    monkeypatch.setattr(app, "_FOR_A_KEY", 10**6)


def names(venue):
    return [each.name for each in venue.served.players().values()]


def crawl(phone, *more):
    """Every page that links lead to, by its path."""
    found, ahead = {}, ["/", *more]
    while ahead:
        if (path := ahead.pop()) not in found:
            found[path] = answer = phone.get(path)
            if answer.mimetype == "text/html":
                links = map(html.unescape, re.findall(r'(?:href|src)="([^"]*)"', answer.text))
                ahead += [link for link in links if "?for=" not in link or len(found) < 12]
                assert all(link.startswith("/") and not link.startswith("//") for link in ahead)
    return found


def words_of(answer):
    if answer.mimetype != "application/pdf":
        return answer.text
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(answer.data))


def everything_read(venue, phone):
    views = [f"/api/views/{view}" for view in venue.campaign.views()]
    return " ".join(map(words_of, crawl(phone, "/api/inbox", *views).values()))


def test_every_page_opens_is_small_and_loads_nothing_from_elsewhere(any_demo):
    one, other = names(any_demo)[0], names(any_demo)[-1]
    for phone in (any_demo.phone(), any_demo.phone(one), any_demo.phone(other, deputy=True)):
        pages = crawl(phone)
        assets = sum(len(answer.data) for path, answer in pages.items() if path.startswith("/assets/"))
        assert {"/standings", "/rules"} <= set(pages)
        for path, answer in pages.items():
            assert answer.status_code == 200, path
            assert answer.mimetype != "text/html" or len(answer.data) + assets < 100_000, path


def test_every_button_that_a_player_is_offered_would_be_taken(any_demo):
    for name in names(any_demo)[:6]:
        phone = any_demo.phone(name)
        pages = " ".join(a.text for a in crawl(phone).values() if a.mimetype == "text/html")
        for action in set(re.findall(r'<button[^>]* data-send="([^"]*)"', pages)):
            answer = phone.post("/api/preview", html.unescape(action).encode())
            assert answer.status_code == 200, (html.unescape(action), answer.text)


def test_no_route_writes_for_a_stranger_or_a_revoked_key(any_demo):
    revoked, before = any_demo.phone(names(any_demo)[0], deputy=True), any_demo.campaign.path.read_bytes()
    any_demo.served.keys.revoke(any_demo.served.keys.holder(revoked.key).player)
    for rule in any_demo.app.url_map.iter_rules():
        path = re.sub("<.*?>", "x", rule.rule)
        for phone in (any_demo.phone(), revoked):
            if "POST" in rule.methods and path not in OPEN_TO_STRANGERS:
                assert phone.post(path).status_code == 401, path
    assert revoked.get("/api/inbox").status_code == revoked.get("/pdf/roster").status_code == 401
    assert any_demo.campaign.path.read_bytes() == before


def test_an_action_or_a_view_that_is_not_listed_is_refused_even_to_a_deputy(any_demo):
    access, name = any_demo.served.inbox.access, names(any_demo)[0]
    assert not NEVER_FROM_A_PHONE & set(map(kind_of, access.permits))
    for phone in (any_demo.phone(name), any_demo.phone(name, deputy=True)):
        for kind in vocabulary(any_demo.campaign.game):
            any_demo.phone().send({"do": kind_of(kind)}, 401)
            if kind not in access.permits:
                phone.send({"do": kind_of(kind)}, 403)
                assert phone.post("/api/preview", {"do": kind_of(kind)}).status_code == 403
        for view, about in any_demo.campaign.views().items():
            listed = view in (*access.public, *access.filtered, "history") and not about.private
            assert phone.get(f"/api/views/{view}").status_code == (200 if listed else 403), view


@pytest.mark.parametrize(
    "path", sorted((CHECKOUT / "tests/fixtures/kept").glob("*.campaign")), ids=lambda p: p.stem
)
def test_no_stored_action_could_have_been_sent_by_a_player_with_no_part_in_it(path, tmp_path):
    """Between them, the kept files hold every kind of action. Each is tried at its own moment."""
    campaign = Campaign.open(shutil.copy(path, tmp_path / "kept.campaign"))
    inbox, outsider = Inbox(campaign), Author("Nobody", "phone", "player", "nobody.player")
    for entry in {
        type(entry.action): entry for entry in campaign.journal.timeline if not entry.lapsed
    }.values():
        campaign.state = campaign.state_before(entry.id)
        with pytest.raises(Forbidden):
            inbox.allowed(entry.action, outsider)


def test_contact_details_are_in_no_answer(any_demo):
    campaign, one, other = any_demo.campaign, names(any_demo)[0], names(any_demo)[-1]
    campaign.record(SetDetails(one, f"{SECRET} note", {"Email": f"{SECRET}@example.org"}))
    for phone in (any_demo.phone(), any_demo.phone(one), any_demo.phone(other, deputy=True)):
        assert SECRET not in everything_read(any_demo, phone)


def test_a_hidden_fleet_is_in_no_answer_but_its_owners(club, venue):
    ship = next(each for each in club.campaign.state.pack.ships if "Vey" in each.houses)
    line = {"ship": ship.name, "piloting": 5, "gunnery": 5, "gunners": [5] * ship.gunners, "name": SECRET}
    handing = {"do": "hand-in", "player": "Ash", "fleet": {"name": f"{SECRET} Wing", "ships": [line]}}
    club.do({"do": "settings", "changes": {"hide_fleets": True}})
    ash = venue.phone("Ash")
    ash.send(handing)
    ash.send({"do": "use-fleet", "battle": "B1", "player": "Ash", "fleet": f"{SECRET} Wing"})
    ash.send({"do": "add-ships", "player": "Ash", "ships": [{"name": SECRET, "bpv": 9}]}, 202)
    result = {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 299, "Bolt": 1}}
    ash.send(result, 202)
    prying = [
        result,
        result | {"tpv": {"Bolt": 1}, "fates": {"Ash": ["survived"]}},
        result | {"tpv": {"Bolt": 1}, "fates": {"Ash": []}},
        {"do": "use-fleet", "battle": "B1", "player": "Ash", "fleet": "Zanzibor Wing"},
        handing | {"fleet": {"name": "Other", "ships": [line | {"name": ""}]}},
    ]
    assert SECRET in words_of(ash.get("/pdf/roster")) and SECRET in ash.get("/api/views/fleets").text
    for phone in (venue.phone(), venue.phone("Bolt"), venue.phone("Dart", deputy=True)):
        assert SECRET not in everything_read(venue, phone)
        ashs = next(iter(club.campaign.state.players))
        assert all(
            SECRET not in words_of(phone.get(f"{path}?for={ashs}"))
            for path in ("/fleet", "/result/B1", "/battle/B1", "/pdf/roster")
        )
        answers = [phone.post("/api/preview", action) for action in prying]
        assert SECRET not in " ".join(answer.text for answer in answers)
        assert {answer.status_code for answer in answers[1:4]} <= {401, 403}


def test_names_stay_text(club, venue):
    club.do({"do": "rename", "player": "Bolt", "name": '<b>"R&D"</b>'})
    pages = " ".join(a.text for a in crawl(venue.phone("Ash")).values() if a.mimetype == "text/html")
    assert "&lt;b&gt;" in pages and '"R&D"' not in pages


def test_nonsense_never_gets_a_500(any_demo, home):
    chance, campaign = random.Random(17), any_demo.campaign
    stored = [entry.action for entry in campaign.journal.timeline]
    odd = [None, True, -1, 0, 1, 100, 10**30, 1.5, "", " ", "\x00", "李雷", "x" * 5000, "../x", "²", [], {}]
    odd += [[[]], {"": None}, *names(any_demo), *map(msgspec.to_builtins, stored[-2:])]
    kinds = list(any_demo.served.inbox.access.permits) or list(campaign.game.actions)
    phones = [any_demo.phone(name, deputy=not place) for place, name in enumerate(names(any_demo)[:3])]
    rules = list(any_demo.app.url_map.iter_rules())
    words = [
        "x",
        "²",
        "%00",
        "-1",
        "9" * 40,
        "fleet",
        "ledger",
        "result",
        "game",
        "battle",
        "B1",
        "G1",
        "ledgers/7",
    ]

    def spoiled(value):
        if isinstance(value, dict) and value and chance.random() < 0.85:
            key = chance.choice([key for key in value if key != "do"] or ["x"])
            return value | {key: spoiled(value.get(key))}
        if isinstance(value, list) and value and chance.random() < 0.7:
            return [spoiled(value[0]), *value[1:]]
        return chance.choice(odd)

    for _ in range(250):
        kind, phone = chance.choice(kinds), chance.choice(phones)
        like = [json.loads(msgspec.json.encode(each)) for each in stored if type(each) is kind]
        made_up = {field: chance.choice(odd) for field in kind.__struct_encode_fields__}
        body = spoiled(chance.choice(like) if like else made_up | {"do": kind_of(kind)})
        edit = {
            "edit": chance.choice(["add", "count", "crew", "refit", "upload", "paste"]),
            "content": "e30=",
        }
        draft = {"touched": True, "fleet": {"ships": [{"ship": "x", "piloting": 5, "gunnery": 5}]}}
        rule = chance.choice(rules)
        path = re.sub("<.*?>", lambda _: chance.choice(words), rule.rule)
        answers = [
            phone.post(chance.choice(["/api/actions", "/api/preview"]), body),
            phone.post("/api/drafts/fleet", spoiled({"draft": draft, "edit": edit | {"ship": "x"}})),
            phone.post(path, chance.choice([body, chance.randbytes(20), b"[" * 9000, b'{"do": "\\ud800"}']))
            if "POST" in rule.methods
            else phone.get(path),
        ]
        assert all(answer.status_code < 500 for answer in answers), (home / "logs/errors.log").read_text(
            encoding="utf-8"
        )
    assert campaign.game.audit(campaign.state) == []

"""Names that only seem to differ, and tables that come by an action instead of an import."""

import pytest
from msgspec.structs import replace

from campaign_manager import api
from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules import players
from campaign_manager.journal.correction import Change
from tests.support.copies import merge, second_laptop
from tests.support.silent_death.league import Club

JOINING = {
    "silent-death": lambda name: {"do": "join", "player": name, "house": "Vey"},
    "bellum-astralis": lambda name: {"do": "join", "name": name},
    "billion-suns": lambda name: {"do": "join", "player": name},
    "factions": lambda name: {"do": "faction", "name": name},
    "fleet-commander": lambda name: {"do": "join", "player": name},
}


@pytest.mark.parametrize("game", JOINING)
def test_a_name_that_differs_only_invisibly_is_refused_and_a_look_alike_is_warned_of(game, tmp_path):
    campaign, join = api.new_campaign(tmp_path / "a.campaign", game), JOINING[game]
    campaign.record(join("Ash"))
    for name in ("Ash\u200b", "a\u00adsh", "\u2060Ash\ufe0f", "\u200b", "\u3164", "\u2800 \u202e"):
        with pytest.raises(api.Refused, match="invisible"):
            campaign.record(join(name))
    with pytest.raises(api.Refused, match="differs from “Ash”"):
        campaign.record(join("Ash\u200b"))
    assert any("another alphabet" in warning for warning in campaign.record(join("\u0410sh")))
    assert campaign.record(join("Иван"), join("می\u200cخواهم")) == []


def test_houses_and_battle_codes_are_held_to_the_same(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.challenge("Ash", "Bolt")
    for action in (
        do.AddHouse("Vey\u200d"),
        do.Join("Dart", "V\u200bey"),
        do.Challenge("Comet", "Ash", "B1\u200b"),
    ):
        club.refuses(action, "invisible")
    club.do(do.Rename("Bolt", "\u0421omet"))
    assert club.warned("looks like “Comet”")


def test_an_old_file_with_such_names_opens_is_corrected_and_merges_with_them_all(tmp_path, monkeypatch):
    ours = Club(tmp_path, "Ash", "Bolt")
    theirs = second_laptop(ours)
    ours.give("Bolt", 1)
    with monkeypatch.context() as before:
        before.setattr(players, "check_unlike", lambda *_: None)
        prize = theirs.do(do.Adjust("Ash", 1, "A prize")).step.placings[0].entry.id
        theirs.do(do.Join("Ash\u200b", "Vey"))
    theirs.give("Ash\u200b", 2)
    theirs.campaign.correct(theirs.campaign.plan(Change("Dropped", "A slip", drop=(prize,))))
    assert merge(ours, theirs).questions == ()
    assert [player.cp for player in Campaign.open(ours.path).state.players.values()] == [25, 26, 27]


@pytest.mark.parametrize(
    ("table", "spoil", "words"),
    [
        ("ships", lambda rows: (replace(rows[0], bpv=-50),), "BPV: -50 is too low"),
        ("ships", lambda rows: (replace(rows[0], name=" "),), "Name is empty"),
        ("ships", lambda rows: (replace(rows[0], name="\u3164"),), "Name is empty"),
        ("ships", lambda rows: (rows[0], replace(rows[1], name=rows[0].name.upper())), "twice"),
        ("weapons", lambda rows: (rows[0], replace(rows[1], name=f"{rows[0].name}\u200d")), "twice"),
        ("houses", lambda rows: ("Vey", "vey"), "twice"),
        ("terrain", lambda rows: rows[1:], "gap"),
        ("resources", lambda rows: (replace(rows[0], roll=(0, 900)), *rows[1:]), "Roll"),
    ],
)
def test_the_pack_action_refuses_what_the_importer_refuses(tmp_path, table, spoil, words):
    club = Club(tmp_path)
    club.refuses(do.ChangePack(**{table: spoil(getattr(club.league.pack, table))}), words)


@pytest.mark.parametrize(
    ("game", "action", "field"),
    [("fleet-commander", "pack", "ships"), ("billion-suns", "classes", "classes")],
)
def test_the_other_games_tables_are_held_to_the_same(tmp_path, game, action, field):
    api.new_campaign(path := tmp_path / "a.campaign", game)
    state = Campaign.open(path).state
    row = (state.pack.ships if field == "ships" else state.classes)[0]
    for rows in ([row, row], [replace(row, name="")]):
        with pytest.raises(api.Refused, match=r"twice|is empty"):
            api.open_campaign(path).record({"do": action, field: rows})

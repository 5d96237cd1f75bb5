"""The fewest games for a title, catch-up CP, hidden fleets, and battle reports."""

import pytest

from campaign_manager.documents import documents_of, write_document
from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.chat import messages
from campaign_manager.exchange.digest import digest
from campaign_manager.exchange.web_page import web_page
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import secrecy
from campaign_manager.journal.correction import Change
from tests.documents.reading import pages_of
from tests.support.sharing import command
from tests.support.silent_death.fleets_and_pay import fleet
from tests.support.silent_death.league import Club


def published(club):
    """The page, every chat message and the digest."""
    campaign = club.campaign
    about = campaign.game, club.league, campaign.name
    sections = bulletin_of(campaign.game, club.league, campaign.journal).sections
    chat = "\n".join(m.text for section in sections for m in messages(section, campaign.name, ""))
    return web_page(*about, club.now, campaign.journal), chat, digest(*about, campaign.journal)[0].text


def printed(club, name=None, only=""):
    out, pages = club.path.with_suffix(".pdf"), []
    for document in (each for each in documents_of("silent-death") if name in (None, each.name)):
        write_document(document, club.league, out, "a4", only=only)
        pages += pages_of(out)
    return " ".join(pages)


def rules(club):
    return " ".join(row.rule for row in club.view("rules"))


def test_a_title_passes_over_a_player_with_too_few_games(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", title_games=2)
    club.fight("Ash", "Bolt", 300, 0)
    assert club.view("titles") == []
    club.fight("Bolt", "Comet")
    assert club.titled("emperor") == club.titled("commander") == ["Bolt"] and club.standing("Ash").rank == 1
    note = "No title yet: 1 of the 2 games needed"
    assert note in club.standing("Ash").tie_break and note in printed(club, "statements", "Ash")
    assert "of those with 2 games or more" in club.view("titles")[0].why and "takes 2 games" in rules(club)
    club.do(do.Result(club.schedule("Comet", "Ash"), None, {"Ash": 0, "Comet": 0}))
    assert club.titled("emperor") == ["Ash"]


def test_a_latecomer_catches_up_for_the_weeks_that_counted(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", weeks=5, catch_up_cp=7)
    club.do(do.Join("Comet", "Vey"), do.CloseWeek(), do.SkipWeek(), do.CloseWeek(), do.Join("Dart", "Vey"))
    assert club.cp("Comet", "Dart") == (25, 39) and club.campaign.game.audit(club.league) == []
    line = club.view("ledger")[-1]
    assert (line.reason, line.working) == ("Catch-up for joining late", "House rule: 2 weeks missed × 7 CP")
    assert "14 catch-up CP" in club.standing("Dart").tie_break and "7 CP for each week missed" in rules(club)


@pytest.fixture
def secretive(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", hide_fleets=True)
    club.do(do.HandIn("Ash", fleet("Hush", Kestrel=2)), do.HandIn("Bolt", fleet("Murmur", Shrike=2)))
    club.schedule("Ash", "Bolt")
    return club


def test_nothing_public_gives_away_a_hidden_fleet(secretive):
    club, again = secretive, do.HandIn("Ash", fleet("Hush", Kestrel=3))
    club.campaign.correct(club.campaign.plan(Change("Hush", "A slip", replace={club.entry("Hush"): again})))
    for text in (*published(club), printed(club)):
        assert not any(word.upper() in text.upper() for word in ("Hush", "Murmur", "Kestrel", "Shrike"))
    own = printed(club, "rosters", "Ash").upper()
    assert "KESTREL" in own and "SHRIKE" not in own


def test_a_battle_shows_the_fleets_that_fought_it_and_no_later_one(secretive):
    club = secretive
    club.do(do.Result("B1", "Ash", {"Ash": 50, "Bolt": 0}), do.HandIn("Ash", fleet("Whisper", Wasp=2)))
    page, chat, _ = published(club)
    assert "Hush, as flown in B1" in page and "Kestrel" in chat and "Whisper" not in page + chat
    club.schedule("Bolt", "Comet")
    assert "Murmur" not in printed(club, "battle-sheets")  # that Bolt flies it again is a secret too


def test_looking_back_to_before_fleets_were_hidden_shows_none(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.do(
        do.HandIn("Ash", fleet("Hush", Kestrel=2)), do.CloseWeek(), do.ChangeSettings({"hide_fleets": True})
    )
    assert command("publish", club.path, "--as-of", "week 1", "-o", tmp_path / "page.html") == 0
    assert command("print", club.path, "rosters", "--as-of", "week 1", "-o", tmp_path / "out.pdf") == 0
    assert (
        "Kestrel"
        not in (tmp_path / "page.html").read_text(encoding="utf-8") + pages_of(tmp_path / "out.pdf")[0]
    )


def test_a_no_show_shows_no_fleet_and_only_its_owner_reads_of_a_hand_in(secretive):
    club = secretive
    club.do(do.NoShow("B1", "Bolt"))
    assert "Hush" not in published(club)[0]
    action = club.campaign.journal.find(club.entry("Hush")).action
    readers = (club.player("Ash").id, club.player("Bolt").id, secrecy.ANYONE)
    assert [secrecy.may_read(club.league, action, each) for each in readers] == [True, False, False]


def test_a_report_is_shown_everywhere_and_outlives_a_correction(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(do.Result(club.schedule("Ash", "Bolt"), "Ash", {"Ash": 90, "Bolt": 0}, report="A <b>rout</b>"))
    club.do(do.Correct("B1", "Ash", {"Ash": 80, "Bolt": 0}, "Miscounted"))
    page, _, weekly = published(club)
    assert "A &lt;b&gt;rout" in page and "rout" in weekly
    assert any("Report: A <b>rout</b>" in line.details for line in club.view("history"))
    club.do(do.CloseWeek(), do.Report("B1", "Closer than it looked"))
    assert "Closer than" in published(club)[0] and "rout<" not in published(club)[0]
    club.refuses(do.Report("B1", "x" * 5001), "5,000 is the most")
    club.do(do.Report("B1", ""))
    assert club.view("battles")[0].report == ""

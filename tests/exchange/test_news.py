"""What the players are told: the weekly digest, corrections, and the parts of the page."""

import pytest

from campaign_manager.__main__ import main
from campaign_manager.exchange.chat import LONGEST_MESSAGE
from campaign_manager.exchange.digest import digest
from campaign_manager.founding import create_demo
from campaign_manager.games import GAMES
from campaign_manager.games.common.days import short_day
from campaign_manager.games.silent_death import actions as do
from campaign_manager.scripting import perform
from tests.documents.silent_death.leagues import CROWD
from tests.support.silent_death.league import Club


@pytest.fixture
def club(tmp_path):
    """Week 2. Ash's win of week 1 has been corrected, and Dart is in debt and has not answered Bolt."""
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart", starting_resources=0)
    club.fight("Ash", "Bolt", 212, 40)
    club.close_week()
    club.wait(days=7)
    club.fight("Comet", "Dart", 90, 10)
    club.challenge("Bolt", "Dart")
    club.give("Dart", -30)
    club.do(do.Correct("B1", "Ash", {"Ash": 185, "Bolt": 40}, "A ship was counted twice"))
    return club


def digest_of(campaign):
    return [part.text for part in digest(campaign.game, campaign.state, campaign.name, campaign.journal)]


def page(club, *flags):
    out = club.path.with_name("page.html")
    assert main(["publish", str(club.path), "-o", str(out), *flags]) == 0
    return out.read_text(encoding="utf-8")


def test_the_digest_is_the_week_in_one_message(club):
    (text,) = digest_of(club.campaign)
    titles = [line.strip("*") for line in text.splitlines() if line.startswith("**")]
    assert titles[:3] == ["Results", "Standings", "Corrections"]
    assert titles[-2:] == ["Open challenges", "Who owes what"]
    assert "Comet beat Dart, 90 to 10" in text and "Was: Ash beat Bolt, 212 to 40" in text
    assert "Dart: an answer to Bolt (B3) and a debt of 5 CP" in text


def test_a_correction_is_news_for_one_week(club):
    club.do(do.Cancel("B3"))
    club.wait(days=7)
    club.close_week()
    assert "Corrections" in digest_of(club.campaign)[0]
    club.fight("Ash", "Comet")
    assert "Corrections" not in digest_of(club.campaign)[0]


def test_a_long_digest_comes_in_parts_that_lose_nobody(tmp_path):
    club = Club(tmp_path, *CROWD)
    codes = [club.fight(CROWD[n], CROWD[n + 20]) for n in range(20)]
    parts = digest_of(club.campaign)
    assert all(len(part) <= LONGEST_MESSAGE and part.count("```") % 2 == 0 for part in parts)
    assert all(f"**{code}**" in "".join(parts) for code in codes) and "".join(parts).count("–0\n") == 40


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_digest(game, tmp_path, capsys):
    demo = create_demo(tmp_path / "demo.campaign", GAMES[game].load())
    assert main(["digest", str(demo.path)]) == 0 and "**Standings**" in capsys.readouterr().out


def test_the_page_says_when_a_result_was_corrected_until_that_is_undone(club):
    when = f"Corrected on {short_day(club.now.astimezone().date())}"
    assert page(club).count(when) == 2 and "A ship was counted twice" in page(club)
    briefer = page(club, "--without", "corrections")
    assert briefer.count(when) == 1 and "counted twice" not in briefer
    club.undo()
    assert "Corrected on" not in page(club)


@pytest.mark.parametrize("game", ["billion-suns", "fleet-commander"])
def test_a_club_league_tells_of_its_corrections_too(game, tmp_path):
    demo = create_demo(tmp_path / "demo.campaign", GAMES[game].load())
    fixture = next(iter(demo.state.club.outcomes))
    perform(demo, {"do": "void", "game": fixture, "reason": "Wrong scenario", "keep": True})
    assert "Reason: Wrong scenario" in page(demo) and "Wrong scenario" in digest_of(demo)[-1]


def test_a_voided_result_is_among_the_corrections(club):
    club.do(do.Void("B2", "Played with the wrong rules"))
    assert "Was: Comet beat Dart, 90 to 10. Reason: Played with the wrong rules" in page(club)


def test_the_page_leaves_out_parts_and_takes_a_message(club):
    text = page(club, "--without", "Ledgers, chart", "--message", "No games on the <31st>")
    assert "Ledgers" not in text and "CP by week" not in text and "No games on the &lt;31st&gt;" in text


def test_a_misspelt_part_stops_the_page(club, capsys):
    out = club.path.with_name("page.html")
    assert main(["publish", str(club.path), "-o", str(out), "--without", "ledger"]) == 2
    assert "ledgers" in capsys.readouterr().err and not out.exists()

"""Results from a table."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from campaign_manager.exchange.results.dates import read_dates
from campaign_manager.exchange.results.intake import holds_results
from campaign_manager.exchange.sheets import pasted_sheet
from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.games.silent_death import actions as do
from campaign_manager.journal.records import Request
from tests.support.importing import Importer
from tests.support.sharing import command
from tests.support.silent_death.league import Club

FORM = "Timestamp,Your name,Opponent,Your TPV,Opponent's TPV\n"
ASH_WON = ["B1: Ash beat Bolt, 212 to 40"]


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Chloé Marsh", "Dart")
    club.schedule("Ash", "Bolt")
    return club


@pytest.fixture
def league(club, tmp_path, capsys):
    return Importer(tmp_path, capsys, path=club.path)


@pytest.fixture
def fixtures(tmp_path, capsys):
    def drawn(game):
        club = Importer(tmp_path, capsys, game).take("players", "Name\nAsh\nBolt\n")
        club.campaign.record(club_do.Schedule(meetings=2))
        return club

    return drawn


def results(importer):
    entries = importer.campaign.journal.timeline
    return [entry.summary for entry in entries if isinstance(entry.action, do.Result | club_do.Result)]


@pytest.mark.parametrize(
    "text",
    [
        "Player,Opponent,TPV,Opponent TPV\nAsh,Bolt,212,40",
        "Player 1,Player 2,Player 1 TPV,Player 2 TPV\nBolt,Ash,40,212",
        "Player A;Score A;Player B;Score B\nAsh;212;Bolt;40",
        "P1,P2,P1 score,P2 score\nAsh,Bolt,212,40",
        "Player,TPV,Player,TPV\nAsh,212,Bolt,40",
        "Home,v,Away,Score\nAsh,v,Bolt,212-40",
        "Winner,Loser,Winner's TPV,Loser's TPV\nAsh,Bolt,212,40",
        "Loser,Losing score,Winner,Winning score\nBolt,40,Ash,212",
        "Challenger,Defender,Defender TPV,Challenger TPV,Battle\nAsh,Bolt,40,212,b1",
        "Opponent's closing TPV,Your closing TPV,Opponent’s name,Your name\n40,212,Bolt,Ash",
        "Email Address,What is your name?,Who did you play?,What was your closing TPV?,"
        "What was your opponent's closing TPV?,Did you win?,Your house\na@example.org,bolt,ASH,40,212,No,Vey",
        "ID,Name,Your name,Opponent,TPV (yours),TPV (opponent),Result\n1,A. N.,Ash,Bolt,212,40,Win",
        "Week 3\n\n| Player | Opponent | TPV | Opp TPV |\n|---|---|---|---|\n| **Ash** | Bolt | 212 | 40 |",
        "Your name,Opponent,Your TPV,Their TPV,Who won?\nAsh,Bolt,212,40,I won\nDart,BYE,0,0,",
    ],
)
def test_headings_are_read_as_a_form_words_them(league, text):
    assert results(league.take("results", text)) == ASH_WON


@pytest.mark.parametrize(
    ("cells", "told"),
    [
        ("60,95,Ash", "Ash beat Bolt, 60 to 95"),
        ("60,95,Draw", "Ash drew with Bolt"),
        ("0,0,", "Ash drew with Bolt"),
    ],
)
def test_a_named_winner_outweighs_the_figures(league, cells, told):
    assert (
        told in results(league.take("results", f"Player,Opponent,TPV,Their TPV,Winner\nAsh,Bolt,{cells}"))[0]
    )


def test_a_growing_sheet_settles_each_battle_once_in_one_step(club, league):
    first = FORM + ",Ash,Bolt,212,40\n,Bolt,Ash,40,212\n"
    assert "1 new result and 1 row sent twice" in league.take("results", first).said
    club.reopen()
    club.arrange("Ash", "Bolt")
    club.schedule("Dart", "Chloé Marsh")
    assert results(league.take("results", first)) == ASH_WON
    league.take("results", first + ",chloe,Dart,10,20\n,Ash,Bolt,0,100\n")
    assert results(league)[1:] == ["B3: Dart beat Chloé Marsh, 20 to 10", "B2: Bolt beat Ash, 100 to 0"]
    league.campaign.undo()
    assert results(league) == ASH_WON


@pytest.mark.parametrize(
    ("row", "status", "words"),
    [
        (",Bolt,Ash,45,212", 1, "row 3: It disagrees with row 2"),
        (",Ash,Dart,99,0", 1, "row 3: Ash and Dart have no battle"),
        (",Ash,Blot,99,0", 1, "Did you mean “Bolt”?"),
        (",Ash,ash,99,0", 1, "both sides"),
        (",Ash,Dart,99,", 1, "TPV of both players"),
        (",Ash,Dart,lots,0", 2, "row 3, column TPV"),
        ("soon,Ash,Dart,1,0", 2, "not a date"),
    ],
)
def test_one_faulty_row_keeps_them_all_out(league, row, status, words):
    assert words in league.take("results", f"{FORM},Ash,Bolt,212,40\n{row}", status=status).said
    assert results(league) == []


def test_a_row_that_disagrees_with_the_record_is_refused(club, league):
    club.do(do.Result("B1", "Ash", {"Ash": 185, "Bolt": 40}))
    assert (
        "B1 is recorded as Ash beat Bolt, 185 to 40"
        in league.take("results", FORM + ",Ash,Bolt,212,40", status=1).said
    )


@pytest.mark.parametrize(
    "line",
    [
        '{"do": "correct", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 1, "Bolt": 0}, "reason": "Slip"}',
        '{"do": "void", "battle": "B1", "reason": "Illegal fleet"}',
    ],
)
def test_a_row_that_was_corrected_since_does_not_settle_the_rematch(league, tmp_path, line):
    league.take("results", sheet := FORM + ",Ash,Bolt,212,40")
    (tmp_path / "line").write_text(line, encoding="utf-8")
    assert command("record", league.path, tmp_path / "line") == 0
    league.campaign.record(do.Arrange(("Ash", "Bolt")))
    assert "passed over" in league.take("results", sheet).said
    assert len(league.campaign.state.unplayed) == 1


def test_a_row_without_a_winner_agrees_with_one_that_names_the_lower_figure(league):
    headings = "Player,Opponent,TPV,Their TPV,Winner\n"
    league.take("results", headings + "Bolt,Ash,95,60,\nAsh,Bolt,60,95,Ash\nAsh,Dart,,,")
    assert results(league.take("results", headings + "Bolt,Ash,95,60,")) == ["B1: Ash beat Bolt, 60 to 95"]


@pytest.mark.parametrize(
    "text",
    [
        "First Name,Last Name,Pts\nOdile,Marsh,70",
        "Player,Won,For,Against\nOdile,3,600,410",
        "Player,House,Won,Lost,CP,Next opponent\nOdile,Vey,3,1,70,Tobin",
    ],
)
def test_standings_are_not_taken_for_results(club, text):
    assert not holds_results(club.campaign.game, pasted_sheet(text))


def test_a_report_comes_with_either_players_row(league):
    rows = "Ash,Bolt,212-40,\nBolt,Ash,40-212,An ambush."
    league.take("results", f"Player,Opponent,Score,Battle report\n{rows}")
    assert [battle.report for battle in league.campaign.state.battles.values()] == ["An ambush."]


def test_a_club_takes_scores_and_rounds(fixtures):
    club = fixtures("billion-suns").take(
        "results", "Round,Player,Opponent,Credits,Opponent's credits\nR2,Ash,Bolt,$12,(3)"
    )
    assert results(club) == ["G2: Ash beat Bolt, 12 to −3"]


def test_two_wins_without_scores_are_told_apart_by_their_round_or_date(fixtures):
    club = fixtures("fleet-commander").take("results", "Winner,Loser\nAsh,Bolt\nAsh,Bolt")
    assert results(club) == ["G1: Ash beat Bolt"]
    assert "give its Round" in club.said
    sheet = "Date,Your name,Opponent,Result\n"
    sheet += "2026-01-03,Ash,Bolt,Win\n2026-01-04,Bolt,Ash,Loss\n2026-01-17,Ash,Bolt,W"
    for _ in range(2):
        assert results(club.take("results", sheet)) == ["G1: Ash beat Bolt", "G2: Ash beat Bolt"]


@pytest.mark.parametrize("seed", range(5))
def test_however_a_sheet_grows_each_game_is_recorded_once(tmp_path, capsys, seed):
    chance, names = random.Random(seed), ["Ash", "Bolt", "Comet", "Dart"]
    club = Importer(tmp_path, capsys, "billion-suns").take("players", "\n".join(["Name", *names]))
    club.campaign.record(club_do.Schedule(meetings=2))
    state, rows, credits = club.campaign.state.club, [], dict.fromkeys(names, 0)
    for number, fixture in enumerate(state.fixtures.values()):
        (one, other), scores = map(state.name_of, fixture.players), (number, chance.randint(-9, 9))
        copies = [f"{one},{other},{scores[0]},{scores[1]}", f"{other},{one},{scores[1]},{scores[0]}"]
        for row in chance.choices(copies, k=chance.randint(1, 3)):
            rows.insert(chance.randint(0, len(rows)), row)
        credits[one], credits[other] = credits[one] + scores[0], credits[other] + scores[1]
        if chance.random() < 0.3 or number == len(state.fixtures) - 1:
            club.take("results", "\n".join(["Player,Opponent,Score,Their score", *rows]))
    assert dict(club.shows("standings", "player", "score")) == credits


NOW = datetime(2026, 11, 12, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        "2026-11-10",
        "2026-11-10T12:14:03Z",
        "2026/11/10 1:14:03 PM GMT+1",
        "2026/11/10 1:14:03 PM EST",
        "11/10/2026 20:14:03",
        "10/11/26",
        "10.11.2026 20:14",
        "Tue 10th Nov 2026",
        "November 10, 2026 at 8:14 pm",
        "10-Nov",
        "46336.5",
    ],
)
def test_a_date_is_read_as_forms_and_people_write_it(text):
    (moment,) = read_dates([text], NOW).moments
    assert abs(moment - datetime(2026, 11, 10, 15, tzinfo=UTC)) < timedelta(hours=23)


def test_the_order_of_day_and_month_is_the_whole_columns_and_a_guess_is_told():
    sure = read_dates(["10/11/2026", "", "10/25/2026"], NOW)
    assert (sure.moments[0].astimezone().month, sure.moments[1], sure.guessed) == (10, None, "")
    assert "read as 2026-11-10" in read_dates(["10/11/2026"], NOW).guessed


@pytest.mark.parametrize(("day", "words"), [("2062-11-10", "still to come"), ("2001-11-10", "before")])
def test_an_unlikely_date_is_warned_of_however_the_result_comes(league, fixtures, day, words):
    at, club = datetime.fromisoformat(f"{day}T20:00Z"), fixtures("billion-suns")
    for importer, typed in (
        (league, do.Result("B1", "Ash", {"Ash": 1, "Bolt": 0})),
        (club, club_do.Result("G1", scores={"Ash": 1, "Bolt": 0})),
    ):
        assert words in " ".join(importer.campaign.preview(typed, at=at).warnings)
        assert words in " ".join(importer.campaign.record(Request(typed, at=at)).warnings)
        importer.campaign.undo()
        assert words in importer.take("results", f"{FORM}{day},Ash,Bolt,212,40").said


@pytest.mark.parametrize("typed", ["Marsh", "chloe m", "Chloé M.", "C. Marsh", '"Marsh, Chloe"'])
def test_a_player_is_known_by_a_short_form_of_their_name(club, league, typed):
    club.schedule("Dart", "Chloé Marsh")
    league.take("results", f"{FORM},{typed},Dart,100,0\n")
    assert results(league) == ["B2: Chloé Marsh beat Dart, 100 to 0"]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Marsh,Ash", "could be Chloé Marsh or Cy Marsh"),
        ("C Marsh,Ash", "could be Chloé Marsh or Cy Marsh"),
        ("Chloe X,Ash", "No player is called"),
        ("Dart,Bolt", "B2 has not been accepted yet"),
    ],
)
def test_a_row_that_fits_two_players_or_an_unanswered_challenge_says_so(club, tmp_path, capsys, row, said):
    club.do(do.Join("Cy Marsh", club.player("Ash").house))
    club.challenge("Dart", "Bolt")
    (sheet := tmp_path / "form.csv").write_text(f"{FORM},{row},100,0\n", encoding="utf-8")
    assert command("import", club.path, "results", sheet) == 1
    assert said in capsys.readouterr().err


def test_a_name_is_known_without_a_stroke_as_it_is_without_an_accent(club, league):
    club.do(do.Join("Søren", club.player("Ash").house))
    club.schedule("Dart", "Søren")
    league.take("results", f"{FORM},soren,Dart,100,0\n")
    assert results(league) == ["B2: Søren beat Dart, 100 to 0"]

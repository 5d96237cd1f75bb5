import random
import re
import shutil
import zipfile
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.chat import LONGEST_MESSAGE, messages
from campaign_manager.exchange.reading import unwrapped
from campaign_manager.exchange.sheets import read_sheets
from campaign_manager.games import GAMES
from campaign_manager.games.silent_death import actions as do
from tests.support.sharing import AWKWARD, command
from tests.support.silent_death.corrections import correct_at_random
from tests.support.silent_death.league import Club
from tests.support.silent_death.seasons import random_season, snapshot


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.words = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.words += data


@pytest.fixture(scope="module", params=GAMES)
def demo(request, tmp_path_factory):
    """It is only read."""
    return founding.create_demo(
        tmp_path_factory.mktemp("demo") / "demo.campaign", GAMES[request.param].load()
    )


@pytest.fixture
def awkward(tmp_path):
    club = Club(tmp_path, *AWKWARD)
    by, to = AWKWARD[1:3]
    club.do(do.Challenge(by, to, "B1"), do.Accept("B1"), do.Result("B1", by, {by: 200, to: 0}))
    return club


def replayed(campaign, folder):
    lines, copy = folder / "journal.jsonl", folder / "copy.campaign"
    assert command("export", campaign.path, "journal", "-o", lines) == 0
    assert command("new", copy, "--game", campaign.game.key) == 0
    assert command("record", copy, lines) == 0
    return Campaign.open(copy)


def chat(campaign):
    sections = bulletin_of(campaign.game, campaign.state).sections
    return [m.text for s in sections if s.chat for m in messages(s, campaign.name, "Week 1")]


def test_every_view_goes_out_alike_as_csv_and_xlsx(demo, tmp_path):
    assert command("export", demo.path, "all", "-o", tmp_path / "all.xlsx") == 0
    public = [(name, view) for name, view in demo.views().items() if not view.private]
    for (name, view), tab in zip(public, read_sheets(tmp_path / "all.xlsx"), strict=True):
        assert command("export", demo.path, name, "-o", tmp_path / "one.csv") == 0
        [sheet] = read_sheets(tmp_path / "one.csv", lambda text, tab=tab: text in tab.rows[0])
        assert sheet.rows[0] == tab.rows[0]
        assert len(sheet.rows) == len(tab.rows) == len(view.rows(demo.state)) + 1


def test_the_journal_replays_into_an_equal_campaign(demo, tmp_path):
    copy = replayed(demo, tmp_path)
    entries = [entry for entry in demo.journal.timeline if not entry.lapsed]
    assert [(e.id, e.at, e.rolls) for e in copy.journal.timeline] == [(e.id, e.at, e.rolls) for e in entries]
    assert copy.history() and command("verify", copy.path) == 0
    for view in demo.game.views.values():
        assert view.rows(copy.state) == view.rows(demo.state)


def test_a_corrected_league_replays_with_its_waivers_and_without_what_lapsed(awkward, tmp_path):
    winner = AWKWARD[1]
    awkward.do(do.Claim("B1", winner, "minor"), do.RollDraw(winner), do.BuyChallenge(winner))
    awkward.do(do.BuyChallenge(winner), do.BuyChallenge(winner), do.BuyChallenge(winner), waive="On credit")
    awkward.do(do.Void("B1", "Wrong fleets", keep=True))
    assert any(entry.lapsed for entry in awkward.campaign.journal.timeline)
    assert replayed(awkward.campaign, tmp_path).state == awkward.campaign.state


@pytest.mark.parametrize("seed", range(3))
def test_any_season_replays_into_an_equal_one_whatever_was_corrected(tmp_path, seed):
    keeper = random_season(tmp_path, seed, tries=150)
    for _ in range(5):
        correct_at_random(keeper)
    assert snapshot(replayed(keeper.club.campaign, tmp_path).state) == snapshot(keeper.club.league)


def test_a_whole_journal_is_refused_by_a_campaign_that_has_been_played(awkward, tmp_path, capsys):
    command("export", awkward.path, "journal", "-o", lines := tmp_path / "journal.jsonl")
    assert command("record", awkward.path, lines) == 1
    assert "replayed into a new campaign" in capsys.readouterr().err


def test_any_pack_reads_back_the_same(demo, tmp_path):
    game = demo.game
    if not (game.editing and game.tables()):
        assert command("export", demo.path, "pack", "-o", tmp_path / "pack.xlsx") == 2
        return
    book = tmp_path / "pack.xlsx"
    assert command("export", demo.path, "pack", "-o", book) == 0
    held, read = game.editing().held(demo.state), founding.load_pack(game, book)
    assert read.tables == {table.name: tuple(held.tables[table.name]) for table in game.tables()}
    assert (read.name, set(read.invented)) == (held.name, set(held.invented))
    shutil.copy(demo.path, copy := tmp_path / "copy.campaign")
    for table in game.tables():
        assert not held.tables[table.name] or command("import", copy, table.name, book) == 0
    assert Campaign.open(copy).journal.head == demo.journal.head


def test_the_page_names_everyone_and_fetches_nothing(demo, tmp_path):
    out = tmp_path / "page.html"
    assert command("publish", demo.path, "-o", out) == 0
    page = Page(out)
    assert all(each.name in page.words for each in demo.game.placings(demo.state))
    assert "script" not in page.tags
    assert all(link.startswith(("#", "data:")) for link in page.links)
    assert chat(demo)[0].count("```") == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_new_campaign_can_be_published_and_exported(game, tmp_path):
    command("new", path := tmp_path / "new.campaign", "--game", game)
    assert command("publish", path, "-o", tmp_path / "page.html") == 0
    assert command("export", path, "all", "-o", tmp_path / "all.xlsx") == 0


@pytest.mark.parametrize("game", GAMES)
def test_any_games_players_are_imported_and_stay_text_on_its_page(game, tmp_path):
    path, table, out = tmp_path / "new.campaign", tmp_path / "players.csv", tmp_path / "page.html"
    table.write_text("Name\n" + "\n".join(AWKWARD[:4]), encoding="utf-8")
    command("new", path, "--game", game)
    assert command("import", path, "players", table) == 0
    assert command("publish", path, "-o", out) == 0
    assert all(name in Page(out).words for name in AWKWARD[:4])
    assert not Page(out).tags & {"u", "script"}


def test_a_game_with_no_bulletin_of_its_own_gets_its_standings_and_usual_views(awkward):
    sections = bulletin_of(replace(awkward.campaign.game, bulletin=None), awkward.campaign.state).sections
    assert [section.title for section in sections] == ["Standings", "Battles", "Fleets", "Ledger"]
    assert sections[0].grid.rows[0][:2] == ["1", AWKWARD[1]]


def test_a_shared_rank_is_marked_on_the_page_as_it_is_on_paper(demo):
    ranks = [each.rank for each in demo.game.placings(demo.state)]
    rows = bulletin_of(demo.game, demo.state).sections[0].grid.rows
    assert [row[0] for row in rows] == [f"={rank}" if ranks.count(rank) > 1 else str(rank) for rank in ranks]


@pytest.mark.parametrize("own", [True, False])
def test_players_who_are_level_share_a_rank_in_the_news(tmp_path, own):
    club = Club(tmp_path, "Ash", "Bolt", "Comet")
    club.fight("Ash", "Bolt", 280)
    game = club.campaign.game if own else replace(club.campaign.game, bulletin=None)
    club.do(do.Join("Dusk", club.player("Comet").house))
    rows = bulletin_of(game, club.campaign.state).sections[0].grid.rows
    assert [row[0] for row in rows] == ["1", "2", "=3", "=3"]


def test_awkward_names_stay_text_on_the_page(awkward, tmp_path):
    command("publish", awkward.path, "-o", out := tmp_path / "page.html")
    page = Page(out)
    assert all(name in page.words for name in AWKWARD)
    assert "u" not in page.tags


def test_awkward_names_stay_text_in_a_spreadsheet(awkward, tmp_path):
    for out in (tmp_path / "out.csv", tmp_path / "out.xlsx"):
        command("export", awkward.path, "standings", "-o", out)
        assert {unwrapped(row[1]) for row in read_sheets(out)[0].rows[1:]} == set(AWKWARD)
    assert not re.search(r"(?m)(^|,)[=@+]", (tmp_path / "out.csv").read_text(encoding="utf-8"))
    with zipfile.ZipFile(tmp_path / "out.xlsx") as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


def test_awkward_names_stay_text_in_a_chat(awkward):
    standings, results = chat(awkward.campaign)
    assert "@everyone" not in standings + results
    assert standings.count("```") == 2
    assert r"\<u\>Ash beat" in results


def test_a_long_table_is_divided_into_messages_that_can_be_sent(tmp_path):
    chance = random.Random(1)
    names = [f"{n} {'x' * chance.randrange(18)}" for n in range(100, 220)]
    texts = chat(Club(tmp_path, *names).campaign)
    assert len(texts) > 1
    assert all(len(text) <= LONGEST_MESSAGE and text.count("```") == 2 for text in texts)
    assert all(sum(f" {name.strip()} " in text for text in texts) == 1 for name in names)


def test_an_export_goes_only_where_its_kind_belongs(awkward, tmp_path, capsys):
    assert command("export", awkward.path, "standings", "-o", tmp_path / "out.pdf") == 2
    assert "must end in .xlsx or .csv" in capsys.readouterr().err
    assert command("publish", awkward.path, "-o", awkward.path) == 2
    assert command("verify", awkward.path) == 0

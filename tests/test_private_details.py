"""Members' notes and further columns are kept, and are shown in one private view and nowhere else."""

import zipfile

import pytest

from campaign_manager import founding
from campaign_manager.documents import documents_of, write_document
from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.exchange.chat import messages
from campaign_manager.exchange.digest import digest
from campaign_manager.games import GAMES
from campaign_manager.games.common.members import PRIVATE_VIEW, SetDetails
from tests.documents.reading import pages_of
from tests.support.importing import Importer
from tests.support.sharing import command

SECRET = "zqsecret"


@pytest.mark.parametrize("game", GAMES)
def test_nothing_but_the_private_view_shows_them(game, tmp_path, capsys):
    demo = founding.create_demo(tmp_path / "demo.campaign", GAMES[game].load())
    names = [each.name for each in demo.game.players(demo.state) if not each.withdrawn]
    sheet = f"Name,Notes,{SECRET} heading\n" + "".join(
        f'"{name}",{SECRET} note,{SECRET}@example.org\n' for name in names
    )
    campaign = Importer(tmp_path, capsys, path=demo.path).take("players", sheet).campaign
    campaign.record(SetDetails(names[0], f"{SECRET} again", {"Subs": SECRET}))
    state, views = campaign.state, campaign.views()

    shown = {name: repr(view.rows(state)) for name, view in views.items()}
    assert shown.pop(PRIVATE_VIEW).count(SECRET) > 2 * len(names)
    assert demo.game.views[PRIVATE_VIEW].private
    for document in documents_of(game):
        write_document(document, state, tmp_path / "out.pdf", "a4")
        shown[f"document {document.name}"] = "".join(pages_of(tmp_path / "out.pdf")).replace(" ", "")
    bulletin = bulletin_of(campaign.game, state, campaign.journal)
    shown["bulletin"] = repr(bulletin.sections)
    shown["chat"] = repr([messages(section, campaign.name, "") for section in bulletin.sections])
    shown["digest"] = repr(digest(campaign.game, state, campaign.name, campaign.journal))
    assert command("publish", demo.path, "-o", tmp_path / "page.html") == 0
    shown["page"] = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert command("export", demo.path, "all", "-o", tmp_path / "all.xlsx") == 0
    with zipfile.ZipFile(tmp_path / "all.xlsx") as book:
        shown["workbook"] = repr([book.read(part) for part in book.namelist()])
    assert [place for place, text in shown.items() if SECRET in text.lower()] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_later_sheet_adds_to_them_and_their_export_imports_again(game, tmp_path, capsys):
    club = Importer(tmp_path, capsys, game).take(
        "players", "Name,Email,Notes\nOdile,o@example.org,Has the key\nTobin,,"
    )
    club.take("players", "Name,EMAIL,Subs paid\nodile,,yes\nTobin,t@example.org,=1+1")
    kept = [
        ("odile", "Has the key", {"Email": "o@example.org", "Subs paid": "yes"}),
        ("tobin", "", {"Email": "t@example.org", "Subs paid": "=1+1"}),
    ]
    assert command("export", club.path, PRIVATE_VIEW, "-o", tmp_path / "members.csv") == 0
    command("new", tmp_path / "next.campaign", "--game", game)
    fresh = Importer(tmp_path, capsys, path=tmp_path / "next.campaign").take(
        "players", tmp_path / "members.csv"
    )
    for each in (club, fresh):
        rows = each.shows(PRIVATE_VIEW, "player", "notes", "details")
        assert [(name.lower(), *rest) for name, *rest in rows] == kept
    assert "nothing changed" in club.take("players", tmp_path / "members.csv").said

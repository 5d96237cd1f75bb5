import pytest

from campaign_manager.games import GAMES
from ui.games import GAME_UIS
from ui.help import manual

PAGES = {page.path: page for page in manual.pages()}


@pytest.mark.parametrize("page", PAGES.values(), ids=lambda page: page.path.name)
def test_every_link_and_picture_leads_somewhere(page):
    def is_broken(link):
        file, anchor = page.resolve(link)
        is_ours = file.exists() and file.is_relative_to(manual.FOLDER)
        return not is_ours or (anchor and file in PAGES and anchor not in PAGES[file].headings)

    assert [link for link in page.links if not manual.is_outside(link) and is_broken(link)] == []
    # Only docs/ is shipped, and nothing is fetched.
    shipped = set((manual.FOLDER / "docs").rglob("*"))
    assert [picture for picture in page.pictures if page.resolve(picture)[0] not in shipped] == []


@pytest.mark.parametrize("name", [*(GAME_UIS[key]().guide or key for key in GAMES), "player", "packs"])
def test_every_page_that_help_opens_is_written(name):
    assert manual.path_of(name) in PAGES


def test_headings_have_the_anchors_that_github_gives_them(tmp_path):
    (file := tmp_path / "page.md").write_text("# R&D\n## The `.fleet` file, <b>\n## Dice\n## Dice\n")
    page = manual.read(file)
    assert list(page.headings) == ["rd", "the-fleet-file-b", "dice", "dice-1"]
    assert (page.title, page.anchor_about("dice"), page.anchor_about("ice")) == ("R&D", "dice", "")
    assert "<b>" not in page.html

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from campaign_manager.campaign import Campaign
from ui.help import manual
from ui.help.window import HelpWindow, show_help
from ui.window.commands import help_topic


@pytest.fixture
def viewer(open_window, user):
    opened = show_help(open_window())
    user.activate(opened)
    return opened


def reading(viewer):
    return viewer.reader.page.path.stem


@pytest.mark.parametrize(
    ("screen", "page"), [("game-night", "scorekeeper"), ("tables", "packs"), ("settings", "silent-death")]
)
def test_f1_opens_the_page_for_the_screen_in_sight(open_window, demo, user, screen, page):
    window = open_window(demo, screen)
    user.press(window, "F1")
    viewer = window.findChild(HelpWindow)
    assert viewer.isVisible()
    assert reading(viewer) == page
    assert viewer.contents.currentItem().text() == viewer.reader.page.title


def test_every_screen_of_the_league_has_its_section_in_the_guide(open_window, demo):
    window, guide = open_window(demo), manual.read(manual.path_of("scorekeeper"))
    for key in window.page.specs:
        window.page.show_screen(key)
        page, topic = help_topic(window)
        assert page != "scorekeeper" or guide.anchor_about(topic), key


def test_another_game_and_the_builder_have_their_own_pages(open_window, demo_files, workspace):
    campaign = Campaign.open(demo_files("billion-suns"))
    campaign.backs_up = False
    window = open_window(campaign)
    assert help_topic(window)[0] == "billion-suns"
    workspace.build_fleets(window := open_window())
    assert help_topic(window)[0] == "player"


def test_the_help_menu_turns_the_one_help_window_to_the_rules(open_window, demo, user):
    window = open_window(demo)
    user.choose(window, "Help", "Help for this screen")
    user.choose(window, "Help", "This game's rules")
    assert [reading(viewer) for viewer in window.findChildren(HelpWindow)] == ["silent-death"]


def test_a_link_leads_to_its_section_and_back_returns(viewer, user):
    viewer.go_to(manual.path_of("notices"))
    viewer.reader.find_next("run it from the source")
    inside = viewer.reader.cursorRect().center() - QPoint(10, 0)
    QTest.mouseClick(viewer.reader.viewport(), Qt.MouseButton.LeftButton, pos=inside)
    assert reading(viewer) == "install"
    assert viewer.reader.verticalScrollBar().value() > 0
    user.click(viewer, "Back")
    assert reading(viewer) == "notices"


def test_a_link_into_the_source_says_so(viewer, user):
    viewer.follow(QUrl("packaging/run.py"))
    assert "is in the source code" in user.reads(viewer)
    assert reading(viewer) == "README"


def test_pictures_show_and_fit_the_width(viewer):
    picture = QUrl(viewer.reader.page.pictures[0])
    image = viewer.reader.document().resource(QTextDocument.ResourceType.ImageResource, picture)
    assert 400 < image.deviceIndependentSize().width() < viewer.reader.viewport().width()


def test_finding_narrows_the_list_and_marks_the_words(viewer, user):
    user.type(viewer.search, "reverse ENGINEER")
    listed = [n for n in range(viewer.contents.count()) if not viewer.contents.isRowHidden(n)]
    assert (len(listed), reading(viewer)) == (1, "notices")
    assert viewer.reader.textCursor().selectedText() == "reverse engineer"
    user.type(viewer.search, "zzzz")
    assert "No page has those words" in user.reads(viewer)


def test_about_shows_each_licence_in_full(open_window, user):
    def read_licences(dialog):
        assert "the Campaign Manager authors" in dialog.text.toPlainText()
        dialog.part.set_value("Qt LGPL 3.0")
        assert "GNU LESSER GENERAL PUBLIC LICENSE" in dialog.text.toPlainText()
        for part, words in {
            "Qt PDF third parties": "Copyright 2014 The PDFium Authors",
            "Qt PDFium other parts": "Little CMS",
            "Qt GUI third parties": "The FreeType Project LICENSE",
            "Qt ICU": "Unicode, Inc.",
        }.items():
            dialog.part.set_value(part)
            assert words in dialog.text.toPlainText()
        dialog.part.set_value("Inter font")
        assert "open font license" in dialog.text.toPlainText().lower()

    with user.answering(lambda about: user.click(about, "Licences"), read_licences):
        user.choose(open_window(), "Help", "About")

"""The scorekeeper's window, beside phones. Whatever is started here listens on loopback."""

import os
import time
from pathlib import Path

import pypdfium2
import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from campaign_manager.games.silent_death import actions as do
from campaign_manager.storage.keys import Keys
from tests.support.browser import Handset, chromium
from tests.support.event import Day
from tests.support.phones import Venue
from tests.support.silent_death.league import Club
from ui.phones import screen as phones_screen
from ui.phones.networks import Network
from ui.phones.qr_code import QrCode
from ui.phones.server import PhoneServer, serve_command

RESULT = {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": 212, "Bolt": 40}}


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet", "Dart")


@pytest.fixture
def browsed(monkeypatch):
    links = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: links.append(url.toString()) or True)
    return links


def until(holds):
    """pytest-qt's own wait cannot be used while Playwright's loop is running."""
    end = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < end, "it never happened"
        QApplication.processEvents()
        time.sleep(0.01)


def picture(window, name):
    if folder := os.environ.get("PHONE_PICTURES"):
        window.grab().save(str(Path(folder, f"window-{name}.png")))


def test_two_phones_play_a_battle_beside_the_window(club, open_window, user, browsed):
    window = open_window(club.campaign, "phones")
    page, screen = window.page, window.page.screen_shown()
    user.click(screen, "Try it on this computer")
    until(lambda: browsed)
    assert screen.server.host == "127.0.0.1"
    with chromium() as browser:
        ash, bolt = Handset(browser, browsed[0]), Handset(browser, screen.code.link)
        bolt.field("Your name").select_option(label="Bolt")
        bolt.look("join")
        bolt.tap("Ask to join")
        bolt.sees("Your number is")
        until(lambda: "Bolt asks to join" in user.reads(screen))
        picture(window, "phones")
        user.click(screen, "Let in")
        bolt.sees("Bolt of Orlan")

        page.show_screen("game-night")
        night = page.screen_shown()
        user.type(night.sheet_code, "B7")
        ash.tap("Challenge")
        ash.sees("Declining costs them")
        ash.look("challenge")
        ash.tap("Challenge Bolt")
        bolt.sees("Ash challenges you")
        bolt.look("challenged", dark=True)
        bolt.tap("Accept")
        bolt.tap("Set up")
        bolt.sees("The table")
        bolt.look("battle")
        bolt.tap("Me")
        ash.tap("Me")
        ash.tap("Report the result")
        ash.field("Ash").tap()
        ash.field("Ash: closing TPV").fill("212")
        ash.field("Bolt: closing TPV").fill("40")
        ash.sees("FTPV 172, +20 CP")
        ash.look("result")
        ash.tap("Send the result")
        bolt.sees("Ash says")
        bolt.look("confirm")
        until(lambda: "waits for Bolt" in user.reads(night))
        picture(window, "inbox")
        bolt.tap("That's right")
        ash.sees("You have a reward to claim")
        until(lambda: night.table.rows[0].cp == 45)
        assert (window.focusWidget(), night.sheet_code.value()) == (night.sheet_code, "B7")
        assert night.inbox.isHidden()

        page.show_screen("phones")
        with user.answering(lambda dialog: user.click(dialog, "Revoke")):
            screen.members.table.selectRow(1)
            user.click(screen, "Revoke")
        bolt.sees("Who are you?")
    window.close()
    assert screen.server.host == ""


def test_a_disputed_result_is_mended_and_a_report_leaves_an_open_form_alone(club, open_window, user):
    club.do({"do": "challenge", "by": "Ash", "to": "Bolt"}, {"do": "accept", "battle": "B1"})
    venue, window = Venue(club.path), open_window(club.campaign, "game-night")
    page = window.page

    def meanwhile(form):
        typing = form.focusWidget()
        user.type(form, "Com")
        item = venue.phone("Ash").send(RESULT, 202)["id"]
        venue.phone("Bolt").settle(item, "dispute", remark="I had 140")
        page.watch.look(closely=True)
        assert (form.focusWidget(), typing.currentText()[:3]) == (typing, "Com")

    with user.answering(meanwhile):
        page.session.ask(do.Challenge("", ""))
    assert "Bolt disputes it: “I had 140”" in user.reads(page.screen_shown())

    def mend(form):
        user.type(user.field(form, "Bolt's closing TPV"), "140")
        user.click(form.confirm_button)

    with user.answering(mend):
        user.click(page.screen_shown(), "Mend")
    assert list(club.campaign.journal.timeline[-1].action.tpv.values()) == [212, 140]
    assert page.screen_shown().inbox.isHidden()


def test_a_confirmed_request_to_drop_out_has_the_forfeit_that_its_form_showed(tmp_path, open_window, user):
    day = Day(tmp_path, "Ash", "Bolt")
    day.pair("Ash Bolt")
    Venue(day.campaign.path).phone("Ash").send({"do": "withdraw", "player": "Ash"}, 202)
    day.campaign.refresh()
    screen = open_window(day.campaign, "round").page.screen_shown()

    def confirm(form):
        assert "Ash forfeited to Bolt" in user.reads(form)
        user.click(form.confirm_button)

    with user.answering(confirm):
        user.click(screen, "Confirm")
    assert day.standings("player", "wins", "withdrawn") == [("Bolt", 1, False), ("Ash", 0, True)]
    assert screen.inbox.isHidden()


def test_a_mended_result_keeps_the_day_that_was_chosen(club, open_window, user):
    club.do({"do": "challenge", "by": "Ash", "to": "Bolt"}, {"do": "accept", "battle": "B1"})
    Venue(club.path).phone("Ash").send(RESULT, 202)
    club.campaign.refresh()
    screen = open_window(club.campaign, "game-night").page.screen_shown()
    with user.answering(
        lambda form: (user.type(form.played, "Yesterday\t"), user.click(form.confirm_button))
    ):
        user.click(screen, "Mend")
    result = club.campaign.journal.timeline[-1]
    assert (result.author.name, (club.campaign.clock() - result.at).days) == ("Ash", 1)


@pytest.fixture
def on_the_wifi(club, open_window, user, monkeypatch):
    """The Phones screen after Let phones join. Nothing listens: the start is only noted."""

    def start(server, host):
        server.host, server.port = host, 8470
        server.changed.emit()

    monkeypatch.setattr(PhoneServer, "start", start)
    monkeypatch.setattr(phones_screen, "networks", lambda: [Network("192.0.2.7", "Wi-Fi", "wlan0")])
    window = open_window(club.campaign, "phones")
    screen = window.page.screen_shown()
    assert not screen.cards_button.isEnabled()
    user.click(screen, "Let phones join")
    return screen


def test_letting_phones_join_opens_every_network_and_shows_the_wifis_address(club, on_the_wifi):
    assert "0.0.0.0" in serve_command(club.path, on_the_wifi.server.host, demo=False)
    assert on_the_wifi.code.link == Keys(club.campaign.id).serving().address == "http://192.0.2.7:8470"
    picture(on_the_wifi.window(), "wifi")


def test_cards_name_the_wifi_and_their_keys_count_only_once_kept(club, on_the_wifi, user, tmp_path):
    keys = Keys(club.campaign.id)
    user.type(on_the_wifi.wifi, "Dice Tower\n")
    with user.answering(lambda preview: None):
        user.click(on_the_wifi, "Print cards")
    assert keys.holders() == []
    user.picks_file(out := tmp_path / "cards.pdf")
    with user.answering(lambda preview: user.click(preview, "Save as PDF")):
        user.click(on_the_wifi, "Print cards")
    assert len(keys.holders()) == 4
    words = pypdfium2.PdfDocument(out)[0].get_textpage().get_text_range()
    assert words.count("Join the Wi-Fi “Dice Tower”") == 4 and "Comet" in words


def test_a_player_is_shown_their_code_and_made_a_deputy(club, on_the_wifi, user):
    links = []
    on_the_wifi.members.table.selectRow(3)
    with user.answering(lambda dialog: links.append(dialog.findChild(QrCode).link)):
        user.click(on_the_wifi, "Show code")
    user.click(on_the_wifi, "Make a deputy")
    dart = Venue(club.path).phone(key=links[0].rpartition("/")[2])
    dart.send({"do": "challenge", "by": "Ash", "to": "Bolt"})


def test_a_battle_sheet_gets_a_code_once_phones_have_joined(club, on_the_wifi, user, tmp_path):
    club.do({"do": "challenge", "by": "Ash", "to": "Bolt"})
    user.picks_file(out := tmp_path / "sheets.pdf")
    with user.answering(lambda preview: user.click(preview, "Save as PDF")):
        on_the_wifi.session.print_document("battle-sheets")
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(out)]
    assert ["scan to report" in words for words in pages] == [True, False]

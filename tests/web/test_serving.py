"""The real `serve`, on loopback."""

import http.client
import random
import socket
import threading
from contextlib import ExitStack, closing, suppress

import pytest

from campaign_manager.campaign import Campaign
from campaign_manager.cli import run
from campaign_manager.journal.inbox import inbox_notes
from tests.documents.reading import sizes_of
from tests.support.phones import ask, connect, key_for, serving
from tests.support.silent_death.fleets_and_pay import fleet


def numbered(number):
    """By turns, something that is recorded and something that waits."""
    if number % 2:
        return {"do": "result", "battle": "B1", "winner": "Ash", "tpv": {"Ash": number, "Bolt": 0}}
    return {"do": "attend", "player": "Ash", "coming": bool(number % 4)}


def test_what_was_answered_survives_a_kill_and_a_resend_is_not_doubled(club):
    key, chance, answered = key_for(club.campaign, "Ash"), random.Random(3), 0
    before = len(club.campaign.journal.steps)
    for _ in range(3):
        with serving(club.path) as (process, port), closing(connect(port)) as phone:
            ask(phone, "/api/views/standings")
            killer = threading.Timer(chance.uniform(0.1, 0.3), process.kill)
            killer.start()
            with suppress(OSError, http.client.HTTPException):
                for number in range(answered, answered + 90):
                    response, _ = ask(
                        phone, "/api/actions", key, numbered(number), Idempotency_Key=str(number)
                    )
                    assert response.status == (202 if number % 2 else 200)
                    answered += 1
            killer.join()
        journal = Campaign.open(club.path).journal
        assert len(journal.steps) - before in (answered, answered + 1)
    assert sum(note.how == "sent" for note in inbox_notes(journal)) >= answered // 2 > 0


def test_silent_clients_hold_up_nobody_and_the_server_ends_with_its_window(club, home):
    with serving(club.path, "--for-window", "campaign") as (process, port), closing(connect(port)) as phone:
        silent = [socket.create_connection(("127.0.0.1", port)) for _ in range(120)]
        for each in silent[::2]:
            each.sendall(b"POST /api/actions HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
        assert ask(phone, "/api/actions", key_for(club.campaign, "Ash"), numbered(0))[0].status == 200
        assert process.stdout.readline() == "changed\n"
        for each in silent:
            each.close()
        process.stdin.close()
        assert process.wait(20) == 0
    backups = [Campaign.open(path).journal.head for path in home.glob("backups/**/*.campaign")]
    assert {club.campaign.journal.head, Campaign.open(club.path).journal.head} <= set(backups)


def test_a_port_in_use_and_an_unknown_player_are_told_plainly(club, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert run(["serve", str(club.path), "--port", str(taken.getsockname()[1])], None) == 2
    assert run(["invite", str(club.path), "Bolts"], None) == 2
    said = capsys.readouterr().err
    assert "another program is using it" in said and "Did you mean “Bolt”?" in said


@pytest.mark.parametrize(("paper", "width"), [("letter", 612), ("a4", 595)])
def test_a_phones_pdf_is_on_the_paper_that_the_window_asked_for(club, tmp_path, paper, width):
    club.do({"do": "hand-in", "player": "Ash", "fleet": fleet(Wasp=1)})
    with serving(club.path, "--paper", paper) as (_, port), closing(connect(port)) as phone:
        (pdf := tmp_path / "roster.pdf").write_bytes(
            ask(phone, "/pdf/roster", key_for(club.campaign, "Ash"))[1]
        )
    assert min(sizes_of(pdf)[0]) == width


def test_a_server_that_starts_with_few_files_allowed_as_on_a_mac_still_takes_a_full_hall(club):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as open_now:
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, usual[1]))
        try:
            _, port = open_now.enter_context(serving(club.path))
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, usual)
        for _ in range(100):
            phone = open_now.enter_context(closing(connect(port)))
            assert ask(phone, "/api/views/standings")[0].status == 200

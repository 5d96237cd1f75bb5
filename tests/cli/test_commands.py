import io
import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from campaign_manager.__main__ import Window, main
from campaign_manager.cli import COMMANDS, verify
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.journal.records import kind_of
from campaign_manager.scripting import vocabulary
from tests.support.silent_death.league import PACK, Club

MANUAL = (Path(__file__).parents[2] / "docs/command-line.md").read_text(encoding="utf-8")
BUY = '{"do": "buy-challenge", "player": "Ash"}\n'


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*words, stdin="", status=0):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(data)))
        ended, said = main([str(word) for word in words]), capsys.readouterr()
        assert ended == status, said.err
        assert "Traceback" not in said.err
        assert status == 0 or said.err
        return said

    return run


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path, "Ash", "Bolt", "Comet")


def in_a_new_process(*words, **environment):
    command = [sys.executable, "-m", "campaign_manager", *words]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, check=True
    ).stdout.decode()


def test_the_manuals_example_runs(run, tmp_path):
    path = tmp_path / "a.campaign"
    run("new", path, "--pack", PACK)
    run("record", path, "-", stdin=re.search(r"```json\n(.*?)```", MANUAL, re.S)[1])
    rows = json.loads(run("show", path, "standings", "--json").out)
    assert [(row["player"], row["cp"], row["titles"]) for row in rows] == [
        ("Ash", 40, ["emperor", "commander"]),
        ("Bolt", 25, []),
    ]
    assert "is whole" in run("verify", path).out


def test_the_manual_and_the_listings_name_every_command_action_and_view(run, club):
    kinds = [kind_of(kind) for kind in vocabulary(GAME)]
    assert [line for line in run("actions").out.splitlines() if line in kinds] == kinds
    names = [*COMMANDS, *kinds, *run("show", club.path).out.split()]
    assert [name for name in names if not re.search(f"`{name}[ `]", MANUAL)] == []


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        (BUY, 1, "Line 3 is refused: Ash has 10 CP"),
        ('{"do": "dance"}', 1, "Line 3 is refused: There is no action"),
        ('{"do": "buy-challenge", "player": "Zed"}', 1, "Nobody called “Zed”"),
        ('{"do": "buy-challenge"', 2, "line 3, is not JSON"),
        ("\xff", 2, "line 3, is not UTF-8"),
    ],
)
def test_one_bad_line_records_nothing(run, club, line, status, words):
    before = club.path.read_bytes()
    assert words in run("record", club.path, "-", stdin=f"{BUY}\n{line}".encode("latin-1"), status=status).err
    assert club.path.read_bytes() == before


def test_each_line_is_one_undo_step(run, club):
    run("record", club.path, "-", stdin=BUY + BUY.replace("Ash", "Bolt"))
    run("record", club.path, "-", stdin='{"do": "undo"}')
    club.reopen()
    assert club.cp("Ash", "Bolt") == (10, 25)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_saved_on_windows_is_read(run, club, tmp_path, encoding):
    (tmp_path / "night.jsonl").write_text(BUY, encoding=encoding, newline="\r\n")
    assert run("record", club.path, tmp_path / "night.jsonl").out == "Recorded 1 line.\n"


def test_warnings_go_to_stderr_and_name_their_line(run, club):
    said = run(
        "record", club.path, "-", stdin='{"do": "adjust", "player": "Ash", "cp": -30, "reason": "Fine"}'
    )
    assert said.err.startswith("Warning: line 1: Ash will be in debt")


@pytest.mark.parametrize("words", [("new",), ("demo", "--save")])
def test_a_file_is_never_overwritten(run, club, words):
    before = club.path.read_bytes()
    assert "never overwritten" in run(*words, club.path, status=2).err
    assert club.path.read_bytes() == before


@pytest.mark.parametrize("command", ["print", "screenshot"])
def test_no_output_is_written_over_a_campaign(run, club, command):
    assert "never written over" in run(command, club.path, "standings", "-o", club.path, status=2).err


@pytest.mark.parametrize(
    "words",
    [
        "dance",
        "show",
        "show missing.campaign",
        "show . standings",
        "show league.campaign nothing",
        "show league.campaign standings --as-of yesterday",
        "new a.campaign --game chess",
        "new a.campaign --pack missing",
        "record league.campaign missing.jsonl",
        "print league.campaign standings",
        "print league.campaign standings -o missing/a.pdf",
    ],
)
def test_wrong_usage_is_explained_and_leaves_nothing_behind(run, club, monkeypatch, tmp_path, words):
    monkeypatch.chdir(tmp_path)
    assert "unexpected" not in run(*words.split(), status=2).err
    assert list(tmp_path.iterdir()) == [club.path]


def test_an_unexpected_error_is_logged_and_told_plainly(run, club, monkeypatch, home):
    monkeypatch.setattr(verify, "run", lambda given: 1 / 0)
    assert "Something unexpected" in run("verify", club.path, status=2).err
    assert "Traceback" in next(home.glob("logs/*")).read_text(encoding="utf-8")


def test_verify_finds_an_award_that_was_edited_in_the_file(run, club):
    club.fight("Ash", "Bolt")
    with closing(sqlite3.connect(club.path)) as db, db:
        db.execute("UPDATE effect SET data = json_set(data, '$.cp', 99) WHERE data LIKE '%\"award\"%'")
    assert "Ash gained 15 CP in B1, but the ledger has 99" in run("verify", club.path, status=2).err


def test_a_view_is_shown_as_of_an_earlier_week(run, club):
    club.close_week()
    club.give("Ash", 5)
    assert json.loads(run("show", club.path, "standings", "--json", "--as-of", "Week 1").out)[0]["cp"] == 25


def test_the_demo_shows_every_view_and_prints_every_document(run, tmp_path):
    path, out = tmp_path / "demo.campaign", tmp_path / "out.pdf"
    run("demo", "--save", path)
    for view in run("show", path).out.split():
        assert json.loads(run("show", path, view, "--json").out) or view == "inbox"
    assert "Afterburn" in run("show", path, "standings").out
    for document in run("print", path).out.split():
        run("print", path, document, "-o", out, "--paper", "letter")
        assert out.read_bytes().startswith(b"%PDF")
        out.unlink()


def test_with_no_display_the_demo_goes_to_paper(run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Window, "why_not", lambda self: "There is no display.")
    said = run("demo")
    assert "Afterburn" in said.out
    assert "There is no display." in said.err
    assert (tmp_path / "demo-standings.pdf").read_bytes().startswith(b"%PDF")


def test_a_screenshot_is_a_picture_and_changes_nothing(club, tmp_path):
    before = club.path.read_bytes()
    in_a_new_process("screenshot", club.path, "-o", tmp_path / "window.png")
    assert (tmp_path / "window.png").read_bytes().startswith(b"\x89PNG")
    assert club.path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows takes no zone from TZ")
def test_names_and_a_late_evening_show_as_they_were_in_any_locale(club):
    club.do({"do": "join", "player": "[b]李雷 Iłık", "house": "Vey", "at": "2026-03-14T23:30-07:00"})
    shown = in_a_new_process(
        "show", club.path, "ledger", TZ="PST8PDT,M3.2.0,M11.1.0", LC_ALL="tr_TR.ISO-8859-9"
    )
    assert re.search(r"\[b\]李雷 Iłık .* 2026-03-14 23:30", shown)

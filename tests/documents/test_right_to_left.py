"""Hebrew and Arabic names, as they stand on the page from left to right."""

import subprocess
import sys
from itertools import groupby

import pypdfium2
import pytest

from campaign_manager import founding
from campaign_manager.documents import documents_of, write_document, write_pages
from campaign_manager.documents.drawing import Picture
from campaign_manager.documents.styles import BODY, STRONG, Span
from campaign_manager.documents.tables import Column
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.games import GAMES
from campaign_manager.games.silent_death.actions import Rename
from tests.documents.reading import pages_of, stays_printable

DAVID, SARAH, SQUADRON, NORTH = "דוד", "שרה", "טייסת", "הצפון"
COUNTING = "אחת שתיים שלוש ארבע חמש שש שבע שמונה תשע עשר"


def turned(words):
    return words[::-1]


def printed(words, *names):
    return "".join(run for _, run in Typesetter(names).runs(words, BODY))


def lines_of(path):
    """Each line's characters by their place on the page, without spaces."""
    lines = []
    for page in pypdfium2.PdfDocument(path.read_bytes()):
        text = page.get_textpage()
        boxes = [
            (text.get_charbox(n, loose=True), text.get_text_range(n, 1)) for n in range(text.count_chars())
        ]
        places = sorted((-round(box[1]), box[0], letter) for box, letter in boxes if letter.strip())
        lines += ["".join(each[2] for each in line) for _, line in groupby(places, lambda each: each[0])]
    return lines


@pytest.fixture
def write(tmp_path):
    def write(fill):
        assert write_pages(fill, tmp_path / "sheet.pdf", "a4", title="Roll call") == []
        return tmp_path / "sheet.pdf"

    return write


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        (SARAH, turned(SARAH)),
        (f"{SARAH} {NORTH}", f"{turned(NORTH)} {turned(SARAH)}"),
        (f"{SQUADRON} 120", f"120 {turned(SQUADRON)}"),
        (f"{SQUADRON} [{NORTH}]", f"[{turned(NORTH)}] {turned(SQUADRON)}"),
        (f"Ash ({SARAH})", f"Ash ({turned(SARAH)})"),
        (f"{SARAH} ({NORTH}) won.", f"({turned(NORTH)}) {turned(SARAH)} won."),
        (f"{DAVID} beat {SARAH} 3–1 (25 CP).", f"{turned(DAVID)} beat {turned(SARAH)} 3–1 (25 CP)."),
        (f"{SARAH} 3–1 {NORTH}", f"{turned(SARAH)} 3–1 {turned(NORTH)}"),
        (f"{SARAH} +15", f"{turned(SARAH)} +15"),
        (f"Byes: {SARAH} (2), {NORTH} (1)", f"Byes: {turned(SARAH)} (2), {turned(NORTH)} (1)"),
    ],
)
def test_a_name_runs_right_to_left_and_the_words_around_it_do_not(typed, seen):
    assert printed(typed) == seen


def test_a_known_name_keeps_its_number_and_its_latin_word():
    name = f"{SQUADRON} Alpha (7) {NORTH}"
    assert printed(f"{name} won 3–1", name) == f"{turned(NORTH)} Alpha (7) {turned(SQUADRON)} won 3–1"


def test_arabic_letters_take_their_joined_shapes():
    final_dal, medial_meem, medial_hah, initial_meem = "\ufeaa", "\ufee4", "\ufea4", "\ufee3"
    assert printed("محمد") == final_dal + medial_meem + medial_hah + initial_meem
    assert printed("لا") == printed("ل\u200dا") == "\N{ARABIC LIGATURE LAM WITH ALEF ISOLATED FORM}"
    assert printed("ب\N{ZERO WIDTH NON-JOINER}ت") == "تب"


def test_a_name_is_measured_as_it_is_printed():
    typesetter = Typesetter()
    assert typesetter.width("محمد") < sum(map(typesetter.width, "محمد"))


def test_common_names_print_without_a_warning(write):
    write(lambda sheet: sheet.paragraph("عبدالله, ليلى الأحمد, علاء, مُحَمَّد, پرویز گل‌محمدی, שָׂרָה"))


def test_a_letter_that_cannot_be_joined_is_reported(tmp_path):
    (warning,) = write_pages(lambda sheet: sheet.paragraph("ڕێباز"), tmp_path / "a.pdf", "a4", title="Roll")
    assert "without joining" in warning and "U+06CE" in warning


def test_every_way_onto_the_page_turns_the_name_once(write):
    def fill(sheet):
        sheet.begin_page(SARAH)
        sheet.heading(SARAH)
        sheet.paragraph((Span(SARAH, STRONG), " won"))
        sheet.add(sheet.typesetter.bullet(SARAH))
        sheet.tiles([("Leader", SARAH)])
        sheet.table([Column("Player")], [[SARAH], [f"Ash\n{SARAH}"]])

    page = "\n".join(lines_of(write(fill)))
    assert page.count(turned(SARAH)) == 7 and SARAH not in page


def test_a_wrapped_note_starts_on_its_first_line_and_flows_over_pages(write):
    note = " ".join([SQUADRON, *[COUNTING] * 250, NORTH])
    path = write(lambda sheet: sheet.table([Column("Note")], [[note]]))
    lines = [line for line in lines_of(path) if "ש" in line or turned(NORTH) in line]
    assert "".join(map(turned, lines)) == note.replace(" ", "")
    assert len(pages_of(path)) > 1 and stays_printable(path)


def test_a_word_too_long_for_its_line_is_broken_in_the_order_of_reading(write):
    word = COUNTING.replace(" ", "") * 9
    path = write(lambda sheet: sheet.paragraph(word))
    assert "".join(turned(line) for line in lines_of(path) if "ש" in line or "ע" in line) == word
    assert stays_printable(path)


def test_a_name_that_is_cut_short_keeps_its_beginning(write):
    def fill(sheet):
        sheet.add(Picture(60, 20, lambda canvas: sheet.typesetter.draw(canvas, 0, 0, COUNTING, within=60)))

    line = lines_of(write(fill))[0]
    assert line.endswith(turned("אחתשתיים")) and line.startswith(("…", "..."))


def test_a_players_name_stays_in_one_piece_in_a_leagues_documents(tmp_path):
    league = founding.create_demo(tmp_path / "demo.campaign", GAMES["silent-death"].load())
    league.record(Rename(league.game.players(league.state)[0].name, f"{SQUADRON} Alpha {NORTH}"))
    assert write_document(documents_of("silent-death")[0], league.state, tmp_path / "a.pdf", "a4") == []
    page = "\n".join(lines_of(tmp_path / "a.pdf"))
    assert f"{turned(NORTH)}Alpha{turned(SQUADRON)}" in page and f"{turned(SQUADRON)}Alpha" not in page


def test_latin_names_load_neither_library():
    script = (
        "import sys; from campaign_manager.documents.typesetter import Typesetter;"
        "Typesetter().paragraph('Zo\\xeb');"
        "sys.exit('bidi' in sys.modules or 'arabic_reshaper' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

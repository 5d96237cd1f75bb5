import pypdfium2
import pytest
from PIL import ImageOps
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from campaign_manager.games.common.setup import Name
from campaign_manager.games.silent_death.actions import Rename
from ui.shell.preferences import PreferenceFile
from ui.shell.printer import print_pages


def test_the_preview_changes_paper_remembers_it_and_saves_what_it_shows(window, user, tmp_path):
    def script(preview):
        preview.paper.set_value("a4")
        assert round(preview.document.pagePointSize(0).width()) == 595
        preview.paper.set_value("letter")
        user.picks_file(tmp_path / "sheet")
        user.click(preview, "Save as PDF")

    with user.answering(script):
        user.press(window, "Ctrl+P")
    page = pypdfium2.PdfDocument(tmp_path / "sheet.pdf")[0]
    assert page.get_size() == (612, 792)
    assert "R&D <b>" in page.get_textpage().get_text_range()
    assert PreferenceFile().now.paper == "letter"


def test_every_page_reaches_the_printer(window, user, tmp_path):
    def script(preview):
        printer = QPrinter()
        printer.setOutputFileName(str(tmp_path / "printed.pdf"))
        assert print_pages(preview.document, printer)
        printed = pypdfium2.PdfDocument(tmp_path / "printed.pdf")
        assert len(printed) == preview.document.pageCount()
        assert min(printed[0].render(grayscale=True).buffer) < 128

    with user.answering(script):
        user.choose(window, "Print", "Player statements")


@pytest.fixture
def chooses(monkeypatch, tmp_path):
    """Answers the system's print dialog with a paper, and sends the pages to a file."""

    def choose(size, way="Portrait", pages=None):
        def answer(dialog):
            dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
            dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId[size]))
            dialog.printer().setPageOrientation(QPageLayout.Orientation[way])
            if pages:
                dialog.printer().setFromTo(*pages)
            return 1

        PreferenceFile().change(paper="a4")
        monkeypatch.setattr(QPrintDialog, "exec", answer)
        return tmp_path / "printed.pdf"

    return choose


def sheet_and_ink(path):
    """The sizes in points of the first sheet, and of the box around all that is printed on it."""
    page = pypdfium2.PdfDocument(path.read_bytes())[0]
    ink = ImageOps.invert(page.render().to_pil().convert("L")).point(lambda dark: dark > 30 and 255)
    left, top, right, bottom = ink.getbbox()
    return tuple(map(round, page.get_size())), (right - left, bottom - top)


A4_INK, LETTER_INK = (510, 765), (527, 715)


@pytest.mark.parametrize(
    ("size", "way", "sheet", "ink"),
    [
        ("A4", "Portrait", (595, 842), A4_INK),
        ("A4", "Landscape", (842, 595), A4_INK[::-1]),
        ("Letter", "Portrait", (612, 792), LETTER_INK),
        ("Letter", "Landscape", (792, 612), LETTER_INK[::-1]),
        ("A3", "Portrait", (842, 1191), A4_INK),
    ],
)
def test_the_page_prints_whole_and_at_true_size_on_the_dialogs_paper(
    window, user, chooses, size, way, sheet, ink
):
    printed = chooses(size, way)
    with user.answering(lambda preview: user.click(preview, "Print…")):
        user.press(window, "Ctrl+P")
    assert sheet_and_ink(printed) == (sheet, pytest.approx(ink, abs=3))


def test_pages_shrink_to_a_small_paper_only_when_the_user_agrees(window, user, chooses):
    printed = chooses("A5")

    def refuse(question):
        assert "shrink to 70%" in user.reads(question)
        user.click(question, "Cancel")

    def script(preview):
        with user.answering(refuse):
            user.click(preview, "Print…")
        assert not printed.exists()
        with user.answering(lambda question: user.click(question, "Shrink and print")):
            user.click(preview, "Print…")

    with user.answering(script):
        user.press(window, "Ctrl+P")
    assert sheet_and_ink(printed) == ((420, 595), pytest.approx([0.705 * side for side in A4_INK], abs=3))


def test_a_range_past_the_last_page_prints_no_blank_sheet(window, user, chooses):
    printed = chooses("Letter", pages=(2, 2))

    def script(preview):
        user.click(preview, "Print…")
        assert "ends at page 1" in user.reads(preview)

    with user.answering(script):
        user.press(window, "Ctrl+P")
    assert not printed.exists()


def test_a_glyph_that_no_font_has_is_reported(window, league, user):
    league.record(Rename("Ash", "Ash \U00013000"))
    said = []
    with user.answering(lambda preview: said.append(preview.notice.text())):
        window.page.session.print_document("standings")
    assert "font" in said[0]


def test_a_file_that_cannot_be_written_is_explained(window, user, tmp_path):
    def script(preview):
        user.picks_file(tmp_path / "nowhere" / "sheet.pdf")
        user.click(preview, "Save as PDF")
        assert "there is no folder" in user.reads(preview)

    with user.answering(script):
        user.press(window, "Ctrl+P")


def test_a_documents_parts_are_chosen_beside_its_pages_and_remembered(window, user):
    counts = []

    def choose(preview):
        counts.append(preview.document.pageCount())
        user.click(preview, "Roll tables")
        user.click(preview, "Two battle sheets to a page")
        counts.append(preview.document.pageCount())

    def leave_everything_out(preview):
        counts.append(preview.document.pageCount())
        for tick in preview.ticks.values():
            tick.set_value(False)
        assert "Choose at least one" in user.reads(preview) and not preview.confirm_button.isEnabled()

    for script in (choose, leave_everything_out, lambda preview: counts.append(preview.document.pageCount())):
        with user.answering(script):
            window.page.session.print_document("game-night")
    assert counts[0] - 2 >= counts[1] == counts[2] and counts[3]


def test_printing_to_a_file_offers_a_name_that_a_file_may_have(window, league, user, monkeypatch):
    offered = []
    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: offered.append(dialog.printer().docName()))
    window.page.session.record(Name("Winter 2026/27"))
    with user.answering(lambda preview: user.click(preview, "Print…")):
        user.choose(window, "Print", "Standings")
    assert offered == ["Winter 2026 27 - Standings"]

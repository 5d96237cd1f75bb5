import pypdfium2
from PySide6.QtPrintSupport import QPrinter

from campaign_manager.games.silent_death.actions import Rename
from ui.shell.preferences import PreferenceFile
from ui.shell.printing import print_pages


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

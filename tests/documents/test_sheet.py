import subprocess
import sys
from datetime import date
from random import Random

import pytest

from campaign_manager.documents import default_paper, write_pages
from campaign_manager.documents.chart import MOST_NAMED, Series, line_chart, spread, ticks
from campaign_manager.documents.drawing import pencil_box, tick_boxes
from campaign_manager.documents.styles import NOTE, Span
from campaign_manager.documents.tables import Column, fitted
from tests.documents.reading import AWKWARD_NAMES, pages_of, shows, sizes_of, stays_printable

COLUMNS = (Column("Player", grows=True), Column("House", grows=True), Column("Score", "right"))


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "sheet.pdf"


def write(pdf, fill, paper="a4", owner="Night League", **options):
    return write_pages(fill, pdf, paper, title="Roll call", owner=owner, today=date(2031, 3, 9), **options)


def test_every_page_names_the_campaign_week_date_and_page_and_repeats_the_header(pdf):
    def fill(sheet):
        sheet.moment, sheet.credit = "Week 3 of 5", "An unofficial aid"
        sheet.table(COLUMNS, [(f"Pilot {number}", "Vey", "1") for number in range(100)], caption="Red wing")

    write(pdf, fill)
    pages = pages_of(pdf)
    assert len(pages) == 3
    for number, page in enumerate(pages, 1):
        assert "Red wing Player House Score" in page
        assert "Night League" in page
        assert f"Week 3 of 5 · 9 March 2031 · Page {number} of 3" in page
        assert "An unofficial aid" in page


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_prints_as_typed_wherever_it_goes(pdf, name):
    def fill(sheet):
        sheet.masthead("Game")
        sheet.heading(f"heading {name}")
        sheet.paragraph(("paragraph ", Span(name, NOTE)))
        sheet.table(COLUMNS, [(name, name, "4711")])

    assert write(pdf, fill, owner=name) == []
    (page,) = pages_of(pdf)
    for words in (f"Roll call {name}", f"heading {name}", f"paragraph {name}", f"{name} {name} 4711"):
        assert shows(page, words)
    assert stays_printable(pdf)


def test_a_character_that_no_font_has_is_reported_and_leaves_a_box(pdf):
    (warning,) = write(pdf, lambda sheet: sheet.paragraph("Ash कक"))
    assert warning.count("U+0915") == 1
    assert "Ash □□" in pages_of(pdf)[0]


def test_invisible_characters_are_left_out_and_accents_are_joined(pdf):
    assert write(pdf, lambda sheet: sheet.paragraph("Zoe\u0308\u200d\x00\tGrey")) == []
    assert "Zoë Grey" in pages_of(pdf)[0]


def test_a_cell_taller_than_a_page_flows_on(pdf):
    write(pdf, lambda sheet: sheet.table(COLUMNS, [("Ash", "because " * 2000 + "finally", "5")]))
    pages = pages_of(pdf)
    assert sum(page.count("because") for page in pages) == 2000
    assert "finally" in pages[-1]


def test_an_ordinary_row_is_never_split_and_a_header_comes_once_a_page(pdf):
    write(pdf, lambda sheet: sheet.table(COLUMNS, [("first\nb\nc\nd\ne\nf\nlast", "Vey", "5")] * 30))
    for page in pages_of(pdf):
        assert page.count("first") == page.count("last")
        assert page.count("Player") == 1


def test_columns_fill_the_width_and_narrow_ones_never_give_way():
    random = Random(1)
    for _ in range(200):
        natural = [random.choice((20, 45, 200, 900)) for _ in range(random.randint(1, 10))]
        widths = fitted(natural, [random.random() < 0.3 for _ in natural], 500)
        assert sum(widths) == pytest.approx(500)
        assert all(width >= need for width, need in zip(widths, natural, strict=True) if need <= 45)


@pytest.mark.parametrize(
    ("paper", "landscape", "size"),
    [("a4", False, (595, 842)), ("letter", False, (612, 792)), ("a4", True, (842, 595))],
)
def test_even_an_empty_sheet_is_a_page_of_the_paper_asked_for(pdf, paper, landscape, size):
    write(pdf, lambda sheet: None, paper, landscape=landscape)
    assert sizes_of(pdf) == [size]


@pytest.mark.parametrize(
    ("place", "paper"),
    [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("tr_TR.UTF-8", "a4"), ("C.UTF-8", "a4")],
)
def test_the_paper_follows_the_locale(monkeypatch, place, paper):
    monkeypatch.setenv("LC_ALL", place)
    assert default_paper() == paper


def test_boxes_for_a_pencil_fit_in_a_table(pdf):
    def fill(sheet):
        sheet.table(COLUMNS, [("Heron", tick_boxes(23), pencil_box(sheet.typesetter, "Closing TPV"))])

    write(pdf, fill)
    assert "Closing TPV" in pages_of(pdf)[0]
    assert tick_boxes(23).height == 3 * tick_boxes(10).height
    assert tick_boxes(23).width == tick_boxes(10).width


def test_a_chart_names_only_its_leading_lines(pdf):
    series = [Series(f"Pilot{number:02}", (None, 25, 30 - number)) for number in range(20)]
    write(pdf, lambda sheet: sheet.add(line_chart(sheet.typesetter, "abc", series, sheet.width, 160)))
    assert pages_of(pdf)[0].count("Pilot") == MOST_NAMED


def test_a_charts_scale_encloses_its_values_and_its_names_never_overlap():
    random = Random(2)
    for _ in range(200):
        low, high = sorted(random.randint(-300, 3000) for _ in range(2))
        scale = ticks(low, high)
        assert scale[0] <= low and scale[-1] >= high and 0 in scale and len(scale) <= 7
        heights = spread(sorted(random.choice((0, 3, 50, 100)) for _ in range(8)), 11, 0, 100)
        assert heights[0] >= 0 and heights[-1] <= 100
        assert all(heights[at + 1] - heights[at] > 10.99 for at in range(7))


def test_listing_documents_does_not_import_reportlab():
    script = (
        "import sys; from campaign_manager.documents import documents_of;"
        "print(len(documents_of('silent-death')) > 0, 'reportlab' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["True", "False"]


def test_a_name_too_long_for_its_column_is_broken_at_its_hyphen(pdf):
    name, columns = "Maximiliana Wolkenkuckucksheim-Featherstonehaugh", [Column("Player", grows=True)] * 4
    write(pdf, lambda sheet: sheet.table(columns, [[name] * 4]))
    page = pages_of(pdf)[0]
    assert [page.count(word) for word in ("Wolkenkuckucksheim", "Featherstonehaugh")] == [4, 4]

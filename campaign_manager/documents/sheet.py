"""A document in the making: what flows down its pages, and each page's head and foot."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    KeepInFrame,
    PageBreak,
    PageTemplate,
    Spacer,
    Table,
)

from campaign_manager.documents.drawing import Picture, outline, rule
from campaign_manager.documents.fonts import font_of
from campaign_manager.documents.paper import Paper
from campaign_manager.documents.styles import (
    ACCENT,
    BODY,
    MUTED,
    NOTE,
    QUIET,
    RULE,
    TITLE,
    WHITE,
    Style,
    Text,
)
from campaign_manager.documents.tables import (
    MOST_TIGHTENING,
    Cell,
    Column,
    height_of,
    table,
    tighten,
    tile_row,
    two_columns,
)
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.games.common.days import day_and_month, long_date
from campaign_manager.progress import report

rl_config.useA85 = 0  # spelling every stream out in ASCII only makes a file slower and larger

_MARGIN = 15 * mm
_FOOT = 22 * mm
_GUTTER = 6 * mm
_OWNER = Style("bold", 11.5, MUTED)
_SUBJECT = Style("display", 18, ACCENT)
_TAB = Style("display", 11, WHITE)
_CREDIT = Style(size=6.5, colour=MUTED)


def short_date(moment: datetime) -> str:
    """The local day, such as "9 Mar"."""
    return day_and_month(moment.astimezone())


class Sheet:
    """Add to it from top to bottom. `moment` ("Week 3 of 5") and `credit` are printed on every page."""

    def __init__(self, title: str, owner: str, paper: Paper, today: date, *, landscape: bool = False) -> None:
        self.title, self.owner, self.today = title, owner, today
        self.game = ""
        self.moment = ""
        self.credit = ""
        self.address = ""  # where phones find the campaign, if they ever have
        self.network = ""  # the Wi-Fi that a phone must join first
        self.options: frozenset[str] = frozenset()  # those of the document's that are on
        self.typesetter = Typesetter()
        short, long = LETTER if paper == "letter" else A4
        self.page_size = (long, short) if landscape else (short, long)
        self.width = self.page_size[0] - 2 * _MARGIN
        self.height = self.page_size[1] - _MARGIN - _FOOT
        self.column_width = (self.width - _GUTTER) / 2
        self._story: list[Flowable] = []
        self._page_start = 0  # in the story
        self._page_tables: list[tuple[Table, int]] = []  # each with its number of rows
        self._page_is_full = False
        self._whole_pages: set[int] = set()

    def add(self, *flowables: Flowable) -> None:
        report()
        if self._page_is_full:
            self.new_page()
        self._story += flowables

    def set_apart(self, fill: Callable[[], None]) -> list[Flowable]:
        """What `fill` adds, kept off the page for the caller to place."""
        kept = self._story, self._page_is_full
        self._story, self._page_is_full = [], False
        try:
            fill()
            return [part for part in self._story if not isinstance(part, CondPageBreak)]
        finally:
            self._story, self._page_is_full = kept

    def whole_page(self, paint: Callable[[Canvas], None]) -> None:
        """A page without margins, painted from its lower left corner. Its foot keeps clear of a card grid."""

        def from_the_corner(canvas: Canvas) -> None:
            self._whole_pages.add(canvas.getPageNumber())
            canvas.translate(-_MARGIN, -_FOOT)
            paint(canvas)

        self.new_page()
        self.add(Picture(self.width, self.height, from_the_corner))
        self._page_is_full = True

    def begin_page(self, title: str = "") -> None:
        """Start a page under the game's masthead."""
        self.new_page()
        self.masthead(self.game, title)

    def notice(self, text: Text) -> None:
        """A page that only says why there is nothing to print."""
        self.begin_page()
        self.paragraph(text)

    def masthead(self, game: str, title: str = "") -> None:
        """The game's name, the title, the owner and the moment, to head a page. A part has its own title."""
        draw, width = self.typesetter.draw, self.width
        tab = min(self.typesetter.width(self.moment, _TAB), width / 3) + 20

        def paint(canvas: Canvas) -> None:
            draw(canvas, 0, 37, game.upper(), Style("display", 9, ACCENT), within=width)
            draw(canvas, -1, 12, title or self.title, TITLE, within=width - tab - 30)
            rule(canvas, (0, 4), (width, 4), ACCENT, 2)
            if self.moment:
                outline(
                    canvas, [(width - tab - 16, 4), (width, 4), (width, 26), (width - tab, 26)], fill=ACCENT
                )
                draw(canvas, width - 10, 10.5, self.moment, _TAB, "right", tab - 19)

        self.add(Picture(width, 45, paint), Spacer(0, 2), self.typesetter.paragraph(self.owner, _OWNER))
        self.space(8)

    def subject(self, name: str, about: Text = "") -> None:
        """The player or fleet that a page is about, under its masthead."""
        self.paragraph(name, _SUBJECT)
        if about:
            self.paragraph(about, QUIET)
        self.space(4)

    def heading(self, text: Text, room: float = 70) -> None:
        """Adds a heading. `room` is the height that must be left on the page for what follows."""
        paragraph = self.typesetter.heading(text)
        self.add(CondPageBreak(room + 15 + paragraph.wrap(self.width, self.height)[1]), paragraph)

    def paragraph(self, text: Text, style: Style = BODY) -> None:
        paragraph = self.typesetter.paragraph(text, style)
        paragraph.spaceAfter = 4
        self.add(paragraph)

    def table(
        self,
        columns: Sequence[Column],
        rows: Sequence[Sequence[Cell]],
        *,
        caption: Text = "",
        shaded: Sequence[int] = (),
    ) -> None:
        self.add(made := table(self.typesetter, columns, rows, self.width, caption=caption, shaded=shaded))
        self._page_tables.append((made, len(rows) + 1))

    def tiles(self, tiles: Sequence[tuple[str, Text]]) -> None:
        """A row of labelled boxes, for the few facts that a reader looks for first."""
        self.add(tile_row(self.typesetter, tiles, self.width))

    def columns_on_this_page(self, blocks: Sequence[Sequence[Flowable]]) -> None:
        """Two columns of blocks, each `column_width` wide, shrunk if need be to stay on the page."""
        columns = two_columns(blocks, self.column_width, _GUTTER)
        self.add(KeepInFrame(0, 0, [columns], mode="shrink", hAlign="CENTER"))

    def columns(self, blocks: Sequence[Sequence[Flowable]]) -> None:
        """Adds two columns of short blocks at full size. They move whole to the next page."""
        self.add(two_columns(blocks, self.column_width, _GUTTER))

    def room_left(self) -> float:
        """The height still free on the page that `new_page` began. It is negative once that has run over."""
        parts = [part for part in self._story[self._page_start :] if not isinstance(part, CondPageBreak)]
        return self.height - height_of(parts, self.width)

    def tighten(self) -> None:
        """If this page would run over by a few lines, close up its tables' rows so that it does not."""
        rows = sum(count for _, count in self._page_tables)
        if not rows or rows * BODY.leading > self.height:
            return
        if (over := -self.room_left()) > rows * MOST_TIGHTENING:
            return
        for each, _ in self._page_tables if over > 0 else ():
            tighten(each, over / rows)
        page = self._story[self._page_start :]
        self._story[self._page_start :] = [part for part in page if not isinstance(part, CondPageBreak)]

    def space(self, height: float) -> None:
        self.add(Spacer(0, height))

    def new_page(self) -> None:
        """Start a page, unless nothing has been added yet."""
        if self._story and not isinstance(self._story[-1], PageBreak):
            self._story.append(PageBreak())
        self._page_start, self._page_tables = len(self._story), []
        self._page_is_full = False

    def warnings(self) -> list[str]:
        return self.typesetter.warnings()

    def to_pdf(self) -> bytes:
        paint_foot = self._paint_foot

        class Numbered(Canvas):
            """Each page refers to a foot that is drawn last, when the number of pages is known."""

            def showPage(self) -> None:
                self.doForm(f"foot{self.getPageNumber()}")
                super().showPage()

            def save(self) -> None:
                pages = self.getPageNumber() - 1
                for page in range(1, pages + 1):
                    report(1)
                    self.beginForm(f"foot{page}")
                    paint_foot(self, page, pages)
                    self.endForm()
                super().save()

        output = BytesIO()
        frame = Frame(_MARGIN, _FOOT, self.width, self.height, 0, 0, 0, 0)
        named = " – ".join(filter(None, (self.owner, self.title)))
        options: dict[str, Any] = {
            "pagesize": self.page_size,
            "pageTemplates": [PageTemplate(frames=[frame])],
            "initialFontName": font_of("regular"),
            "title": named.encode(errors="replace").decode(),
            "author": "",
            "subject": "",
            "creator": "Campaign Manager",
            "lang": "en",
        }
        template, left = BaseDocTemplate(output, **options), list(self._story) or [Spacer(0, 1)]
        whole = len(left)  # reportlab takes each part off the list as it sets it
        template.setProgressCallBack(lambda *_: report(max(0, 1 - len(left) / whole)))
        template.build(left, canvasmaker=Numbered)
        return output.getvalue()

    def _paint_foot(self, canvas: Canvas, page: int, pages: int) -> None:
        draw, right, top = self.typesetter.draw, _MARGIN + self.width, _FOOT - 3 * mm
        when = " · ".join(filter(None, (self.moment, long_date(self.today), f"Page {page} of {pages}")))
        if page in self._whole_pages:
            self._paint_narrow_foot(canvas, when)
            return
        room = self.width - self.typesetter.width(when, NOTE) - 16
        rule(canvas, (_MARGIN, top), (right, top), RULE, 0.5)
        draw(canvas, _MARGIN, top - 10, " · ".join(filter(None, (self.title, self.owner))), NOTE, within=room)
        draw(canvas, right, top - 10, when, NOTE, "right")
        draw(canvas, _MARGIN, top - 19.5, self.credit, _CREDIT, within=self.width)

    def _paint_narrow_foot(self, canvas: Canvas, when: str) -> None:
        """Paints a card page's foot. Letter has no room under nine cards, so it runs up the side."""
        length = self.page_size[0]
        canvas.saveState()
        if self.page_size == LETTER:
            length = self.page_size[1]
            canvas.translate(self.page_size[0], 0)
            canvas.rotate(90)
        named = " · ".join(filter(None, (self.title, self.owner)))
        room = length - 2 * _MARGIN - self.typesetter.width(when, _CREDIT) - 16
        self.typesetter.draw(canvas, _MARGIN, 7.6 * mm, named, _CREDIT, within=room)
        self.typesetter.draw(canvas, length - _MARGIN, 7.6 * mm, when, _CREDIT, "right")
        self.typesetter.draw(canvas, _MARGIN, 5 * mm, self.credit, _CREDIT, within=length - 2 * _MARGIN)
        canvas.restoreState()

"""The one way that text gets onto a page: escaped, in fonts that have its characters, with the rest noted."""

import unicodedata
from functools import cache
from html import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from campaign_manager.documents.fonts import font_of, font_with, runs
from campaign_manager.documents.styles import BODY, HEADING, Align, Span, Style, Text, spans_of

_STAND_IN = "□"
_MOST_REPORTED = 12
_SMALLEST_SHRINK = 0.8


@cache
def _paragraph_style(style: Style, align: Align) -> ParagraphStyle:
    return ParagraphStyle(
        "text",
        fontName=font_of(style.face),
        fontSize=style.size,
        leading=style.leading,
        textColor=HexColor(style.colour),
        alignment=TA_LEFT if align == "left" else TA_RIGHT if align == "right" else TA_CENTER,
    )


@cache
def _bullet_style(style: Style) -> ParagraphStyle:
    return ParagraphStyle(
        "bullet",
        _paragraph_style(style, "left"),
        leftIndent=style.size,
        bulletFontName=font_of("regular"),
        bulletFontSize=style.size,
        spaceAfter=style.size / 4,
    )


def _is_invisible(character: str) -> bool:
    is_selector = "\ufe00" <= character <= "\ufe0f"
    return is_selector or unicodedata.category(character) in ("Cc", "Cf")


class Typesetter:
    """Sets the text of one document."""

    def __init__(self) -> None:
        self._missing: dict[str, None] = {}
        self._has_right_to_left = False

    def runs(self, words: str, style: Style) -> list[tuple[str, str]]:
        """One line as (font, characters), with a box for each character that no font has."""
        if not (words.isascii() and words.isprintable()):
            words = "".join(self._printable(each, style) for each in unicodedata.normalize("NFC", words))
        return runs(words, style.face)

    def _printable(self, character: str, style: Style) -> str:
        if character.isspace() and character != "\N{NO-BREAK SPACE}":
            return " "
        if _is_invisible(character):
            return ""
        if not font_with(character, style.face):
            self._missing[character] = None
            return _STAND_IN
        self._has_right_to_left |= unicodedata.bidirectional(character) in ("R", "AL")
        return character

    def width(self, text: Text, style: Style = BODY) -> float:
        """The width of the longest line, unwrapped."""
        lines = [0.0]
        for span in spans_of(text, style):
            for line in span.words.split("\n"):
                lines[-1] += self._line_width(line, span.style)
                lines.append(0.0)
            lines.pop()
        return max(lines)

    def _line_width(self, words: str, style: Style) -> float:
        return sum(stringWidth(run, font, style.size) for font, run in self.runs(words, style))

    def paragraph(self, text: Text, style: Style = BODY, align: Align = "left") -> Paragraph:
        """Text that wraps, even inside a word that is too long for the line."""
        spans = spans_of(text, style)
        largest = max((span.style for span in spans), key=lambda each: each.size, default=style)
        return Paragraph(self._markup(spans), _paragraph_style(largest, align))

    def heading(self, text: Text, style: Style = HEADING) -> Paragraph:
        paragraph = self.paragraph(text, style)
        paragraph.spaceBefore, paragraph.spaceAfter = style.size - 2, 3
        return paragraph

    def bullet(self, text: Text, style: Style = BODY) -> Paragraph:
        """One item of a list."""
        return Paragraph(self._markup(spans_of(text, style)), _bullet_style(style), bulletText="•")

    def _markup(self, spans: list[Span]) -> str:
        return "".join(
            "<br/>".join(self._line_markup(line, span.style) for line in span.words.split("\n"))
            for span in spans
        )

    def _line_markup(self, words: str, style: Style) -> str:
        return "".join(
            f'<font name="{font}" size="{style.size}" color="{style.colour}">{escape(run, False)}</font>'
            for font, run in self.runs(words, style)
        )

    def shrunk(self, words: str, style: Style, width: float, smallest: float) -> Style:
        """The style at which the words fill at most `width`, but no smaller than `smallest` points."""
        natural = self._line_width(words, style)
        return style if natural <= width else style.sized(max(smallest, style.size * width / natural - 0.01))

    def draw(
        self,
        canvas: Canvas,
        x: float,
        y: float,
        words: str,
        style: Style = BODY,
        align: Align = "left",
        within: float | None = None,
    ) -> None:
        """One line at a baseline. To stay `within` a width it shrinks a little, then ends in an ellipsis."""
        if within is not None:
            style = self.shrunk(words, style, within, style.size * _SMALLEST_SHRINK)
            words = self._elided(words, style, within)
        start = x - self._line_width(words, style) * {"left": 0, "centre": 0.5, "right": 1}[align]
        line = canvas.beginText(start, y)
        line.setFillColor(HexColor(style.colour))
        for font, run in self.runs(words, style):
            line.setFont(font, style.size)
            line.textOut(run)
        canvas.drawText(line)

    def _elided(self, words: str, style: Style, width: float) -> str:
        if self._line_width(words, style) <= width:
            return words
        room = width - self._line_width("…", style)
        for count, character in enumerate(words):
            room -= self._line_width(character, style)
            if room < 0:
                return words[:count].rstrip() + "…"
        return words

    def warnings(self) -> list[str]:
        found = []
        if self._missing:
            named = [
                f"{each} (U+{ord(each):04X})" if each.isprintable() else f"U+{ord(each):04X}"
                for each in list(self._missing)[:_MOST_REPORTED]
            ]
            more = f" and {len(self._missing) - len(named)} more" if len(self._missing) > len(named) else ""
            found.append(f"No bundled font has {', '.join(named)}{more}. A box is printed for each.")
        if self._has_right_to_left:
            found.append("Hebrew and Arabic letters are printed left to right and unjoined.")
        return found

"""The one way that text gets onto a page: escaped, in fonts that have its characters, with the rest noted."""

import unicodedata
from collections.abc import Collection, Iterator
from functools import cache
from html import escape
from itertools import count

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph

from campaign_manager.documents.broken_lines import BrokenLines, Letter
from campaign_manager.documents.fonts import font_of, font_with, runs
from campaign_manager.documents.right_to_left import in_print_order, is_joinable, joined
from campaign_manager.documents.styles import BODY, HEADING, Align, Span, Style, Text, spans_of
from campaign_manager.games.common.stretches import Stretch, has_right_to_left, name_finder, stretches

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
        embeddedHyphenation=2,  # or a double-barrelled name that is too long is cut at any letter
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


def _markup(spans: list[Span]) -> str:
    """Of spans that are ready to print."""
    return "".join(
        "<br/>".join(_line_markup(line, span.style) for line in span.words.split("\n")) for span in spans
    )


def _line_markup(words: str, style: Style) -> str:
    return "".join(
        f'<font name="{font}" size="{style.size}" color="{style.colour}">{escape(run, False)}</font>'
        for font, run in runs(words, style.face)
    )


def _printed_width(words: str, style: Style) -> float:
    return sum(stringWidth(run, font, style.size) for font, run in runs(words, style.face))


def _elided(line: list[Stretch], style: Style, width: float) -> list[Stretch]:
    """Cuts the end as it is read, which for a Hebrew name is its left."""
    room = width - _printed_width("…", style)
    for place, stretch in enumerate(line):
        for kept, character in enumerate(stretch.words):
            room -= _printed_width(character, style)
            if room < 0:
                return [*line[:place], Stretch(stretch.words[:kept].rstrip() + "…", stretch.right_to_left)]
    return line


def _listed(characters: Collection[str]) -> str:
    named = [
        f"{each} (U+{ord(each):04X})" if each.isprintable() else f"U+{ord(each):04X}"
        for each in list(characters)[:_MOST_REPORTED]
    ]
    more = f" and {len(characters) - len(named)} more" if len(characters) > len(named) else ""
    return ", ".join(named) + more


class Typesetter:
    """Sets the text of one document."""

    def __init__(self, names: Collection[str] = ()) -> None:
        self.names = list(names)  # each is kept in one piece, if it mixes Hebrew or Arabic with other text
        self._missing: dict[str, None] = {}
        self._unjoined: dict[str, None] = {}

    def runs(self, words: str, style: Style) -> list[tuple[str, str]]:
        """One line from left to right as (font, characters), with a box for each that no font has."""
        return runs(self._printed(words, style), style.face)

    def _printed(self, words: str, style: Style) -> str:
        if words.isascii() and words.isprintable():
            return words
        return "".join(map(in_print_order, self._stretches(words, style)))

    def _stretches(self, words: str, style: Style) -> list[Stretch]:
        """One line in the order of reading, in the characters that will be printed."""
        words = unicodedata.normalize("NFC", words)
        if not has_right_to_left(words):
            return [Stretch(self._printable(words, style))]
        return [
            Stretch(self._printable(self._joined(each.words, style), style), each.right_to_left)
            for each in stretches(words, name_finder(tuple(self.names)))
        ]

    def _joined(self, words: str, style: Style) -> str:
        self._unjoined |= {each: None for each in words if not is_joinable(each)}
        shapes = []
        for shape in joined(words):
            if has_right_to_left(shape) and not font_with(shape, style.face):
                shape = unicodedata.normalize("NFKC", shape)  # the plain letter is better than a box
                self._unjoined |= dict.fromkeys(shape)
            shapes.append(shape)
        return "".join(shapes)

    def _printable(self, words: str, style: Style) -> str:
        return "".join(self._printable_character(each, style) for each in words)

    def _printable_character(self, character: str, style: Style) -> str:
        if character.isspace() and character != "\N{NO-BREAK SPACE}":
            return " "
        if _is_invisible(character):
            return ""
        if not font_with(character, style.face):
            self._missing[character] = None
            return _STAND_IN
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
        return _printed_width(self._printed(words, style), style)

    def paragraph(self, text: Text, style: Style = BODY, align: Align = "left") -> Flowable:
        """Text that wraps, even inside a word that is too long for the line."""
        spans = spans_of(text, style)
        largest = max((span.style for span in spans), key=lambda each: each.size, default=style)
        return self._wrapping(spans, _paragraph_style(largest, align))

    def heading(self, text: Text, style: Style = HEADING) -> Flowable:
        paragraph = self.paragraph(text, style)
        paragraph.spaceBefore, paragraph.spaceAfter = style.size - 2, 3
        return paragraph

    def bullet(self, text: Text, style: Style = BODY) -> Flowable:
        """One item of a list."""
        return self._wrapping(spans_of(text, style), _bullet_style(style), "•")

    def _wrapping(self, spans: list[Span], layout: ParagraphStyle, bullet: str | None = None) -> Flowable:
        def paragraph(printed: list[Span], bullet: str | None) -> Paragraph:
            return Paragraph(_markup(printed), layout, bulletText=bullet)

        if any(has_right_to_left(span.words) for span in spans):
            return BrokenLines(list(self._letters(spans)), paragraph, bullet)
        return paragraph([self._printed_span(span) for span in spans], bullet)

    def _printed_span(self, span: Span) -> Span:
        return Span("\n".join(self._printed(line, span.style) for line in span.words.split("\n")), span.style)

    def _letters(self, spans: list[Span]) -> Iterator[Letter]:
        numbers = count()
        for span in spans:
            for place, line in enumerate(span.words.split("\n")):
                if place:
                    yield Letter("\n", 0, span.style, next(numbers), False)
                for stretch, number in zip(self._stretches(line, span.style), numbers, strict=False):
                    for each in stretch.words:
                        width = _printed_width(each, span.style)
                        yield Letter(each, width, span.style, number, stretch.right_to_left)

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
        printed = self._printed(words, style)
        if within is not None and _printed_width(printed, style) > within:
            printed = "".join(map(in_print_order, _elided(self._stretches(words, style), style, within)))
        start = x - _printed_width(printed, style) * {"left": 0, "centre": 0.5, "right": 1}[align]
        line = canvas.beginText(start, y)
        line.setFillColor(HexColor(style.colour))
        for font, run in runs(printed, style.face):
            line.setFont(font, style.size)
            line.textOut(run)
        canvas.drawText(line)

    def warnings(self) -> list[str]:
        found = []
        if self._missing:
            found.append(f"No bundled font has {_listed(self._missing)}. A box is printed for each.")
        if unjoined := [each for each in self._unjoined if each not in self._missing]:
            found.append(f"These letters are printed without joining their neighbours: {_listed(unjoined)}.")
        return found

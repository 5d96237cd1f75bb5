"""A paragraph with Hebrew or Arabic in it. Its lines must be broken first and turned round afterwards."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from reportlab.platypus import Flowable, Paragraph

from campaign_manager.documents.right_to_left import in_print_order
from campaign_manager.documents.styles import Span, Style
from campaign_manager.games.common.stretches import Stretch

Setter = Callable[[list[Span], str | None], Paragraph]
"""Sets spans that are in the order of printing, behind a bullet or none."""

_ROUNDING = 0.01  # so that reportlab never finds a line too long, and breaks it again


class Letter(NamedTuple):
    character: str
    width: float
    style: Style
    stretch: int  # the same for all the letters of one stretch
    right_to_left: bool


class BrokenLines(Flowable):
    """`letters` are in the order of reading."""

    def __init__(self, letters: Sequence[Letter], paragraph: Setter, bullet: str | None = None) -> None:
        super().__init__()
        self._letters, self._paragraph, self._bullet = letters, paragraph, bullet
        self._lines = paragraph([], None)
        self._layout = self._lines.style
        self.spaceAfter = self._lines.getSpaceAfter()

    def minWidth(self) -> float:
        return max((_width(word) for word in _words(self._letters)), default=0)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        spans = [span for line in self._broken(aW) for span in _spans(line)]
        self._lines = self._paragraph(spans[:-1], self._bullet)
        self.width, self.height = self._lines.wrap(aW, aH)
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        lines, fitting = self._broken(aW), int(aH / self._layout.leading)
        if not 0 < fitting < len(lines):
            return [self] if fitting > 0 else []
        cut = sum(map(len, lines[:fitting]))
        return [
            BrokenLines(self._letters[:cut], self._paragraph, self._bullet),
            BrokenLines(self._letters[cut:], self._paragraph),
        ]

    def _broken(self, width: float) -> list[list[Letter]]:
        return _lines_of(self._letters, width - self._layout.leftIndent - _ROUNDING)

    def draw(self) -> None:
        self._lines.drawOn(self.canv, 0, 0)


def _width(letters: Sequence[Letter]) -> float:
    return sum(letter.width for letter in letters)


def _words(letters: Sequence[Letter]) -> Iterator[Sequence[Letter]]:
    """Each word, and each space or line break by itself."""
    text = "".join(letter.character for letter in letters)
    return (letters[word.start() : word.end()] for word in re.finditer(r"[^ \n]+|[ \n]", text))


def _lines_of(letters: Sequence[Letter], room: float) -> list[list[Letter]]:
    lines: list[list[Letter]] = [[]]
    for word in _words(letters):
        if lines[-1] and lines[-1][-1].character == "\n":
            lines.append([])
        for part in [word] if _width(word) <= room else [[letter] for letter in word]:
            if lines[-1] and not part[0].character.isspace() and _width(lines[-1]) + _width(part) > room:
                lines.append([])
            lines[-1] += part
    return lines


def _spans(line: list[Letter]) -> Iterator[Span]:
    """One line in the order of printing, and then a line break."""
    while line and line[-1].character.isspace():
        line.pop()
    for _, group in groupby(line, lambda letter: letter.stretch):
        letters = list(group)
        words = "".join(letter.character for letter in letters)
        yield Span(in_print_order(Stretch(words, letters[0].right_to_left)), letters[0].style)
    yield Span("\n", Style())

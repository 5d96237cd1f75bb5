"""The look of every sheet. Each colour is dark or pale enough to survive a mono laser printer."""

from typing import Literal

from msgspec.structs import replace

from campaign_manager.journal.records import Record

Face = Literal["regular", "bold", "display"]
Align = Literal["left", "centre", "right"]

INK = "#14181f"
ACCENT = "#1d3557"
MUTED = "#535b68"
RULE = "#b9bfc9"
WASH = "#eef1f5"
WHITE = "#ffffff"


class Style(Record):
    face: Face = "regular"
    size: float = 9
    colour: str = INK

    @property
    def leading(self) -> float:
        return self.size * (1.15 if self.face == "display" else 1.36)

    def sized(self, size: float) -> "Style":
        return replace(self, size=size)


BODY = Style()
STRONG = Style("bold")
QUIET = Style(colour=MUTED)
NOTE = Style(size=7.5, colour=MUTED)
LABEL = Style("bold", 7.5, ACCENT)
HEADING = Style("display", 13, ACCENT)
FIGURE = Style("display", 15)
TITLE = Style("display", 26)


class Span(Record):
    """Words in a style of their own."""

    words: str
    style: Style


# Always shown as typed: nothing in it is markup.
Text = str | Span | tuple[str | Span, ...]


def spans_of(text: Text, style: Style) -> list[Span]:
    parts = text if isinstance(text, tuple) else (text,)
    return [Span(part, style) if isinstance(part, str) else part for part in parts]

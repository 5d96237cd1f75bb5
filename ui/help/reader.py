"""One page of the manual, in the theme's colours, with its pictures fitted to the width."""

import re
from string import Template

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser

from ui import theme
from ui.help.manual import Page
from ui.widgets.timers import timer

_MARGIN = 3 * theme.GAP
_COLOURS = ("accent", "hover", "line", "muted")
_STYLE = Template("""
h2, h3 { margin-top: 22px; margin-bottom: 6px; }
p, li { line-height: 125%; }
p { margin-top: 8px; margin-bottom: 8px; }
p.picture { line-height: 100%; }
a { color: $accent; }
code, pre { font-family: 'DejaVu Sans Mono', Menlo, Consolas, monospace; font-size: 13px; }
pre { white-space: pre-wrap; margin: 0; }
table { border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }
th, td { padding: 6px 8px; border-bottom: 1px solid $line; }
th { color: $muted; text-align: left; }
td.code { background-color: $hover; padding: 10px; border-bottom: none; }
""")


class Reader(QTextBrowser):
    def __init__(self) -> None:
        self.page: Page | None = None
        super().__init__()
        self.setAccessibleName("Page")
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFont(theme.font(14))
        self._refit = timer(self, 80, once=True)
        self._refit.timeout.connect(self._redraw)
        self._drawn_for = (0, False)

    def show_page(self, page: Page, anchor: str = "") -> None:
        self.page, self._drawn_for = page, self._conditions()
        document = self.document()
        document.clear()
        document.setDocumentMargin(_MARGIN)
        document.setDefaultStyleSheet(_STYLE.substitute({n: theme.colour(n).name() for n in _COLOURS}))
        for picture in page.pictures:
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(picture), self._fit(picture))
        self.setHtml(_for_qt(page.html))
        document.documentLayout().documentSize()  # lays it all out, so that the scroll bar has its range
        if anchor:
            self.scrollToAnchor(anchor)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() - 2 * theme.GAP)

    def find_next(self, words: str) -> None:
        """Go to the next match, and from the last to the first."""
        if not self.find(words):
            self.moveCursor(QTextCursor.MoveOperation.Start)
            self.find(words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self.page and event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._refit.start()

    def _conditions(self) -> tuple[int, bool]:
        return self.viewport().width() - 2 * _MARGIN, theme.is_dark()

    def _redraw(self) -> None:
        if self.page and self._drawn_for != self._conditions():
            bar = self.verticalScrollBar()
            share = bar.value() / max(bar.maximum(), 1)
            self.show_page(self.page)
            bar.setValue(round(share * bar.maximum()))

    def _fit(self, picture: str) -> QImage:
        """Scale the pictures smoothly. Qt's own scaling would make a screenshot's words unreadable."""
        assert self.page
        image, ratio = QImage(str(self.page.resolve(picture)[0])), self.devicePixelRatio()
        if not image.isNull():
            width = round(max(min(image.width(), self._drawn_for[0]), 1) * ratio)
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            image.setDevicePixelRatio(ratio)
        return image


def _for_qt(html: str) -> str:
    """Qt pads only table cells, and would stretch a picture's line as it does a line of text."""
    html = html.replace("<table>", '<table width="100%">').replace("<p><img", '<p class="picture"><img')
    html = re.sub(r"<pre><code[^>]*>", '<table width="100%"><tr><td class="code"><pre>', html)
    return re.sub(r"\n?</code></pre>", "</pre></td></tr></table>", html)

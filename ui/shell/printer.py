"""Puts a PDF's pages on the paper that the print dialog chose, and never crops them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument

from campaign_manager.documents import Paper
from campaign_manager.journal.errors import UserError
from campaign_manager.progress import report

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_PAGE_SIZES: dict[Paper, QPageSize.PageSizeId] = {
    "a4": QPageSize.PageSizeId.A4,
    "letter": QPageSize.PageSizeId.Letter,
}
_PRINT_DPI = 400
_POINTS_AN_INCH = 72
_SLACK = 3  # in points: printers round the sizes of their papers


def printer_for(document: QPdfDocument, paper: Paper) -> "QPrinter":
    from PySide6.QtPrintSupport import QPrinter

    printer, ways = QPrinter(QPrinter.PrinterMode.HighResolution), QPageLayout.Orientation
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setPageOrientation(ways.Landscape if _is_wide(document.pagePointSize(0)) else ways.Portrait)
    return printer


def paper_for(printer: "QPrinter", shown: Paper) -> Paper:
    """The paper to lay the pages out for: the one `shown`, unless only the other fits the printer's."""
    fitting = (paper for paper in (shown, *_PAGE_SIZES) if scale_on(printer, paper) == 1)
    return next(fitting, shown)


def scale_on(printer: "QPrinter", paper: Paper) -> float:
    """1 if a page fits the printer's paper at true size, and otherwise how far it must shrink."""
    return _scale(QPageSize.size(_PAGE_SIZES[paper], QPageSize.Unit.Point), _sheet_of(printer))


def print_pages(document: QPdfDocument, printer: "QPrinter") -> bool:
    """No page is enlarged, since some hold cards for sleeves or templates to measure with."""
    printer.setFullPage(True)
    wanted = printer.pageRanges()
    pages = [n for n in range(document.pageCount()) if wanted.isEmpty() or wanted.contains(n + 1)]
    if not pages:
        raise UserError(f"On this paper the document ends at page {document.pageCount()}. Choose again.")
    painter = QPainter()
    if not painter.begin(printer):
        return False
    for done, page in enumerate(pages):
        try:
            report(done / len(pages))
        except UserError:
            printer.abort()
            painter.end()
            raise
        if done:
            printer.newPage()
        _paint(painter, printer, document, page)
    return painter.end()


def _paint(painter: QPainter, printer: "QPrinter", document: QPdfDocument, page: int) -> None:
    """In the middle of the sheet, and turned if the sheet lies the other way."""
    size, sheet = document.pagePointSize(page), _sheet_of(printer)
    picture = document.render(page, (size * _PRINT_DPI / _POINTS_AN_INCH).toSize())
    dots, fitted = printer.resolution() / _POINTS_AN_INCH, size * _scale(size, sheet)
    painter.save()
    painter.scale(dots, dots)
    painter.translate(sheet.width() / 2, sheet.height() / 2)
    if _is_wide(size) != _is_wide(sheet):
        painter.rotate(-90)
    box = QRectF(-fitted.width() / 2, -fitted.height() / 2, fitted.width(), fitted.height())
    painter.fillRect(box, Qt.GlobalColor.white)
    painter.drawImage(box, picture)
    painter.restore()


def _sheet_of(printer: "QPrinter") -> QSizeF:
    return printer.pageLayout().fullRect(QPageLayout.Unit.Point).size()


def _is_wide(size: QSizeF) -> bool:
    return size.width() > size.height()


def _scale(page: QSizeF, sheet: QSizeF) -> float:
    if _is_wide(page) != _is_wide(sheet):
        page = page.transposed()
    if page.width() <= sheet.width() + _SLACK and page.height() <= sheet.height() + _SLACK:
        return 1
    return min(sheet.width() / page.width(), sheet.height() / page.height())

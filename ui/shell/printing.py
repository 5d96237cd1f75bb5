"""The print preview: the very PDF that would be saved or printed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QBuffer, QMargins, QSignalBlocker
from PySide6.QtGui import QPalette
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QFrame, QWidget

from campaign_manager.documents import Document, Paper, documents_of, write_document
from campaign_manager.documents.links import linked
from campaign_manager.file_names import safe_stem
from campaign_manager.files import replacing
from campaign_manager.journal.errors import UserError
from ui import theme
from ui.shell import file_dialogs
from ui.shell.preferences import PreferenceFile
from ui.shell.printer import paper_for, print_pages, printer_for, scale_on
from ui.shell.recorder import Recorder
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog, confirm
from ui.widgets.fields import Picker, Tick
from ui.widgets.layout import STRETCH, add, column, row
from ui.widgets.progress import Progress
from ui.widgets.text import banner, heading, muted

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Writer = Callable[[Path, Paper], list[str]]
"""Writes a PDF, and returns its warnings."""


def preview_document(session: Recorder[Any], name: str, state: Any, only: str = "") -> None:
    game, owner = session.campaign.game.key, session.campaign.name
    document = linked({each.name: each for each in documents_of(game)}[name], session.campaign.id)
    try:
        if document.options:
            dialog: PrintPreview = _PreviewWithOptions(session.window, game, document, owner, state, only)
        else:
            write = partial(write_document, document, state, only=only)
            dialog = PrintPreview(session.window, document.title, owner, write)
    except UserError as error:
        session.notify(str(error), "bad")
        return
    dialog.ask()


class PrintPreview(Dialog):
    """Shows a PDF to print or save. `owner` is the campaign or fleet, for the name of the file."""

    def __init__(self, parent: QWidget | None, title: str, owner: str, write: Writer) -> None:
        preferences = PreferenceFile()
        paper = preferences.paper()
        made = _pdf(parent, write, paper)
        super().__init__(parent, title, "Print…", cancel="Close", width=640)
        self._preferences, self._write, self._file_name = preferences, write, f"{owner[:36]} - {title}"
        self.document, self.view = QPdfDocument(self), QPdfView(self)
        self._source, self.saved = QBuffer(self), False
        self.view.setDocument(self.document)
        self.view.setAccessibleName("Pages")
        self.view.setPageMode(QPdfView.PageMode.MultiPage)
        self.view.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.view.setFrameShape(QFrame.Shape.NoFrame)
        self.view.setPageSpacing(2 * GAP)
        self.view.setDocumentMargins(QMargins(*[2 * GAP] * 4))
        ground = self.view.palette()
        ground.setColor(QPalette.ColorRole.Dark, theme.colour("border"))
        self.view.setPalette(ground)
        self.paper = Picker("Paper", [("a4", "A4"), ("letter", "Letter")], paper)
        self.paper.setMinimumContentsLength(5)
        self.pages, self.notice = muted(), banner()
        self.save_button = Button("Save as PDF…", self._save, icon="save")
        self._beside_pages = row((self.view, 1), spacing=2 * GAP)
        add(self.body, (self._beside_pages, 1), self.notice)
        self.footer.insertWidget(0, self.paper)
        self.footer.insertWidget(1, self.pages)
        self.footer.insertWidget(self.footer.count() - 1, self.save_button)
        self.resize(self.fitting(880, 960))
        self.paper.changed.connect(self._change_paper)
        self._show(paper, *made)
        self.view.setFocus()

    def confirm(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog

        printer = printer_for(self.document, self._paper)
        printer.setDocName(safe_stem(self._file_name))  # printing to a file offers this name
        asking = QPrintDialog(printer, self)
        asking.setMinMax(1, self.document.pageCount())
        if not (asking.exec() and self._suit(printer)):
            return
        try:
            with Progress(self, "Sending the pages to the printer"):
                printed = print_pages(self.document, printer)
        except UserError as error:
            self.notice.show_text(str(error), "warning")
            return
        if printed:
            self.accept()
        else:
            self.notice.show_text("The printer did not take the pages. You can save a PDF instead.", "bad")

    def _suit(self, printer: "QPrinter") -> bool:
        """Lay the pages out for the paper chosen in the print dialog. If it is too small for any, ask."""
        paper = paper_for(printer, self._paper)
        if paper != self._paper:
            self.paper.set_value(paper)
        if paper != self._paper:  # the notice says what went wrong
            return False
        if (scale := scale_on(printer, paper)) == 1:
            return True
        question = (
            f"{printer.pageLayout().pageSize().name()} is too small for these pages, so they would shrink to "
            f"{int(scale * 100)}%. Cards would not fit their sleeves, and templates would not measure true."
        )
        return confirm(self, "Shrink the pages?", question, "Shrink and print")

    def _change_paper(self) -> None:
        if not self.paper.value():
            return
        paper: Paper = "letter" if self.paper.value() == "letter" else "a4"
        try:
            self._show(paper, *_pdf(self, self._write, paper))
        except UserError as error:
            self.notice.show_text(str(error), "bad")
            with QSignalBlocker(self.paper):
                self.paper.set_value(self._paper)
        else:
            self._preferences.change(paper=paper)

    def _show(self, paper: Paper, pdf: bytes, warnings: list[str]) -> None:
        self._paper, self._pdf = paper, pdf
        self.document.close()
        self._source.close()
        self._source.setData(pdf)
        self._source.open(QBuffer.OpenModeFlag.ReadOnly)
        self.document.load(self._source)
        count = self.document.pageCount()
        self.pages.setText("1 page" if count == 1 else f"{count} pages")
        self.notice.show_text("\n".join(warnings), "warning")

    def _save(self) -> None:
        if path := file_dialogs.file_to_save(self, "Save as PDF", self._file_name, ".pdf"):
            try:
                with replacing(path) as draft:
                    draft.write_bytes(self._pdf)
            except UserError as error:
                self.notice.show_text(str(error), "bad")
            else:
                self.saved = True
                self.notice.show_text(f"Saved as {path}", "good")


class _PreviewWithOptions(PrintPreview):
    """Beside the pages is a tick for each of the document's options. The ticks are kept for next time."""

    def __init__(
        self, parent: QWidget | None, game: str, document: Document, owner: str, state: Any, only: str
    ) -> None:
        key = f"print {game} {document.name}"
        chosen = set(document.chosen(PreferenceFile().now.ticks.get(key, {})))
        write = partial(write_document, document, state, only=only, options=chosen)
        super().__init__(parent, document.title, owner, write)
        self._key, self._chosen = key, chosen
        self.ticks = {each.name: Tick(each.title, each.name in chosen) for each in document.options}
        side = column()
        for title, is_part in (("Parts", True), ("Layout", False)):
            if ticks := [self.ticks[each.name] for each in document.options if each.part == is_part]:
                add(side, heading(title), *ticks, GAP)
        add(side, STRETCH)
        self._beside_pages.insertLayout(0, side)
        for tick in self.ticks.values():
            tick.changed.connect(self._change_options)
        self.resize(self.fitting(1100, 960))

    def _change_options(self) -> None:
        ticked, why_not = {name: tick.value() for name, tick in self.ticks.items()}, ""
        self._chosen.clear()
        self._chosen.update(name for name in ticked if ticked[name])
        try:
            self._show(self._paper, *_pdf(self, self._write, self._paper))
        except UserError as error:
            self.document.close()
            self.pages.setText("")
            self.notice.show_text(why_not := str(error), "warning")
        else:
            self._preferences.remember_ticks(self._key, ticked)
        for button in (self.confirm_button, self.save_button):
            button.disable_because(why_not)


def _pdf(parent: QWidget | None, write: Writer, paper: Paper) -> tuple[bytes, list[str]]:
    with (
        TemporaryDirectory(prefix="campaign-manager-print-", ignore_cleanup_errors=True) as folder,
        Progress(parent, "Laying out the pages"),
    ):
        path = Path(folder) / "preview.pdf"
        warnings = write(path, paper)
        return path.read_bytes(), warnings

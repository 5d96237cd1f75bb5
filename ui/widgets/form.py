"""Labelled fields in two columns, each with a place for its problem."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from ui.theme import GAP
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.text import ElidedLabel, Label, restyle

_CONTROL_HEIGHT = 32


class FormRow:
    def __init__(self, caption: Label, holder: QWidget, control: QWidget, problem: Label) -> None:
        self.caption, self.control, self.problem, self._holder = caption, control, problem, holder

    def show_problem(self, message: str) -> None:
        self.problem.show_text(message)
        restyle(self.control, "faulty", bool(message))

    def set_visible(self, visible: bool) -> None:
        self.caption.setVisible(visible)
        self._holder.setVisible(visible)


class Form(QGridLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setHorizontalSpacing(2 * GAP)
        self.setVerticalSpacing(GAP)
        self.setColumnStretch(1, 1)

    def add_row(self, label: str, control: QWidget | QLayout, hint: str = "") -> FormRow:
        widget = panel(control) if isinstance(control, QLayout) else control
        if not widget.accessibleName():
            widget.setAccessibleName(label)
        caption, problem = ElidedLabel(label, tone="muted"), Label("", "caption", "bad", wrap=True)
        caption.setFixedHeight(_CONTROL_HEIGHT)
        caption.setMaximumWidth(28 * GAP)
        fixed = widget.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Fixed
        narrow = fixed or widget.minimumWidth() == widget.maximumWidth()
        notes = [Label(hint, "caption", "muted", wrap=True)] if hint else []
        if narrow:
            line = row(widget, (notes[0], 1) if notes else STRETCH)
            holder = panel(column(line, problem, spacing=GAP // 2))
        else:
            holder = panel(column(widget, *notes, problem, spacing=GAP // 2))
        problem.hide()
        place = self.rowCount()
        self.addWidget(caption, place, 0, Qt.AlignmentFlag.AlignTop)
        self.addWidget(holder, place, 1)
        return FormRow(caption, holder, widget, problem)

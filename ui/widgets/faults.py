"""Typing that a field cannot read. It stays as typed, is marked, and holds up whatever would use it."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QToolTip, QWidget

from ui.widgets.text import restyle, tooltip_text

_SHOWS_FAULTS = "shows_faults"


def fault_of(field: QWidget) -> str:
    return str(getattr(field, "fault", ""))


def first_faulty(within: QWidget) -> QWidget | None:
    """That field, or the first in use inside that widget, whose `fault` is set."""
    fields = within, *within.findChildren(QLineEdit), *within.findChildren(QComboBox)
    return next(
        (f for f in fields if fault_of(f) and f.isEnabled() and (f is within or f.isVisibleTo(within))), None
    )


def fault_in(within: QWidget) -> str:
    """What is wrong with the first unreadable field inside that widget, or nothing."""
    return fault_of(field) if (field := first_faulty(within)) else ""


def shows_faults(form: QWidget) -> None:
    """Declare that a form puts `fault_in` itself into words, so that its fields need no balloon."""
    form.setProperty(_SHOWS_FAULTS, True)


def mark(field: QWidget) -> None:
    """Outline a field in red while it has a fault, and say what it is in a balloon."""
    fault, was_faulty = fault_of(field), field.property("faulty")
    restyle(field, "faulty", bool(fault))
    field.setAccessibleDescription(fault)
    holder: QWidget | None = field
    while holder and not holder.property(_SHOWS_FAULTS):
        holder = holder.parentWidget()
    if fault and not holder and field.isVisible():
        QToolTip.showText(field.mapToGlobal(field.rect().bottomLeft()), tooltip_text(fault), field)
    elif was_faulty:
        QToolTip.hideText()

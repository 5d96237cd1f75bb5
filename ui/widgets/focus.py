"""Tab follows the layout, whatever the order in which the controls were made."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QSplitter, QTabWidget, QWidget

_HIDDEN_ON_PURPOSE = Qt.WidgetAttribute.WA_WState_ExplicitShowHide


def tab_stops(part: QWidget | QLayout) -> list[QWidget]:
    """The controls that Tab reaches, in reading order."""
    if isinstance(part, QLayout):
        items = filter(None, map(part.itemAt, range(part.count())))
        inner = [item.widget() or item.layout() for item in items]
        return [stop for each in inner if each is not None for stop in tab_stops(each)]
    if not part.isEnabled() or (part.isHidden() and part.testAttribute(_HIDDEN_ON_PURPOSE)):
        return []
    own = (
        [part] if part.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not _passed_over(part) else []
    )
    inside: list[QWidget | QLayout | None]
    if isinstance(part, QTabWidget):
        own, inside = [], [part.tabBar(), part.currentWidget()]
    elif isinstance(part, QSplitter):
        inside = [part.widget(n) for n in range(part.count())]
    else:
        inside = [part.widget() if isinstance(part, QScrollArea) else part.layout()]
    return own + [stop for each in inside if each is not None for stop in tab_stops(each)]


def step_focus(focused: QWidget | None, stops: list[QWidget], *, forward: bool) -> bool:
    """Move the keyboard on by one stop. False if it is somewhere that Qt had better handle."""
    if focused and focused in stops:
        target = stops[(stops.index(focused) + (1 if forward else -1)) % len(stops)]
    elif focused and (inside := [stop for stop in stops if focused.isAncestorOf(stop)]):
        target = inside[0 if forward else -1]
    else:
        return False
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    parent = target.parentWidget()
    while parent is not None:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(target)
        parent = parent.parentWidget()
    return True


def _passed_over(widget: QWidget) -> bool:
    """A group of choices is one stop, within which the arrow keys move."""
    group = widget.group() if isinstance(widget, QAbstractButton) else None
    return bool(group and group.exclusive() and group.checkedButton() not in (None, widget))

"""A field for a day, which is typed or picked from a calendar."""

from datetime import date

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from campaign_manager.games.common.days import read_day, short_day
from ui import theme
from ui.widgets.buttons import Button
from ui.widgets.fields import TextField
from ui.widgets.layout import row


class DateField(QWidget):
    """Its value is None while the text is no date. `today` supplies a year that is left out."""

    changed = Signal()

    def __init__(self, name: str, today: date, value: date | None = None) -> None:
        super().__init__()
        self._today = today
        self.text = TextField(name, placeholder="Such as 4 Mar, or 2027-03-04")
        self.button = Button("", self._show_calendar, icon="calendar", tip="Choose from a calendar")
        self.setLayout(row((self.text, 1), self.button))
        self.setFocusProxy(self.text)
        self.set_value(value)
        self.text.changed.connect(self.changed)

    def value(self) -> date | None:
        return read_day(self.text.value(), self._today)

    def set_value(self, day: date | None) -> None:
        self.text.set_value(f"{short_day(day)} {day.year}" if day else "")

    def _show_calendar(self) -> None:
        calendar, day = QCalendarWidget(self), self.value() or self._today
        calendar.setWindowFlags(Qt.WindowType.Popup)
        calendar.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        # The theme's tables are transparent, which in a window of its own comes out black.
        ground, ink, chosen, chosen_ink = (
            theme.colour(name).name() for name in ("surface", "text", "accent", "on_accent")
        )
        calendar.setStyleSheet(
            f"QCalendarWidget, QTableView, #qt_calendar_navigationbar {{ background: {ground}; }}"
            f"QCalendarWidget {{ border: 1px solid {chosen}; }}"
            f"QToolButton {{ color: {ink}; }}"
            f"QTableView::item:selected {{ background: {chosen}; color: {chosen_ink}; }}"
        )
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
        calendar.setContentsMargins(*[theme.GAP // 2] * 4)
        calendar.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        calendar.setFixedSize(38 * theme.GAP, 30 * theme.GAP)
        calendar.setSelectedDate(QDate(day.year, day.month, day.day))

        def take(picked: QDate) -> None:
            self.set_value(date(picked.year(), picked.month(), picked.day()))
            calendar.close()

        calendar.clicked.connect(take)
        calendar.activated.connect(take)
        calendar.move(self.mapToGlobal(self.rect().bottomLeft()))
        calendar.show()
        calendar.setFocus()

"""Dating the weeks, booking a battle, and writing its report."""

from datetime import date

from msgspec.structs import replace
from PySide6.QtCore import QTimeZone

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import nights
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.action_form import ActionForm
from ui.silent_death.forms.pickers import add_battle, battle_choices, chosen_battle
from ui.widgets.dates import DateField
from ui.widgets.prose import ProseField

_GAPS = {
    7: "Follow every week",
    14: "Follow every two weeks",
    28: "Follow every four weeks",
    0: "Stay as they are",
}
_NO_DATE = "Type the date with its month's name, such as 4 Mar, or choose it from the calendar."
_OTHER_DAY, _NO_BOOKING = "other", "none"


class DatesForm(ActionForm[League, do.DateWeek]):
    """A draft dated `date.min` is filled in from the week's night, if it has one."""

    words = ("The weeks' dates", "Set the dates")
    about = "Date one week and the rest follow. Come back to move a single night."
    prompt = _NO_DATE

    def lay_out(self) -> None:
        league, draft = self.state, self.draft
        week, is_new = draft.week or max(league.week, 1), draft.night == date.min
        self.week = self.add_choice("Week", _weeks(league, 1), str(week), "week")
        self.night = DateField("Night", self.now.astimezone().date(), None if is_new else draft.night)
        self.bind("night", "Night", self.night)
        self.time = self.add_text("time", "Starts at", "Such as 19:00. Optional", "")
        self.place = self.add_text("place", "Place", "Optional", "")
        zones = sorted({str(zone.data(), "ascii") for zone in QTimeZone.availableTimeZoneIds()} - {""})
        hint = "The club's own, so that a calendar shows the right hour anywhere."
        self.zone = self.add_picker(
            "zone", "Time zone", [(z, z) for z in zones if "/" in z], hint, "", free=True
        )
        gaps = {draft.every: f"Follow every {draft.every} days"} | _GAPS
        self.every = self.add_choice(
            "Later weeks", [(str(days), words) for days, words in gaps.items()], str(draft.every), "every"
        )
        if is_new:
            self._show_week()
            self.week.changed.connect(self._show_week)
        self.night.setFocus()

    def action(self) -> Action | None:
        filled, week, every = self.filled(), self.week.value(), self.every.value()
        return replace(filled, week=int(week), every=int(every)) if filled and week and every else None

    def _show_week(self) -> None:
        if night := nights.night_of(self.state, int(self.week.value() or 0)):
            self.night.set_value(night.day)
            self.time.set_value(f"{night.starts:%H:%M}" if night.starts else "")
            self.place.set_value(night.place)
            self.zone.set_value(night.zone)
        elif not self.zone.value():
            own = str(QTimeZone.systemTimeZoneId().data(), "ascii")
            self.zone.set_value(own if "/" in own or own == "UTC" else "")


class BookForm(ActionForm[League, do.Book]):
    words = ("Book a battle", "Book it")

    def lay_out(self) -> None:
        draft = self.draft
        self.code = add_battle(self, "issued", "accepted")
        self.table = self.add_text("table", "Table", "Its number or name. Optional", "")
        self.table.set_value(str(draft.table))
        self.when = self.add_choice("Night", field="week")
        self.day = DateField("Day", self.now.astimezone().date(), draft.night)
        self._day_row = self.add_field("Day", self.day, "night")
        self.time = self.add_text("time", "Time", "When the night starts, unless given", "")
        self.when.changed.connect(lambda: self._day_row.set_visible(self.when.value() == _OTHER_DAY))
        self.follow(self._show_booking, self.code)

    def action(self) -> Action | None:
        filled, when = self.filled(), self.when.value()
        if filled is None or not when:
            return None
        if when == _NO_BOOKING:
            return do.Unbook(filled.battle)
        if when == _OTHER_DAY:
            return replace(filled, week=0, night=day) if (day := self.day.value()) else None
        return replace(filled, week=int(when), night=None)

    def missing(self) -> str:
        if not self.code.value():
            return "Choose the battle."
        return _NO_DATE if self.when.value() else "Choose the night."

    def _show_booking(self) -> None:
        """The battle's booking, if it has one. A draft that names a week is shown instead."""
        league, battle = self.state, chosen_battle(self.state, self.code)
        slot = nights.slot_of(league, battle) if battle else None
        week, day = self.draft.week or league.week, self.draft.night
        if slot and not (self.composing or self.draft.week):
            week, day = slot.week, slot.day
            self.table.set_value(slot.table)
            self.time.set_value(f"{slot.starts:%H:%M}" if slot.starts else "")
            self.day.set_value(day)
        others = [(_OTHER_DAY, "Another day"), *([(_NO_BOOKING, "None: free its table")] if slot else [])]
        self.when.set_choices([*_weeks(league, league.week), *others])
        self.when.set_value(_OTHER_DAY if day else str(week))
        self._day_row.set_visible(bool(day))


class ReportForm(ActionForm[League, do.Report]):
    words = ("Battle report", "Keep the report")
    about = "It is shown in History, on the web page and in the digest."

    def lay_out(self) -> None:
        league, named = self.state, self.draft.battle
        played = [battle for battle in reversed(league.battles.values()) if battle.status == "played"]
        code = league.battles[named].code if named in league.battles else named
        self._reports = {battle.code: battle.report for battle in played}
        self.code = self.add_picker("battle", "Battle", battle_choices(league, played), value=code)
        self._offered = self._reports.get(self.code.value(), "")
        self.text = ProseField("Report", self.draft.text or self._offered, "How did it go?", lines=8)
        self.bind("text", "Report", self.text, blank="")
        self.code.changed.connect(self._offer_report)
        (self.text if code else self.code).setFocus()

    def previewed(self, decision: Decision | None) -> None:
        if decision and decision.allowed:
            self.details.show_text("")  # it would repeat the whole report

    def action(self) -> Action | None:
        return self.filled() if self.text.value() or self._reports.get(self.code.value()) else None

    def missing(self) -> str:
        return "Write the report." if self.code.value() else "Choose the battle."

    def _offer_report(self) -> None:
        """What has been typed stays."""
        if self.text.value() == self._offered:
            self._offered = self._reports.get(self.code.value(), "")
            self.text.set_value(self._offered)


def _weeks(league: League, first: int) -> list[tuple[str, str]]:
    weeks = range(first, nights.last_week(league) + 1)
    return [(str(n), ": ".join(filter(None, (f"Week {n}", nights.night_words(league, n))))) for n in weeks]

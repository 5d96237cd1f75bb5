"""A game's settings are one record of numbers and rulings. This words them, checks them and changes them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec

from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean, plain_words
from campaign_manager.journal.records import Record

T = TypeVar("T", bound=Record)

LARGEST = 100_000


class SettingsGuide(Record, Generic[T]):
    """A setting is a whole number, one of its `choices`, or else has its own `wording`."""

    defaults: T
    labels: Mapping[str, str]  # for every field
    choices: Mapping[str, Mapping[str, str]]  # each ruling's stored values, and their words
    limits: Mapping[str, tuple[int, int]] = msgspec.field(default_factory=dict)  # otherwise 0 to LARGEST
    wording: Mapping[str, Callable[[T], str]] = msgspec.field(default_factory=dict)
    check: Callable[[T], Sequence[str]] = lambda settings: ()  # what is wrong between fields

    def in_words(self, settings: T, field: str) -> str:
        if field in self.wording:
            return self.wording[field](settings)
        value = getattr(settings, field)
        if field not in self.choices:
            return str(value)
        words = self.choices[field][value]
        return words[:1].lower() + words[1:]

    def changed(self, old: T, changes: Mapping[str, Any], decision: Decision) -> T:
        """The new settings, with each difference told. The caller adds its own effect."""
        for field in changes:
            if field not in self.labels:
                raise Impossible(f"There is no setting “{field}”.{did_you_mean(field, self.labels)}")
        try:
            new = msgspec.convert(msgspec.to_builtins({**msgspec.structs.asdict(old), **changes}), type(old))
        except msgspec.ValidationError as error:
            raise Impossible(f"The settings cannot be changed: {plain_words(error)}.") from None
        if faults := [*self._out_of_range(new), *self.check(new)]:
            raise Impossible(" ".join(faults))
        decision.say("The settings change")
        for field, label in self.labels.items():
            if getattr(old, field) != getattr(new, field):
                decision.tell(f"{label}: {self.in_words(new, field)} (was {self.in_words(old, field)}).")
        return new

    def _out_of_range(self, settings: T) -> list[str]:
        faults = []
        for field, label in self.labels.items():
            value, (least, most) = getattr(settings, field), self.limits.get(field, (0, LARGEST))
            if isinstance(value, int) and not least <= value <= most:
                faults.append(f"“{label}” must be from {least} to {most}, not {value}.")
        return faults

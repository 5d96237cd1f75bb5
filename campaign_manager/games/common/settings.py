"""A game's settings are one record of numbers and rulings. This words them, checks them and changes them.

Each is declared once, on its field: `rounds: Annotated[int, _game("Rounds in a game", least=1)] = 3`, where
`_game = group("The game")`. The form and the checks read that, and a reference can through `in_words`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin

import msgspec

from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean, plain_words
from campaign_manager.journal.records import Record

T = TypeVar("T", bound=Record)

LARGEST = 100_000


class Setting:
    """Declares a setting. `words` describe the values of a Literal in order, or else True and then False.

    The default must stay what old files were played by, so a better value is given as `recommended`.
    """

    def __init__(
        self,
        group: str,
        label: str,
        *words: str,
        least: int = 0,
        most: int = LARGEST,
        help: str = "",
        recommended: object = None,
    ) -> None:
        self.group, self.label, self.words, self.limits = group, label, words, (least, most)
        self.help, self.recommended = help, recommended


def group(title: str) -> "partial[Setting]":
    """Declares settings that share a card on the form."""
    return partial(Setting, title)


class SettingsGuide(Record, Generic[T]):
    """A setting is a whole number, a text, one of its `choices`, or else has its own `wording`."""

    defaults: T
    labels: Mapping[str, str]  # for every field
    choices: Mapping[str, Mapping[Any, str]]  # each ruling's stored values, and their words
    limits: Mapping[str, tuple[int, int]] = msgspec.field(default_factory=dict)  # otherwise 0 to LARGEST
    wording: Mapping[str, Callable[[T], str]] = msgspec.field(default_factory=dict)
    check: Callable[[T], Sequence[str]] = lambda settings: ()  # what is wrong between fields
    declared: Mapping[str, Setting] = msgspec.field(default_factory=dict)

    @property
    def recommended(self) -> dict[str, Any]:
        """The changes that a new campaign is offered."""
        return {f: each.recommended for f, each in self.declared.items() if each.recommended is not None}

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
                was = "before:" if field in self.choices else "was"  # a choice may begin with its own verb
                decision.tell(f"{label}: {self.in_words(new, field)} ({was} {self.in_words(old, field)}).")
        return new

    def _out_of_range(self, settings: T) -> list[str]:
        faults = []
        for field, label in self.labels.items():
            value, (least, most) = getattr(settings, field), self.limits.get(field, (0, LARGEST))
            if isinstance(value, int) and not least <= value <= most:
                faults.append(f"“{label}” must be from {least} to {most}, not {value}.")
        return faults


def guide_to(
    settings: type[T],
    check: Callable[[T], Sequence[str]] = lambda settings: (),
    **wording: Callable[[T], str],
) -> SettingsGuide[T]:
    """Gathers the declarations on a game's settings."""
    declared: dict[str, Setting] = {}
    choices: dict[str, dict[Any, str]] = {}
    for field in msgspec.structs.fields(settings):
        kind, declared[field.name] = get_args(field.type)
        words = declared[field.name].words
        if kind is bool:
            choices[field.name] = dict(zip((True, False), words or ("Yes", "No"), strict=True))
        elif get_origin(kind) is Literal:
            choices[field.name] = dict(zip(get_args(kind), words, strict=True))
    labels = {field: each.label for field, each in declared.items()}
    limits = {field: each.limits for field, each in declared.items()}
    return SettingsGuide(settings(), labels, choices, limits, wording, check, declared)

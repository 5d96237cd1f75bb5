"""Every tag, field, choice and default that a file may hold, as lines to pin.

`python -m tests.support.stored_shapes` pins the new ones, of all or of those named after it.
It never changes or removes a line.
"""

import sys
from pathlib import Path

import msgspec
from msgspec import inspect

from campaign_manager.journal.records import Step, kind_of
from campaign_manager.kinds import KINDS

FOLDER = Path(__file__).parents[1] / "fixtures" / "stored"
NAMES = ("journal", *KINDS)


def shapes(name):
    """The default of each place, such as "effect booked.cp". A tag or a choice has an empty one."""
    if name == "journal":
        return dict(_inside("step", inspect.type_info(Step)))
    game, found = KINDS[name].load(), {}
    for word, kinds in (("action", game.actions), ("effect", game.effects)):
        for kind in kinds:
            found[place := f"{word} {kind_of(kind)}"] = ""
            found.update(_inside(place, inspect.type_info(kind)))
    # A file that never changed a setting is played by its default.
    if settings := getattr(game.rules.empty(), "settings", None):
        found.update(_inside("settings", inspect.type_info(type(settings))))
    return found


def pinned(name):
    path = FOLDER / f"{name}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {place: default for place, _, default in (line.partition(" = ") for line in lines)}


def _inside(place, kind, within=()):
    if isinstance(kind, inspect.StructType):
        for field in () if kind.cls in within else kind.fields:
            yield f"{place}.{field.encode_name}", _default(field)
            yield from _inside(f"{place}.{field.encode_name}", field.type, (*within, kind.cls))
    elif isinstance(kind, inspect.LiteralType):
        yield from ((f"{place}: {choice!r}", "") for choice in kind.values)
    else:
        parts = [getattr(kind, name, None) for name in ("type", "item_type", "key_type", "value_type")]
        for part in filter(None, (*parts, *getattr(kind, "types", ()), *getattr(kind, "item_types", ()))):
            yield from _inside(place, part, within)


def _default(field):
    if field.required:
        return "required"
    value = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return msgspec.json.encode(value).decode()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in sys.argv[1:] or NAMES:
        lines = (f"{place} = {it}" if it else place for place, it in (shapes(name) | pinned(name)).items())
        (FOLDER / f"{name}.txt").write_text("\n".join(sorted(lines)) + "\n", encoding="utf-8")

"""List every action that `record` takes, with its fields."""

import inspect
from argparse import ArgumentParser, Namespace

import msgspec
from msgspec import inspect as types

from campaign_manager.cli.common import add_game
from campaign_manager.games import GAMES
from campaign_manager.journal.records import kind_of
from campaign_manager.scripting import vocabulary

_SIMPLE = {
    types.StrType: "text",
    types.IntType: "number",
    types.FloatType: "number",
    types.DateTimeType: "time, such as 2026-03-14T19:30:00",
    types.BoolType: "true/false",
    types.DateType: 'a date, such as "2027-03-04"',
    types.NoneType: "null",
}


def declare(parser: ArgumentParser) -> None:
    add_game(parser)


def run(given: Namespace) -> int:
    for kind in vocabulary(GAMES[given.game].load()):
        print(f"{kind_of(kind)}\n    {' '.join(inspect.cleandoc(kind.__doc__ or '').split())}")
        for field in msgspec.structs.fields(kind):
            optional = "" if field.required or field.name in kind.dice_fields else " (optional)"
            print(f"      {field.encode_name}: {_in_words(types.type_info(field.type))}{optional}")
    print(
        '\nAny action may also carry "at" (an ISO time) and "waive" (a reason for overriding a cost or a '
        "limit)."
    )
    return 0


def _in_words(kind: types.Type) -> str:
    match kind:
        case types.UnionType():
            return " or ".join(map(_in_words, kind.types))
        case types.LiteralType():
            return " or ".join(f'"{value}"' for value in kind.values)
        case types.VarTupleType():
            return f"[{_in_words(kind.item_type)}, ...]"
        case types.TupleType():
            return f"[{', '.join(map(_in_words, kind.item_types))}]"
        case types.DictType():
            return f"{{name: {_in_words(kind.value_type)}, ...}}"
        case types.StructType():
            return f"{{{', '.join(field.encode_name for field in kind.fields)}}}"
    return _SIMPLE.get(type(kind), "value")

"""Importing PySide without the work that it does for programmers at every start."""

from __future__ import annotations

import builtins
from typing import Any

# They write type stubs and word a TypeError. PySide compiles them from source at every start.
# Not `mapping`: its C++ reads that one directly, and aborts the program if a name is not there yet.
_TOOLS = tuple(
    f"shibokensupport/signature/{name}.py"
    for name in ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator")
)
_ON_FIRST_USE = """
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    del globals()["__getattr__"]
    exec(compile({source!r}, {filename!r}, "exec"), globals())
    return getattr(__import__("sys").modules[__name__], name)
"""


def import_qt() -> None:
    names, usual = vars(builtins), compile

    def putting_off(source: Any, filename: str, *more: Any, **options: Any) -> Any:
        if filename in _TOOLS:
            source = _ON_FIRST_USE.format(source=source, filename=filename)
        return usual(source, filename, *more, **options)

    names["compile"] = putting_off
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        names["compile"] = usual
    # PySide hooks every later import, and reads that module's source for a `__feature__` switch. We use none.
    names["__import__"] = names.get("__orig_import__", builtins.__import__)

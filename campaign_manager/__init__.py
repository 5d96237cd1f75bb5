"""Campaign Manager's core: rules, files, documents and the command line. No Qt.

Games and screens are named as "module:name", so that a launch imports
only what it shows. Neither mypy nor import-linter follows such a name; tests/test_lazy_names.py does.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

__version__ = "0.1.0"


def lazy_value(path: str) -> Callable[[], Any]:
    """A function that imports "module:name", or a whole "module", and returns it."""
    return lambda: resolve_name(path)


def lazy_call(path: str) -> Callable[..., Any]:
    """Stands in for the function or class "module:name", which is imported when it is first called."""
    load = lazy_value(path)
    return lambda *arguments: load()(*arguments)

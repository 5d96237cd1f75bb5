"""Campaign Manager's core: rules, files, documents and the command line. No Qt.

The lists of games, screens and documents name their entries as "module:name", so that a launch imports
only what it shows. Neither mypy nor import-linter follows such a name; tests/test_lazy_names.py does.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

__version__ = "0.1.0"


def lazy_value(path: str) -> Callable[[], Any]:
    """A function that imports "module:name" and returns it."""
    module, name = path.split(":")
    return lambda: getattr(import_module(module), name)


def lazy_call(path: str) -> Callable[..., Any]:
    """Stands in for the function or class "module:name", which is imported when it is first called."""
    load = lazy_value(path)
    return lambda *arguments: load()(*arguments)

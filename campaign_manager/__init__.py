"""Campaign Manager's core: rules, files, documents and the command line. No Qt."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

__version__ = "0.1.0"


def lazy_value(path: str) -> Callable[[], Any]:
    """A function that imports "module:name", or a whole "module", and returns it."""
    module, _, name = path.partition(":")
    return lambda: getattr(import_module(module), name) if name else import_module(module)

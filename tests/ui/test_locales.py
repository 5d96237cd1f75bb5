import ast
from pathlib import Path

import ui


def test_no_qt_object_is_given_a_property_that_a_turkish_locale_would_misspell():
    """PySide finds `interval=`'s setter by raising its first letter, and in Turkish that is no "I"."""
    calls = (
        (path.name, node)
        for path in Path(ui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id.startswith("Q")
    )
    assert [
        (name, k.arg) for name, call in calls for k in call.keywords if (k.arg or "").startswith("i")
    ] == []

"""Names that moved stay importable for other programs, but the product itself uses only the new ones."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text(encoding="utf-8")
    for package in ("campaign_manager", "ui")
    for path in (ROOT / package).rglob("*.py")
}
OLD_NAMES = {
    (module, aliased or imported)
    for module, text in SOURCES.items()
    for aliased, imported in re.findall(r"^(?:(\w+) = \w+|from .* as (\w+))  # Released name$", text, re.M)
}


def test_the_product_imports_no_old_name():
    assert ("campaign_manager.journal.rules", "fold") in OLD_NAMES
    assert [
        f"{module} imports {name.name} from {node.module}"
        for module, text in SOURCES.items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.ImportFrom)
        for name in node.names
        if (node.module, name.name) in OLD_NAMES
    ] == []


def test_the_architecture_page_lists_every_old_name():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    table = page.partition("## Released names that moved")[2]
    assert [name for _, name in OLD_NAMES if not re.search(rf"\b{name}`", table)] == []

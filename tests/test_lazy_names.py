import re
from pathlib import Path

import pytest

from campaign_manager import lazy_call, lazy_value

CHECKOUT = Path(__file__).parent.parent
_USE = re.compile(r'lazy_(call|value)\(\s*f?"([^"]+)"')


def lazy_names():
    for file in sorted([*CHECKOUT.glob("campaign_manager/**/*.py"), *CHECKOUT.glob("ui/**/*.py")]):
        package = ".".join(file.parent.relative_to(CHECKOUT).parts)
        for kind, path in _USE.findall(file.read_text(encoding="utf-8")):
            yield package, kind, path.replace("{__package__}", package)


def test_every_lazy_name_exists_and_can_be_called_if_it_will_be():
    found = [(kind, path, lazy_value(path)()) for _, kind, path in lazy_names()]
    assert found
    assert [path for kind, path, target in found if kind == "call" and not callable(target)] == []


def test_a_lazy_name_stays_within_its_own_package_so_that_it_cannot_cross_a_layer():
    strays = [path for package, _, path in lazy_names() if not path.startswith(f"{package}.")]
    assert strays == []


def test_only_the_window_imports_by_a_written_name():
    assert [path for package, _, path in lazy_names() if not package.startswith("ui")] == []


def test_nothing_is_imported_until_it_is_called():
    missing = lazy_call("campaign_manager.nowhere:nothing")
    with pytest.raises(ModuleNotFoundError):
        missing()
    assert lazy_call("math:gcd")(12, 18) == 6

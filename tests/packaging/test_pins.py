import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
TO_RUN = PYPROJECT["project"]["dependencies"] + PYPROJECT["build-system"]["requires"]
TO_DEVELOP = TO_RUN + PYPROJECT["project"]["optional-dependencies"]["dev"]
TO_PACKAGE = TO_RUN + PYPROJECT["project"]["optional-dependencies"]["package"]
PINNED = {
    "requirements.txt": TO_RUN,
    "requirements-dev.txt": TO_DEVELOP,
    "requirements-package.txt": TO_PACKAGE,
}


def pins_in(file):
    lines = (CHECKOUT / "packaging" / file).read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


def is_covered(wanted, pins):
    named = [pin for pin in pins if canonicalize_name(pin.name) == canonicalize_name(wanted.name)]
    return named and all(exact.version in wanted.specifier for pin in named for exact in pin.specifier)


@pytest.mark.parametrize(("file", "wanted"), PINNED.items())
def test_the_pins_cover_every_dependency(file, wanted):
    pins = pins_in(file)
    uncovered = [line for line in wanted if not is_covered(Requirement(line), pins)]
    assert uncovered == [], "run python3 packaging/pin.py"


@pytest.mark.parametrize("file", PINNED)
def test_every_pin_is_one_exact_version_from_no_particular_host(file):
    for pin in pins_in(file):
        assert [exact.operator for exact in pin.specifier] == ["=="]
        assert pin.url is None


def test_the_tests_run_on_the_versions_that_users_get():
    def versions(file):
        return {(pin.name, str(pin.specifier)) for pin in pins_in(file)}

    assert versions("requirements.txt") <= versions("requirements-dev.txt") & versions(
        "requirements-package.txt"
    )


def test_the_folder_does_not_shadow_the_packaging_library():
    assert not (CHECKOUT / "packaging" / "__init__.py").exists()

import ast
import importlib.util
import os
import shutil
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def launcher(tmp_path):
    """run.py in a checkout of its own, which notes set-up commands instead of running them."""
    shutil.copytree(CHECKOUT / "packaging", tmp_path / "packaging")
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    for folder in (".venv", "resources", "ui", "campaign_manager"):
        (tmp_path / folder).mkdir()
    shutil.copy(CHECKOUT / "resources" / "linux-libraries.csv", tmp_path / "resources")
    spec = importlib.util.spec_from_file_location("launcher", tmp_path / "packaging" / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.commands, module.failing = [], []

    def succeeds(*command, quietly=False):
        line = " ".join(map(str, command))
        module.commands.append(line)
        return not any(part in line for part in module.failing)

    module.succeeds = succeeds
    module.install_with_apt = lambda packages: False
    return module


def installs(launcher):
    launcher.commands.clear()
    launcher.provide_environment()
    return any("pip install" in line for line in launcher.commands)


def test_packages_are_installed_once_and_again_when_the_pins_change(launcher):
    assert installs(launcher)
    assert not installs(launcher)
    with (launcher.CHECKOUT / "packaging" / "requirements.txt").open("a", encoding="utf-8") as pins:
        pins.write("# changed\n")
    assert installs(launcher)


def test_packaging_installs_its_own_tools(launcher):
    launcher.provide_environment("package")
    assert any(line.endswith("requirements-package.txt") for line in launcher.commands)


def test_bytecode_is_compiled_once_and_again_when_a_source_changes(launcher):
    source = launcher.CHECKOUT / "ui" / "app.py"
    source.touch()
    for modified, compilations in ((100, 1), (100, 1), (200, 2)):
        os.utime(source, (modified, modified))
        launcher.provide_bytecode()
        assert sum("compileall" in line for line in launcher.commands) == compilations


def test_a_failed_install_is_tried_again(launcher):
    launcher.failing = ["--editable"]
    with pytest.raises(launcher.SetupError, match="pip could not install"):
        installs(launcher)
    launcher.failing = []
    assert installs(launcher)


def test_a_python_without_venv_is_told_what_to_install(launcher):
    launcher.failing = ["import pip", "ensurepip"]
    with pytest.raises(launcher.SetupError, match=r"sudo apt-get install python3\.\d+-venv"):
        installs(launcher)


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", "sudo apt-get install libxcb-cursor0 libxcb-randr0 libxcb-shape0\n"),
        ("dnf", "sudo dnf install xcb-util-cursor libxcb\n"),
        ("pacman", "sudo pacman -S --needed xcb-util-cursor libxcb\n"),
    ],
)
def test_without_root_the_line_for_the_missing_libraries_is_printed(launcher, monkeypatch, manager, line):
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    launcher.loads = lambda library: library.apt not in ("libxcb-cursor0", "libxcb-randr0", "libxcb-shape0")
    with pytest.raises(launcher.SetupError, match=line):
        launcher.provide_libraries(launcher.WINDOW_LIBRARIES)


def test_only_commands_that_use_qt_need_its_libraries(launcher):
    everything = launcher.QT_LIBRARIES + launcher.WINDOW_LIBRARIES
    assert launcher.libraries_for([], has_display=True) == everything
    assert launcher.libraries_for(["demo"], has_display=True) == everything
    assert launcher.libraries_for(["package"], has_display=False) == everything
    assert launcher.libraries_for(["test"], has_display=True) == launcher.QT_LIBRARIES
    assert launcher.libraries_for(["demo"], has_display=False) == ()
    assert launcher.libraries_for(["demo", "--save", "x.campaign"], has_display=True) == ()
    assert launcher.libraries_for(["show", "x.campaign"], has_display=True) == ()


@pytest.mark.parametrize("minor", [6, 9, 10])
def test_an_old_python_is_told_so_before_it_meets_anything_newer(minor, monkeypatch, capsys):
    source = (CHECKOUT / "packaging" / "run.py").read_text(encoding="utf-8")
    program, names = compile(ast.parse(source, feature_version=(3, minor)), "run.py", "exec"), {}
    with monkeypatch.context() as old, pytest.raises(SystemExit, match="2"):
        old.setattr(sys, "version_info", (3, minor, 4))
        old.setattr(sys, "version", f"3.{minor}.4 (main)")
        exec(program, names)
    assert capsys.readouterr().err == f"Campaign Manager needs Python 3.11 or later, not 3.{minor}.4.\n"
    assert [name for name in names if not name.startswith("__")] == ["sys"]

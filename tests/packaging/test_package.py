import configparser
import importlib
import re
import sys
import tomllib
from pathlib import Path

import pytest
from defusedxml import ElementTree

from campaign_manager import __version__
from campaign_manager.exchange import fleet_files
from campaign_manager.kinds import CLUB_SUFFIX
from campaign_manager.storage import file as campaign_file
from ui import display

CHECKOUT = Path(__file__).parents[2]
PACKAGING = CHECKOUT / "packaging"


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return importlib.import_module


def test_the_app_takes_lazy_modules_data_files_and_the_manual(script):
    contents = script("contents")
    assert {"ui.help.window", "campaign_manager.games.factions.game", "ui"} <= set(contents.modules())
    places = {(Path(source).name, folder) for source, folder in contents.data()}
    assert {
        ("theme.qss", "ui"),
        ("Play-Bold.ttf", "resources/fonts"),
        ("docs", "resources/manual/docs"),
        ("LICENSE", "resources/manual"),
    } <= places
    assert __version__ == contents.VERSION


@pytest.mark.parametrize(
    ("target", "is_unused"),
    [
        ("PySide6/Qt/lib/libQt6Quick.so.6", True),
        ("PySide6\\translations\\qt_de.qm", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", True),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", False),
        ("PySide6\\plugins\\platforms\\qwindows.dll", False),
        ("PySide6/Qt/plugins/imageformats/libqsvg.so", False),
        ("PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", False),
    ],
)
def test_trimming_qt_spares_what_each_system_draws_and_prints_with(script, target, is_unused):
    assert script("contents").is_unused_qt(target) == is_unused


def test_the_launcher_the_advice_and_the_deb_ask_for_the_same_libraries(script):
    run = script("run")
    wanted = [library.apt for library in run.QT_LIBRARIES + run.WINDOW_LIBRARIES]
    assert display._debian_packages().split() == wanted
    depends = script("deb").relations(["libc.so.6", "libxcb.so.1"], "2.36")["Depends"].split(", ")
    assert {*wanted, "libxcb1", "libc6 (>= 2.36)"} <= set(depends)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux supplies Qt's libraries")
def test_the_packaged_app_names_the_library_that_is_missing(monkeypatch):
    def load(file):
        raise OSError("Failed to load dynlib/dll") from OSError("libxcb-cursor.so.0: cannot open")

    monkeypatch.setattr(display.ctypes, "CDLL", load)
    assert "missing (libxcb-cursor.so.0)" in display.missing_libraries("xcb")


def test_a_library_that_the_deb_would_not_ask_for_stops_the_build(script):
    deb = script("deb")
    with pytest.raises(deb.UnlistedLibrary, match=r"libmagic\.so\.1"):
        deb.relations(["libmagic.so.1"], "2.36")


def test_every_installer_claims_campaigns_clubs_and_fleets(script):
    suffixes = {campaign_file.SUFFIX, CLUB_SUFFIX, fleet_files.SUFFIX}
    types = ElementTree.parse(PACKAGING / "linux" / "campaign-manager.xml").getroot()
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(PACKAGING / "linux" / "campaign-manager.desktop")
    assert entry["Desktop Entry"]["MimeType"] == "".join(f"{each.get('type')};" for each in types)
    assert {glob.get("pattern")[1:] for glob in types.findall("*/{*}glob")} == suffixes
    assert types.find(".//{*}match/{*}match").get("value").encode() == campaign_file.APPLICATION_ID.to_bytes(
        4
    )
    assert (
        set(
            re.findall(r"Classes\\(\.\w+)", (PACKAGING / "windows" / "setup.iss").read_text(encoding="utf-8"))
        )
        == suffixes
    )
    assert {f".{suffix}" for suffix in script("contents").FILE_TYPES} == suffixes


def test_a_build_gathers_the_licences_of_only_what_it_took(script, tmp_path):
    import peewee

    texts = script("licences").gather([peewee.__file__], tmp_path / "licences")
    assert {text.stem for text in texts} == {"Python", "peewee"}
    assert "Permission is hereby granted" in (tmp_path / "licences" / "peewee.txt").read_text(
        encoding="utf-8"
    )


def test_the_notices_name_every_dependency():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = {re.match(r"PySide6|[\w-]+", line)[0].lower() for line in project["dependencies"]}
    notices = (CHECKOUT / "docs" / "notices.md").read_text(encoding="utf-8").lower()
    assert [name for name in names if name not in notices] == []


@pytest.mark.parametrize(
    ("variables", "maintainer"),
    [
        ({}, "The Campaign Manager authors <nobody@example.invalid>"),
        ({"DEBEMAIL": "", "EMAIL": "no address"}, "The Campaign Manager authors <nobody@example.invalid>"),
        ({"EMAIL": "club@example.org"}, "The Campaign Manager authors <club@example.org>"),
        ({"DEBEMAIL": "The Club <deb@example.org>", "EMAIL": "a@example.org"}, "The Club <deb@example.org>"),
        ({"DEBEMAIL": "deb@example.org", "DEBFULLNAME": "Night\nLeague"}, "Night League <deb@example.org>"),
    ],
)
def test_the_debs_maintainer_is_whoever_builds_it(script, monkeypatch, variables, maintainer):
    for name in ("DEBEMAIL", "DEBFULLNAME", "EMAIL"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert script("deb").maintainer() == maintainer


def test_the_manual_names_the_oldest_macos_that_the_app_accepts(script):
    major = script("contents").OLDEST_MACOS.removesuffix(".0")
    assert f"macOS {major} or later" in (CHECKOUT / "docs" / "install.md").read_text(encoding="utf-8")


def test_a_notice_of_qts_keeps_its_licence_and_drops_the_pages_foot(script):
    page = """<li>Qt Core</li><h1 class="title">Easing</h1><p>The sources can be found in src.</p>
<pre class="cpp">
 Provided &amp;quot;AS IS&amp;quot; by &lt;its authors&gt;
</pre><div class="footer"><p>Documentation contributions</p></div>"""
    assert script("qt_notices").notice_in(page) == 'Easing\n\n Provided "AS IS" by <its authors>'

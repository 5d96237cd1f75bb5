# PyInstaller's recipe for all three systems. build.py draws the icons and then runs it.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import contents
import licences
from contents import CHECKOUT, FILE_TYPES, NAME, OLDEST_MACOS, TITLE, VERSION

BUILD = CHECKOUT / "build"
ICON = None if sys.platform == "linux" else str(BUILD / "icons" / "512.png")
IDENTIFIER = "app.campaign-manager"

found = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    pathex=[str(CHECKOUT), SPECPATH],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    excludes=list(contents.UNUSED_MODULES),
    module_collection_mode={"bidi": "py"},  # as files, which its licence lets a user replace
)
scripts = found.scripts
files = [entry for entry in found.binaries + found.datas if not contents.is_unused_qt(entry[0])]
if sys.platform == "linux":
    files = [entry for entry in files if not contents.is_left_to_linux(entry[1])]
    # Laid out as in its wheel, Qt finds its own plugins. The hook would load it for every command.
    files = [entry for entry in files if not (entry[2] == "SYMLINK" and "PySide6" in entry[1])]
    scripts = [entry for entry in scripts if entry[0] != "pyi_rth_pyside6"]

sources = [entry[1] for entry in [*found.pure, *files] if entry[1]]
for text in licences.gather(sources, BUILD / "licences"):
    files.append((f"resources/licences/{text.name}", str(text), "DATA"))

archive = PYZ(found.pure)


def executable(name, console):
    return EXE(archive, scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)


# Only Windows needs two: there a program either always has a console or never has one.
executables = [executable(NAME, console=sys.platform != "darwin")]
if sys.platform == "win32":
    executables.append(executable(TITLE, console=False))
folder = COLLECT(*executables, files, name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier=IDENTIFIER,
        info_plist={
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": kind,
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"{IDENTIFIER}.{suffix}"],
                }
                for suffix, kind in FILE_TYPES.items()
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"{IDENTIFIER}.{suffix}",
                    "UTTypeDescription": kind,
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
                }
                for suffix, kind in FILE_TYPES.items()
            ],
        },
    )

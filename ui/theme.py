"""The one theme: named colours in a dark and a light palette, the fonts, and the players' colours.

`theme.qss` beside this file gives the controls their shapes, and takes every colour from here.
"""

import sys
from functools import cache
from pathlib import Path
from string import Template
from typing import Literal, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import resources

Mode = Literal["system", "light", "dark"]
Tone = Literal["", "muted", "accent", "good", "bad", "warning"]

GAP = 8  # every margin and spacing is a multiple or a half of it
TEXT_SIZE = 13

# name: (light, dark)
_COLOURS = {
    "window": ("#f7f7f9", "#14161b"),
    "sidebar": ("#efeff3", "#0f1115"),
    "surface": ("#ffffff", "#1b1e25"),
    "raised": ("#ffffff", "#252932"),
    "field": ("#ffffff", "#12141a"),
    "hover": ("#eeeef3", "#2c303b"),
    "pressed": ("#e1e2ea", "#22262f"),
    "line": ("#e5e6ec", "#282c36"),
    "border": ("#cfd1db", "#3a3f4d"),
    "text": ("#1c1e26", "#e7e9ef"),
    "muted": ("#626778", "#9aa1b2"),
    "faint": ("#9a9eac", "#646b7c"),
    "accent": ("#4a52d1", "#98a1ff"),
    "accent_fill": ("#4f57d8", "#5a63e0"),
    "accent_hover": ("#434ac4", "#6971ea"),
    "accent_soft": ("#e9eafc", "#282c4d"),
    "on_accent": ("#ffffff", "#ffffff"),
    "good": ("#16774a", "#5fd09a"),
    "good_soft": ("#e2f5ea", "#17332a"),
    "bad": ("#bf2f38", "#ff8a8e"),
    "bad_soft": ("#fdeaea", "#3b2026"),
    "warning": ("#8d5a00", "#ecbb5c"),
    "warning_soft": ("#fcf1d8", "#362d1a"),
}
# After Okabe and Ito, and Paul Tol: hues that stay apart in the usual kinds of colour blindness.
_PLAYERS = ("#3b8fd9", "#e69f00", "#14a37f", "#cc79a7", "#dc6326", "#6cc5ee", "#8a6fd6", "#a9a93a")
_SHADES = (100, 72, 124, 86, 112)
_FAMILIES = ["Inter Tabular", "DejaVu Sans", "WenQuanYi Micro Hei"]

_mode: Mode = "system"
_dark: bool | None = None


def is_dark() -> bool:
    return bool(_dark)


def colour(name: str) -> QColor:
    """A named colour of the palette in use. Ask while painting, so that a change of theme shows."""
    return QColor(_COLOURS[name or "text"][bool(_dark)])


@cache
def player_colour(index: int) -> QColor:
    """A player's colour, the same in both palettes. Past eight, the hues return in other shades."""
    lap, place = divmod(index, len(_PLAYERS))
    base = QColor(_PLAYERS[place])
    hue = (base.hslHue() + 13 * lap) % 360
    lightness = min(205, base.lightness() * _SHADES[lap % len(_SHADES)] // 100)
    return QColor.fromHsl(hue, base.hslSaturation(), lightness).toRgb()


def ink_on(background: QColor) -> QColor:
    """Black or white, whichever reads better."""
    r, g, b = background.redF(), background.greenF(), background.blueF()
    return QColor("#10121a" if 0.2126 * r**2.2 + 0.7152 * g**2.2 + 0.0722 * b**2.2 > 0.2 else "#ffffff")


def font(size: int = TEXT_SIZE, *, bold: bool = False) -> QFont:
    """The text font at a size in pixels, for painted widgets."""
    made = QFont(_FAMILIES)
    made.setPixelSize(size)
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def mode() -> Mode:
    return _mode


def apply(chosen: Mode = "system", *, shapes: bool = True) -> None:
    """Give the application its fonts, style and palette. Call it again to change the palette.

    Without `shapes`, the style sheet waits for `add_shapes`.
    """
    global _mode, _dark
    app = cast(QApplication, QApplication.instance())
    if _dark is None:
        _add_fonts("InterTabular-Regular.ttf", "InterTabular-Bold.ttf")
        if sys.platform != "linux":  # there it is the style already, and asking costs 8 ms
            app.setStyle("Fusion")
        app.setFont(font())
        app.styleHints().colorSchemeChanged.connect(lambda: apply(_mode))
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _mode, dark = chosen, chosen == "dark" or (chosen == "system" and system_is_dark)
    if dark == _dark:
        return
    _dark = dark
    app.setPalette(_palette())
    if shapes:
        app.setStyleSheet(_style_sheet())


def add_shapes() -> None:
    """Set the style sheet if it has waited. Under one, Qt restyles a widget each time it is nested."""
    app = cast(QApplication, QApplication.instance())
    if not app.styleSheet():
        app.setStyleSheet(_style_sheet())


@cache
def add_fallback_fonts() -> None:
    """Bundled fonts for the symbols and scripts that this computer lacks. Slow: call it once painted."""
    lacking = [] if QFontDatabase.hasFamily("DejaVu Sans") else ["DejaVuSans.ttf"]
    if not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        lacking.append("wqy-microhei.ttc")
    if lacking:
        _add_fonts(*lacking)
        # Labels keep the boxes that they laid out until their font is set afresh.
        app = cast(QApplication, QApplication.instance())
        app.setStyleSheet(app.styleSheet())


def _style_sheet() -> str:
    names = {name: pair[is_dark()] for name, pair in _COLOURS.items()}
    sheet = Template(Path(__file__).with_suffix(".qss").read_text(encoding="utf-8"))
    return sheet.substitute(names, icons=(resources.FOLDER / "icons").as_posix())


def _add_fonts(*files: str) -> None:
    for file in files:
        QFontDatabase.addApplicationFont(str(resources.FOLDER / "fonts" / file))


def _palette() -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(colour("raised"), colour("window"))
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "surface": (role.Base, role.AlternateBase),
        "raised": (role.ToolTipBase,),
        "faint": (role.PlaceholderText,),
        "accent_fill": (role.Highlight, role.Accent),
        "on_accent": (role.HighlightedText,),
        "accent": (role.Link,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour("faint"))
    return palette

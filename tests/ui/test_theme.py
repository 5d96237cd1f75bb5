import pytest

import resources
from ui import icons, theme


def contrast(first, second):
    def light(name):
        parts = theme.colour(name).getRgbF()[:3]
        red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_all_text_has_the_contrast_that_wcag_asks(mode):
    theme.apply(mode)
    tones = ("accent", "good", "bad", "warning")
    pairs = [
        (ink, ground) for ink in ("text", "muted", *tones) for ground in ("window", "surface", "sidebar")
    ]
    pairs += [(tone, f"{tone}_soft") for tone in tones] + [("on_accent", "accent_fill")]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_120_players_have_120_colours():
    assert len({theme.player_colour(index).name() for index in range(120)}) == 120


def test_every_icon_draws_something():
    for file in (resources.FOLDER / "icons").glob("*.svg"):
        picture = icons.pixmap(file.stem).toImage()
        assert any(picture.pixelColor(x, y).alpha() for x in range(16) for y in range(16)), file.name

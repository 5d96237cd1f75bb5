"""The map machinery, worked with the mouse and the keyboard."""

import random
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from campaign_manager.games.common.labels import overlap, shifted
from ui.starmap.chart import SIDE_MARGIN, Chart, scaled
from ui.starmap.marks import Lane, Star
from ui.starmap.panel import MapPanel
from ui.starmap.view import StarMap

LEFT = Qt.MouseButton.LeftButton
STARS = [
    Star("a", "Altair", 0, 0, "red"),
    Star("b", "R&D <b>", 200, 0, "red"),
    Star("c", "李雷", 0, 150, "blue"),
]


def dot(painter, look):
    painter.setBrush(QColor(look))
    painter.drawEllipse(QPointF(0, 0), 8, 8)


@pytest.fixture
def panel(qtbot):
    made = MapPanel(StarMap("Map", dot, lambda star: f"About {star}", grid=50))
    qtbot.addWidget(made)
    made.resize(800, 600)
    made.show()
    made.map.set_map(STARS, [Lane("a", "b"), Lane("a", "c", "#ff0000", dash=(3, 2), arrow=True)])
    return made


def drag(view, start, by):
    QTest.mousePress(view.viewport(), LEFT, pos=start)
    QTest.mouseMove(view.viewport(), start + by)
    QTest.mouseRelease(view.viewport(), LEFT, pos=start + by)


def test_a_star_is_painted_where_a_click_picks_it(panel):
    view, picks = panel.map, []
    view.picked.connect(picks.append)
    view.zoom_by(0.7)
    assert view.viewport().grab().toImage().pixelColor(view.point_of("c")) == QColor("blue")
    QTest.mouseClick(view.viewport(), LEFT, pos=view.point_of("c"))
    QTest.mouseClick(view.viewport(), LEFT, pos=QPoint(3, 3))
    assert picks == ["c", ""]


def test_a_large_map_is_stretched_while_it_zooms_and_sharp_afterwards(panel, qtbot):
    view = panel.map
    view.set_map([Star(str(n), "", n % 15 * 60, n // 15 * 60, "blue") for n in range(150)])

    def picture():
        return view.viewport().grab().toImage()

    picture()
    view.zoom_by(1.2)
    stretched = picture()
    assert stretched.pixelColor(view.point_of("82")) == QColor("blue")
    qtbot.waitUntil(lambda: picture() != stretched)
    assert picture().pixelColor(view.point_of("82")) == QColor("blue")


def test_dragging_pans_and_fit_brings_everything_back(panel):
    view = panel.map
    before = view.point_of("a")
    drag(view, before, QPoint(90, 40))
    assert view.point_of("a") == before + QPoint(90, 40)
    view.fit()
    assert view.point_of("a") == before


def test_zooming_keeps_the_point_under_the_pointer(panel):
    view = panel.map
    held = view.point_of("b")
    view.zoom_by(2, held)
    assert (view.point_of("b") - held).manhattanLength() <= 2


def test_a_dragged_star_snaps_to_the_grid_and_stays_put_unless_the_game_moves_it(panel):
    view, drops = panel.map, []
    view.draggable = True
    view.dropped.connect(lambda *drop: drops.append(drop))
    drag(view, view.point_of("a"), QPoint(round(92 * view.zoom), 4))
    assert drops == [("a", 100, 0)]
    assert view.stars["a"].x == 0


def test_the_arrows_walk_from_star_to_star_and_enter_picks(panel):
    view, picks = panel.map, []
    view.picked.connect(picks.append)
    view.select("a")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(view, key)
    assert picks == ["b", "c"]
    assert view.accessibleDescription() == "About c"


def test_a_search_finds_a_name_in_any_case(panel, user):
    user.type(panel.search, "r&d")
    assert (panel.map.selected, panel.found.text()) == ("b", "R&D <b>")
    user.type(panel.search, "zzz")
    assert panel.found.text() == "Nothing matches"


@pytest.mark.parametrize("zoom", [0.5, 1, 2])
def test_no_label_covers_another_or_a_star(panel, zoom):
    chance, view = random.Random(1), panel.map
    places = [(chance.uniform(0, 900), chance.uniform(0, 700)) for _ in range(90)]
    view.set_map([Star(str(n), "W" * (3 + n % 9), x, y, "red") for n, (x, y) in enumerate(places)])
    view.zoom_by(zoom / view.zoom)
    chart = view.chart
    labels = [shifted(box, chart.at[star]) for star, box in chart.labels.items()]
    glyphs = [shifted(scaled(s.boxes, chart.size)[0], chart.at[s.id]) for s in view.stars.values()]
    assert len(labels) > 45
    assert not any(overlap(a, b) for a, b in combinations(labels, 2))
    assert not any(overlap(label, glyph) for label in labels for glyph in glyphs)


@pytest.mark.parametrize("inwards", [-1, 1])
def test_a_name_at_the_side_of_a_fitted_map_stays_in_sight(qapp, inwards):
    others = [Star(f"{y}", "", 60 * inwards, y, "red") for y in (-150, 0, 150)]
    stars = [Star("edge", "Calidara", 0, 0, "red"), *others]
    chart = Chart(stars, [Lane("edge", other.id) for other in others], dot, 1, 1, 0)
    left, _, right, _ = chart.labels["edge"]
    assert -SIDE_MARGIN <= left < right <= SIDE_MARGIN

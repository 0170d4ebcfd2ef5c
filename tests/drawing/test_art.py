from dataclasses import replace
from itertools import combinations, pairwise
from math import dist
from unittest.mock import Mock

import pytest

from galeon_edu.drawing import colours, layout, motion
from galeon_edu.drawing.art import emblems, people, pieces
from galeon_edu.drawing.art.outfits import OUTFITS
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Group, Path, between, polar, strokes
from galeon_edu.drawing.svg import elements
from galeon_edu.engine.chart import Pose
from galeon_edu.engine.names import ISLANDS
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.charts import load_chart
from galeon_edu.hosts.notebook.painter import paint
from galeon_edu.missions import lessons

CHARTS = [load_chart("square"), load_chart("hex")]
HEADINGS = [
    pytest.param(chart, heading, id=f"{chart.grid}-{heading}") for chart in CHARTS for heading in chart.headings
]


def along(data):
    """Points on a path's curves."""
    found = []
    for command, points in strokes(data):
        start = found[-1:] if command != "M" else []
        for step in range(1, 9) if points else ():
            pulls = start + points
            while len(pulls) > 1:
                pulls = [between(one, other, step / 8) for one, other in pairwise(pulls)]
            found.append(pulls[0])
    return found


def inside(point, outline):
    x, y = point
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    return sum((y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges) % 2


@pytest.mark.parametrize(("chart", "heading"), HEADINGS)
def test_the_arrow_on_the_bow_points_ahead_and_no_outfit_hides_it(chart, heading):
    angle = layout.angle(chart, heading)
    for outfit in [(), tuple(OUTFITS), *((name,) for name in OUTFITS)]:
        ship = pieces.ship(outfit, angle)
        bow = max(place for place, shape in enumerate(ship) if shape.fill == colours.RED)
        arrow = along(ship[bow + 1].data)
        assert dist(arrow[0], polar(42, angle)) < 10
        assert ship[bow : bow + 2] == pieces.ship((), angle)[bow : bow + 2]
        for over in (shape for shape in ship[bow + 2 :] if shape.fill):
            assert not any(inside(point, along(f"M{part}")) for part in over.data.split("M")[1:] for point in arrow)


@pytest.mark.parametrize(("chart", "heading"), HEADINGS)
def test_a_cross_a_pirate_and_the_anchor_keep_clear_of_the_ship_and_of_each_other(chart, heading):
    scene = Scene(chart, Pose("D4", heading), pawns={"black": "D4"}, anchored=True, fault="anchored")
    *others, ship = scene.pieces()
    assert ship == scene.galleon(scene.ship)
    things = [(shape.x - ship.x, shape.y - ship.y) for shape in others if isinstance(shape, Group) and shape.x]
    ink = [point for shape in ship.shapes for point in along(shape.data)]
    assert len(things) == 3
    assert min(dist(thing, point) for thing in things for point in ink) > 14
    assert min(dist(*pair) for pair in combinations(things, 2)) > 34


def test_the_ship_stays_on_top_in_motion():
    scene = Scene(CHARTS[0], Pose("D4", "E"), pawns={"black": "D4", "red": "E4"})
    motions = [motion.cheering(scene), motion.walking(scene, {"red": ["E4", "D4"]})]
    motions += [motion.running(scene, run_order(scene.chart, scene.ship, [die]).steps[0]) for die in (2, 4)]
    assert [tracks[-1].shapes for tracks in motions] == [pieces.ship(angle=90)] * 4


def test_an_island_shows_its_sign_and_its_flag_beside_a_moored_ship():
    scene = Scene(CHARTS[0], Pose("B2", "E"), goal="B2")
    marks = elements(scene.marks())
    assert elements(pieces.sign("addition")) in marks
    assert elements(pieces.flag()) in marks
    assert dist(scene.berth("goal"), scene.berth("sign")) > 40


@pytest.mark.parametrize("chart", CHARTS, ids=lambda chart: chart.grid)
def test_no_island_reaches_out_from_under_the_fog(chart):
    for island, cell in zip(Scene(chart).sea()[-len(chart.islands) :], chart.islands.values(), strict=True):
        for path in (shape for shape in island.shapes if isinstance(shape, Path)):
            points = [(island.x + x * island.scale, island.y + y * island.scale) for x, y in along(path.data)]
            assert all(inside(point, layout.outline(chart, cell)) for point in points), (cell, path)


def test_each_picture_is_its_own():
    pictures = [
        *map(people.delta, people.MOODS),
        people.muddle(),
        *map(people.captive, (1, 2, 3)),
        *map(emblems.emblem, lessons()),
        *map(pieces.island, ISLANDS),
        *(draw(outfit) for draw in (pieces.ship, pieces.ship_from_side) for outfit in [(), *zip(OUTFITS)]),
        *(Scene(CHARTS[0], waters=waters).sea() for waters in (1, 2, 3)),
    ]
    assert len(set(map(elements, pictures))) == len(pictures)


@pytest.mark.parametrize(("chart", "heading"), HEADINGS)
def test_the_ship_is_cheap_to_paint(chart, heading):
    canvas = Mock()
    paint(canvas, Scene(chart, Pose("D4", heading)).pieces(), 1)
    assert canvas.quadratic_curve_to.called
    assert len(canvas.method_calls) < 140


@pytest.mark.parametrize("chart", CHARTS, ids=lambda chart: chart.grid)
@pytest.mark.parametrize("waters", [1, 2, 3])
def test_a_sea_is_small_and_stirs_only_on_a_screen(chart, waters):
    scene = replace(Scene(chart, lanes=True), waters=waters)
    written = elements(scene.sea())
    assert len(written) < 24_000
    assert "g-stir-wave" in written
    assert "g-stir" not in elements(scene.sea(paper=True))

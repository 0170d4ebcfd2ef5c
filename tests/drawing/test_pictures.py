from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.drawing import layout, motion
from galeon_edu.drawing.art import pieces, pirates
from galeon_edu.drawing.art.portraits import PORTRAITS, portrait
from galeon_edu.drawing.bars import bar_chart
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import polar
from galeon_edu.drawing.svg import svg
from galeon_edu.engine.chart import Pose
from galeon_edu.engine.names import COLOURS, ISLANDS
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.charts import load_chart


@pytest.mark.parametrize("chart", [load_chart("square"), load_chart("hex")])
def test_the_bow_points_at_the_cell_that_the_rules_call_ahead(chart):
    for cell in chart.cells:
        for heading in chart.headings:
            if ahead := chart.ahead(cell, heading):
                drawn = polar(layout.CELL, layout.angle(chart, heading), *layout.centre(chart, cell))
                assert drawn == pytest.approx(layout.centre(chart, ahead))


@given(st.sampled_from(["square", "hex"]), st.lists(st.integers(1, 3), min_size=1, max_size=9))
def test_a_motion_ends_where_the_next_scene_has_the_ship(name, dice):
    scene = Scene(load_chart(name), Pose("D4", "E"))
    for step in run_order(scene.chart, scene.ship, dice).steps:
        moved, still = motion.running(scene, step)[-1].at(1), scene.galleon(step.after)
        assert moved.shapes == still.shapes
        assert moved[1:] == pytest.approx(still[1:], abs=1e-9)
        scene = scene.after(step)


def test_nothing_is_told_apart_by_colour_alone():
    def outline(shapes):
        return repr(
            [shape[0] if not hasattr(shape, "shapes") else (outline(shape.shapes), shape.angle) for shape in shapes]
        )

    assert len({outline(pieces.pawn(colour)) for colour in COLOURS}) == len(COLOURS)
    assert len(set(pirates.LANE_DASHES.values())) == len(COLOURS)
    assert len({outline(pieces.sign(island)) for island in ISLANDS}) == len(ISLANDS)
    assert len({outline(portrait(name)) for name in PORTRAITS}) == len(PORTRAITS) >= 30


@given(st.lists(st.tuples(st.text(), st.floats(-1e9, 1e9)), max_size=30))
def test_any_bars_make_well_formed_svg(bars):
    root = ElementTree.fromstring(svg(bar_chart(bars, "<b>&"), '"quoted"'))
    assert root.get("aria-label") == '"quoted"'
    assert "<b>&" in [element.text for element in root]

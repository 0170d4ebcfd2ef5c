from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from galeon_edu.engine.chart import Chart
from galeon_edu.paper.variants import variants
from galeon_edu.words import words
from tests.missions.samples import chart, sample, start

SAY = words("en")


def test_a_class_of_thirty_gets_thirty_tasks_and_neighbours_cannot_copy():
    made = variants(sample("reach", goal="D3"), 30, SAY)
    assert len({(repr(variant.kind.chart), variant.kind.start) for variant in made}) == 30
    assert all(one.solution != other.solution for one, other in pairwise(made))
    assert len({variant.solution for variant in made}) >= 6


@pytest.mark.parametrize("kind", ["mend", "roll", "predict", "steer", "penalty"])
def test_a_given_order_or_roll_is_turned_and_mirrored_with_its_chart(kind):
    mission = sample(kind)
    made = variants(mission, 60, SAY)
    assert len(made) == 8
    told = [variant.attempt(variant.solution).story(SAY) for variant in made]
    assert len({(len(story.dice), story.last.scene.fault, story.last.hold) for story in told}) == 1


def test_cells_named_in_a_task_move_with_the_chart():
    for variant in variants(sample("reach", task="Sail from B2 to F2.", title="To F2"), 8, SAY):
        scene = variant.kind.scene
        assert variant.task(SAY) == f"Sail from {scene.ship.cell} to {scene.goal}."
        assert variant.title(SAY) == f"To {scene.goal}"
        assert variant.solution == "2 2 2 2"


@pytest.mark.parametrize(
    "task", ["Sail east.", "Skręć w lewo.", "Go → then stop.", "Begin with 2 3.", "Zacznij od 2, 3"]
)
def test_a_task_that_turning_would_make_false_is_left_alone(task):
    assert len(variants(sample("reach", task=task), 8, SAY)) == 1


@settings(max_examples=25)
@given(st.data(), st.sampled_from(["square", "hex"]), st.integers(2, 5), st.integers(2, 5))
def test_an_order_meets_the_same_fate_on_every_variant(data, grid, columns, rows):
    sea = Chart(grid, columns, rows)
    cell, reef, island = data.draw(st.permutations(sea.cells))[:3]
    order = data.draw(st.lists(st.sampled_from([1, 2, 2, 3]), min_size=1, max_size=6))
    mission = sample(
        "predict",
        chart=chart(columns, rows, grid, reefs=[reef], islands={"shapes": island}),
        start=start(cell, data.draw(st.sampled_from(sea.headings))),
        order=order,
        wrong=None,
    )
    made = variants(mission, 12, SAY)
    assume(len(made) > 1)

    def fate(kind):
        return [(step.fault, kind.chart.island_at.get(step.after.cell)) for step in kind.passage.steps]

    assert all(fate(variant.kind) == fate(mission.kind) for variant in made)

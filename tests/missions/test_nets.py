"""The wake as a figure, and charts with axes."""

from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.drawing.nets import netted
from galeon_edu.drawing.svg import svg
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.nets import enclosed, joined, rim
from galeon_edu.missions import mission_data, read_mission
from galeon_edu.missions.makers.nets import LEVELS, net_practice
from galeon_edu.missions.nets import IDEAS
from galeon_edu.words import LANGUAGES, words

EN, PL = words("en"), words("pl")
BOX = ["E1", "G1", "G2", "E2", "E1"]


def mission(kind="net", size=(7, 5), at="A1", heading="E", **keys):
    chart = {"grid": "square", "columns": size[0], "rows": size[1]}
    return read_mission({"format": 1, "kind": kind, "chart": chart, "start": {"cell": at, "heading": heading}} | keys)


def oblong(across, down):
    return "3".join(["2" * across, "2" * down] * 2)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 5), min_size=1, max_size=6))
def test_a_skyline_encloses_its_columns(heights):
    tops = [(x + side, height) for x, height in enumerate(heights) for side in (0, 1)]
    wake = joined([(0, 0), *tops, (len(heights), 0), (0, 0)])
    assert len(enclosed(wake)) == sum(heights)
    assert rim(enclosed(wake)) == wake
    assert not enclosed(wake - {min(wake)})


@pytest.mark.parametrize(
    ("wake", "order", "stars", "said"),
    [
        ({"area": 6}, oblong(3, 2), 3, "just the figure"),
        ({"area": 6}, oblong(6, 1), 1, "13"),
        ({"area": 6}, oblong(3, 2)[:-1], 0, "not closed"),
        ({"area": 6}, "2" + oblong(3, 2) + "1", 0, "hangs loose"),
        ({"area": 6}, oblong(2, 2), 0, "is 4, and it should be 6."),
        ({"area": 6}, oblong(2, 1), 0, "area and perimeter changed places"),
        ({"perimeter": 8}, oblong(4, 2), 0, "area and perimeter changed places"),
        ({"fish": ["A1", "C2"]}, oblong(2, 2), 0, "1 of 2"),
        ({"model": BOX, "scale": 2}, oblong(2, 4), 3, "just the figure"),
        ({"model": BOX, "scale": 2}, oblong(4, 3), 0, "add the same number"),
        ({"model": BOX, "scale": 2}, oblong(4, 1), 0, "side by side."),
        ({"model": ["G1", "F1", "F3"], "mirror": "D"}, "2 3 2 2", 3, "just the figure"),
        ({"model": ["G5", "F5", "F3"], "mirror": "D3"}, "2 3 2 2", 3, "just the figure"),
        ({"model": ["A5", "B5", "B4"], "mirror": 3}, "2 3 2 2", 0, "as far from the red line"),
        ({"model": ["F3", "F1", "G1"], "mirror": "D"}, "2 1 1 2 1 2 2", 0, "only slid"),
    ],
)
def test_verdicts(wake, order, stars, said):
    verdict = mission(wake=wake).attempt(order)
    assert verdict.stars == stars
    assert said in verdict.sentence(EN)
    assert verdict.sentence(PL) and verdict.meant(EN) is None


def test_the_solver_agrees_with_trying_every_wake():
    """All closed lines on 4 by 4 points from a corner, each found as the edge of some squares."""
    fewest = {}
    for chosen in product((0, 1), repeat=8):
        squares = frozenset(square for square, on in zip(product((1, 2, 3), repeat=2), (1, *chosen), strict=True) if on)
        edge = rim(squares)
        line = [(1, 1), (2, 1)]
        while line[-1] != line[0]:
            (ahead, *others) = {end for ends in edge if line[-1] in ends for end in ends} - set(line[-2:])
            line.append(line[0] if others else ahead)
        if joined(line) == edge:
            turns = sum(a[0] != c[0] and a[1] != c[1] for a, c in zip(line, line[2:], strict=False))
            key = len(squares), len(edge)
            fewest[key] = min(fewest.get(key, 99), len(edge) + turns)
    assert len(fewest) > 10
    for area, perimeter in [*fewest, (4, 12), (5, 9), (10, 14)]:
        kind = mission(size=(4, 4), wake={"area": area, "perimeter": perimeter}).kind
        assert kind.fewest == fewest.get((area, perimeter))


def test_tiles_mending_and_python_sail_figures_too():
    assert mission("repeat", wake={"area": 4}).kind.fewest == 4
    assert mission("mend", wake={"area": 4}, order="2 2 3 2 2 3 2 3 2 2").kind.fewest == 1
    square = "for i in range(4):\n    ahead()\n    right()\n"
    two = mission("program", wake={"nets": 2, "area": 2}, solution=f"{square}ahead(2)\n{square}")
    assert two.attempt(two.solution).stars == 3
    assert "Separate nets: 1" in two.attempt(f"{square}ahead()\n{square}").sentence(EN)
    verdict = mission("program", wake={"area": 4}, solution="").attempt(square)
    assert verdict.mission.check(verdict.answer, verdict.did).diagnoses == ("area-for-perimeter",)


def test_a_closed_net_is_counted_in_the_picture_and_in_words():
    story = mission(wake={"area": 12}).attempt(oblong(4, 3)).story(EN)
    before, after = (svg(beat.scene.picture(), "") for beat in story.beats[-2:])
    assert [after.count(f">{n}<") - before.count(f">{n}<") for n in (11, 12, 13, 14)] == [1, 2, 0, 1]
    assert "area 12 and perimeter 14" in story.last.scene.describe(EN)


def treasure(**keys):
    return mission("program", (7, 7), [0, 0], origin="D4", goal=[3, -2], solution="sail_to(3, -2)", **keys)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("x, y = here()\nsail_to((x + 6 / 2, y - 2))", None),
        ("plyn_na(cel())", None),
        ("sail_to(-2, 3)", "ends at (−2, 3), but the flag is at (3, −2). Have x and y changed places?"),
        ("sail_to(1.5, 2)", "between the lines"),
        ("sail_to(9, 2)", "(9, 2) is not on this chart"),
        ("sail_to(3)", "3 is not a point"),
        ("sail_to(None)", "None is not a point"),
        ("sail_to(1e999, 0)", "between the lines"),
        ("ahead(4)", "ahead of (3, 0)"),
    ],
)
def test_python_on_a_chart_with_axes(source, said):
    verdict = treasure().attempt(source)
    assert verdict.solved if said is None else said in verdict.sentence(EN)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return x, -y", None),
        ("sail_to(x, -y)", "returns nothing"),
        ("return -y, x", "changed places"),
        ("return x", "down(3, 2): 3 is not a point"),
    ],
)
def test_the_ship_follows_only_what_the_function_returns(body, said):
    verdict = treasure(function="down", args=[3, 2], follow=True).attempt(f"def down(x, y):\n    {body}")
    assert verdict.solved if said is None else said in verdict.sentence(EN)


def test_a_buried_goal_is_never_given_away():
    buried = treasure(buried=True)
    verdict = buried.attempt("sail_to(1, 1)")
    told = [buried.kind.describe(PL), verdict.sentence(PL), *verdict.story(PL).log()]
    assert "w punkcie (1, 1)" in told[1]
    assert not any("−2)" in text or "G6" in text or "E3" in text for text in told)
    assert buried.kind.scene.marks() == []
    assert "Work it out" in buried.attempt("sail_to(goal())").sentence(EN)


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"wake": {"area": 0}}, "not-a-number"),
        ({"wake": {"model": ["A1", "B2"], "scale": 2}}, "net-model"),
        ({"wake": {"model": BOX, "scale": "1/2"}}, "net-scale"),
        ({"wake": {"model": BOX, "scale": 2, "mirror": "D"}}, "net-mirror-or-scale"),
        ({"wake": {"model": BOX, "mirror": "Q"}}, "cell-off-chart"),
        ({"wake": {"model": BOX, "mirror": "?"}}, "not-a-cell"),
        ({"wake": {"mirror": "D"}}, "key-missing"),
        ({"wake": {"fish": ["G1"]}}, "net-fish"),
        ({"wake": {"nets": 2}}, "net-only-one"),
        ({"wake": {"area": 4}, "chart": "hex"}, "net-squares"),
        ({"wake": 6}, "not-a-table"),
    ],
)
def test_a_bad_figure_is_refused_in_words(keys, code):
    with pytest.raises(GaleonError) as refusal:
        mission(**keys)
    assert refusal.value.code == code
    assert all(words(lang).explain(refusal.value) for lang in LANGUAGES)


@pytest.mark.parametrize(("idea", "level"), list(product(IDEAS, range(1, LEVELS + 1))))
def test_practice_brings_its_idea_to_light(idea, level):
    made = [net_practice(seed, level, idea) for seed in range(3)]
    assert len({each.id for each in made}) > 1
    assert read_mission(mission_data(made[0])).id == net_practice(0, level, idea).id
    for each in made:
        each.vet(PL)
        assert each.task(PL).endswith(".")
        assert PL(f"diagnosis-{idea}-question") in each.attempt(each.wrong[0].answer).sentence(PL)


def test_each_net_is_numbered_from_one_so_that_its_last_number_is_its_area():
    chart = mission(wake={"area": 4}).kind.chart
    loops = (["A1", "B1", "B2", "B3", "A3", "A2", "A1"], ["C1", "D1", "D2", "D3", "C3", "C2", "C1"])
    shapes = netted(chart, [stretch for loop in loops for stretch in pairwise(loop)])
    texts = [part.text for shape in shapes for part in getattr(shape, "shapes", ()) if hasattr(part, "text")]
    assert texts == ["1", "2", "1", "2", "4", "12"]

"""Packing the hold."""

from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import mission_data, read_mission
from galeon_edu.missions.blocks.packing import program_for
from galeon_edu.missions.kinds.pack import IDEAS
from galeon_edu.missions.makers.packing import packing_practice
from galeon_edu.words import LANGUAGES, words
from tests.missions.samples import sample

EDGES = st.tuples(*[st.integers(1, 5)] * 3)


def hold(*size, **more):
    return read_mission({"format": 1, "kind": "pack", "size": list(size)} | more)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(EDGES, EDGES)
def test_loops_in_loops_pack_their_product_if_it_fits(size, load):
    verdict = hold(*size, crates=prod(load)).attempt(program_for(load))
    fits = all(edge <= room for edge, room in zip(load, size, strict=True))
    assert verdict.solved == fits == (verdict.fault is None)
    assert (verdict.summary()["crates"] == prod(load)) == fits
    assert len(verdict.story(words("en")).last.scene.stowed.crates) == verdict.summary()["crates"]


@pytest.mark.parametrize(
    ("answer", "stars", "fault"),
    [
        ("2x(2x(3x(crate) row) layer)", 3, None),
        ("2x(2x(crate crate crate row) layer)", 2, None),
        ("12x(crate)", 0, "row-full"),
        ("4x(3x(crate) row)", 0, "layer-full"),
        ("3x(2x(3x(crate) row) layer)", 0, "hold-full"),
        ("crate layer crate crate", 0, "floating"),
        ("99x(99x(99x(99x())))", 0, None),
        ("2x(2x(3x(crate) row) layer) 99x(99x(99x(row)))", 0, None),
    ],
)
def test_stars_and_faults(answer, stars, fault):
    verdict = hold(3, 2, 2).attempt(answer)
    assert (verdict.stars, verdict.fault) == (stars, fault)
    assert all(verdict.sentence(words(lang)) and verdict.story(words(lang)).last.scene.picture() for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("crates", "load", "idea"),
    [
        (12, (5, 4, 3), "edges-added"),
        (12, (4, 3, 2), "one-layer"),
        (24, (2, 2, 2), "surface-for-volume"),
        (12, (2, 2, 2), None),
    ],
)
def test_a_wrong_cuboid_names_its_idea(crates, load, idea):
    verdict = hold(5, 4, 3, crates=crates).attempt(program_for(load))
    assert verdict.summary()["idea"] == idea
    assert f"= {prod(load)}" in verdict.sentence(words("pl"))


def test_the_right_number_of_crates_must_be_a_cuboid_within_its_surface():
    assert not hold(4, 3, 2, crates=6).attempt("4x(crate) row crate crate").solved
    snug = hold(9, 6, 4, crates=36, surface=66)
    assert not snug.attempt(program_for((6, 3, 2))).solved
    assert snug.attempt(snug.solution).stars == 3
    assert hold(4, 3, 2, crates=7).solution is None


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("idea", [None, *IDEAS])
def test_practice_is_solvable_and_brings_its_idea_to_light(level, idea):
    mission = packing_practice(7, level, idea)
    mission.vet(words("en"))
    assert read_mission(mission_data(mission)).id == mission.id == packing_practice(7, level, idea).id
    for wrong in mission.wrong:
        verdict = mission.attempt(wrong.answer)
        assert verdict.summary()["idea"] == idea
        assert len({verdict.sentence(words(lang)) for lang in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(
    "more",
    [
        {"size": [4, 3]},
        {"size": [10, 10, 10]},
        {"size": "big"},
        {"crates": 0},
        {"unit": "ft"},
        {"program": "9x(crate)"},
        {"program": "crate", "crates": 1},
        {"starter": "2 2"},
        {"starter": "until goal (crate)"},
    ],
)
def test_a_bad_mission_gets_a_sentence(more):
    with pytest.raises(GaleonError) as refused:
        hold(4, 3, 2, **more)
    assert "{" not in words("pl").explain(refused.value)


def test_a_crate_at_sea_is_refused_in_words():
    verdict = sample("blocks").attempt("crate")
    assert "crate" in verdict.sentence(words("en"))
    assert verdict.story(words("en")).source == "crate()\n"

"""Charts that change: par, diagnoses, sensors, pictures and practice."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.drawing import motion
from galeon_edu.drawing.art import pieces
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.patrols import patrol_cell
from galeon_edu.engine.sailing import run_order
from galeon_edu.missions import read_mission
from galeon_edu.missions.makers.patrols import LEVELS, patrol_level, patrol_practice
from galeon_edu.missions.timing import TIMING
from galeon_edu.paper.variants import variants
from galeon_edu.pupil_python.helm import Helm, Setting
from galeon_edu.words import words

SAY = words("en")
PATHS = ["C1 C2 C3", "C2 C1", "D2 C2 B2", "B1 C1 C2 B2 B1", "C2 C3 C2 C1 C2", "B3 B2 C2 D2"]
orders = st.lists(st.sampled_from([1, 2, 2, 3]), max_size=9)


def mission(path="C1 C2 C3", kind="reach", heading="E", **keys):
    chart, start = {"grid": "square", "columns": 4, "rows": 3}, {"cell": "A2", "heading": heading}
    keys |= {"patrols": {"red": path.split()}} if path else {}
    keys |= {} if kind == "predict" else {"goal": "D2"}
    return read_mission({"format": 1, "kind": kind, "chart": chart, "start": start, **keys})


def arrives(kind, dice):
    passage = run_order(kind.chart, kind.start, dice)
    return not passage.fault and passage.pose.cell == "D2"


@pytest.mark.parametrize(("path", "heading"), list(product(PATHS[:4], "EN")))
def test_no_order_beats_the_par(path, heading):
    plain = mission(path, heading=heading).kind
    assert arrives(plain, plain.best)
    assert not any(
        arrives(plain, dice) for size in range(min(plain.fewest, 7)) for dice in product((1, 2, 3), repeat=size)
    )
    for kind, keys in (("repeat", {}), ("mend", {"order": "2 2"}), ("roll", {"roll": "1 1 1 2 2 2 2 2 3 3 3"})):
        other = mission(path, kind, heading, **keys)
        assert other.check(other.solution).stars == 3
        assert arrives(other.kind, other.kind.dice(other.kind.best))
        assert other.kind.fewest <= plain.fewest


@pytest.mark.parametrize(
    ("path", "heading", "answer", "ideas"),
    [
        ("C2 C1", "E", "2 2 2", ()),  # it sails straight at where the pirate is drawn
        ("C1 C2 C3", "N", "3 2 2 2", TIMING),
        ("C2 C1", "S", "1 2 2 2", None),
        ("C2 C3 C2 C1 C2", "E", "2 2 2", ()),
        ("D1 C1 C2", "E", "2 2 2", ("pirate-stands-still",)),
        ("C2 C1 D1", "W", "1 1 2 2 2", ("turn-takes-no-time",)),
        ("C1 C2 C3", "N", "3 1 3 2 2 2", ()),  # whoever waits by turning knows that turns take time
    ],
)
def test_a_wrong_idea_of_time_is_named_only_where_it_fits(path, heading, answer, ideas):
    verdict = mission(path, heading=heading).check(answer)
    assert (None if verdict.solved else verdict.diagnoses) == ideas
    if ideas:
        assert verdict.story(SAY).last.scene.fault == "pirate"
        assert verdict.meant(SAY).last.scene.ship.cell == "D2"


def test_a_prediction_that_lets_the_pirate_rest_in_a_turn():
    asked = mission("C2 C1 D1", "predict", "W", order="1 1 2 2 2")
    assert asked.solution == "B2"
    assert asked.check("D2").diagnoses == ("turn-takes-no-time",)
    assert asked.check("C2").diagnoses == ()


def test_taking_the_other_way_round_is_not_mixing_up_left_and_right():
    reckon = mission("", "reckon", signs={"B1": "+1", "B3": "+2"}, target=2)
    assert reckon.check("3 2 1 2 2 2 1 2").solved
    assert reckon.check("1 2 3 2 2 2 3 2").diagnoses == ()
    assert reckon.check("3 2 1 2 2 2 1").diagnoses == ("one-short",)


def test_a_quiz_offers_the_faults_that_its_chart_has():
    quiz = mission("D1 C1 C2", "penalty", order="2 2", ask="fault")
    assert quiz.check("pirate").solved
    assert "cannot-reckon" not in [option.answer for option in quiz.kind.input(SAY).options]


def test_a_program_can_wait_until_the_way_is_clear():
    coded = mission("D1 C1 C2", "program")
    waiting = "while not at_goal():\n    if clear_ahead():\n        ahead()\n    else:\n        left()\n        right()"
    assert coded.attempt(waiting).solved
    assert "pirates have stopped the ship at B2" in coded.attempt("ahead(3)").sentence(SAY)


def test_a_pirate_cannot_start_on_the_ship():
    with pytest.raises(GaleonError, match="patrol-on-ship"):
        mission("A2 A1")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(PATHS), orders)
def test_sensors_and_pictures_agree_with_the_engine(path, dice):
    kind = mission(path, signs={"B2": "-1", "B1": "+1"}).kind
    helm, scene = Helm(Setting(kind.chart, kind.start)), kind.scene
    for done, step in enumerate(run_order(kind.chart, kind.start, dice).steps):
        for side, turn in ((-1, [1]), (0, []), (1, [3])):
            assert helm.is_clear(side) == (not run_order(kind.chart, kind.start, [*dice[:done], *turn, 2]).fault)
        (track,) = [track for track in motion.running(scene, step) if track.shapes == pieces.pawn("red")]
        assert track.at(0) in scene.pieces()
        scene = scene.after(step)
        assert track.at(1)[1:] == pytest.approx((*scene.patrol_place("red"), 1))
        if step.fault:
            assert scene.met == (patrol_cell(path.split(), done + 1) if step.fault == "pirate" else None)
            break
        assert f"pirate is on {patrol_cell(path.split(), done + 1)}" in scene.describe(SAY)
        helm.sail(step.die)


@pytest.mark.parametrize(
    ("path", "order", "told"),
    [
        ("D1 C1 C2", "2 2", "sails into C2 at the same moment"),
        ("D2 C2 B2", "2 2", "coming the other way"),
        ("C1 B1 B2", "2 1", "stays on B2"),
    ],
)
def test_a_meeting_is_explained(path, order, told):
    assert told in mission(path).check(order).story(SAY).ending


def test_a_turned_sheet_turns_its_signs_and_patrols_too():
    original = mission("D1 C1 C2", "reckon", signs={"B2": "+1"}, target=1, task="Mind the pirate.")
    others = variants(original, 4, SAY)
    assert [other.kind.fewest for other in others] == [original.kind.fewest] * 4
    assert len({other.kind.chart.patrols["red"] for other in others}) == 4


@pytest.mark.parametrize(("level", "idea"), list(product(LEVELS, (None, *TIMING))))
def test_practice_needs_timing_and_brings_its_idea_to_light(level, idea):
    made = patrol_practice("a", level, idea)
    made.vet(SAY)
    slip = made.check(made.wrong[0].answer)
    assert (slip.fault, patrol_level(made)) == ("pirate", level)
    assert len(slip.read) < made.kind.fewest
    assert slip.diagnoses == (idea,) if idea else slip.diagnosis
    assert level > 1 or patrol_practice("a", level, idea).id == made.id != patrol_practice("b", level, idea).id

"""What a sheet and its key say, without the cost of setting them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.drawing.art import emblems
from galeon_edu.drawing.shapes import Group, Text
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import lesson_missions
from galeon_edu.missions.blocks.picture import blocks_picture
from galeon_edu.missions.blocks.text import read_blocks
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.missions.course import course_mission
from galeon_edu.missions.voyages import ROUTE
from galeon_edu.paper.keys import answer
from galeon_edu.paper.tasks import SPARE_LINES, boxes, commands, mentions, task, task_text
from galeon_edu.words import LANGUAGES, words
from tests.missions.samples import sample
from tests.paper.pdfs import pack, packed, pages

ENGLISH, POLISH = words("en"), words("pl")
COURSE = [mission for number in ROUTE for mission in lesson_missions(number)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_task_of_the_course_needs_a_screen(lang):
    """A mission that fails here needs a `paper.task`."""
    say = words(lang)
    assert [it.id for it in COURSE if mentions(task_text(it, say), say("paper-screen-words"))] == []


def test_no_sheet_offers_three_stars():
    for say, stars in ((ENGLISH, "three stars"), (POLISH, "trzy gwiazdki")):
        assert [it.id for it in COURSE if mentions(task_text(it, say), stars)] == []


def test_a_line_that_the_starter_has_elsewhere_still_gets_room():
    lanes = next(it for it in lesson_missions(9) if it.title(ENGLISH) == "Changing lanes")
    assert task(lanes, ENGLISH)["lines"] == 7 + SPARE_LINES


def test_a_helmet_marks_the_divers_number():
    for name, marked in (("l24-ballast", True), (lesson_missions(26)[1].id, False)):
        shapes = course_mission(name).kind.scene.picture(paper=True).shapes
        assert any(isinstance(it, Group) and it.shapes == emblems.helmet() for it in shapes) == marked


def test_a_sheet_that_speaks_of_bits_says_first_what_one_is():
    for number in ROUTE:
        missions = [it for it in lesson_missions(number) if mentions(task_text(it, ENGLISH), r"bits?\b")]
        notes = [task(it, ENGLISH)["note"] for it in lesson_missions(number) if it.paper]
        assert not missions or any(mentions(text, r"bits?\b") for text in notes), number


@given(st.integers(1, 40), st.none() | st.integers(1, 60), st.booleans())
def test_the_boxes_hold_the_answer_with_few_to_spare(needs, most, gentle):
    assert needs <= boxes(needs, most, gentle) <= max(needs, min(needs + (2 if gentle else 4), most or 99))


def test_one_die_gets_one_box_but_the_boxes_do_not_tell_the_shortest_order():
    assert task(course_mission("l1-cast-off"), POLISH)["boxes"] == 1
    assert len({boxes(needs, None, False) for needs in (5, 6, 7)}) == 1


def test_the_key_draws_the_order_that_was_to_be_chosen():
    mirror = course_mission("l9-mirror")
    assert mirror.attempt(mirror.solution).story(ENGLISH).dice == (2, 2, 3, 2, 3, 2)


def test_the_key_has_the_tables_and_results_that_pupils_fill_in():
    trade = answer(course_mission("l7-there-and-back"), ENGLISH)["table"]
    assert trade[1:] == [["1.", "0", "1", "0"], ["2.", "1", "2", "0"], ["3.", "2", "0", "4"]]
    assert answer(course_mission("l7-profit"), ENGLISH)["results"] == ["21"]
    assert answer(course_mission("l4-helmsman"), ENGLISH)["table"][-1] == ["3", "C2", "↓"]


def test_the_proof_is_written_a_page_before_it_is_told():
    texts = pages(pack(7, "pl"))
    asked, told = (next(n for n, text in enumerate(texts) if it in text) for it in ("Dokończzdania", "Lekarka:"))
    assert told == asked + 1
    assert packed("1 + 8 = 9 monet") in texts[-1]


def test_a_sheet_explains_the_commands_of_its_own_programs():
    assert "`kup(2)` – kup dwie skrzynie" in commands(lesson_missions(7), POLISH)
    assert commands(lesson_missions(1), POLISH) == []


def test_a_slip_in_the_paper_table_is_refused():
    with pytest.raises(GaleonError):
        sample("reach", paper={"then": [{"answer": "Because."}]})


def test_a_printed_program_says_where_it_starts_only_below_a_manoeuvre_or_a_when_block():
    def starts(program):
        shapes = blocks_picture(read_blocks(program), Wording(ENGLISH, {"A": "net"})).shapes
        return [shape for shape in shapes if isinstance(shape, Text)]

    assert len(starts("def A (2 3) when lamp (1) A 2 A")) == 1
    assert starts("until goal (2) 3") == starts("when lamp (1)") == []

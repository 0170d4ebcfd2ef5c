"""The sheets for classes I to III, measured on the PDF."""

from itertools import pairwise

import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import lesson_missions
from galeon_edu.paper import diagnosis_sheets, mission_sheets
from galeon_edu.paper.large import CELL, EXAMPLES, _example, large_parts, paper_ship
from galeon_edu.paper.tasks import task
from galeon_edu.paper.variants import variants
from galeon_edu.words import words
from tests.missions.samples import chart, sample
from tests.paper.pdfs import pack, packed, pages, runs

POLISH = words("pl")
FOOTER = 10  # millimetres


def cell_widths(pdf, page, letters):
    """From one column's letter to the next, on the page's first chart."""
    found = runs(pdf, page)
    lefts = [next(run.x for run in found if run.text == letter) for letter in letters]
    return [right - left for left, right in pairwise(lefts)]


def test_a_lessons_page_has_four_tasks_with_cells_of_20_mm_and_sans_type_of_14_pt():
    pdf, titles = pack(2, "pl"), [packed(mission.title(POLISH)) for mission in lesson_missions(2)]
    page = next(n for n, text in enumerate(pages(pdf), 1) if packed(POLISH("printed-cut-ship")) in text)
    assert all(title in pages(pdf)[page] for title in titles[:4])
    assert cell_widths(pdf, page + 1, "ABC") == pytest.approx([20, 20], abs=0.2)
    for number in (page, page + 1):
        worded = [run for run in runs(pdf, number) if len(run.text) > 1 and run.y > FOOTER]
        assert min(run.size for run in worded) >= 14
        assert {run.font.partition("-")[0] for run in worded} == {"SourceSansPro"}


def test_four_tasks_with_a_load_fit_a_page_after_an_example_that_subtracts():
    texts = pages(pack(15, "pl"))
    page = next(n for n, text in enumerate(texts, 1) if packed(POLISH("printed-cut-ship")) in text)
    assert packed(POLISH("paper-example-toll")) in texts[page - 1]
    for place, mission in enumerate(lesson_missions(15)):
        assert packed(mission.title(POLISH)) in texts[page + place // 4]


def test_a_wide_chart_turns_the_page_and_keeps_its_cells():
    pdf = mission_sheets([sample("reach", chart=chart(12, 4), goal="L3")], 1, POLISH, large=True).pdf
    assert cell_widths(pdf, 2, "AL") == pytest.approx([11 * 20], abs=0.6)
    assert max(run.x for run in runs(pdf, 2)) < 297 - 8


def test_a_chart_too_big_for_large_cells_is_refused():
    with pytest.raises(GaleonError) as refusal:
        mission_sheets([sample("reach", chart=chart(15, 12))], 1, POLISH, large=True)
    assert refusal.value.code == "paper-too-large"


def test_large_practice_has_one_page_to_cut_and_begins_a_page_for_each_pupil():
    texts = pages(diagnosis_sheets("mirrored", ["Ola", "Jan"], POLISH, large=True).pdf)
    assert [packed(POLISH("printed-cut-ship")) in text for text in texts] == [True] + [False] * (len(texts) - 1)
    assert [text[:3] for text in texts if packed(POLISH("paper-tip-mirrored")) in text] == ["Ola", "Jan"]


def test_the_first_lesson_asks_for_no_cells_name_and_no_compass_word():
    missions = lesson_missions(13)
    traced = [one for mission in missions if mission.kind.name == "predict" for one in variants(mission, 2, POLISH)]
    asked = [task(mission, POLISH) for mission in traced]
    assert {it["input"] for it in asked} == {"colour"}
    assert {heading for it in asked for heading in it["headings"]} == set("↑→↓←")
    assert [it["input"] for it in large_parts(missions, POLISH)["examples"]] == ["colour", "dice"]
    assert task(lesson_missions(1)[3], POLISH)["input"] == "pose"


def test_a_sheet_that_asks_for_loads_shows_an_example_of_one():
    assert [it["input"] for it in large_parts(lesson_missions(14), POLISH)["examples"]] == ["number", "dice"]


def test_the_anchor_is_explained_only_where_a_task_has_it():
    anchored = [n for n in (13, 1, 2, 14, 3, 18, 4) if 4 in large_parts(lesson_missions(n), POLISH)["faces"]]
    assert anchored == [3, 18, 4]
    first = next(text for text in pages(pack(2, "pl")) if packed(POLISH("printed-cut-ship")) in text)
    assert [packed(POLISH(f"die-{face}")) in first for face in (1, 2, 3, 4)] == [True, True, True, False]


def test_the_four_headings_to_mark_share_a_line_beside_five_columns():
    pdf = pack(2, "pl")
    page = next(n for n, text in enumerate(pages(pdf), 1) if packed(POLISH("printed-tick-heading")) in text)
    heights = [round(run.y) for run in runs(pdf, page) if run.text.strip() in tuple("↑→↓←")]
    assert heights == heights[:1] * 4


def test_the_paper_ship_fits_a_cell():
    assert 14 <= max(paper_ship()[:2]) * CELL / 100 < CELL


def test_each_example_is_filled_in_with_its_answer():
    filled = {name: _example(name, POLISH)["filled"] for name in EXAMPLES}
    assert filled["reach"] == ["2", "3", "2"]
    assert filled["predict"] == ["C2"]
    assert filled["load"] == ["7"]
    assert filled["penalty"] == [2]
    assert filled["trade"] == ["0", "2", "0", "2", "0", "4"]
    assert filled["steer"] == ["B1", "→", "B1", "↓", "B2", "↓"]
    assert all(filled.values())

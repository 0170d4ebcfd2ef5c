import re
from io import BytesIO
from itertools import chain
from math import hypot, lcm

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.missions import course_missions
from galeon_edu.missions.exams import LEVELS_FROM, MARKS_FROM, VERSIONS, bands, exam
from galeon_edu.missions.voyages import VOYAGES, lesson_label
from galeon_edu.paper.choosing import chosen_printouts, save_all
from galeon_edu.paper.diploma import diplomas
from galeon_edu.paper.large import require_room
from galeon_edu.paper.term_plan import points, term_plan
from galeon_edu.paper.voyage import voyage_workbook
from galeon_edu.storage.course import guide_part
from galeon_edu.words import LANGUAGES, words
from tests.paper.pdfs import packed, pages

EN, PL = words("en"), words("pl")


def questions(voyage, lesson):
    return [it for version in VERSIONS for it in exam(voyage, version) if it.mission.lesson == lesson]


@pytest.mark.parametrize("voyage", VOYAGES)
def test_both_versions_can_be_solved_and_are_alike_but_not_the_same(voyage):
    for a, b in zip(*(exam(voyage, version) for version in VERSIONS), strict=True):
        assert a.mission.lesson in VOYAGES[voyage]
        assert (a.mission.kind.name, len(a.points)) == (b.mission.kind.name, len(b.points))
        assert abs(len(a.mission.solution.split()) - len(b.mission.solution.split())) <= 1
        assert a.mission.table != b.mission.table
        for mission, texts in (a, b):
            mission.vet(PL)
            assert all(set(text) == set(LANGUAGES) for text in (*texts, mission.written_task, mission.written_title))
            assert all("{" not in mission.kind.words(text, say) for text in texts for say in (EN, PL))
            if voyage == 1:
                require_room(mission, PL)


def test_no_task_repeats_a_lessons_chart():
    def setting(mission):
        keys = ("chart", "start", "goal", "signs", "order", "wake", "islets", "load", "program")
        return [mission.table.get(key) for key in keys]

    taught = [setting(mission) for mission in course_missions()]
    tasks = [it.mission for voyage in VOYAGES for version in VERSIONS for it in exam(voyage, version)]
    assert [it.title(EN) for it in tasks if any(setting(it)) and setting(it) in taught] == []


def test_the_answers_that_no_figure_can_work_out():
    for mission, _ in questions(2, 23):
        assert int(mission.solution) == lcm(*map(int, mission.table["figures"].values()))
    for mission, _ in questions(3, 27):
        (x, y), (p, q) = mission.table["start"]["cell"], mission.table["goal"]
        assert int(mission.solution) == hypot(p - x, q - y)
    for mission, _ in questions(3, 28):
        bits, after = (int(written, 2) for written in mission.table["figures"].values())
        assert (int(mission.solution), after) == (bits, bits + 1)


@settings(max_examples=30, derandomize=True)
@given(st.integers(20, 60), st.sampled_from([LEVELS_FROM, MARKS_FROM]))
def test_every_score_has_one_grade_and_has_earned_it(total, shares):
    spans = bands(total, shares)
    assert list(chain(*spans)) == list(range(total + 1))
    assert all(100 * (span[0] - 1) < share * total <= 100 * span[0] for span, share in zip(spans, shares, strict=True))


def test_points_keep_their_edition_and_lose_their_caveats():
    section = (
        "Podstawa\n\n- **Podstawa (Dz.U. 2024 poz. 996), klasy I–III:** II.1.1 kierunek; (IV.3.3 plan). Nie sprawdzono."
        "\n- Tekstu z 2026 r. nie sprawdzono.\n- **CSTA (2017 edition):** 1A-AP-11 exact `steps`."
    )
    assert points(section) == ["Dz.U. 2024 poz. 996: II.1.1 kierunek; (IV.3.3 plan).", "CSTA: 1A-AP-11 exact steps."]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("voyage", VOYAGES)
def test_every_lesson_is_planned_and_assessed(voyage, lang):
    _, *taught, _, _ = term_plan(voyage, words(lang))
    labels = [lesson_label(lesson) for lesson in VOYAGES[voyage]]
    assert [row[0] for row in taught] == labels
    assert all(len(does) > 50 and re.search(r"[IVX]\.\d", cited) for *_, does, cited in taught)
    assert set(re.findall(r"\b\d\.\d+", guide_part("assessing", voyage, lang))) == set(labels)
    letter = guide_part("letter", voyage, lang)
    assert (letter.count("☐"), len(re.findall("zaczynamy|We are starting", letter))) == (6, 1)


def test_the_workbook_holds_the_term_plan_and_is_the_same_each_time():
    made = voyage_workbook(2, PL)
    plan, marks, letter = openpyxl.load_workbook(BytesIO(made.pdf))
    assert [[str(cell or "") for cell in row] for row in plan.values][:-1] == term_plan(2, PL)
    assert (marks["F2"].value, letter["A1"].value) == ("6 (celująca)", "Szanowni Państwo,")
    assert made == voyage_workbook(2, PL)


def test_the_pack_keeps_the_answers_off_the_pupils_pages(tmp_path):
    (path,) = save_all(chosen_printouts("voyage", ["1"], None, 0, EN), tmp_path / "one.pdf")
    texts = pages(path.read_bytes())
    for version in "AB":
        sheets = [text for number, text in enumerate(texts, 1) if text.endswith(f"Version{version}{number}")]
        assert len(sheets) == 2
        assert "remainder" not in "".join(sheets)
    assert packed("15 ÷ 4 = 3") in texts[-1]
    assert sum("Dearparents" in text and "Yourssincerely" in text for text in texts) == 1


def test_each_name_gets_one_page_and_stays_text():
    names = ["Łucja", "#pagebreak() *Jaś*", "W" * 60]
    texts = pages(diplomas(3, names, PL).pdf)
    assert [packed(name) in text for name, text in zip(names, texts, strict=True)] == [True] * 3

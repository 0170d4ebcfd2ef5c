"""The builder, on a small course of its own."""

import json
from xml.etree import ElementTree

import nbformat
import pytest

from galeon_edu.missions import course as missions
from galeon_edu.pl import sprawdz
from galeon_edu.storage.course import lessons
from tools.lessons.build import build, built_files, write
from tools.lessons.source import SourceError

MISSIONS = """format = 1
[[missions]]
id = "l{0}-east"
kind = "reach"
chart = "square"
start = {{ cell = "B2", heading = "E" }}
goal = "D2"
task = "Sail 2 * 1 cells."
"""
HEAD = """@title
@pl Żółta łódź
@en The cook's boat
@summary Go!
@ages 7–10
@card {{ scene(sea(4, 2), "A1") }}
"""
WITHOUT_TYPING = """
@pl Ahoj!
@en Ahoy!
@show lesson
@pl Szansa: {{ decimal(figure("chance(3, count(2) == 0)")) }} {{ dice("2") }}
@en Chance: {{ decimal(figure("chance(3, count(2) == 0)")) }} {{ dice("2") }}
"""
WITH_CODE = """
@mission l6-east
@code
```python
sides = 0
```
@solved sides = {{ SIDES }}
@check assert sides == 4
"""


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.setattr(missions, "FOLDER", tmp_path)
    for number, body in ((1, WITHOUT_TYPING), (6, WITH_CODE)):
        folder = tmp_path / f"course/{number:02}"
        folder.mkdir(parents=True)
        (tmp_path / f"{number:02}.toml").write_text(MISSIONS.format(number), "utf-8")
        (folder / "lesson.md").write_text(HEAD + body, "utf-8")
        (folder / "plan.md").write_text("@pl ## Cele\n@en ## Aims\n@all {{ link(6) }}\n", "utf-8")
        (folder / "figures.py").write_text("SIDES = len(sea(1, 1).headings)\n", "utf-8")
    return tmp_path / "course"


def sources(text):
    nbformat.validate(json.loads(text))
    return [cell.source for cell in nbformat.reads(text, 4).cells]


def test_one_source_gives_both_languages_with_figures_and_pictures(course):
    files = build(course)
    assert sources(files["lessons/pl/01-zolta-lodz.ipynb"]) == [
        "# 1.2 Żółta łódź\n\nAhoj!",
        "from galeon_edu.pl import lekcja\nlekcja(1)",
        "Szansa: 0,42 ![2 naprzód](../pictures/01-dice-2.svg)",
    ]
    assert sources(files["lessons/en/01-the-cooks-boat.ipynb"])[2].startswith("Chance: 0.42 ")
    assert ElementTree.fromstring(files["lessons/pictures/01-dice-2.svg"]).tag.endswith("svg")
    page = files["teacher_guide/en/01-the-cooks-boat.md"]
    for part in ("Sail 2 \\* 1 cells.", "(../pictures/01-east-answer.svg)", "**Answer:** 2 2"):
        assert part in page


def test_answers_go_only_to_the_solved_notebook_which_asserts_them(course):
    files = build(course)
    assert sources(files["lessons/en/06-the-cooks-boat.ipynb"])[-1] == "sides = 0"
    solved = sources(files["teacher_guide/en/06-the-cooks-boat-solved.ipynb"])
    assert solved[-3:] == ['assert check("l6-east", "2 2").stars == 3', "sides = 4", "assert sides == 4"]
    assert 'sprawdz("l1-east"' in sources(files["teacher_guide/pl/01-zolta-lodz-rozwiazania.ipynb"])[-1]


def test_a_program_gets_a_cell_in_the_notebooks_language(course, tmp_path):
    program = MISSIONS.format(6).replace('"reach"', '"program"') + 'starter = "ahead()"\nsolution = "ahead()\\nahead()"'
    (tmp_path / "06.toml").write_text(program, "utf-8")
    files = build(course)
    _, module, task, cell, _ = sources(files["lessons/pl/06-zolta-lodz.ipynb"])
    assert (module, cell) == ("from galeon_edu.pl import misja", "%%misja l6-east\nnaprzod()")
    assert "../pictures/06-east.svg" in task
    solved, assertion = sources(files["teacher_guide/pl/06-zolta-lodz-rozwiazania.ipynb"])[3:5]
    assert solved == "%%misja l6-east\nnaprzod()\nnaprzod()"
    exec(assertion, {"sprawdz": sprawdz})
    with pytest.raises(AssertionError):
        exec(assertion.replace("naprzod()", "", 1), {"sprawdz": sprawdz})


def test_a_built_lesson_is_found_with_its_plan(course, tmp_path):
    write(tmp_path, build(course))
    first, sixth = lessons("pl", tmp_path)
    assert (first.title, first.ages, sixth.number) == ("Żółta łódź", "7–10", 6)
    assert first.plan.endswith("## Cele\n\n[2.9 Żółta łódź](06-zolta-lodz.md)")
    assert first.picture.is_file()


def test_one_lesson_builds_alone_and_tidies_only_its_own_files(course, tmp_path):
    write(tmp_path, build(course))
    before = set(built_files(tmp_path))
    (course / "06/plan.md").write_text("@unfinished")
    (course / "01/lesson.md").write_text(HEAD.replace("cook's ", "") + WITHOUT_TYPING, "utf-8")
    write(tmp_path, build(course, ["01"]), ["01"])
    assert set(built_files(tmp_path)) == {name.replace("01-the-cooks", "01-the") for name in before}


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("@pl Tylko po polsku\n@show lesson", "01/lesson.md:7: this @text has no @en"),
        ("@shwo lesson", "01/lesson.md:7: @shwo is none of"),
        ("@show lesson\nstray", "01/lesson.md:8: text needs a language mark"),
        ("@show lesson\n@all {{ 1 / 3 }}", "use decimal"),
        ("@show lesson\n@all {{ dice('7') }}", "01/lesson.md:8: .*7"),
        ("@show lesson\n@all {{ solved(1) }}", "cannot lead to the guide"),
        ("@show lesson\n@solved 1", "must follow a @code"),
        ("@mission l1-west", "01/lesson.md:7: .*no mission l1-west"),
        ("@show lesson\n@all {{1 + 1}}", "with its spaces"),
        ("@show game", "shows l1-east"),
        ("@show lesson\n@code 1 + 1", "show no code"),
        (f"@all {'long ' * 50}\n@show lesson", "must be in view"),
    ],
)
def test_a_faulty_source_is_named(course, body, complaint):
    (course / "01/lesson.md").write_text(HEAD + body, "utf-8")
    with pytest.raises(SourceError, match=complaint):
        build(course)


def test_a_function_may_yield_texts_and_pictures(course):
    (course / "01/figures.py").write_text('def row():\n    yield from ("| ", dice("1"), " | ", scene())\n', "utf-8")
    (course / "01/plan.md").write_text("@all {{ row() }}\n", "utf-8")
    files = build(course)
    row = next(line for line in files["teacher_guide/en/01-the-cooks-boat.md"].splitlines() if line.startswith("|"))
    assert row.startswith("| ![1 left](../pictures/01-dice-1.svg) | ![")
    assert "teacher_guide/" + row.rpartition("(../")[2].rstrip(")") in files


def test_the_contents_put_the_named_pages_first_and_leave_none_out(course):
    (course / "guide").mkdir()
    for name in ("aft", "bow", "keel"):
        (course / f"guide/{name}.md").write_text(f"@title Page {name}\n", "utf-8")
    (course / "guide/README.md").write_text(
        '@title Guide\n@all {{ contents("keel") }}\n@all {{ path_of(1) }}\n', "utf-8"
    )
    assert build(course)["teacher_guide/pl/README.md"].split("\n\n")[1:] == [
        "- [Page keel](page-keel.md)\n- [Page aft](page-aft.md)\n- [Page bow](page-bow.md)",
        "lessons/pl/01-zolta-lodz.ipynb\n",
    ]

"""The committed lessons and guide."""

import json
import re

from galeon_edu.missions.voyages import ROUTE
from galeon_edu.storage.course import taught
from galeon_edu.words import LANGUAGES
from tools.lessons.build import ROOT, build, built_files


def test_the_built_files_are_what_the_sources_give():
    built = build(ROOT / "course")
    committed = {name: path.read_text("utf-8") for name, path in built_files(ROOT).items()}
    stale = sorted(name for name in {*built, *committed} if built.get(name) != committed.get(name))
    assert not stale, "run: python -m tools.lessons"


def test_every_lesson_with_missions_has_a_card_in_every_language():
    for lang in LANGUAGES:
        start = (ROOT / "lessons" / lang / "start.md").read_text("utf-8")
        assert [lesson.number for lesson in taught(lang) if lesson.notebook.name in start] == list(ROUTE)


def test_every_link_and_picture_leads_to_a_file_that_the_user_gets():
    files = built_files(ROOT)
    links = []
    for path in files.values():
        text = "" if path.suffix == ".svg" else path.read_text("utf-8")
        if path.suffix == ".ipynb":
            cells = json.loads(text)["cells"]
            text = "".join(line for cell in cells if cell["cell_type"] == "markdown" for line in cell["source"])
        text = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
        links += [(path, link) for link in re.findall(r'(?:\]\(|href="|src=")(?!https?:)([^)"#]+)', text)]
    assert links
    given = {path.resolve() for path in files.values()}
    assert [(path.name, link) for path, link in links if (path.parent / link).resolve() not in given] == []

"""The built lessons and guide, wherever they are installed."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.voyages import in_order, lesson_title

LESSONS, GUIDE = "lessons", "teacher_guide"
START_PAGE, GUIDE_PAGE = "start.md", "README.md"

# A wheel carries both folders inside the package; an editable install finds them in the checkout.
_PACKAGE = Path(__file__).parents[1]
BUILT = _PACKAGE / "built" if (_PACKAGE / "built").is_dir() else _PACKAGE.parent

# The guide's page for a lesson is its plan, this line, and its answer key.
KEY_MARK = "<!-- answer key -->"
# In a page of the guide, what follows such a line is printed as `letter`, for voyage 2 alone if it says so.
_PART_MARK = re.compile(r"^<!-- print: (\w+)(?: (\d))? -->$", re.MULTILINE)


@dataclass(frozen=True)
class Lesson:
    number: int
    title: str
    ages: str
    summary: str
    notebook: Path
    page: Path

    @property
    def heading(self) -> str:
        return lesson_title(self.number, self.title)

    @property
    def picture(self) -> Path:
        """The SVG on the lesson's card."""
        return self.notebook.parents[1] / "pictures" / f"{self.number:02}-card.svg"

    @property
    def plan(self) -> str:
        """Markdown, under the lesson's title. Its pictures are SVG files, named relative to `page`."""
        return self.page.read_text("utf-8").partition(KEY_MARK)[0].strip()


def lessons(lang: str, built: Path = BUILT) -> list[Lesson]:
    found = []
    for notebook in sorted((built / LESSONS / lang).glob("[0-9][0-9]-*.ipynb")):
        about = json.loads(notebook.read_text("utf-8"))["metadata"]["galeon"]
        page = built / GUIDE / lang / f"{notebook.stem}.md"
        found.append(Lesson(about["lesson"], about["title"], about["ages"], about["summary"], notebook, page))
    return found


def taught(lang: str) -> list[Lesson]:
    """In teaching order."""
    found = {lesson.number: lesson for lesson in lessons(lang)}
    return [found[number] for number in in_order(found)]


def find_lesson(number: int, lang: str) -> Lesson:
    for lesson in lessons(lang):
        if lesson.number == number:
            return lesson
    raise GaleonError("lab-no-lesson", number=str(number))


def guide_part(name: str, voyage: int, lang: str) -> str:
    """The Markdown that the guide marks for printing under this name."""
    passages = []
    for page in sorted((BUILT / GUIDE / lang).glob("[!0-9]*.md")):
        _, *split = _PART_MARK.split(page.read_text("utf-8"))
        for marked, only, text in zip(split[::3], split[1::3], split[2::3], strict=True):
            if marked == name and only in (None, str(voyage)):
                passages.append(text.strip())
    return "\n\n".join(passages)

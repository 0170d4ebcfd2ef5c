"""From sources to built files."""

import json
from collections.abc import Iterable
from pathlib import Path

from galeon_edu.storage.course import GUIDE, KEY_MARK, LESSONS
from galeon_edu.storage.lesson_pages import page_path
from galeon_edu.storage.lesson_stories import story_path
from galeon_edu.words import LANGUAGES, Words, words
from tools.lessons.answers import Task, lesson_tasks
from tools.lessons.image import dice_image
from tools.lessons.links import plan_path, solved_path
from tools.lessons.notebooks import Notebook
from tools.lessons.page import Build, Page
from tools.lessons.source import Block, Source, SourceError, find_sources, read_blocks
from tools.lessons.steps import has_python, write_steps

ROOT = Path(__file__).parents[2]
_SCENES = ("opening", "ending")


def build(course: Path, names: Iterable[str] = ()) -> dict[str, str]:
    """The files that these sources give, or all of them, by their paths from the repository's root."""
    made = Build(find_sources(course))
    for name in names or made.sources:
        if name not in made.sources:
            raise SourceError(f"no source is called {name}; there are {', '.join(made.sources)}")
        for lang in LANGUAGES:
            _build_source(made, made.sources[name], words(lang))
    return made.files


def _build_source(made: Build, source: Source, say: Words) -> None:
    def keep(page: Page, text: str) -> None:
        if page.path in made.files:
            raise SourceError(f"{source.name}: another title also gives {page.path}")
        made.files[page.path] = text

    page = Page(made, source, say, source.built(say.lang), source.part)
    if source.is_notebook:
        keep(page, Notebook(page).write())
    else:
        keep(page, _markdown(f"# {source.title(say.lang)}", *map(page.fill, source.body)))
    if source.number or any(block.kind == "card" for block in source.blocks):
        page.card()
    if source.number and has_python(source):
        steps = Page(made, source, say, page_path(source.number, say.lang), LESSONS)
        keep(steps, write_steps(steps))
    if source.number:
        made.files[story_path(source.number, say.lang)] = _story(page)
        solved = Page(made, source, say, solved_path(source, say), LESSONS)
        keep(solved, Notebook(solved, solved=True).write())
        plan = Page(made, source, say, plan_path(source, say.lang), GUIDE)
        keep(plan, _guide_page(plan, source.number, _plan(source)))


def _story(page: Page) -> str:
    scenes = {block.kind: page.fill(block).strip() for block in page.source.blocks if block.kind in _SCENES}
    title = page.source.head("title").text(page.say.lang).strip()
    return json.dumps({"title": title} | dict.fromkeys(_SCENES, "") | scenes, indent=1, ensure_ascii=False) + "\n"


def _plan(lesson: Source) -> list[Block]:
    path = lesson.path.with_name("plan.md")
    blocks = read_blocks(path) if path.exists() else []
    if not blocks or any(block.kind != "text" for block in blocks):
        raise SourceError(f"{lesson.name}/plan.md: every lesson needs a plan, of text alone")
    return blocks


def _guide_page(page: Page, number: int, plan: list[Block]) -> str:
    say, source = page.say, page.source
    return _markdown(
        f"# {source.title(say.lang)}",
        say("build-ages", ages=source.head("ages").text(say.lang).strip()),
        *map(page.fill, plan),
        KEY_MARK,
        f"## {say('printed-key')}",
        f"{page.names['notebook'](number)} · {page.names['solved'](number)}",
        *(part for task in lesson_tasks(number, say) for part in _key(page, task)),
    )


def _key(page: Page, task: Task) -> list[str]:
    label = f"**{page.say('printed-answer')}**"
    answer = f"{label} {task.told}" if task.starter is None else f"{label}\n\n```python\n{task.solution}\n```"
    return [
        f"### {task.place}. {task.title}",
        f"*{page.say('build-level', level=task.level)}* · `{task.id}`",
        task.text,
        page.image(dice_image(task.order, page.say), task.id) if task.order else "",
        page.image(task.answer, "") if task.answer else "",
        answer,
    ]


def _markdown(*parts: str) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


def built_files(root: Path) -> dict[str, Path]:
    found = {path.relative_to(root).as_posix(): path for part in (LESSONS, GUIDE) for path in (root / part).rglob("*")}
    return {name: path for name, path in found.items() if path.is_file() and "/." not in name}


def write(root: Path, files: dict[str, str], names: Iterable[str] = ()) -> None:
    """Files that these sources, or any sources, no longer give are removed."""
    owned = tuple(f"{name}-" for name in names if name.isdigit()) if names else ""
    for name, path in built_files(root).items():
        if name not in files and path.name.startswith(owned):
            path.unlink()
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())

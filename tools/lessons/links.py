"""The links that `{{ }}` can ask for."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from html import escape
from typing import Any

from galeon_edu.missions.voyages import VOYAGES, lesson_label, voyage_title
from galeon_edu.storage.course import GUIDE, GUIDE_PAGE, LESSONS
from galeon_edu.words import Words
from tools.lessons.source import Source, SourceError


def plan_path(lesson: Source, lang: str) -> str:
    return lesson.built(lang, GUIDE, ".md")


def solved_path(lesson: Source, say: Words) -> str:
    return lesson.built(say.lang, GUIDE, f"-{say('build-solved-suffix')}.ipynb")


def links(sources: dict[str, Source], say: Words, here: str) -> dict[str, Any]:
    lang = say.lang

    def find(name: int | str) -> Source:
        if (key := str(name).zfill(2)) not in sources:
            raise LookupError(f"no source is called {key}; there are {', '.join(sources)}")
        return sources[key]

    def address(path: str) -> str:
        if here.startswith(LESSONS) and path.startswith(GUIDE):
            raise ValueError("a pupil's page cannot lead to the guide")
        return posixpath.relpath(path, posixpath.dirname(here))

    def link(name: int | str, text: str = "") -> str:
        source = find(name)
        path = plan_path(source, lang) if source.number and here.startswith(GUIDE) else source.built(lang)
        return f"[{text or source.title(lang)}]({address(path)})"

    def notebook(number: int, text: str = "") -> str:
        return f"[{text or say('build-notebook')}]({address(find(number).built(lang))})"

    def solved(number: int, text: str = "") -> str:
        return f"[{text or say('build-solved')}]({address(solved_path(find(number), say))})"

    def heads(chosen: list[Source], *kinds: str) -> Iterator[tuple[Any, ...]]:
        for source in chosen:
            with suppress(SourceError):  # its own build says what is wrong with it
                yield source, source.title(lang), *(source.head(kind).text(lang).strip() for kind in kinds)

    def lesson_table(voyage: int) -> str:
        lessons = [find(number) for number in VOYAGES[voyage] if f"{number:02}" in sources]
        rows = [
            f"| {link(source.name)} | {ages} | {summary} | {notebook(source.name)} · {solved(source.name)} |"
            for source, _, ages, summary in heads(lessons, "ages", "summary")
        ]
        return "\n".join([f"| {say('build-table-head')} |", "|---|---|---|---|", *rows])

    def lesson_list(voyage: int) -> str:
        """Links to its plans, in one paragraph."""
        return " · ".join(map(link, VOYAGES[voyage]))

    def contents(*first: str) -> str:
        """These pages of the guide, then the rest."""
        pages = [source for source in sources.values() if source.part == GUIDE and source.path.name != GUIDE_PAGE]
        ordered = [*dict.fromkeys([*map(find, first), *pages])]
        return "\n".join(f"- {link(source.name)}" for source, _ in heads(ordered))

    def path_of(name: int | str) -> str:
        return find(name).built(lang)

    def cards(*names: int | str) -> str:
        """Lessons that are not written yet have no card."""
        chosen = [find(name) for name in names if isinstance(name, str) or f"{name:02}" in sources]
        written = [
            f'<a href="{address(source.built(lang))}">'
            f'<img src="{address(f"{source.part}/pictures/{source.name}-card.svg")}" alt="" width="240"><br>'
            f"<b>{escape(title)}</b><br><span>{escape(summary)}</span><br></a>"
            for source, title, summary in heads(chosen, "summary")
        ]
        return "\n".join(['<div class="galeon-cards">', *written, "</div>"])

    def voyage_cards(voyage: int) -> str:
        return cards(*VOYAGES[voyage])

    def voyage_name(voyage: int) -> str:
        return f"{voyage_title(voyage, say)} ({say(f'map-voyage-{voyage}-for')})"

    calls = link, notebook, solved, lesson_table, contents, path_of, cards, voyage_cards, voyage_name, lesson_label
    return {call.__name__: call for call in (*calls, lesson_list)}

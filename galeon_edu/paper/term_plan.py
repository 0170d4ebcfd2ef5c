"""A voyage's term plan. Its aims and curriculum points are read from the lessons' plans."""

import re

from galeon_edu.missions.voyages import VOYAGES, lesson_label
from galeon_edu.paper.prose import plain
from galeon_edu.storage.course import lessons
from galeon_edu.words import Words

_CODE = re.compile(r"\b([IVX]+\.\d|\d\.\d\.[a-z]|KS\d|\w+-[A-Z]{2}-\d|\d\.[A-Z]+\.\w|MP\.\d)")
_GAZETTE = re.compile(r"Dz\.U\. \d{4} poz\. \d+")
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-ZŁŚŻ])")
_BULLET = re.compile(r"^- \*\*(.+?)\*\*(.+)$", re.MULTILINE)


def term_plan(voyage: int, say: Words) -> list[list[str]]:
    """The columns' names, a row for each lesson, then the test and its review. Each takes one school hour."""
    found = {lesson.number: lesson for lesson in lessons(say.lang)}
    rows = [say("paper-term-heads").splitlines()]
    for lesson in (found[number] for number in VOYAGES[voyage]):
        _, aims, *_, curriculum = lesson.plan.split("\n## ")
        does = plain(aims.split("\n\n")[1])
        rows.append([lesson_label(lesson.number), lesson.title, "1", does, "\n".join(points(curriculum))])
    above = say("paper-term-as-above")
    return [
        *rows,
        ["", say("paper-test", voyage=voyage), "1", say("paper-term-test"), above],
        ["", say("paper-term-review"), "1", say("paper-term-review-does"), above],
    ]


def points(section: str) -> list[str]:
    """A line for each curriculum, without the caveats that the term plan gives once."""
    lines = []
    for label, text in _BULLET.findall(section):
        if cited := [sentence for sentence in _SENTENCE_END.split(plain(text)) if _CODE.search(sentence)]:
            gazette = _GAZETTE.search(label)
            name = gazette[0] if gazette else re.sub(r" \(.*\)", "", label).rstrip(".:")
            lines.append(f"{name}: {' '.join(cited)}")
    return lines

"""What a teacher relies on in every lesson's plan."""

import re

import pytest

from galeon_edu.missions import lessons
from galeon_edu.storage.course import find_lesson
from galeon_edu.words import LANGUAGES

MINUTES = 35
UNPLUGGED = {"pl": "Bez komputerów (35 minut)", "en": "Without computers (35 minutes)"}


def timelines(plan):
    """The parts, from and to a minute, under each heading that has any."""
    found = {}
    for section in re.split("^## ", plan, flags=re.MULTILINE):
        if parts := re.findall(r"^\*\*(\d+)–(\d+) min", section, re.MULTILINE):
            found[section.partition("\n")[0].strip()] = [(int(start), int(end)) for start, end in parts]
    return found


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("number", lessons())
def test_the_parts_of_each_timeline_follow_each_other_and_fill_the_lesson(number, lang):
    found = timelines(find_lesson(number, lang).plan)
    assert list(found)[1:] == [UNPLUGGED[lang]]
    for parts in found.values():
        starts, ends = zip(*parts, strict=True)
        assert [*starts, MINUTES] == [0, *ends]


@pytest.mark.parametrize("number", lessons())
def test_every_language_has_the_same_sections_and_names_its_editions(number):
    plans = {lang: find_lesson(number, lang).plan for lang in LANGUAGES}
    assert len({len(re.findall("^## ", plan, re.MULTILINE)) for plan in plans.values()}) == 1
    assert all("Dz.U. 2024 poz. 996" in plan for plan in plans.values())
    assert "England, computing (2013" in plans["en"]
    assert "CSTA (2017 edition)" in plans["en"]

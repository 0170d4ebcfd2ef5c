"""Turns of phrase that misled a reader once, looked for in everything that the kit says."""

import re
from pathlib import Path

import pytest

from galeon_edu.missions import course_mission
from galeon_edu.words import FOLDER, LANGUAGES, words

ROOT = Path(__file__).parents[2]
SOURCES = [*FOLDER.glob("*.ftl"), *ROOT.glob("galeon_edu/missions/course/*.toml"), *ROOT.glob("course/*/*.md")]
POLISH = [FOLDER / "pl.ftl", *ROOT.glob("lessons/pl/*.ipynb"), *ROOT.glob("teacher_guide/pl/*.*")]


def found(pattern, paths):
    return [(path.name, hit[0]) for path in paths for hit in re.finditer(pattern, path.read_text("utf-8"), re.I)]


@pytest.mark.parametrize(
    "pattern",
    [
        r"\bkost[kc]\w+ nr\b|\bdie no\.",  # the digit is taken for the die's face
        r"\b(?:stat\w+|cumuj\w+)(?: \w+)? przy (?:\w+ )?wyspie|przy której wyspie",  # the ship must be on it
        r"płac\w*(?: \w+){0,3} kartą|kartą(?: \w+)? (?:za)?płac",  # a bank card
        r"\bwy?płynięcie (?:poza|na rafę)",  # two faults that differed by one letter
        r"(?:ładownie|holds): [\d{]",  # a list of settings
    ],
)
def test_a_misleading_phrase_is_nowhere(pattern):
    assert len(SOURCES) > 30
    assert found(pattern, SOURCES) == []


def test_polish_multiplies_and_divides_as_its_schools_do():
    """A repeat tile's `3×(…)` and a speed's `2×` are labels, not sums."""
    assert len(POLISH) > 30
    assert found(r"÷|[\w})] ?× ?[\w{]| × ", POLISH) == []
    for path in ROOT.glob("galeon_edu/missions/course/*.toml"):
        assert re.findall(r'\bpl = "[^"]*(?:÷| × )', path.read_text("utf-8")) == [], path.name


@pytest.mark.parametrize(
    ("lang", "key", "slot", "said"),
    [
        ("pl", "mission-option-die", "2", "Druga kostka"),
        ("pl", "mission-look-at-die", 2, "Przyjrzyj się drugiej kostce."),
        ("pl", "mission-look-at-die", 3, "Przyjrzyj się trzeciej kostce."),
        ("pl", "mission-look-at-die", 21, "Przyjrzyj się 21. kostce."),
        ("en", "mission-option-die", 12, "The twelfth die"),
        ("en", "mission-look-at-die", 1, "Look closely at the first die."),
    ],
)
def test_a_die_is_named_by_its_place_in_the_right_case(lang, key, slot, said):
    assert words(lang)(key, slot=slot) == said


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_place_of_a_die_can_be_taken_for_a_face(lang):
    names = [words(lang)("mission-option-die", slot=slot) for slot in range(1, 101)]
    assert len(set(names)) == 100
    assert not any(re.search(r"\b[1-6]\b", name) for name in names)


def test_a_surplus_die_is_told_as_surplus():
    verdict = course_mission("l1-round-the-reef").attempt("2 2 1 2 2 4")
    assert verdict.sentence(words("pl")) == "W tym rozkazie jest zbędna kostka „kotwica”. Zabierz ją."

"""Every mission of the course, in every language. One lesson: `-k l3-`."""

import re
import tomllib
from collections import Counter

import pytest

from galeon_edu.missions import DIAGNOSES, course, course_mission, lessons
from galeon_edu.words import LANGUAGES, words
from tests.missions.samples import LESSON

ID = re.compile(r"""^id *= *["']([^"']*)""", re.MULTILINE)
# Read as text, so that one broken lesson fails its own tests and no others.
IDS = [found for lesson in lessons() for found in ID.findall((course.FOLDER / f"{lesson:02}.toml").read_text("utf-8"))]


def prove(mission, lang):
    say = words(lang)
    solved = mission.attempt(mission.solution or pytest.fail("it cannot be solved"))
    assert solved.stars == 3, solved.sentence(say)
    assert mission.check(solved.answer, solved.did).stars == 3
    assert not mission.attempt(mission.starter).solved, "the starter solves it"

    written = [mission.written_title, mission.written_task, *mission.written_hints]
    written += filter(None, [mission.praise, *(wrong.message for wrong in mission.wrong)])
    assert all(lang in text for text in written), f"a text is missing in {lang}"
    assert len(set(mission.hints(say))) >= 2, "it needs two hints"
    given = mission.kind.input(say)
    said = [mission.title(say), mission.task(say), *mission.hints(say), solved.sentence(say), solved.spelt(say)]
    said += [option.label for option in given.options]
    assert all(text and "{=" not in text for text in said)
    assert (mission.kind.picture(say) is None) == (not mission.kind.describe(say))
    solved.story(say)

    assert mission.wrong, "it needs a foreseen wrong answer"
    for wrong in mission.wrong:
        verdict = mission.attempt(wrong.answer)
        assert not verdict.solved, f"{wrong.answer} solves it"
        assert verdict.foreseen == wrong, f"{wrong.answer} is foreseen twice"
        assert wrong.message or wrong.diagnosis, f"{wrong.answer} needs a message or a diagnosis"
        if wrong.diagnosis:
            assert verdict.diagnosis == wrong.diagnosis, f"{wrong.answer} gets {verdict.diagnoses}"
            assert verdict.meant(say) or wrong.diagnosis not in DIAGNOSES
        if wrong.message:
            assert verdict.sentence(say) == mission.kind.words(wrong.message, say)
        assert "{=" not in verdict.sentence(say)
        verdict.story(say)

    if mission.voyage == 1 or mission.lesson == 5:
        assert given.name not in ("number", "python"), "the first voyage and lesson 5 need no typing"
    if mission.voyage == 1:
        sentences = re.split(r"(?<=[.!?])\s+", mission.task(say))
        assert len(sentences) <= 2, sentences
        assert all(len(sentence.split()) <= 14 for sentence in sentences), sentences


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("mission_id", IDS)
def test_mission(mission_id, lang):
    prove(course_mission(mission_id), lang)


def test_ids_are_unique_and_all_proved():
    assert [name for name, count in Counter(IDS).items() if count > 1] == []
    assert [mission.id for mission in course.course_missions()] == IDS


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_manuals_lesson(sample_course, lang):
    prove(course_mission(tomllib.loads(LESSON)["missions"][0]["id"]), lang)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('answer = "2 2 2"', 'answer = "2 2 1 2 2"'),
        ('diagnosis = "screen-directions"', 'diagnosis = "one-over"'),
        ('title.pl = "Do domu"', 'starter = "2"'),
        ('step = "make"', 'starter = "2 2 1 2 2"'),
        ('step = "make"', 'solution = "2 2"'),
        ("Dopłyń do flagi.", "Dopłyń do flagi. Powodzenia!"),
    ],
)
def test_a_flawed_mission_is_caught(sample_course, old, new):
    (sample_course / "02.toml").write_text(LESSON.replace(old, new), "utf-8")
    with pytest.raises(AssertionError):
        prove(course_mission("l2-homeward"), "pl")

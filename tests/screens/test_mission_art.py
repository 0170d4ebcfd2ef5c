import re

import pytest

from galeon_edu import lesson, mission
from galeon_edu.missions import course_missions
from galeon_edu.words import words
from tests.screens import press, scene, tap


def mood(screen):
    return re.search(r'data-mood="(\w+)"', screen.host.html)[1]


@pytest.mark.parametrize(("dice", "reaction"), [("22", "cheering"), ("2", "thinking"), ("42", "worried")])
def test_delta_reacts_once_the_ship_has_sailed(tmp_path, dice, reaction):
    own = tmp_path / "own.toml"
    own.write_text('format=1\nkind="reach"\nchart="square"\nstart={cell="C4",heading="E"}\ngoal="E4"', "utf-8")
    screen = press(mission(own), "picture-fish-round", *(f"die-{die}" for die in dice))
    assert mood(tap(screen, "sail")) == "calm"
    assert mood(press(screen)) == reaction


def test_a_lesson_is_played_in_its_voyages_sea():
    assert scene(press(lesson(5), "picture-fish-round")).waters == 2


def test_every_mission_has_its_lessons_sea():
    for one in course_missions():
        assert one.voyage == 1 + (one.lesson in (5, 6, 7, *range(19, 26))) + 2 * (
            one.lesson in (*range(8, 13), *range(26, 31))
        )
        scenes = list(getattr(one.kind, "scenes", [one.kind.scene]))
        if one.kind.takes != "python" and (story := one.attempt(one.solution).story(words("en"))):
            scenes += [beat.scene for beat in story.beats]
        assert {shown.waters for shown in scenes if shown} <= {one.voyage}, one.id

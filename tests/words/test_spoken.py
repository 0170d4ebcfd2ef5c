import re

import pytest

from galeon_edu.missions import lesson_missions
from galeon_edu.words import LANGUAGES, words
from galeon_edu.words.spoken import spoken


@pytest.mark.parametrize(
    ("lang", "written", "heard"),
    [
        ("en", "The ship ends on D3, heading ↓ south.", "The ship ends on D three, heading south."),
        (
            "pl",
            "Druga kostka: naprzód na C12, ↗ północny wschód.",
            "Druga kostka: naprzód na ce dwanaście, północny wschód.",
        ),
        ("en", "The bow points →.", "The bow points east."),
        ("en", "Lay 2 2 3 4.", "Lay ahead, ahead, right, anchor."),
        ("pl", "Ułóż 4x(2 1)", "Ułóż 4 razy (naprzód, w lewo)"),
        ("en", "3 × 3 − 1 = 8, not 1/4", "3 times 3 minus 1 equals 8, not 1 quarter"),
        ("pl", "8 : 2, potem 90° i 2°", "8 podzielić przez 2, potem 90 stopni i 2 stopnie"),
        ("en", "1 200 miles, 1 1/2 days, 2 3 5", "1 200 miles, 1 and 1 half days, 2 3 5"),
        (
            "pl",
            "1 1/2 : 2/3, 3/4, 5/8, 7/36",
            "1 i jedna druga podzielić przez dwie trzecie, 3 czwarte, 5 ósmych, 7 przez 36",
        ),
        ("pl", "Znak :3, a cel: 6 : (−2)", "Znak podzielić przez 3, a cel: 6 podzielić przez (minus 2)"),
        ("en", "Call `sail_to()`.", "Call sail to."),
    ],
)
def test_cells_dice_and_signs_are_words(lang, written, heard):
    assert spoken(written, words(lang)) == heard


@pytest.mark.parametrize("lang", LANGUAGES)
def test_nothing_that_the_youngest_hear_is_left_as_a_sign(lang):
    say = words(lang)
    assert len(say("spoken-letters").split()) == 26
    for mission in (mission for lesson in range(1, 6) for mission in lesson_missions(lesson)):
        options = [option.label for option in mission.kind.input(say).options]
        for text in [mission.task(say), *mission.hints(say), *options, mission.attempt(mission.solution).sentence(say)]:
            assert not re.search(r"[^\w\s.,:;?!()'“”„…–-]|[A-Z]\d", spoken(text, say)), text

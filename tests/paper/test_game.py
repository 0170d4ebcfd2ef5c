from collections import Counter
from functools import cache
from itertools import combinations
from math import dist

import pytest

from galeon_edu.engine.dice import FACES
from galeon_edu.engine.state import DECK, Rules
from galeon_edu.paper import board_game
from galeon_edu.paper.game import net_faces
from galeon_edu.words import LANGUAGES, words
from tests.paper.pdfs import packed, pages


@cache
def game(lang):
    return pages(board_game(words(lang)).pdf)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_part_to_play_with_fills_one_page(lang):
    say, texts = words(lang), game(lang)
    parts = ["paper-chart-square", "paper-chart-hex", "printed-mat", "printed-fate", "printed-tokens", "printed-dice"]
    for text, key in zip(texts, [*parts, "paper-rules"], strict=False):
        assert text.startswith(packed(say(key)))
    assert texts[-1].startswith(packed(say("printed-score")))
    assert "12345" in texts[2]
    assert packed(f"{say('printed-hold')} 3 {say('printed-third-hold')}") in texts[2]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_fate_cards_are_the_deck(lang):
    say = words(lang)
    found = {card: game(lang)[3].count(packed(say(f"card-{card}"))) for card in DECK}
    assert found == Counter(DECK)
    assert sum(found.values()) == 25


def test_the_rules_keep_their_polish_letters_our_rulings_and_every_house_rule():
    polish, english = ("".join(game(lang)[6:-1]) for lang in ("pl", "en"))
    assert set("ąćęłńóśźż") <= set(polish)
    assert polish.count("†") == english.count("†") > 25
    assert all(name in polish and name in english for name in Rules._fields)


def test_the_net_folds_into_a_die_that_shows_one_number_at_its_top():
    middle, *flaps = faces = net_faces()
    assert sorted(tuple(sorted(face)) for face in faces) == list(combinations(FACES, 3))
    assert len({round(dist(*edge), 6) for face in faces for edge in combinations(face.values(), 2)}) == 1
    for flap in flaps:
        hinge = flap.keys() & middle.keys()
        assert [flap[number] for number in hinge] == [middle[number] for number in hinge]
        assert len(set(flap.values()) | set(middle.values())) == 4


def test_the_same_game_gives_the_same_file():
    assert board_game(words("en")) == board_game(words("en"))

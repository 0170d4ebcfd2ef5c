from collections import Counter
from functools import cache
from itertools import combinations
from math import dist

import pytest

from galeon_edu.engine.dice import FACES
from galeon_edu.engine.state import DECK, Rules
from galeon_edu.paper import board_game
from galeon_edu.paper.carpet import LABELS, carpet_set
from galeon_edu.paper.game import light_game, light_pieces, net_faces, rule_sheet
from galeon_edu.words import LANGUAGES, words
from tests.paper.pdfs import packed, pages, runs


@cache
def game(lang):
    return pages(board_game(words(lang)).pdf)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_part_to_play_with_fills_one_page(lang):
    say, texts = words(lang), game(lang)
    parts = ["paper-chart-square", "paper-chart-hex", "printed-mat", "printed-fate", "printed-tokens", "printed-dice"]
    for text, key in zip(texts, [*parts, "printed-how-to-play", "paper-rules"], strict=False):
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


def test_the_rules_keep_their_polish_letters_and_have_no_daggers_or_names_from_the_code():
    polish, english = ("".join(game(lang)[6:-1]) for lang in ("pl", "en"))
    assert set("ąćęłńóśźż") <= set(polish)
    assert not set("†_") & set(polish + english)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_rule_sheet_is_one_page_of_large_type(lang):
    pdf = rule_sheet(words(lang)).pdf
    (text,) = pages(pdf)
    assert str(Rules().ransom) in text
    assert min(run.size for run in runs(pdf, 1) if len(run.text) > 3 and run.y > 14) >= 14


@pytest.mark.parametrize("lang", LANGUAGES)
def test_eight_crews_cut_forty_pieces_for_the_light_game_and_its_table_is_the_deck(lang):
    say = words(lang)
    _, log, rules = pages(light_game(say).pdf)
    table = log.partition("•")[0]
    assert 8 * len(light_pieces()) == 40
    assert {card: table.count(packed(say(f"card-{card}"))) for card in DECK} == Counter(DECK)
    assert rules.startswith(packed(say("printed-how-to-play")))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_carpet_sets_pages_are_where_its_first_page_says(lang):
    say = words(lang)
    texts = pages(carpet_set(say).pdf)
    assert all(span in texts[0] for span in ("2–5", "6–8", "9–11", "12", "13–15"))
    assert all(texts[face].startswith(packed(f"{face}{say(f'die-{face}')}")) for face in FACES)
    assert "".join(text[:4] for text in texts[5:8]) == LABELS
    posters = ("poster-dice", "poster-sides", "roles")
    assert all(text.startswith(packed(say(f"printed-{name}"))) for text, name in zip(texts[12:], posters, strict=True))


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

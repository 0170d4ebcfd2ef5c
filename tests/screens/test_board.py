from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu import pl, sail
from galeon_edu.screens.board.board import FreeBoard
from galeon_edu.ui.markup import tag
from tests.cases import cases
from tests.screens import opened, press, scene, tap, text


def board(code, lang="en", **options):
    return opened(lambda screen: FreeBoard(screen, {"en": sail, "pl": pl.sail}[lang](code, **options)._story), lang)


@pytest.mark.parametrize("module", [sail, pl.sail])
def test_orders(module):
    for case in cases("orders"):
        options = {key: case[key] for key in ("chart", "heading", "hold", "skills")}
        voyage = module(case["code"], start=case["cell"], **options)
        assert {key: getattr(voyage, key) for key in case["expect"]} == case["expect"]


def test_polish_names():
    rejs = pl.plyn(242, mapa="kwadraty", start="Wyspa Dodawania", kierunek="wschod", ladownia="bryły")
    assert (rejs.pole, rejs.blad, rejs.miejsce, rejs.kara, rejs.ladownia) == ("C2", "after-anchor", 3, "good", ())


@pytest.mark.parametrize(
    ("code", "options", "sentence"),
    [
        (2 - 2 - 3, {}, "subtraction"),
        ([2, 22], {}, "“22” at place 2"),
        ([2, True], {}, "“True” at place 2"),
        (2.5, {}, "is not a code"),
        ("2\u200b2", {}, "U+200B"),
        ("2" * 1001, {}, "1,000 dice"),
        (2, {"start": "H9"}, "from A1 to G7"),
        (2, {"heading": "NE"}, "N, E, S, W"),
        (2, {"chart": "sqare"}, "no chart called “sqare”"),
        (2, {"hold": ["gold"]}, "“gold” is not an island"),
        (2, {"skills": 3}, "“3” is not a skill"),
    ],
)
def test_bad_input_is_one_sentence(code, options, sentence):
    with pytest.raises(ValueError, match=r"\.") as refusal:
        sail(code, **options)
    assert sentence in str(refusal.value)
    assert refusal.value._render_traceback_() == [str(refusal.value)]


def test_any_one_die_can_be_changed_added_or_removed():
    screen = board("2 2 4")
    press(screen, "slot-2", "die-3", "slot-1", "remove", "slot-2", "insert", "die-1", "die-2", "remove")
    assert screen.part.tray.dice == [3, 1, 4]


def test_a_long_order_shows_only_the_dice_near_the_running_one():
    screen = board("1" * 1000)
    screen.press("place", "500")
    assert "slot-500" in screen.page.actions
    assert sum(key.startswith("slot-") for key in screen.page.actions) == 40


def test_pause_holds_the_ship_and_play_goes_on():
    screen = board("2 2 3 2")
    screen.host.wait(0.7)
    tap(screen, "play").host.wait(10)
    assert (scene(screen).ship.cell, screen.part.playback.playing) == ("C2", False)
    press(screen, "play")
    assert "The ship ends on D3" in text(screen)


@given(st.data())
def test_no_run_of_taps_breaks_the_board(data):
    screen = board("2 4 2", data.draw(st.sampled_from(["en", "pl"])), hold=["solids"], skills=["captain"])
    for _ in range(12):
        screen.press(data.draw(st.sampled_from(sorted(screen.page.actions))), data.draw(st.text(max_size=3)))
    assert screen.part.playback.story.dice == tuple(screen.part.tray.dice)


@given(st.text(st.sampled_from("<>&\"'ab /=")))
def test_text_stays_text(typed):
    element = ElementTree.fromstring(tag("p", typed, title=typed).text)
    assert (element.text or "", element.get("title"), len(element)) == (typed, typed, 0)


@pytest.mark.parametrize(("code", "lit"), [("2 2 4", 0), ("2 4 2", 1)])
def test_after_a_voyage_only_a_faulty_die_stays_lit(code, lit):
    screen = press(board(code))
    assert screen.page.text.count('aria-current="step"') == lit
    press(screen, "back")
    assert screen.page.text.count('aria-current="step"') == 1

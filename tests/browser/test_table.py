import json
import re

import pytest
from playwright.sync_api import expect

from galeon_edu.drawing.art.portraits import FIGURES
from galeon_edu.engine.game import ordered
from galeon_edu.storage.games import Player, load_game
from tests.browser.harness import run_all
from tests.browser.pixels import control, fits, small_targets, wait_for_ship, wait_until
from tests.screens.crew import SQUARE, game, keys_for

OPEN = "from galeon_edu import game, speak\nspeak({!r})\ngame(match=7)"


def saved(page):
    (path,) = (page.home / "games").glob("*.json")
    return load_game(path).record


def after(table, earlier=None):
    """The game as its file has it, once it has moved on and the table asks for the next move or has ended."""
    page, seen = table.page, []

    def caught_up():
        if not any((page.home / "games").glob("*.json")) or (record := saved(page)) == earlier:
            return False
        seen.append(record)
        return control(table, "ending" if record.final().outcome else f"ask-{len(record.moves) + 1}").count() == 1

    wait_until(page, caught_up, True)
    return seen[-1]


def test_three_children_win_a_game_by_taps_alone(lab):
    page = lab.notebook(OPEN.format("pl"), touch=True)
    table = page.locator(".galeon")
    for key in ("picture-whale", "picture-sun", "picture-crab", *["page-next"] * 3, "start", "buy-3"):
        assert fits(table) and small_targets(table) == []
        control(table, key).tap()
    record, checked = after(table), set()
    while (state := record.final()).awaits:
        if state.awaits not in checked:
            checked.add(state.awaits)
            assert fits(table) and small_targets(table) == []
        if (state.turn, state.awaits) == (2, "roll"):  # two turns were acted out; now start afresh, with no motion
            run_all(page)
            control(table, "calm").tap()
            control(table, "game-0").tap()
        for key in keys_for(state):
            control(table, key).tap()
        record = after(table, record)
    assert checked >= {"roll", "order", "steer", "draw", "sell", "buy"}
    expect(control(table, "ending")).to_contain_text("Wygrywacie!")
    with page.expect_download() as download:
        control(table, "download").tap()
    assert json.loads(download.value.path().read_text("utf-8"))["moves"] == [str(move) for move in record.moves]
    control(table, "logbook").tap()
    expect(table.get_by_role("img", name="Monety na początku i po każdej kolejce: 3, ")).to_be_visible()
    assert fits(table) and small_targets(table) == []


def test_a_turn_by_keyboard_alone_on_an_upright_tablet(lab):
    page = lab.notebook(OPEN.format("en"), viewport=(768, 1024), reduced_motion="reduce")
    table, keys = page.locator(".galeon"), page.keyboard

    def focused():
        return page.evaluate("document.activeElement.dataset.id")

    def tab_to(key, most):
        for _ in range(most):
            if focused() != key:
                keys.press("Tab")
        assert focused() == key
        keys.press("Enter")

    expect(control(table, "calm")).to_have_attribute("aria-pressed", "true")
    control(table, "start").focus()
    for key in ("start", "buy-3", "roll"):
        wait_until(page, focused, key)
        keys.press("Enter")
    expect(control(table, "give")).to_be_visible()
    record = after(table)
    assert focused() == f"die-{record.final().roll[0]}"
    keys.press("2")
    expect(control(table, "give")).to_contain_text("Give the order")
    tab_to("give", 3)
    record = after(table, record)
    assert ordered(record.final()).pose == ("C2", "E") and focused() == "cell-B2"
    assert fits(table) and small_targets(table) == []
    keys.press("ArrowRight")
    keys.press("Enter")
    wait_for_ship(table, SQUARE, "C2")
    tab_to("steer", 7)
    wait_until(page, focused, "draw")
    keys.press("Enter")
    wait_until(page, focused, "roll")
    for told in ("The captain rolls", "Well steered! The ship is on C2", "Fate card", "The green pirate rolls"):
        expect(table.get_by_role("log")).to_contain_text(told)

    # The second half of a double tap must not check a ship that the helmsman has not moved yet.
    record = after(table)
    keys.press("Enter")
    control(table, f"die-{after(table, record).final().roll[0]}").click()
    control(table, "give").click()
    control(table, "steer").dispatch_event("click", {"detail": 2})
    control(table, "rules").click()
    expect(control(table, "rule-card")).to_be_visible()
    assert saved(page).final().awaits == "steer"


def test_six_children_fight_a_duel_on_a_tablet(lab):
    attacked = "buy 2, roll 3 2 1, order 3 2, steer B3 S, draw calm, pirate black 4"
    record = game(attacked, players=tuple(map(Player, FIGURES[:6])), turns=1).text()
    page = lab.notebook(OPEN.format("pl"), touch=True, viewport=(1024, 768))
    table = page.locator(".galeon")
    control(table, "saved").tap()
    control(table, "upload").set_input_files({"name": "a.json", "mimeType": "text/json", "buffer": record.encode()})
    expect(control(table, "standoff")).to_be_visible()
    assert control(table, "standoff").bounding_box() == pytest.approx(table.locator(".g-stage").bounding_box(), abs=1)
    assert fits(table) and small_targets(table) == []
    control(table, "duel").tap()
    expect(control(table, "ending")).to_contain_text("Wasz wynik: 2")
    assert fits(table) and small_targets(table) == []


def test_a_tournament_is_a_race_in_a_notebook(lab):
    page = lab.notebook("import galeon_edu", '%%voyage\nprint(tournament(["random", "greedy"], games=2, seed=1))')
    race = page.locator(".galeon")
    expect(control(race, "lanes")).to_contain_text(re.compile("Race 1 of 2 · Turn [1-9]"))
    control(race, "place").press("End")
    expect(control(race, "lanes")).to_contain_text("This race goes to: greedy.")
    expect(race.locator(".g-printed")).to_contain_text("mean turns")

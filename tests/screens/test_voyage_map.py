"""The map, a lesson's scenes and the ship's outfit say only what the pupil's answers bear out."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu import lesson, pl, voyage_map
from galeon_edu.drawing.art.outfits import OUTFITS
from galeon_edu.hosts.browser.router import site_routes
from galeon_edu.hosts.notebook.routes import notebook_routes
from galeon_edu.missions import course_missions, lesson_missions, lessons
from galeon_edu.missions.voyages import ROUTE, VOYAGES
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.lesson.python_lesson import PythonLesson
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.screens.voyage_map.pages import LessonEnd, VoyageMap
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.course import BUILT, LESSONS
from galeon_edu.storage.lesson_stories import lesson_story
from galeon_edu.storage.progress.file import load_progress
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.storage.progress.journey import PRICES, Journey
from galeon_edu.words import LANGUAGES, words
from tests.screens import opened, press, scene, text
from tests.screens.answering import answer_keys


@pytest.fixture
def file():
    return ProgressFolder().create("<b>Ola</b>", "crab-round")


def solve(file, *numbers, most=None):
    for number in numbers:
        for mission in [each for each in lesson_missions(number) if each.level == "core"][:most]:
            file.record(mission.attempt(mission.solution))


def show(file, make, routes=None):
    def part(screen):
        screen.routes = routes or site_routes("en")
        return make(screen, CurrentPupil(ProgressFolder(), file))

    return opened(part)


def link(screen, key):
    found = re.search(rf'href="([^"]*)" data-id="{key}"', screen.page.text)
    return found and found[1].replace("&amp;", "&")


def test_every_lesson_has_one_island_and_two_scenes():
    assert sorted(ROUTE) == lessons()
    assert all(all(lesson_story(number, lang)) for number in ROUTE for lang in LANGUAGES)


def test_any_one_voyage_can_earn_every_thing():
    assert min(sum(3 * len(lesson_missions(n)) for n in voyage) for voyage in VOYAGES.values()) >= max(PRICES.values())


def test_lesson_five_alone_gives_one_coin_and_leads_to_the_next_of_its_voyage(file):
    solve(file, 5)
    screen = show(file, lambda screen, current: Panel(screen, lesson_missions(5), current, 5))
    press(screen, f"mission-{len(lesson_missions(5))}").part.onward()
    screen.refresh()
    assert "Coins to free the merchant: 1 of 10." in text(screen)
    assert link(screen, "next-lesson") == link(chart := show(file, VoyageMap), "sail-on") == "#lang=en&lesson=20"
    assert "Coins for the ransom: 1 of 10." in chart.page.text
    assert "<b>Ola" not in chart.page.text


@pytest.mark.parametrize("solved", [0, 2, None])
def test_a_python_lesson_gives_its_coin_only_for_every_core_mission(file, solved):
    solve(file, 6, most=solved)
    page = show(file, lambda screen, current: PythonLesson(screen, 6, current))
    page.part.turn_to(len(page.part.steps))
    page.refresh()
    for screen in (page, show(file, lambda screen, current: LessonEnd(screen, current, 6))):
        assert (lesson_story(6, "en").ending in text(screen)) == bool(link(screen, "next-lesson")) == (solved is None)


def test_no_lessons_prose_counts_coins_for_the_pupil():
    for path in (BUILT / LESSONS).glob("*/[0-9][0-9]-*.ipynb"):
        assert not re.search(r"\d+ (of|z) 12\b|## (The \w+ coin|\w+ moneta)\\", path.read_text("utf-8")), path.name


def test_a_captive_is_freed_by_all_the_coins_of_one_voyage(file):
    solve(file, *(number for number in VOYAGES[1] if number != 3))
    assert link(show(file, VoyageMap), "sail-on") == "#lang=en&lesson=3"
    assert "is free" not in show(file, VoyageMap).page.text
    solve(file, 3)
    assert re.findall(r'aria-label="The (\w+) is free', show(file, VoyageMap).page.text) == ["helmsman"]


def test_only_what_is_open_can_be_entered(file):
    screen = show(file, VoyageMap, {"lesson-3": "three", "game": "game"}.get)
    assert re.findall(r'data-id="open-([\w-]+)"', screen.page.text) == ["lesson-3", "game"]
    assert link(screen, "sail-on") == "three"


def test_the_chosen_outfit_is_kept_and_sails_on_her_boards_alone(file):
    solve(file, 1)
    screen = press(show(file, VoyageMap), "dress", "wear-green-flag")
    assert "wear-golden-hull" not in screen.page.actions
    worn = screen.part.journey.outfit
    assert ("striped-sails" in worn, "green-flag" in worn) == (True, False)
    assert load_progress(file.path).problems == ()
    board = press(lesson(5), "pupil-1")
    assert (scene(board).outfit, scene(board).waters) == (worn, 2)
    assert scene(press(board, "pupil", "switch", "picture-fish-round")).outfit == ()


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.data(), st.none() | st.text() | st.lists(st.sampled_from(list(OUTFITS))).map(" ".join))
def test_nothing_is_worn_unearned_and_the_way_on_is_open_and_unfinished(data, choice):
    ids = st.sampled_from([mission.id for mission in course_missions()] + ["own-1"])
    stars, open_ = data.draw(st.dictionaries(ids, st.integers(0, 3))), data.draw(st.sets(st.sampled_from(ROUTE)))
    journey = Journey(stars, data.draw(st.sampled_from(ROUTE)), choice)
    assert all(PRICES[name] <= sum(stars.values()) for name in journey.outfit)
    assert len({OUTFITS[name].slot for name in journey.outfit}) == len(journey.outfit)
    assert journey.way_on(open_) in (open_ - journey.coins or {None})


def test_the_opening_scene_asks_for_no_tap_and_goes_with_the_first_mission():
    screen = press(pl.lekcja(1), "picture-fish-round")
    assert lesson_story(1, "pl").opening in text(screen)
    assert lesson_story(1, "pl").opening not in text(press(screen, "die-2", "sail", "next"))


def test_a_notebooks_map_follows_what_another_kernel_saves(file):
    screen = press(voyage_map(), "who", "pupil-1")
    solve(ProgressFolder().open(file.progress.id), 2)
    screen.host.wait(2)
    assert "Coins for the ransom: 1 of 10." in screen.host.html


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_notebooks_routes_lead_to_the_notebooks_that_are_there(lang, tmp_path):
    places = ["map", "game", "practice", "editor", *(f"lesson-{number}" for number in ROUTE)]
    folder = BUILT / LESSONS / lang
    assert set(map(notebook_routes(folder, words(lang)), places)) == {path.name for path in folder.glob("*.ipynb")}
    assert set(map(notebook_routes(tmp_path, words(lang)), places)) == {None}


def test_a_tablet_sails_on_only_to_what_the_teacher_has_opened(tmp_path):
    room = ClassFolder(tmp_path / "class")
    room.open(["lesson-1"])
    screen = press(opened(lambda screen: PupilPage(screen, room, "one")), "picture-crab-round", "yes", "sail-on")
    for mission in lesson_missions(1):
        press(screen, *answer_keys(mission, screen.say), "next")
    assert "next-lesson" not in screen.page.actions
    room.open(["lesson-1", "lesson-3"])
    screen.host.wait(5)
    assert scene(press(screen, "next-lesson")).outfit
    assert "Coins for the ransom: 1 of 10." in press(screen, "class-menu").page.text
    assert [key for key in screen.page.actions if key.startswith("open-")] == ["open-lesson-1", "open-lesson-3"]

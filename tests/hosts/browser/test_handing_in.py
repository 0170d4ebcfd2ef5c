"""Work and missions by link, from one worker to another."""

import sys
from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl

import pytest

from galeon_edu.files.links import pack
from galeon_edu.missions import lesson_missions, mission_data, read_mission
from galeon_edu.screens.links.offer import scans
from galeon_edu.storage.links import work_link
from galeon_edu.storage.own_missions import mission_toml, own_missions
from galeon_edu.storage.progress.collecting import Collector
from galeon_edu.storage.progress.file import Attempt, as_json, merge
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.hosts.browser.test_worker import Tab
from tests.screens import text
from tests.storage.lesson_work import lesson_work

SITE = "https://szkola-podstawowa.example/galeon/"


class Window(Tab):
    def ask(self, **request):
        super().ask(site=SITE, **request)

    def follow(self, link, seat=None):
        return self.open(seat, **dict(parse_qsl(link.partition("#")[2], keep_blank_values=True)))

    @property
    def part(self):
        return self.worker.screen.part

    @property
    def text(self):
        self.worker.screen.host.html = self.worker.screen.page.text
        return text(self.worker.screen)

    @property
    def pupils(self):
        folder = self.worker.home / "progress"
        return merge(each.work for each in Collector(folder).collect()) if folder.exists() else []


@pytest.fixture
def window(tmp_path):
    return lambda name: Window(tmp_path / name, {})


def seated(window, work, **address):
    ProgressFolder(window.worker.home / "progress")._new(work).save()
    return window.open(work.id, **address)


def link_of(work):
    return work_link(SITE, [work])


@pytest.mark.parametrize("number", [1, 4, 6, 10, 11])
def test_an_ordinary_lesson_fits_one_code(number):
    assert scans(link_of(lesson_work(number)))


def test_a_lesson_is_handed_in_once_however_often_it_is_scanned(window):
    second = lesson_work(2)
    (both,) = merge([replace(lesson_work(1), id=second.id), second])
    pupil, phone = seated(window("pupil"), both, lesson="2").tap("give"), window("phone")
    phone.follow(link := pupil.part._handing.offer.code)
    assert "Żaneta Added to the class view. Lesson 1.3 · solved: 12 · stars: 36" in phone.text
    assert phone.last("address")["address"] == {"lang": "en", "page": "received"}
    assert "You already have this work" in phone.follow(link).text
    assert phone.pupils == [second]

    phone.follow(pupil.tap("link-all").part._handing.offer.code)
    assert set(phone.pupils[0].attempts) == set(both.attempts)
    assert phone.tap("link-undo-1").pupils == [second]
    assert "Żaneta" in phone.open(page="class").text


def test_practice_brings_its_missions_along(window):
    pupil = window("pupil").open(page="practice", seed="a").tap("picture-fish-round", "give")
    assert "nothing here to hand in" in pupil.text
    pupil.tap("link-close")
    mission = pupil.part.task.mission
    pupil.part.keep(mission.attempt(mission.solution))
    assert "solved: 1 · stars: 3" in window("phone").follow(pupil.tap("give").part._handing.offer.code).text


def wordy(work, letters):
    noise = "".join(Random(letters).choices("abcdefghijklmnopqrstuvwxyz234567", k=letters))
    extra = [work.attempts[0]._replace(answer=noise[at : at + 500]) for at in range(0, letters, 500)]
    return replace(work, attempts=(*extra, *work.attempts))


def test_work_too_big_for_a_code_goes_in_several_or_by_link_or_by_file(window):
    work, phone = wordy(lesson_work(1), 3000), window("phone")
    pupil = seated(window("a"), work, lesson="1").tap("give")
    assert "too much for one code" in pupil.text and 'data-id="code"' not in pupil.worker.screen.page.text
    for key in ("link-part-2", "link-part-1"):
        code = pupil.tap(key).part._handing.offer.code
        assert scans(code)
        phone.follow(code)
    assert set(phone.pupils[0].attempts) == set(work.attempts)

    pupil = seated(window("b"), wordy(work, 20_000), lesson="1").tap("give")
    assert {"link-copy", "link-file", "link-part-1"} & pupil.worker.screen.page.actions.keys() == {
        "link-copy",
        "link-file",
    }
    pupil = seated(window("c"), work, lesson="1")
    pupil.part.file.add(replace(work, attempts=(work.attempts[0]._replace(answer="2" * 1_000_000),)))
    assert "too much for a link" in pupil.tap("give").text
    assert pupil.tap("link-file").last("download")["data"] == pupil.part.file.export()


def test_thirty_scans_are_carried_to_a_laptop_by_link_or_file(window):
    phone, works = window("phone"), [lesson_work(1, f"Uczeń {number}") for number in range(30)]
    for work in works[:20]:
        phone.follow(link_of(work))
    (waiting := phone.worker.home / "links").mkdir()
    for work in works[20:]:  # she did not wait for Python
        (waiting / f"{work.id}.txt").write_text(link_of(work).rpartition("=")[2])
    assert len(phone.open(page="class").part.group.pupils) == 30
    phone.open(page="received").tap("link-carry", "link-file")

    laptop = window("laptop").follow(phone.part.offer.link)
    assert "Work has come in. Pupils: 30." in laptop.text
    other = window("other").open(page="class")
    other.worker.screen.press("hand-in", "class.zip", [phone.last("download")["data"]])
    for computer in (laptop, other):
        assert len({pupil.picture for pupil in computer.pupils}) == 30
        as_sent = [replace(pupil, picture=works[0].picture) for pupil in computer.pupils]
        assert sorted(as_sent, key=str) == sorted(works, key=str)


def test_in_the_second_week_it_says_who_has_not_handed_in_yet(window):
    phone, ola = window("phone"), lesson_work(1, "Ola")
    for work in (ola, lesson_work(1, "Jan"), replace(lesson_work(2, "Ola"), id=ola.id)):
        phone.follow(link_of(work))
    assert "Lesson 1.3 · handed in: 1 Ola Not yet: 1 Jan" in phone.text


def test_a_scan_in_another_tab_is_not_lost_while_the_question_waits(window):
    phone = seated(window("phone"), lesson_work(1, "Trial"), lesson="1").follow(link_of(lesson_work(1, "Ola")))
    phone.worker.turn("{}", [], [("links/a.txt", link_of(lesson_work(1, "Jan")).rpartition("=")[2].encode())])
    assert {work.pupil for work in phone.tap("link-take").pupils} == {"Trial", "Ola", "Jan"}


def test_pasted_links_are_added_and_a_cut_off_one_gets_a_sentence(window):
    laptop, link = window("laptop").open(page="received"), link_of(lesson_work(1))
    laptop.worker.screen.press("link-paste", f"Dzień dobry {link} {link_of(lesson_work(1, 'Jan'))} i {link[:-9]}")
    assert "cut off" in laptop.tap("link-add").text
    assert len(laptop.pupils) == 2
    for cut in (link.index("&"), link.index("work=") + 5, -1):
        assert "cut off" in window("phone").follow(link[:cut]).text


def test_a_classmates_link_changes_nothing_of_a_pupils_own(window):
    own = lesson_work(1, "Ola")
    pupil = seated(window("pupil"), own, lesson="1")
    before = dict(pupil.store)
    pupil.follow(link_of(lesson_work(2)), own.id)
    assert "Who are you?" in pupil.text and "stars" not in pupil.text
    assert pupil.tap("link-decline").store == before
    assert pupil.last("seat")["seat"] == own.id

    pupil.follow(link_of(replace(lesson_work(2), id=own.id)), own.id).tap("link-take")
    assert pupil.open(own.id, lesson="1").part.file.progress == own
    assert {key: pupil.store[key] for key in before} == before


def test_a_drawn_mission_is_solved_from_its_link_and_kept_only_when_asked(window):
    author = window("author").open(page="editor").tap("cell-C2", "share")
    friend = window("friend").follow(author.part.sharing[1].code)
    friend.tap("picture-fish-round", *["die-2"] * 4, "sail")
    assert (friend.part.task.verdict.stars, friend.part.task.mission.id) == (3, author.part.board.mission.id)
    assert list(own_missions(friend.worker.home / "missions")) == []
    assert len(list(own_missions(friend.tap("link-keep").worker.home / "missions"))) == 1


def test_no_link_or_shared_file_runs_a_program(window):
    source = next(it for it in lesson_missions(10) if it.kind.takes == "python")
    data = mission_data(source) | {"solution": "marker_7 = 1", "starter": "marker_7 = 2"}
    mission = read_mission(data | {"wrong": [{"answer": "marker_7 = 3"}]})
    ran, watching = [], [True]
    sys.addaudithook(
        lambda event, args: watching and event == "exec" and "marker_7" in args[0].co_names and ran.append(args)
    )
    try:
        assert "travels only as a file" in window("a").follow(f"#shared={pack(mission_data(mission))}").text

        editor = window("b").open(page="editor").tap("shelf")
        editor.worker.screen.press("add", "gift.toml", [mission_toml(mission).encode()])
        assert "travels only as a file" in editor.tap("share-1").text
        editor.tap("link-close", "solve", "picture-fish-round")

        work, did = lesson_work(1), as_json({"deeds": [{"moves": "2"}]})
        programs = tuple(Attempt(it, "marker_7 = 4", work.attempts[0].at, did) for it in (mission.id, source.id))
        work = replace(work, attempts=programs, missions={mission.id: as_json(mission_data(mission))})
        phone = window("c").follow(link_of(work)).open(page="class")
        for lesson, it in ((0, mission), (10, source)):
            assert "marker_7" in phone.open(page="class").tap(f"lesson-{lesson}", f"mark-1-{it.id}").text
        assert ran == []
        mission.attempt("marker_7 = 5")
        assert ran  # so the hook can see one
    finally:
        watching.clear()

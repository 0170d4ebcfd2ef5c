"""The worker's Python, with a dictionary for a store."""

import io
import json
import os
import zipfile
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.hosts.browser.records import Records
from galeon_edu.hosts.browser.worker import Worker
from galeon_edu.missions import course_mission
from galeon_edu.storage.progress.file import parse_progress


class Tab:
    def __init__(self, home, store):
        self.store, self.written, self.said, self.visits = store, [], [], count(1)
        self.worker = Worker(home, self._post, lambda *_: None)
        self.worker.turn("{}", [], sorted(store.items()))

    def _post(self, visit, records, messages):
        for key, value in records:
            self.store[key] = value  # None stands for a record that is gone
        self.written += records
        self.said += [json.loads(message) | {"data": data} for message, data in messages]

    def ask(self, **request):
        self.worker.turn(json.dumps(request))

    def open(self, seat=None, **address):
        self.visit = next(self.visits)
        self.ask(visit=self.visit, open={"lang": "en"} | address, seat=seat)
        return self

    def tap(self, *keys):
        for key in keys:
            assert key in self.worker.screen.page.actions
            self.ask(visit=self.visit, message={"key": key})
        return self

    def last(self, key):
        return next(message for message in reversed(self.said) if key in message)

    def reloaded(self, home):
        place = self.last("address")
        return Tab(home, self.store).open(place["seat"], **place["address"])


@pytest.fixture
def tab(tmp_path):
    return Tab(tmp_path / "first", {})


def test_a_missions_address_outlasts_choosing_a_picture(tab):
    tab.open(mission="l1-round-the-reef").tap("picture-fish-round")
    assert tab.last("address")["address"] == {"lang": "en", "lesson": "1", "mission": "l1-round-the-reef"}


def test_with_no_seat_it_asks_who_is_there(tab):
    tab.open(lesson="1").tap("picture-fish-round").open(lesson="2")
    assert tab.last("address")["seat"] is None


@pytest.mark.parametrize(
    "address",
    [{"lesson": "0"}, {"lesson": "99"}, {"lesson": "²"}, {"lesson": ""}, {"mission": "<b>"}, {"page": "x"}, {"x": "y"}],
)
def test_an_address_of_nothing_gets_a_sentence(tab, address):
    page = tab.open(**address).worker.screen.page.text
    assert ("There is nothing at this address" in page, "<b>" in page) == (True, False)


def test_a_reload_returns_to_the_same_practice(tab, tmp_path):
    tab.open(page="practice").tap("picture-fish-round", "level-3")
    assert tab.reloaded(tmp_path / "again").worker.screen.part.missions[0].id == tab.worker.screen.part.missions[0].id


def test_a_reload_returns_to_the_same_game(tab, tmp_path):
    tab.open(page="game").tap("start", "buy-2")
    record = tab.worker.screen.part.play.session.record
    assert record.moves
    assert tab.reloaded(tmp_path / "again").worker.screen.part.play.session.record == record


def test_a_reload_keeps_an_unfinished_drawing(tab, tmp_path):
    tab.open(page="editor").tap("grid-hex", "tool-reef", "cell-B2", "tool-water", "cell-E3")
    draft = tab.worker.screen.part.board.draft
    assert (draft.goal, draft.chart.reefs) == (None, {"B2"})
    assert tab.reloaded(tmp_path / "again").worker.screen.part.board.draft == draft


def test_a_damaged_drawing_gives_a_new_one(tmp_path):
    tab = Tab(tmp_path, {"editor.json": b'{"chart": 1}'}).open(page="editor")
    assert tab.worker.screen.part.board.draft.goal == "E3"


@given(st.lists(st.sampled_from(["answer 0", "answer 1", "hear 0", "hear 1"]), max_size=12))
def test_two_tabs_lose_nothing_however_late_they_hear_of_each_other(tmp_path_factory, steps):
    folder, store, given = tmp_path_factory.mktemp("tabs"), {}, []
    first = Tab(folder / "0", store).open(lesson="1").tap("picture-fish-round")
    tabs = [first, first.reloaded(folder / "1")]
    for what, which in map(str.split, steps):
        here, other = tabs[int(which)], tabs[1 - int(which)]
        if what == "hear":
            records, other.written = other.written, []
            here.worker.turn("{}", [], records)
        else:
            given.append(" ".join("2" * (len(given) + 1)))
            here.worker.current.file.record(course_mission("l1-cast-off").attempt(given[-1]))
            here.ask()
    later = first.reloaded(folder / "2")
    later.ask(save="pupil")
    assert sorted(attempt.answer for attempt in parse_progress(later.last("download")["data"]).attempts) == given


def test_an_attempt_adds_a_record_and_rewrites_none(tab):
    tab.open(lesson="1").tap("picture-fish-round", "die-2", "sail")
    tab.written.clear()
    tab.tap("die-2", "sail")
    assert [key.partition("\n")[2].split()[0] for key, _ in tab.written] == ["attempt"]


@given(
    st.dictionaries(st.sampled_from(["a.json", "games/ż b.json", "x/y/z"]), st.binary() | st.just(b'{"attempts": 1}'))
)
def test_any_other_file_comes_back_as_it_was_with_its_time(tmp_path_factory, files):
    here, there = tmp_path_factory.mktemp("here"), tmp_path_factory.mktemp("there")
    for name, content in files.items():
        (here / name).parent.mkdir(parents=True, exist_ok=True)
        (here / name).write_bytes(content)
        os.utime(here / name, (10**9, 10**9))
    source, copy = Records(here), Records(there)
    assert {path.stat().st_mtime for path in copy.take(source.changes())} <= {10**9}
    with zipfile.ZipFile(io.BytesIO(copy.zipped())) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
    assert copy.changes() == []
    for name in files:
        (here / name).unlink()
    copy.take(source.changes())
    assert not any(path.is_file() for path in there.rglob("*"))

"""The parts under the routes, with no socket."""

import asyncio
import json
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.hosts.server import protocol, routes, session, sessions
from galeon_edu.hosts.server.page import page
from galeon_edu.hosts.server.protocol import Closing, Rate, read_frame, write_frame
from galeon_edu.hosts.server.session import Session
from galeon_edu.hosts.server.sessions import AWAY_SECONDS, HELD_SECONDS, IDLE_SECONDS, TEACHER, Sessions
from galeon_edu.hosts.server.worker import ScreenThread, Turns
from galeon_edu.ui.markup import Html
from galeon_edu.words import LANGUAGES, Words, words

PLAIN = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
NAMES = st.sampled_from(["key", "value", "timeline", "done", "resend", "code"])
ANYTHING = st.recursive(PLAIN, lambda inner: st.lists(inner) | st.dictionaries(NAMES, inner), max_leaves=6)


class Window:
    why = None

    def deliver(self, frame):
        pass

    def dismiss(self, why):
        self.why = why


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    for module in (protocol, session, sessions):
        monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def class_of_two(clock, monkeypatch):
    async def start():
        return Session("en", [lambda _: SimpleNamespace(view=lambda: Html("page"))])

    monkeypatch.setattr(sessions, "MOST_TABLETS", 2)
    with asyncio.Runner() as runner:
        yield (made := Sessions(lambda _: runner.run(start())))
        assert all(each.worker.wait(60) for each in made.close(Closing.LOST))


def seated(everyone, owner):
    everyone.of(owner).attach(window := Window())
    return window


def test_in_a_full_class_a_tablet_gone_for_a_minute_gives_up_its_place(class_of_two, clock):
    seated(class_of_two, "one"), seated(class_of_two, "two")
    gone = class_of_two.of("one")
    clock.now += 2 * HELD_SECONDS
    gone.detach(Closing.LOST)
    clock.now += HELD_SECONDS - 1
    assert class_of_two.of("three") is None
    assert class_of_two.of(TEACHER)
    clock.now += 2
    assert class_of_two.of("three")
    assert gone.closed
    assert class_of_two.of("one") is None


def test_the_idle_and_the_absent_are_closed_but_not_the_teachers_open_page(class_of_two, clock):
    idle, teacher, absent = seated(class_of_two, "one"), seated(class_of_two, TEACHER), class_of_two.of("two")
    clock.now += AWAY_SECONDS + 1
    class_of_two.tidy()
    assert (absent.closed, idle.why) == (True, None)
    class_of_two.of("one").receive(read_frame('{"key": "any"}'))
    clock.now += IDLE_SECONDS - 1
    class_of_two.of("one").receive(read_frame('{"timeline": 1, "done": 1}'))  # no one's tap
    class_of_two.tidy()
    assert idle.why is None
    clock.now += 2
    class_of_two.tidy()
    assert (idle.why, teacher.why) == (Closing.REST, None)


def test_a_held_key_is_no_flood_but_reloading_without_end_is(class_of_two, clock):
    window = seated(class_of_two, "one")
    for _ in range(1000):
        clock.now += 1 / 40
        class_of_two.of("one").receive(None)
    assert window.why is None
    assert [seated(class_of_two, "one").why for _ in range(20)].index(Closing.FAST) > 5


def test_taps_do_not_pile_up_behind_slow_work(class_of_two, clock):
    window, done = seated(class_of_two, "one"), threading.Event()
    class_of_two.of("one").worker.put(done.wait)
    for _ in range(session.MOST_AT_ONCE + 2):
        clock.now += 1
        class_of_two.of("one").receive(read_frame('{"key": "any"}'))
    done.set()
    assert window.why == Closing.FAST


def test_a_page_that_takes_nothing_is_let_go(class_of_two):
    socket = object.__new__(routes.Socket)
    socket.write_message = lambda *_, **__: SimpleNamespace(add_done_callback=lambda _: None)
    socket.close = lambda *why: closed.append(why)
    closed, socket._session = [], class_of_two.of("one")
    socket._session.attach(socket)
    for _ in range(routes.MOST_BEHIND + 5):
        socket.deliver("{}")
    assert closed == [(1001, "lost")]


def test_an_allowance_saves_up_only_so_much(clock):
    allowance = Rate(2, 3)
    clock.now += 100
    assert [allowance.spend() for _ in range(4)] == [True, True, True, False]
    clock.now += 0.5
    assert [allowance.spend() for _ in range(2)] == [True, False]


def test_a_worker_keeps_order_and_outlives_a_fault():
    done, faults = [], []
    worker = ScreenThread(faults.append)
    worker.later(3600, lambda: done.append("never"))
    worker.put(lambda: (worker.later(0, lambda: done.append("cancelled"))(), worker.later(0.01, worker.stop), 1 / 0))
    assert worker.wait(60)
    assert (done, [type(fault) for fault in faults]) == ([], [ZeroDivisionError])
    worker = ScreenThread(faults.append)
    for number in range(100):
        worker.put(lambda number=number: done.append(number))
    worker.put(worker.stop)
    worker.put(lambda: done.append("too late"))
    assert worker.wait(60)
    assert done == list(range(100))


@pytest.mark.parametrize(("seconds", "expected"), [(60, ["first", "second"]), (0.01, ["second", "first"])])
def test_a_thread_waits_for_the_one_before_it_unless_that_one_is_slow(monkeypatch, seconds, expected):
    def second():
        with turns.taken():
            done.append("second")

    monkeypatch.setattr("galeon_edu.hosts.server.worker.TURN_SECONDS", seconds)
    turns, done, thread = Turns(), [], threading.Thread(target=second)
    with turns.taken():
        thread.start()
        thread.join(0.1 if seconds == 60 else 60)
        done.append("first")
    thread.join()
    assert done == expected


@given(ANYTHING.map(json.dumps) | st.text() | st.binary())
def test_any_frame_is_a_plain_message_or_nothing(frame):
    if read := read_frame(frame):
        assert set(read[0]) in ({"key", "value"}, {"timeline", "done"}, {"resend"})
        assert not any(isinstance(value, list | dict) for value in read[0].values())
        json.dumps(read[0], allow_nan=False)


@given(st.text(max_size=300), st.text(), st.binary())
def test_a_tap_and_its_file_pass_whole(key, value, file):
    tap = {"key": key, "value": value}
    assert read_frame(write_frame(tap, file)) == (tap, [file] if file else [])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_knows_every_reason_for_closing(lang):
    html = page(words(lang), "/", False)
    for why in Closing:
        assert f'id="curtain-{why.name.lower()}"' in html
        assert why == Closing.LOST or f'{why.value}: "{why.name.lower()}"' in html


def test_threads_can_say_new_sentences_at_once():
    def sentences(say):
        said = []
        for key in keys:
            try:
                said.append(say(key, count=2))
            except KeyError as error:  # it wants other arguments, and must always ask for the same
                said.append(str(error))
        return said

    entries = words("pl").entries
    keys = [key for key, entry in entries.items() if re.search(r"\{ [a-z]", entry) and "$" not in entry]
    expected, usual = sentences(words("pl")), sys.getswitchinterval()
    assert keys
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            for fresh in (Words("pl") for _ in range(10)):
                assert list(threads.map(sentences, [fresh] * 4)) == [expected] * 4
    finally:
        sys.setswitchinterval(usual)

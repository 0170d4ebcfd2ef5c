import base64
import tracemalloc
import zlib
from contextlib import suppress
from datetime import UTC

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.links import MOST_PACKED, pack, unpack
from galeon_edu.storage.links import MOST_ATTEMPTS, read_shared, read_work, work_link
from galeon_edu.storage.progress.file import Attempt, Progress, parse_progress, write_progress
from tests.storage.lesson_work import lesson_work

JSON = st.recursive(st.none() | st.integers() | st.text(max_size=4), st.lists, max_leaves=12)


def packed(*pupils):
    return work_link("", list(pupils)).rpartition("=")[2]


def refusal(read, text):
    with pytest.raises(GaleonError) as caught:
        read(text)
    return caught.value.code


@given(
    st.text(max_size=20),
    st.lists(
        st.builds(
            Attempt,
            st.sampled_from(["l1-cast-off", "own-1"]),
            st.text(),
            st.datetimes(timezones=st.just(UTC)).flatmap(lambda at: st.sampled_from([at, at.replace(microsecond=0)])),
            st.sampled_from([None, '{"deeds": [0.5, "ż"]}']),
            st.none(),
        )
    ),
)
def test_a_link_brings_what_the_file_would(name, attempts):
    filed = parse_progress(write_progress(Progress("k3", name, tuple(attempts), "crab-round")).encode())
    assert read_work(packed(filed, filed)) == [filed, filed]


def test_a_link_cut_or_changed_anywhere_is_refused():
    whole = packed(lesson_work(1))
    for place in range(1, len(whole) - 2):
        other = "B" if whole[place] == "A" else "A"
        for broken in (whole[:place], whole[place:], whole[:place] + "0", whole[:place] + other + whole[place + 1 :]):
            with suppress(GaleonError):  # a change may fall on bits that deflate does not use
                assert unpack(broken) == unpack(whole) and len(broken) == len(whole)
        assert refusal(unpack, whole[:place]) == "link-cut-off"
    assert unpack(f"{whole[:70].lower()}\r\n {whole[70:]}).") == unpack(whole)
    assert refusal(unpack, "2" + whole[1:]) == "link-newer"


def test_size_is_capped_before_and_after_unpacking():
    assert refusal(unpack, "1" + "A" * MOST_PACKED + "0") == "link-too-big"
    bomb = "1" + base64.b32encode(zlib.compress(b" " * 30_000_000)).decode().rstrip("=") + "0"
    assert len(bomb) < MOST_PACKED
    tracemalloc.start()
    code, (_, peak) = refusal(unpack, bomb), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (code, peak < 5_000_000) == ("link-too-big", True)
    crowd = [["k3", "Ola", None, None, [["l1-cast-off", *[[1, "2"]] * (MOST_ATTEMPTS + 1)]]]]
    assert refusal(read_work, pack(crowd)) == "link-too-big"


@given(JSON, st.integers(0, 6))
def test_whatever_a_link_holds_it_is_read_or_refused_in_words(junk, place):
    row = ["k3", "Ola", None, None, [["l1-cast-off", [5, "2"]]], {}, None]
    row[place] = junk
    for data in (junk, [row[:6]], [row], [[*row[:4], [["l1-cast-off", junk, [junk, junk]]]]]):
        assert refusal(read_shared, pack(data))
        with suppress(GaleonError):
            assert all(write_progress(pupil) for pupil in read_work(pack(data)))

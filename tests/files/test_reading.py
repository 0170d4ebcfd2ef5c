import errno
import json
import os
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import galeon_edu
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.charts import chart_data, load_chart, read_chart
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import parse_json, parse_toml
from galeon_edu.files.records import load_record, read_record
from galeon_edu.files.text import decode, write_atomically
from galeon_edu.words import LANGUAGES, words
from tests.cases import cases

CHART = "# Mapa Łucji\n" + (Path(galeon_edu.__file__).parent / "files/standard_charts/hex.toml").read_text("utf-8")
RECORD = cases("games")[0]["record"]
SAVINGS = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1250": lambda text: text.encode("cp1250"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "capitals": lambda text: text.upper().replace("TRUE", "true").encode(),
    "small letters": lambda text: text.lower().encode(),
    "spaces": lambda text: text.replace("\n", "  \n ").replace('",', ' ",').encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
}
DATA = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["A1", "hex", "E", "buy 1", "addition", "²"])
    | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["black", "addition", "ransom", "island"]), inner)
    ),
    max_leaves=5,
)


def refusal(read, *arguments):
    with pytest.raises(GaleonError) as caught:
        read(*arguments)
    return words("en").explain(caught.value)


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
def test_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "chart").write_bytes(saved(CHART))
    (tmp_path / "record").write_bytes(saved(json.dumps(RECORD, indent=1)))
    assert load_chart(tmp_path / "chart") == load_chart("hex")
    assert load_record(tmp_path / "record") == read_record(RECORD)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("columns", "colums", "Did you mean “columns”?"),
        ("addition", "adition", "Did you mean “addition”?"),
        ("rows = 7", "rows = 27", "from 1 to 26 belongs here, not “27”"),
        ("rows = 7", "", "“rows” is missing"),
        ("rows = 7", "rows = 7\nRows = 6", "“rows” is there twice"),
        ("rows = 7", "rows = 7\nrows = 6", "second time"),
        ("format = 1", "format = 2\ntides = 3", "format 2"),
        ('"hex"', "„hex”", "curly quotes"),
        ('"hex"', "hex", "line 3"),
        ('"F1"', '"C1"', "already an island or a reef on C1"),
        ('"F1"', '"H1"', "key “islands.subtraction”"),
        ('"B2", "C2"', '"C2"', "jumps from A2 to C2"),
        ("rows = 7", 'rows = 7\nreefs = ["B2"]', "reef on B2"),
    ],
)
def test_a_bad_chart_names_the_cause_and_the_place(tmp_path, old, new, told):
    (tmp_path / "mine.toml").write_text(CHART.replace(old, new), "utf-8")
    sentence = refusal(load_chart, tmp_path / "mine.toml")
    assert told in sentence
    assert "mine.toml" in sentence


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (parse_toml, "a = " + "[" * 500_000),
        (parse_toml, "a" + ".a" * 400_000 + " = 1"),
        (parse_json, "[" * 500_000),
        (parse_json, "[" * 40 + "]" * 40),
    ],
    ids=["brackets", "dotted key", "open json", "closed json"],
)
def test_deep_nesting_is_refused_in_little_memory(parse, text):
    tracemalloc.start()
    sentence = refusal(parse, text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "the limit is 32" in sentence
    assert peak < 2_000_000


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(1 << 26)
    tracemalloc.start()
    sentence = refusal(load_chart, tmp_path / "huge")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "too big" in sentence
    assert peak < 3_000_000


def test_a_full_disk_keeps_the_earlier_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomically(tmp_path / "game.json", "earlier")
    monkeypatch.setattr(os, "fsync", full)
    assert "The disk is full" in refusal(write_atomically, tmp_path / "game.json", "later")
    assert [(path.name, path.read_text("utf-8")) for path in tmp_path.iterdir()] == [("game.json", "earlier")]


def test_a_folder_is_not_written_over(tmp_path):
    assert all("This is a folder" in refusal(write_atomically, path, "x") for path in (tmp_path, Path()))


def worded_if_refused(read, data):
    try:
        return read(data)
    except GaleonError as error:
        assert all(words(lang).explain(error) for lang in LANGUAGES)
        return None


@given(st.sampled_from(["format", "grid", "columns", "reefs", "islands", "pirates"]), DATA)
def test_any_chart_is_read_whole_or_refused_in_words(key, value):
    chart = worded_if_refused(read_chart, RECORD["chart"] | {key: value})
    assert chart is None or read_chart(chart_data(chart)) == chart


@given(st.sampled_from([*RECORD]), DATA)
def test_any_record_is_played_or_refused_in_words(key, value):
    state = worded_if_refused(lambda data: read_record(data).final(), RECORD | {key: value})
    assert state is None or state.coins >= 0


@given(st.integers(0, len(CHART)), st.integers(0, 9), st.binary(max_size=6))
def test_any_damage_to_the_bytes_is_read_or_refused_in_words(place, length, noise):
    damaged = CHART.encode()[:place] + noise + CHART.encode()[place + length :]
    chart = worded_if_refused(lambda data: read_chart(parse_toml(decode(data))), damaged)
    assert chart is None or chart.grid == "hex"


@given(st.text() | st.sampled_from(["CON", "../../x", "Łucja Żółć"]))
def test_any_name_makes_a_safe_file_name(name):
    assert slug(name, "pupil").replace("-", "").isalnum()
    assert slug(name, "pupil").isascii()
    assert slug(name, "pupil").upper() != "CON"

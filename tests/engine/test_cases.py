import pytest

from galeon_edu.engine.dice import read_code
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.records import read_record, record_data
from galeon_edu.words import LANGUAGES, words
from tests.cases import cases


@pytest.mark.parametrize("case", cases("codes"))
def test_typed_codes(case):
    if "dice" in case:
        assert list(read_code(case["code"])) == case["dice"]
        return
    with pytest.raises(GaleonError) as refusal:
        read_code(case["code"])
    for lang in LANGUAGES:
        sentence = words(lang).explain(refusal.value)
        assert f"{case['refused']}”" in sentence
        assert f" {case['code'].index(case['refused']) + 1} " in sentence


@pytest.mark.parametrize("case", cases("games"))
def test_games(case):
    record = read_record(case["record"])
    assert record.final().summary() == case["expect"]
    assert read_record(record_data(record)) == record


@pytest.mark.parametrize("case", cases("illegal"), ids=lambda case: case["why"])
def test_illegal_moves_are_named(case):
    with pytest.raises(GaleonError) as refusal:
        read_record(case["record"]).final()
    for lang in LANGUAGES:
        assert f"move {case['illegal_move']}" in words(lang).explain(refusal.value)

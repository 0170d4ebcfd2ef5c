import json

import pytest

from galeon_edu.words import LANGUAGES
from tests.cases import cases


def saved(folder, name):
    paths = [folder / f"{name}-{number}.json" for number in range(len(cases(name)))]
    for path, case in zip(paths, cases(name), strict=True):
        path.write_text(json.dumps(case["record"]), "utf-8")
    return paths


def test_one_summary_a_file(galeon, tmp_path):
    code, out, err = galeon("replay", *saved(tmp_path, "games"), "--json")
    assert (code, err) == (0, "")
    assert [json.loads(line) for line in out.splitlines()] == [case["expect"] for case in cases("games")]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_bad_files_hide_no_other_line(galeon, tmp_path, lang):
    good, bad = saved(tmp_path, "games"), saved(tmp_path, "illegal")
    code, out, err = galeon("replay", *bad, *good, tmp_path / "missing.json", "--lang", lang)
    assert code == 1
    for line, path, case in zip(out.splitlines(), good, cases("games"), strict=True):
        assert path.name in line
        assert f": {case['expect']['coins']} " in line
    *illegal, missing = err.splitlines()
    assert "missing.json" in missing
    for line, path, case in zip(illegal, bad, cases("illegal"), strict=True):
        assert path.name in line
        assert f"move {case['illegal_move']}" in line


def test_after_two_dashes_a_name_may_begin_with_one(galeon, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(tmp_path, "games")[0].rename("-2a.json")
    code, out, _ = galeon("replay", "--json", "--", "-2a.json")
    assert (code, json.loads(out)) == (0, cases("games")[0]["expect"])

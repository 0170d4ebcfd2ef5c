import json
import os
import subprocess
import sys

import pytest

from galeon_edu.cli import COMMANDS
from galeon_edu.words import LANGUAGES, user_language
from tests.cases import cases


def test_orders(galeon):
    for case in cases("orders"):
        aboard = [f"--hold={good}" for good in case["hold"]] + [f"--skill={skill}" for skill in case["skills"]]
        code, out, _ = galeon(
            "sail", case["chart"], case["cell"].lower(), case["heading"], case["code"], *aboard, "--json"
        )
        assert (code, json.loads(out)) == (0, case["expect"])


def test_bad_input_is_exit_1_and_wrong_usage_exit_2(galeon):
    assert galeon("sail", "square", "B2", "E", "25", "--json", "--lang", "pl") == (
        1,
        "",
        "Znak „5” na miejscu 2 nie jest kostką. Kostki to 1 (w lewo), 2 (naprzód), 3 (w prawo) i 4 (kotwica).\n",
    )
    code, out, err = galeon("sail", "square", "--lang=PL")
    assert (code, out) == (2, "")
    assert "Brakuje: CELL, HEADING, CODE." in err
    assert galeon("sale")[0] == galeon()[0] == 2


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_command_has_help(galeon, lang):
    for command in COMMANDS:
        code, out, _ = galeon(command, "--help", "--lang", lang)
        assert code == 0
        assert f"galeon {command}" in out


@pytest.mark.parametrize(
    ("chosen", "locale", "lang"),
    [("pl", "en_GB", "pl"), ("", "pl_PL.UTF-8", "pl"), ("", "de_DE", "en"), ("EN", "pl", "en")],
)
def test_language(monkeypatch, chosen, locale, lang):
    monkeypatch.setenv("GALEON_LANG", chosen)
    monkeypatch.setenv("LC_ALL", locale)
    assert user_language() == lang


def test_it_imports_no_jupyter_and_speaks_polish_in_an_ascii_locale():
    command = [sys.executable, "-X", "importtime", "-m", "galeon_edu", "sail", "square", "B2", "E", "2", "--lang", "pl"]
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | ascii_locale, check=True)
    assert "naprzód na pole C2" in done.stdout
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "galeon_edu" in imported
    assert not imported & {"IPython", "ipywidgets", "ipycanvas", "anywidget", "traitlets", "jupyterlab", "numpy"}

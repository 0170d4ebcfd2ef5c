"""Endless programs stop and honest ones finish."""

import itertools
import random

import pytest

from galeon_edu.pupil_python import budget
from galeon_edu.pupil_python.run import run_program
from galeon_edu.words import words

EN = words("en")

ENDLESS = {
    "while True: pass": "endless",
    "while True: print('ahoy')": "endless",
    "while True: left()": "too-many-moves",
    "while True: mark('A1', 1)": "too-many-marks",
    "while True:\n    try:\n        while True: pass\n    except: pass": "endless",
    "def f():\n    while True:\n        try: f()\n        finally: continue\nf()": "endless recursion",
    "def f(): f()\nf()": "recursion",
    "f = lambda n: n and f(n - 1) + f(n - 1)\nf(99)": "endless",
    "x = [1]\nfor n in x: x.append(n)": "endless",
    "[n for n in range(10**12)]": "endless",
    "def g():\n    while True: yield 1\nsum(g())": "endless",
    "import itertools\nsum(itertools.count())": "endless",
    "from itertools import *\nlist(cycle([1]))": "endless",
    "sum(range(10**12))": "endless",
    "sum(range(10**30))": "endless",
    "list(iter(roll, 5))": "endless",
    "import time\nwhile True: time.sleep(60)": "endless",
    "9**9**9": "too-big",
    "pow(9, 9**9)": "too-big",
    "x = 2\nwhile True: x *= x": "too-big",
    "x = 'a'\nwhile True: x = x + x": "too-big",
    "x = [1]\nwhile True: x.extend(x)": "too-big",
    "[0] * 10**12": "too-big",
    "1 << 10**12": "too-big",
    "import math\nmath.factorial(10**9)": "too-big",
    "roll(10**12)": "too-big",
    "input()": "input",
    "def bot(view, dice):\n    while True: pass\nsimulate(bot, 1000)": "endless",
    "while True: simulate('greedy', 1000)": "endless",
    "while coins(): simulate('greedy', 2)": "too-many-games endless",
    "simulate('greedy', 10**9)": "too-many-games",
}


@pytest.fixture
def short_budget(monkeypatch):
    """A clock that moves a millisecond each time it is read, so these tests are quick and the same on any machine."""
    readings = itertools.count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(readings) / 1000)
    monkeypatch.setattr(budget, "GAME_SECONDS", 0.02)


@pytest.mark.parametrize(("program", "why"), ENDLESS.items(), ids=list(ENDLESS))
def test_an_endless_program_stops_with_its_voyage_so_far(program, why, short_budget, monkeypatch):
    monkeypatch.setattr(budget, "SECONDS", 0.05 if "simulate" in program else 5)
    run = run_program("ahead(2)\n" + program)
    assert run.problem.code.removeprefix("ship-") in why.split()
    assert run.line > 1
    assert run.story(EN).last.scene.ship.cell == "D2"


def test_the_real_clock_stops_a_slow_loop():
    assert run_program("while True: sum(range(10**5))").problem.code == "ship-endless"


def test_games_give_back_their_time(short_budget, monkeypatch):
    monkeypatch.setattr(budget, "SECONDS", 0.01)
    monkeypatch.setattr(budget, "GAME_SECONDS", 1)
    run = run_program("s = simulate('greedy', 40)\nprint(s.won + s.lost + s.unfinished)")
    assert (run.error(EN), run.output(EN)) == ("", "40")


def test_an_experiment_finishes_and_a_long_printout_keeps_both_ends():
    run = run_program(
        "n = 0\nfor i in range(10000):\n    n += 2 not in roll(3)\n    print(i)\nprint(n / 10000)", seed=1
    )
    lines = run.output(EN).split("\n")
    assert not run.error(EN)
    assert float(lines[-1]) == pytest.approx(27 / 64, abs=0.02)
    assert (lines[0], lines[150], len(lines)) == ("0", "… and 9,801 more lines", 201)


@pytest.mark.parametrize("leave", ["exit()", "quit()", "import sys; sys.exit(1)"])
def test_exit_ends_only_the_program(leave):
    run = run_program(f"ahead()\n{leave}\nahead()")
    assert (run.error(EN), run.helm.pose.cell) == ("", "C2")


def test_the_guards_change_no_honest_result():
    program = """
from fractions import Fraction
counts, picks = {1: 0}, [1, 1]
counts[picks.pop()] += 2
same = kept = [1]
same += [2]
def f():
    "Its help."
print(counts, picks, kept, 2**100 % 7, 2**-1, Fraction(3, 4)**3, "ab" * 2, 1**10**9, range(5)[::-1], f.__doc__)
"""
    assert run_program(program).output(EN) == "{1: 2} [1] [1, 2] 2 0.5 27/64 abab 1 range(4, -1, -1) Its help."


def test_a_programs_random_numbers_are_its_own():
    before = random.getstate()
    program = "import random\nprint(random.random(), roll(9))\nrandom.seed(1)"
    assert (
        run_program(program, seed=4).output(EN)
        == run_program(program, seed=4).output(EN)
        != run_program(program).output(EN)
    )
    assert random.getstate() == before

"""Endless programs stop and honest ones finish."""

import random
import sys
import time
import tracemalloc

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
    "def bot(view, dice):\n    while view.orders(): pass\nsimulate(bot, 1)": "endless",
    "while True: simulate('greedy', 1000)": "endless",
    "while coins(): simulate('greedy', 2)": "too-many-games endless",
    "simulate('greedy', 10**9)": "too-many-games",
}


@pytest.mark.parametrize(("program", "why"), ENDLESS.items(), ids=list(ENDLESS))
def test_an_endless_program_stops_with_its_voyage_so_far(program, why, monkeypatch):
    monkeypatch.setattr(budget, "GAME_STEPS", 50_000)
    steps = budget.STEPS if why == "too-big" else 300_000 if why.startswith("too-") else 30_000
    run = run_program("ahead(2)\n" + program, steps=steps)
    assert run.problem.code.removeprefix("ship-") in why.split()
    assert run.line > 1
    assert run.story(EN).last.scene.ship.cell == "D2"


@pytest.mark.parametrize(
    "work",
    ["sum(x)", "-1 in x", "x.count(1)", "x[1:]", "x + [1]", "print(x)", "f'{x}'", "max(range(5000))", "roll(5000)"],
)
def test_going_through_a_long_list_costs_by_its_length(work):
    program = f"x = [0] * 5000\nfor i in range(500):\n    y = {work}"
    assert run_program(program, steps=30_000).problem.code == "ship-endless"
    assert not run_program(program.replace("5000", "5"), steps=30_000).problem


@pytest.mark.parametrize("kept", ["list(range(10**6))", "list(range(9000))", "[0] * 10**6", "'ha' * 10**6"])
def test_a_loop_that_hoards_is_stopped_before_it_fills_the_memory(kept):
    tracemalloc.start()
    try:
        run = run_program(f"a = []\nwhile True:\n    a.append({kept})", steps=budget.STEPS // 10)
        assert (run.problem.code, tracemalloc.get_traced_memory()[1] < 25e6) == ("ship-endless", True)
    finally:
        tracemalloc.stop()


def test_a_module_is_fresh_in_every_run():
    run_program("import statistics\nstatistics.mean = 4")
    assert (
        run_program("import statistics, os.path\nprint(statistics.mean([1, 2]), os.path.sep * 0)").output(EN).strip()
        == "1.5"
    )


class Slow(budget.Observer):
    """A machine on which an hour passes between any two signs of life."""

    def __init__(self):
        self.heard, self.now = [], 0

    def began(self):
        self.heard.append("began")

    def pulse(self):
        self.now += 3600

    def played(self, games, planned):
        self.heard.append((games, planned))
        self.pulse()

    def ended(self):
        self.heard.append("ended")


@pytest.fixture
def slow(monkeypatch):
    token = budget.observer.set(machine := Slow())
    for clock in ("monotonic", "time", "perf_counter"):
        monkeypatch.setattr(time, clock, lambda: machine.now)
    yield machine
    budget.observer.reset(token)


def test_a_slow_machine_stops_a_program_at_the_same_step(request):
    program = "n = 0\nwhile n >= 0:\n    n += 1\n    print(n)"
    quick = run_program(program, steps=200_000).output(EN)
    machine = request.getfixturevalue("slow")
    assert run_program(program, steps=200_000).output(EN) == quick
    assert (machine.now, machine.heard) == (3 * 3600, ["began", "ended"])


def test_games_give_back_their_steps_and_tell_how_far_they_are(slow):
    run = run_program("a, b = tournament(['greedy', 'random'], 2)\nprint(a.won + a.lost + a.unfinished)", steps=1000)
    assert (run.error(EN), run.output(EN)) == ("", "2")
    assert slow.heard == ["began", *((games, 4) for games in range(5)), "ended"]


def test_a_program_goes_equally_deep_wherever_it_starts():
    def deepest(frames):
        program = "def f(n):\n    print(n)\n    f(n + 1)\nf(1)"
        return deepest(frames - 1) if frames else int(run_program(program).output(EN).split()[-1])

    limit = sys.getrecursionlimit()
    assert deepest(0) == deepest(200) > 900
    assert sys.getrecursionlimit() == limit


@pytest.mark.parametrize("line", ["import js", "from pyodide.code import run_js", "__import__('pyodide_js')"])
def test_the_browser_is_not_for_import(line):
    assert "controls the browser" in run_program(line).error(EN)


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


@pytest.mark.parametrize("halve", ["x /= 2", "x = x / 2", "x = x - Fraction(x, 2)"])
def test_a_fraction_costs_more_as_it_grows(halve):
    program = f"from fractions import *\nx = Fraction(1, 2**50000)\nfor i in range(500): {halve}\nprint(x * 2**500)"
    assert run_program(program, steps=30_000).problem.code == "ship-endless"
    assert run_program(program.replace("2**50000", "3"), steps=30_000).output(EN) == "1/3"


def test_weighing_changes_no_honest_result():
    program = """
x, width = [3, 1, 2], 5
x.sort()
x[:1] = [0]
print(f"{x[1:]} {2.5:{width}.2f}", max(*[x]), sum(n for n in x), "-".join(map(str, x)), 2 in x, sorted(x, key=abs))
"""
    assert run_program(program).output(EN) == "[2, 3]  2.50 3 5 0-2-3 True [0, 2, 3]"


def test_a_programs_random_numbers_are_its_own():
    before = random.getstate()
    program = "import random\nprint(random.random(), roll(9))\nrandom.seed(1)"
    assert (
        run_program(program, seed=4).output(EN)
        == run_program(program, seed=4).output(EN)
        != run_program(program).output(EN)
    )
    assert random.getstate() == before

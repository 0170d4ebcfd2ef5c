"""Recording what a program thinks."""

import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.missions import lesson_missions
from galeon_edu.pupil_python.budget import Observer, observer
from galeon_edu.pupil_python.run import run_program
from galeon_edu.pupil_python.runtime import runtime
from galeon_edu.pupil_python.watching.recorder import MOST_MOMENTS, MOST_ROUNDS, MOST_VARIABLES
from galeon_edu.pupil_python.watching.recording import record
from galeon_edu.pupil_python.watching.values import Reader
from galeon_edu.words import words

SAY = words("en")
MISSIONS = [mission for number in range(6, 13) for mission in lesson_missions(number) if mission.kind.takes == "python"]


def moments(source):
    return record(run_program(source)).moments


def held(moment, depth=-1):
    variables = moment.calls[depth].variables
    return {name: [text for _, text in value.items] if value.kind else value.text for name, value in variables.items()}


def test_each_line_is_a_moment_with_the_variables_as_it_left_them():
    seen = moments("a = 1\nb = [a]\nb.append('x')\na += 2")
    assert [(moment.kind, moment.line, held(moment)) for moment in seen] == [
        ("start", None, {}),
        ("line", 1, {"a": "1"}),
        ("line", 2, {"a": "1", "b": ["1"]}),
        ("line", 3, {"a": "1", "b": ["1", '"x"']}),
        ("line", 4, {"a": "3", "b": ["1", '"x"']}),
        ("end", None, {"a": "3", "b": ["1", '"x"']}),
    ]


def test_rounds_are_counted_for_each_loop_and_begin_again():
    seen = moments("for i in range(2):\n    n = 0\n    while n < 2:\n        n += 1")
    rounds = [[each[:3] for each in moment.calls[0].rounds] for moment in seen if moment.line == 4]
    assert rounds == [[(1, outer, 2), (3, inner, None)] for outer in (1, 2) for inner in (1, 2)]
    asked = [(moment.text, moment.answer, moment.rounds) for moment in seen if moment.kind == "while"]
    assert asked == [("n < 2", True, 1), ("n < 2", True, 2), ("n < 2", False, 2)] * 2
    assert (seen[-2].kind, seen[-2].rounds, seen[-2].calls[0].rounds) == ("loop-end", 2, ())


def test_a_condition_is_asked_once_and_elif_has_its_own_answer():
    seen = moments(
        "left_over = [1, 0]\nif left_over.pop():\n    a = 1\nelif left_over.pop():\n    a = 2\nelse:\n    a = 3"
    )
    assert [(moment.line, moment.answer) for moment in seen if moment.kind == "if"] == [(2, False), (4, True)]
    assert held(seen[-1]) == {"left_over": [], "a": "2"}


def test_a_mistake_in_a_function_has_its_chain_of_calls_and_its_variables():
    last = moments("def share(n):\n    return 6 / n\ndef deal(n):\n    share(n - 1)\ndeal(2)\ndeal(1)")[-1]
    assert (last.kind, last.line, held(last)) == ("mistake", 2, {"n": "0"})
    assert [(call.text, call.line) for call in last.calls] == [("", None), ("deal(1)", 6), ("share(0)", 4)]


@pytest.mark.parametrize("slip", ["1 / 0", "ahead()"])
def test_a_mistake_in_a_bot_is_inside_the_bot(slip):
    last = moments(f"def bot(view, dice):\n    n = 7\n    {slip}\nsimulate(bot, 2)")[-1]
    assert (last.kind, last.line, held(last)["n"], last.table.turn) == ("mistake", 3, "7", 1)


def test_the_middle_of_a_long_loop_is_passed_over_and_the_dice_are_the_same():
    run = run_program("sixes = 0\nfor i in range(10000):\n    if roll() == 2:\n        sixes += 1\nprint(sixes)")
    seen = record(run).moments
    assert max(moment.rounds for moment in seen if moment.kind == "round") == MOST_ROUNDS
    assert [(moment.kind, moment.rounds) for moment in seen if moment.after_gap] == [("loop-end", 10000)]
    assert held(seen[-1])["sixes"] == run.output(SAY)


def test_the_lines_after_a_long_nest_of_loops_are_still_recorded():
    seen = moments("for i in range(90):\n    for j in range(90):\n        a = j\nb = 1\nc = 2")
    assert [moment.line for moment in seen[-4:]] == [1, 4, 5, None]


def test_a_function_is_recorded_as_the_mission_called_it_whatever_the_pupil_tried():
    mission = next(mission for mission in MISSIONS if mission.id == "l9-patrol")
    run = mission.kind.attempt(mission.solution + "\npatrol(40, 1)").runs[0]
    assert record(run).run.helm.log == run.helm.log


@pytest.mark.parametrize("way_out", ["break", "return n"])
def test_recording_goes_on_when_a_long_loop_is_left(way_out):
    seen = moments(f"def f():\n    for n in range(900):\n        if n == 500:\n            {way_out}\nf()\nx = 1")
    assert [moment.line for moment in seen[-4:]] == [4, 5, 6, None]


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("n = 0\nwhile True:\n    n += 1", "cut"),
        ("def f(n):\n    return f(n + 1)\nf(0)", "mistake"),
        ("def f(n):\n    return f(n - 1) + 1 if n else 0\nx = f(900)", "end"),
        ("def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nx = f(17)", "end"),
        ("big = list(range(500000))\nfor i in range(90):\n    for j in range(90):\n        big[j] = i", "end"),
        ("a = []\na.append(a)\nd = {}\nd[1] = [d, a] * 99\nn = 7 ** 9000\nt = 'x' * 999999", "end"),
        ("\n".join(f"v{n} = [[0] * 99] * 99" for n in range(400)), "end"),
        ("def bot(view, dice):\n    return view.orders()[-1]\ntournament([bot], 60)", "cut"),
    ],
    ids=range(8),
)
def test_a_recording_is_bounded(source, ending):
    seen = record(run_program(source, steps=900_000)).moments
    assert seen[-1].kind == ending
    assert len(seen) <= MOST_MOMENTS + 1
    assert max(len(moment.calls) for moment in seen) <= 7
    calls = [call for moment in seen for call in moment.calls]
    assert max(len(call.variables) for call in calls) <= MOST_VARIABLES
    values = {id(value): value for call in calls for value in call.variables.values()}.values()
    assert sum(len(value.text) + sum(len(text) for _, text in value.items) for value in values) < 2_000_000


def test_no_method_of_the_pupils_is_called():
    source = """
def trap(*_):
    print("called")
    return 1
traps = dict.fromkeys("__repr__ __str__ __len__ __iter__ __reversed__ __getitem__ __eq__ items".split(), trap)
traps["__getattribute__"] = trap
a, b, c, d = (type("Mine", (base,), traps)() for base in (object, list, dict, str))
e = [a, b, c, d, type("Mine", (int,), traps)(4)]
def f(x):
    return x
g = f(a)
"""
    recording = record(run_program(source))
    assert (recording.run.output(SAY), recording.run.problem) == ("", None)
    assert held(recording.moments[-1])["e"] == ["‹Mine›", "[]", "{}", '""', "4"]


@pytest.mark.parametrize("kind", [list, tuple, dict.fromkeys])
def test_a_long_collection_shows_both_ends(kind):
    value = Reader().read(kind(range(1000)))
    assert (value.size, [int(key) for key, _ in value.items]) == (1000, [*range(80), *range(980, 1000)])


def test_a_program_that_never_started_cannot_be_watched():
    assert [run_program(source).again for source in ("ahead(", "return 1")] == [None, None]


def test_the_host_hears_of_the_second_run():
    heard = []

    class Host(Observer):
        def began(self):
            heard.append("began")

        def ended(self):
            heard.append("ended")

    run, token = run_program("a = 1"), observer.set(Host())
    record(run)
    observer.reset(token)
    assert heard == ["began", "ended"]


SIMPLE = st.sampled_from(
    [
        "a += roll()",
        "b.append(a)",
        "print(a, b)",
        "left()",
        "ahead()",
        "a = f(a)",
        "a = 6 // (a % 3)",
        "pass",
        "b = [roll() for _ in b]",
        "a = sum(g())",
        "b.sort(key=f)",
    ]
)
HEADS = ["if roll() > 2:", "for i in range(3):", "while roll() > 2:", "for i in b[:2]:"]
FORMS = [f"{head}\n{{}}" for head in HEADS] + [
    "try:\n{}\nexcept ZeroDivisionError:\n    a = 1",
    "while True:\n{}\n    if roll() > 1: break",
    "for i in 'ab':\n    if roll() > 2: continue\n{}\nelse:\n    a += 1",
    "match a:\n  case 1 | 2:\n{}",
]
BLOCKS = st.recursive(
    SIMPLE,
    lambda inner: st.builds(
        lambda form, parts: form.format("\n".join("    " + line for part in parts for line in part.split("\n"))),
        st.sampled_from(FORMS),
        st.lists(inner, min_size=1, max_size=3),
    ),
    max_leaves=8,
)
OPENING = (
    "a, b = 1, [2]\ndef f(n):\n    'Doc.'\n    return n + roll()\ndef g():\n    for n in (1, 2):\n        yield n\n"
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(BLOCKS, min_size=1, max_size=4))
def test_recording_changes_no_deed_no_die_and_no_count_of_steps(blocks):
    ends = []
    run = run_program(
        OPENING + "\n".join(blocks), then=lambda _: ends.append((runtime().budget.steps, runtime().random.random()))
    )
    second = record(run).run
    assert (second.helm.log, second.output(SAY), second.error(SAY)) == (run.helm.log, run.output(SAY), run.error(SAY))
    assert ends[:1] == ends[1:]


@pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.id)
def test_a_solution_is_recorded_as_it_was_judged_and_what_is_stored_stays(mission):
    did = mission.kind.attempt(mission.solution)
    stored = deepcopy(dict(did))
    recording = record(did.runs[0])
    assert len(recording.moments) > 2
    assert recording.run.problem is None
    if recording.moments[-1].kind == "end":
        assert recording.run.helm.log == did.runs[0].helm.log
    assert json.dumps(did) == json.dumps(stored)

"""How long a recording takes to make, and its size: `python -m benchmarks.watching`. CPU time on one core."""

import tracemalloc

from benchmarks.checking import milliseconds
from galeon_edu.pupil_python.run import run_program
from galeon_edu.pupil_python.watching.recording import record
from galeon_edu.storage.lesson_pages import lesson_steps


def example(lesson: int, holding: str) -> str:
    return next(step.example for step in lesson_steps(lesson, "en") if step.example and holding in step.example)


def main() -> None:
    programs = {
        "lesson 11's queue": example(11, "queue"),
        "10,000 rolls": "totals = []\nfor i in range(10000):\n    totals.append(roll() + roll())",
        "lesson 12's tournament": example(12, "tournament"),
        "an endless loop": "n = 0\nwhile True:\n    n = n + 1",
        "an endless recursion": "def f(n):\n    f(n + 1)\nf(0)",
        "a list of 500,000, changed 8,100 times": (
            "big = list(range(500000))\nfor i in range(90):\n    for j in range(90):\n        big[j] = i"
        ),
    }
    for name, source in programs.items():
        run = run_program(source)
        running, recording = milliseconds(run_program, source), milliseconds(record, run)
        tracemalloc.start()
        moments = record(run).moments
        size = tracemalloc.get_traced_memory()[0] / 1e6
        tracemalloc.stop()
        print(
            f"{name:<42} run {running:>6.0f} ms, record {recording:>6.0f} ms, {len(moments):>5} moments, {size:.1f} MB"
        )


if __name__ == "__main__":
    main()

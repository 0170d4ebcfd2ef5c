"""Programs on the site, from pressing Run to the result: `python -m benchmarks.python_lesson [FOLDER]`."""

import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from galeon_edu.hosts.browser.build.site import build_site, write_site
from galeon_edu.storage.lesson_pages import lesson_steps
from tests.browser.harness import chromium
from tests.browser.site import control, ready, serving

ROUNDS = 3


def measure(folder: Path) -> None:
    regatta = next(step for step in lesson_steps(12, "en") if "rating" in (step.example or ""))
    programs = {"lesson 12's tournament": regatta.example, "an endless loop": "n = 0\nwhile True:\n    n = n + 1"}
    seconds: dict[str, list[float]] = {name: [] for name in programs}
    with serving(folder) as site, chromium() as browser:
        for _ in range(ROUNDS):
            with browser.new_context(service_workers="block") as context:  # a fresh worker, with nothing worked out
                page = context.new_page()
                page.goto(f"{site.address}#lang=en&lesson=12&step={regatta.key}")
                ready(page).locator("[data-id^=picture-]").first.click()
                for name, program in programs.items():
                    page.locator(".cm-content").fill(program)
                    page.get_by_text("will appear here").wait_for()
                    began = perf_counter()
                    control(page, "sail").click()
                    page.wait_for_function("document.querySelector('.g-lanes, .g-step .g-wrong')", timeout=120_000)
                    seconds[name].append(perf_counter() - began)
    for name, runs in seconds.items():
        print(f"{name}: {median(runs):.1f} s (at most {max(runs):.1f})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as built:
        if not sys.argv[1:]:
            write_site(build_site(), Path(built))
        measure(Path(*sys.argv[1:] or [built]))

"""One answer on each of a mission's charts, and the tabs that choose between them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from galeon_edu.drawing.story import Story
from galeon_edu.missions import Verdict
from galeon_edu.missions.kinds.bases.programs import Program
from galeon_edu.missions.kinds.blocks import Building
from galeon_edu.ui import components
from galeon_edu.ui.markup import Html, button, tag
from galeon_edu.words import Words


class Sailed(NamedTuple):
    stories: list[Story]
    shown: int = 0  # the chart that the verdict speaks of
    passed: Sequence[bool] = ()  # whether blocks did the task, on each chart


def sailed(verdict: Verdict, say: Words, looking_at: int = 0) -> Sailed:
    """An answer that fails nowhere stays on the chart that is being looked at."""
    kind, read, waters = verdict.mission.kind, verdict.read, verdict.mission.voyage
    if isinstance(read, Program) and len(read.runs) > 1 and len(stories := read.stories(say)) > 1:
        return Sailed(
            [story.in_waters(waters) for story in stories], looking_at if verdict.solved else read.finding.shown
        )
    if isinstance(kind, Building) and read:
        charts = range(len(kind.voyages))
        return Sailed(
            [kind.story_on(chart, read.program, say).in_waters(waters) for chart in charts],
            read.shown if read.failed else looking_at,
            [kind.passes(chart, read.program) for chart in charts],
        )
    story = verdict.story(say)
    return Sailed([story] if story else [])


def chart_tabs(
    count: int, shown: int, passed: Sequence[bool], look_at: Callable[[int], object], say: Words
) -> Html | None:
    tabs = [
        button(
            f"chart-{chart + 1}",
            partial(look_at, chart),
            say("panel-chart", number=chart + 1),
            [components.passed(each, say) for each in passed[chart : chart + 1]],
            aria_pressed=chart == shown,
        )
        for chart in range(count)
    ]
    return tag(".g-row.g-charts", tabs, data_id="charts") if count > 1 else None

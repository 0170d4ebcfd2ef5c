"""One pupil's answers to one mission, each of which can be replayed on the board."""

from collections.abc import Callable
from functools import partial

from galeon_edu.missions import Verdict, diagnosis_name
from galeon_edu.screens.board.board import running_order
from galeon_edu.screens.mission.blocks.replay import built
from galeon_edu.screens.mission.charts import chart_tabs, sailed
from galeon_edu.storage.progress.file import Attempt
from galeon_edu.ui import components
from galeon_edu.ui.markup import Html, button, picture, sign, stars, tag
from galeon_edu.ui.playback import Playback
from galeon_edu.ui.screen import Screen


class Answers:
    def __init__(
        self,
        screen: Screen,
        attempts: list[tuple[Attempt, Verdict]],
        close: Callable[[], object],
        sheet: Callable[[], object] | None = None,
    ) -> None:
        self.sheet = sheet
        self.screen, self.say, self.attempts, self.close = screen, screen.say, attempts, close
        self.playback: Playback | None = None
        self._show(len(attempts) - 1)

    def _show(self, place: int) -> None:
        self.place, self.sailed = place, sailed(self.attempts[place][1], self.say)
        self._look_at(self.sailed.shown)

    def _look_at(self, chart: int) -> None:
        stories = self.sailed.stories
        self.chart = chart if chart < len(stories) else 0
        self.playback = Playback(self.screen, stories[self.chart]) if stories else None
        if self.playback:
            self.playback.play()

    def view(self, name: str) -> Html:
        say, playback, (attempt, verdict) = self.say, self.playback, self.attempts[self.place]
        mission = verdict.mission
        tabs = [
            button(
                f"attempt-{place + 1}",
                partial(self._show, place),
                place + 1,
                stars(other.stars, say("panel-stars", count=other.stars)),
                kind="g-pip",
                aria_pressed=place == self.place,
            )
            for place, (_, other) in enumerate(self.attempts)
        ]
        blocks = built(verdict, playback.beat if playback else None, say)
        order = blocks or (running_order(playback) if playback else None)
        fits = "; ".join(diagnosis_name(idea, say) for idea in verdict.diagnoses)
        beside = [
            tag(
                ".g-row",
                button("leave", self.close, sign("previous"), say("panel-back"), data_focus=True),
                tag("h2", f"{name}: {mission.title(say)}"),
            ),
            tag("p", components.worded(mission.task(say))),
            tag(".g-row.g-pips", tabs, role="group", aria_label=say("report-attempts")),
            tag("p.g-quiet", f"{attempt.at.astimezone():%Y-%m-%d %H:%M}"),
            order,
            None
            if blocks or (order and mission.kind.takes in ("dice", "python"))
            else tag("pre.g-printed", verdict.spelt(say), tabindex=0),
            components.says(components.worded(verdict.sentence(say)), "right" if verdict.solved else "wrong"),
            tag("p", say("report-fits", ideas=fits)) if fits else None,
            tag(".g-row", button("sheet", self.sheet, sign("print"), say("report-sheet-for", name=name)))
            if self.sheet
            else None,
            playback.log() if playback else None,
        ]
        drawn = None if playback else mission.kind.picture(say)
        charts = chart_tabs(len(self.sailed.stories), self.chart, self.sailed.passed, self._look_at, say)
        shown = (
            [charts, playback.chart(), playback.controls()]
            if playback
            else drawn and picture(drawn, mission.kind.describe(say))
        )
        return tag(".g-split", tag(".g-column.g-figure", shown), tag(".g-column", beside), data_id="answers")

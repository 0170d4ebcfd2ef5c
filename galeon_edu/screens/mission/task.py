"""One mission on the screen: its task, the board, the answer, hints and the verdict."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Literal

from galeon_edu.drawing.art.people import delta
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.story import Story, Teller
from galeon_edu.drawing.svg import svg
from galeon_edu.missions import Mission, Verdict
from galeon_edu.missions.kinds.bases.programs import Program
from galeon_edu.missions.kinds.blocks import Building
from galeon_edu.missions.kinds.function import Function
from galeon_edu.missions.kinds.pack import Pack
from galeon_edu.pupil_python.run import Run
from galeon_edu.screens.mission.blocks.entries import BlocksEntry, FollowEntry
from galeon_edu.screens.mission.blocks.in_python import python_mission
from galeon_edu.screens.mission.blocks.keeping import KeptBlocks
from galeon_edu.screens.mission.blocks.packing import hold_entry
from galeon_edu.screens.mission.charts import chart_tabs, sailed
from galeon_edu.screens.mission.comparison import Comparison
from galeon_edu.screens.mission.entries import ENTRIES, GO, Entry, PoseEntry, PythonEntry
from galeon_edu.screens.watch.watch import Watch, trail, watch_button
from galeon_edu.storage.drafts import Drafts
from galeon_edu.ui import components
from galeon_edu.ui.hearing import sound, speaker
from galeon_edu.ui.markup import Child, Html, art, button, picture, sign, stars, tag
from galeon_edu.ui.playback import Playback
from galeon_edu.ui.screen import Screen

BY_KIND: dict[str, Callable[..., Entry]] = {"blocks": BlocksEntry, "follow": FollowEntry, "pack": hold_entry}
_ON_CHART = ("dice", "tiles", "pose", "path")  # answers whose task the chart shows too
_LONG = 100  # beats; the verdict does not wait for a longer story, such as an endless loop's


@cache
def _parrot(mood: str) -> Html:
    return Html(art(delta(mood)).text.replace("<svg", f'<svg data-mood="{mood}"', 1))


class Task:
    """`keep` is given each verdict before the pupil sees it. `onward` leads to whatever comes next.

    A program of blocks is kept in `drafts`, and opens from there.
    """

    def __init__(
        self,
        screen: Screen,
        mission: Mission,
        keep: Callable[[Verdict], object] = lambda _: None,
        onward: Callable[[], object] | None = None,
        answer: str | None = None,
        drafts: Drafts | None = None,
    ) -> None:
        self.screen, self.say, self.mission, self.kind = screen, screen.say, mission, mission.kind
        self.keep, self.onward = keep, onward
        self.verdict: Verdict | None = None
        self.comparison: Comparison | None = None
        self.watch: Watch | None = None
        self.hints, self.hint = mission.hints(self.say), 0
        self.reading: Literal["task", "hint", "verdict", "fault"] = "task"  # one thing at a time
        self._unfolded = False  # the task, beside a verdict
        scenes = getattr(self.kind, "scenes", [self.kind.scene])  # a program may have to sail several charts
        self.stories = self.openings = [self._opening(scene) for scene in scenes if scene and scene.ship]
        if opening := self.kind.opening(self.say):
            self.stories = self.openings = [opening]
        self.playback = Playback(screen, self.openings[0]) if self.openings else None
        self.chart = 0
        self._told = False
        self._kept = KeptBlocks(drafts, mission.id) if drafts and isinstance(self.kind, Building | Pack) else None
        if self._kept and (draft := self._kept.blocks()) is not None:
            answer = draft
        entry = BY_KIND.get(self.kind.name) or ENTRIES[self.kind.input(self.say).name]
        self.entry = entry(screen, mission, answer, self.reopen, self.hand_in)
        self.typing: Task | None = None  # the blocks, carried on in Python
        self._carried: dict[str, Task] = {}  # by the program that each began from
        self._passed: Sequence[bool] = ()  # whether the blocks did the task, on each chart
        if isinstance(self.entry, BlocksEntry) and screen.host.runs_python:
            self.entry.carry_on = self._carry_on
        if isinstance(self.entry, BlocksEntry) and self._kept:
            self.entry.keep_draft = self._kept.keep_blocks

    def _carry_on(self, source: str) -> None:
        if self.playback:
            self.playback.go_to(self.playback.end)
        if source not in self._carried:
            task = self._carried[source] = Task(self.screen, python_mission(self.mission, self.say), answer=source)
            if self._kept and isinstance(task.entry, PythonEntry):
                task.entry.take_up(self._kept.python(source), partial(self._kept.keep_python, source))
        self.typing = self._carried[source]

    def _opening(self, scene: Scene) -> Story:
        kind = self.kind
        return Teller(scene, self.say, kind.hold, kind.skills, kind.coins).story(kind.order or ())

    @property
    def told(self) -> bool:
        """Whether there is a verdict whose voyage has been seen to its end."""
        playback = self.playback
        return bool(self.verdict) and (self._told or not playback or playback.seen or playback.end > _LONG)

    @property
    def mood(self) -> str:
        """Delta's. She gives nothing away while the ship is still sailing."""
        if self.reading == "hint":
            return "talking"
        if self.verdict and self.told:
            if self.verdict.solved:
                return "cheering" if self.verdict.stars == 3 else "happy"
            return "worried" if self.playback and self.playback.story.last.scene.fault else "thinking"
        return "calm"

    def reopen(self) -> None:
        self.verdict, self.stories = None, self.openings
        self.reading = "hint" if self.reading == "hint" else "task"
        self._turn_to(self.chart)

    def _turn_to(self, chart: int) -> None:
        """Show one of the stories, and play it if it is an answer's."""
        self.watch = None
        self.chart = chart if chart < len(self.stories) else 0
        if not self.stories:
            self.playback = None
            return
        self.playback = self.playback or Playback(self.screen, self.stories[0])
        self.playback.load(self.stories[self.chart], cheer=bool(self.verdict and self.verdict.solved))
        if self.entry.watched:
            self.playback.go_to(self.playback.end)
        elif self.verdict:
            self.playback.play()

    def hand_in(self) -> None:
        verdict = self.mission.attempt(self.entry.answer())
        self.keep(verdict)
        self.show(verdict)

    def show(self, verdict: Verdict) -> None:
        self.verdict, self._told = verdict, False
        self.reading, self._unfolded = "verdict", False
        stories, chart, self._passed = sailed(verdict, self.say, self.chart)
        self.stories = stories or self.openings
        self._turn_to(chart)

    def _look_at(self, chart: int) -> None:
        self._told, watching = self.told, bool(self.watch)
        self._turn_to(chart)
        if watching:
            self._toggle_watch()

    @property
    def _run(self) -> Run | None:
        """The program's run on the chart that is shown."""
        if not (self.verdict and isinstance(program := self.verdict.read, Program)):
            return None
        return program.runs[self.chart] if 1 < len(self.stories) == len(program.runs) else program.run

    def _toggle_watch(self) -> None:
        run = self._run
        if self.playback:
            self.playback.go_to(self.playback.end)
        if self.watch or not (self.verdict and run and run.again):
            self.watch = None
        else:
            right_cases = self.verdict.read.finding.shown if isinstance(self.kind, Function) else 0
            self.watch = Watch(self.screen, run, bool(self.playback), right_cases)

    def _retry(self) -> None:
        self.entry.begin()
        self.reopen()

    def _retry_on(self, cell: str) -> None:
        """A tap on the chart after a wrong prediction begins the next one."""
        assert isinstance(self.entry, PoseEntry)
        self._retry()
        self.entry.helm.put(self.entry.helm.pose._replace(cell=cell))

    def _compare(self, done: Story, meant: Story) -> None:
        assert self.playback
        self.playback.go_to(self.playback.end)
        self.comparison = Comparison(self.screen, done, meant, lambda: setattr(self, "comparison", None))

    def _next_hint(self) -> None:
        if self.playback and self.verdict and not self.told:
            self.playback.go_to(self.playback.end)
            if self.verdict.solved:  # she has not yet seen that she needs none
                return
        self.hint, self.reading = self.hint % len(self.hints) + 1, "hint"

    def view(self) -> Html:
        say, playback, watch = self.say, self.playback, self.watch
        if self.typing:
            back = button("to-blocks", partial(setattr, self, "typing", None), sign("previous"), say("blocks-back"))
            return tag(".g-column", tag(".g-row", back, tag("p.g-quiet", say("blocks-no-stars"))), self.typing.view())
        if self.comparison and self.verdict:
            return self.comparison.view(self.verdict.sentence(say))
        beat = playback.beat if playback and self.verdict else None
        given = self.kind.order and components.mat(say, components.slots(self.kind.order, say, beat), key="given")
        building = self.kind.name in BY_KIND
        buttons = tag(".g-row", self._buttons(), None if watch else self._cargo(), data_id="buttons")
        outcome = tag(".g-column", self._outcome(), role="status", data_id="outcome")
        advice = tag("div", self._hint(), role="status", data_id="advice")
        beside = [
            self._task(),
            given if given and not self.entry.on_order else None,
            None if building else self._charts(),
            self.entry.lit(*watch.lit)
            if watch and isinstance(self.entry, PythonEntry)
            else self.entry.view(beat, self.verdict),
            tag(".g-row.g-helm-row", outcome, advice, buttons) if building else buttons,
            watch.beside() if watch else None,
            None if building else outcome,
            [trail(self.verdict.read.run, say), components.printout(self.verdict.read.run, say)]
            if self.told and self.verdict and isinstance(self.verdict.read, Program) and not watch
            else None,
            None if building else advice,
            playback.log() if playback and not watch else None,
        ]
        shown = self.picture()
        key = f"task-{self.mission.id}"
        layout = (
            ".g-split.g-mission" + ".g-on-chart" * (self.kind.takes in ("pose", "path")) + ".g-watched" * bool(watch)
        )
        layout += ".g-building" * building + ".g-sailed" * bool(building and self.verdict)
        return tag(layout if shown else ".g-alone", shown, tag(".g-column", beside), data_id=key)

    def _task(self) -> Html:
        say, task = self.say, self.mission.task(self.say)
        words = [tag("h2", self.mission.title(say)), tag("p", components.worded(task))]
        behind = self.reading != "task" and self.kind.takes != "python" and not self._unfolded
        folded = behind and self.told and self.kind.takes in _ON_CHART
        unfold = button(
            "unfold", partial(setattr, self, "_unfolded", True), sign("log"), say("panel-task"), kind="g-unfold"
        )
        return tag(
            ".g-task" + (".g-folded" if folded else ".g-behind" * behind),
            _parrot(self.mood),
            tag(".g-grow", tag("div", words, aria_live="polite", aria_atomic=True), unfold if folded else None),
            speaker(say, task, "task", asks=True),
            data_id="task",
        )

    def picture(self) -> Html | None:
        if self.watch:
            return self.watch.view()
        if self.playback:
            missed = self.verdict and not self.verdict.solved and isinstance(self.entry, PoseEntry)
            pick = self._retry_on if missed else None
            chart = (None if self.verdict else self.entry.chart()) or self.playback.chart(pick)
            tabs = self._charts() if self.kind.name in BY_KIND else None
            again = self.kind.name in BY_KIND and self.told and not self.playback.finished  # stepped through
            step = tag("p.g-step-told", self.playback.beat.text, aria_hidden=True) if again else None
            return tag(".g-column", tabs, chart, self.playback.controls() if self.playback.end else tag(".g-gap"), step)
        drawn = self.kind.picture(self.say)
        return tag(".g-figure", picture(drawn, self.kind.describe(self.say))) if drawn else None

    def _charts(self) -> Html | None:
        passed = self._passed if self.told else []
        return chart_tabs(len(self.stories), self.chart, passed, self._look_at, self.say)

    def _cargo(self) -> Html | None:
        if not self.playback or (self.entry.watched and not self.verdict):
            return None
        return components.story_cargo(self.say, self.playback.story, self.playback.beat, self.kind.hold_size)

    def _buttons(self) -> Child:
        say, entry, verdict = self.say, self.entry, self.verdict
        solved = bool(verdict and verdict.solved and self.told)
        kind = "" if solved else "g-go"
        go: Child = None
        if verdict and entry.starts_over:
            go = button(GO, self._retry, sign("again"), say("panel-again"), kind=kind, data_wary=True)
        elif entry.go:
            picture = sign("tick" if entry.go == "check" else "play")
            press = self.hand_in if entry.ready else None
            go = button(GO, press, picture, say(f"panel-{entry.go}"), kind=kind, data_wary=True)
        if entry.restores and entry.starter and entry.draft() != entry.starter:
            go = tag("span.g-row", go, button("starter", entry.restore, sign("again"), label=say("panel-starter")))
        go = [go, watch_button(say, self._run, bool(self.watch), self._toggle_watch)]
        hint = button("hint", self._next_hint if self.hints else None, sign("hint"), say("panel-hint"))
        if verdict and solved and self.onward:
            onward = button("next", self.onward, say("panel-next"), sign("next"), kind="g-go", data_focus=True)
            return go, hint if verdict.stars < 3 else None, onward
        return go, hint

    def _outcome(self) -> Child:
        say, verdict = self.say, self.verdict
        if not verdict or (self.reading == "hint" and self.kind.takes != "python"):
            return None
        if self.playback and not self.told:
            return tag(
                "div",
                components.says(self.playback.beat.text, "wrong" if self.playback.beat.scene.fault else ""),
                aria_hidden=True,
            )
        sentence, story = verdict.sentence(say), self.playback.story if self.playback else None
        fault = self._fault(story, sentence) if story and story.last.scene.fault else None
        why = self.reading == "fault"
        shown = fault if fault and why else sentence
        told, row = tag(".g-sentence", tag("p", components.worded(shown))), []
        if fault:
            turn = partial(setattr, self, "reading", "verdict" if why else "fault")
            row.append(button("why", turn, sign("why"), label=say("panel-why"), aria_pressed=why))
        if verdict.solved:
            earned = say("panel-stars", count=verdict.stars)
            read = [speaker(say, shown if why else f"{earned}. {shown}", "verdict"), sound("fanfare")]
            return components.says(tag(".g-row", told, row, read), "right", stars(verdict.stars, earned), "verdict")
        if story and (meant := verdict.meant(say)):
            row.append(button("compare", lambda: self._compare(story, meant), sign("both"), label=say("panel-compare")))
        return components.says(
            tag(".g-row", told, tag(".g-row", row, speaker(say, shown, "verdict"))), "wrong", key="verdict"
        )

    def _fault(self, story: Story, sentence: str) -> str:
        """What the verdict's own sentence leaves unsaid of the fault, and of the penalty if anything was aboard."""
        stakes = story.beats[0].hold or story.beats[0].skills
        told = (beat.text for beat in story.beats if beat.scene.fault and (stakes or not beat.penalty))
        return "" if story.source else " ".join(text for text in told if text not in sentence)

    def _hint(self) -> Html | None:
        beside_code = self.kind.takes == "python" and self.hint and not (self.verdict and self.verdict.solved)
        if self.reading != "hint" and not beside_code:
            return None
        hint = self.hints[self.hint - 1]
        count = tag("span.g-quiet.g-whole", self.say("panel-hint-of", number=self.hint, count=len(self.hints)))
        read = speaker(self.say, hint, "hint")
        return components.says([components.worded(hint), " ", count], "hint", sign("hint"), "hint-text", speaker=read)

    def still(self) -> tuple[str, str]:
        drawn = self.kind.picture(self.say)
        text = self.verdict.sentence(self.say) if self.verdict else self.mission.task(self.say)
        return svg(drawn, self.kind.describe(self.say), 420) if drawn else "", text

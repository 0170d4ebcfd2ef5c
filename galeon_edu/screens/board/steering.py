"""The helm: moving the ship by hand, as a token is moved on a table."""

from dataclasses import replace
from functools import partial

from galeon_edu.drawing import layout, motion
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.timeline import Act, Timeline
from galeon_edu.engine.chart import Pose
from galeon_edu.ui.markup import Html, art, button, sign, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.ui.stage import stage
from galeon_edu.words.spoken import spoken

_GLIDE_SECONDS = 0.25


class Steering:
    """A tap on a cell carries the ship there, and a tap on a picture of the ship points its bow that way.

    No button means what a die means: working that out is the helmsman's job.
    """

    def __init__(self, screen: Screen, scene: Scene, turning: bool = True) -> None:
        assert scene.ship
        self.screen, self.scene, self.turning = screen, screen.dressed(scene).worded(screen.say), turning
        self.path = [scene.ship]
        self._glide: Timeline | None = None

    @property
    def pose(self) -> Pose:
        return self.path[-1]

    def put(self, pose: Pose) -> None:
        if pose != self.pose:
            self.path.append(pose)
            self._follow(self.path[-2])

    def undo(self) -> None:
        self._follow(self.path.pop())

    def _follow(self, before: Pose) -> None:
        scene = self._scene(before)
        act = Act(scene, motion.gliding(scene, self.pose), _GLIDE_SECONDS, "turn")
        self._glide = Timeline(1, lambda _: act, self._arrive) if self.screen.moves else None

    def _arrive(self, _: int) -> None:
        self._glide = None

    def _scene(self, ship: Pose) -> Scene:
        return replace(self.scene, ship=ship, ghost=self.path[0] if ship.cell != self.path[0].cell else None)

    def chart(self) -> Html:
        def pick(cell: str) -> None:
            self.put(self.pose._replace(cell=cell))

        return stage(self._scene(self.pose), self.screen.say, pick, focus=True, timeline=self._glide)

    def view(self) -> Html:
        say, chart = self.screen.say, self.scene.chart
        bows = [
            button(
                f"bow-{heading}",
                partial(self.put, self.pose._replace(heading=heading)),
                art(pieces.ship(self.scene.outfit, angle=layout.angle(chart, heading))),
                label=say("helm-bow", heading=heading),
                kind="g-big",
                aria_pressed=heading == self.pose.heading,
            )
            for heading in chart.headings
            if self.turning
        ]
        undo = button(
            "helm-undo",
            self.undo if len(self.path) > 1 else None,
            sign("undo"),
            label=say("helm-undo"),
            keys="Backspace",
        )
        advice = say("helm-how" if self.turning else "helm-how-cell")
        where = say("scene-ship", cell=self.pose.cell, heading=self.pose.heading)
        return tag(
            ".g-column",
            tag("p.g-quiet", advice, data_speak=spoken(advice, say)),
            tag(".g-row", bows, undo),
            tag("p.g-unseen", where, role="status"),
            data_id="helm",
        )

"""The chart being drawn, with its tools and the news of whether it can be solved."""

from dataclasses import replace
from functools import partial

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.shapes import Shape
from galeon_edu.engine.chart import HEADINGS, MOST_LINES
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import ISLANDS
from galeon_edu.missions import Mission
from galeon_edu.missions.draft import DRAWN_KINDS, Draft
from galeon_edu.missions.kinds.bases.ordering import Ordering
from galeon_edu.navigation.effort import AMPLE, TOO_HARD, Allowance, within
from galeon_edu.screens.board.tray import Tray
from galeon_edu.screens.editor.change_tools import ChangeTools
from galeon_edu.screens.editor.ruling_tools import RulingTools
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, field, sign, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.ui.stage import stage

_MOST_DICE = 20


class DrawingBoard:
    def __init__(self, screen: Screen, draft: Draft) -> None:
        self.screen, self.say = screen, screen.say
        self.tab, self.tool = "chart", "reef"
        self.change_tools = ChangeTools(self.say, self.edit, self._show)
        self.ruling_tools = RulingTools(self.say, self.edit, self._show)
        self.history: list[Draft] = []
        self._show(draft)

    def _show(self, draft: Draft) -> None:
        self.draft = draft
        self.tray = Tray(self.screen, draft.dice, lambda: self._change(dice=tuple(self.tray.dice)), most=_MOST_DICE)
        self.mission: Mission | None = None
        try:
            # Each sign multiplies the search, and a tap must be answered at once.
            with within(Allowance(AMPLE if draft.changes.signs or draft.ruling.asks or draft.shares else 0)):
                self.mission = draft.mission(self.say)
                self.news = self._worth(self.mission)
        except GaleonError as error:
            crowded = error.code == TOO_HARD and draft.changes.signs
            self.news = self.say("editor-signs-hard") if crowded else self.say.explain(error)
            if draft.ruling.asks and error.code in (TOO_HARD, "mission-unsolvable"):
                self.news = self.say("editor-net-hard" if error.code == TOO_HARD else "editor-net-none")

    def _worth(self, mission: Mission) -> str:
        kind = mission.kind
        if isinstance(kind, Ordering):
            idle = (
                self.say("editor-no-target")
                if self.draft.changes.signs and not self.draft.shares and kind.route.target is None
                else ""
            )
            return f"{self.say('editor-solvable', unit=kind.unit, count=kind.fewest)} {idle}".strip()
        return self.say("editor-answer", answer=mission.check(mission.solution or "").spelt(self.say))

    def edit(self, draft: Draft) -> None:
        self.history.append(self.draft)
        self._show(draft)

    def _change(self, **changes: object) -> None:
        chosen = self.tray
        self.edit(replace(self.draft, **changes))  # type: ignore[arg-type]
        self.tray = chosen

    def _tap(self, cell: str) -> None:
        draft, tool, own = self.draft, self.tool, self._own_tools
        self.edit(own.tapped(draft, tool, cell) if own else draft.tapped(tool, cell))

    @property
    def _own_tools(self) -> ChangeTools | RulingTools | None:
        """Those that the chosen tool belongs to, if it has choices of its own."""
        sets: tuple[ChangeTools | RulingTools, ...] = self.change_tools, self.ruling_tools
        return next((tools for tools in sets if self.tool in tools.pictures()), None)

    def _undo(self) -> None:
        self._show(self.history.pop())

    def view(self, buttons: Child) -> Html:
        say = self.say
        tabs = {"chart": self._chart_tools, "task": self._task_tools, "words": self._word_tools}
        row = [self._choice("tab", name, say(f"editor-tab-{name}")) for name in tabs]
        undo = button("undo", self._undo if self.history else None, sign("undo"), label=say("helm-undo"))
        chart = stage(self.draft.scene(), say, self._tap)
        beside = [
            tag(".g-row", row, undo),
            tag(".g-column.g-tools", tabs[self.tab](), data_id=f"tools-{self.tab}"),
            components.says(self.news, "right" if self.mission else "wrong", live=True),
            tag(".g-row", buttons),
        ]
        return tag(".g-split", chart, tag(".g-column", beside), data_id="drawing")

    def _choice(self, what: str, name: str, *children: Child, label: str | None = None, kind: str = "") -> Html:
        press = partial(setattr, self, what, name)
        return button(
            f"{what}-{name}", press, *children, label=label, kind=kind, aria_pressed=getattr(self, what) == name
        )

    def _chart_tools(self) -> Child:
        say, chart = self.say, self.draft.chart
        water: list[Shape] = [tokens.wave(0, y, 34, "#24508f", 7) for y in (-22, 10)]
        tools = {
            "ship": pieces.ship(),
            "flag": pieces.flag(),
            "buoy": pieces.buoy(),
            "reef": pieces.reef(),
            **self.change_tools.pictures(),
            **self.ruling_tools.pictures(),
            "water": water,
        }
        things = [
            self._choice("tool", name, art(drawn), say(f"editor-tool-{name}"), kind="g-big")
            for name, drawn in tools.items()
        ]
        if own := self._own_tools:
            return [tag(".g-row", things), own.view(self.tool, lambda: self.draft)]
        islands = [
            self._choice("tool", name, art(pieces.island(name)), label=say("an-island", island=name), kind="g-island")
            for name in ISLANDS
        ]
        grids = [
            button(
                f"grid-{grid}",
                partial(self._resize, grid=grid),
                say(f"editor-grid-{grid}"),
                aria_pressed=grid == chart.grid,
            )
            for grid in HEADINGS
        ]
        return [
            tag(".g-row", things),
            tag(".g-row", islands),
            tag("p.g-quiet", say("editor-how-ship" if self.tool == "ship" else "editor-how")),
            tag(".g-row", grids),
            tag(".g-row", self._counter("columns"), self._counter("rows")),
        ]

    def _resize(self, **size: object) -> None:
        chart = self.draft.chart
        self.edit(self.draft.resized(**{"grid": chart.grid, "columns": chart.columns, "rows": chart.rows} | size))  # type: ignore[arg-type]

    def _counter(self, what: str) -> Html:
        count = getattr(self.draft.chart, what)

        def nudge(name: str, to: int) -> Html:
            press = partial(self._resize, **{what: to}) if 1 <= to <= MOST_LINES else None
            return button(f"{what}-{name}", press, sign(name), label=self.say(f"editor-{what}-{name}"))

        return tag(
            ".g-row.g-counter",
            self.say(f"editor-{what}"),
            nudge("minus", count - 1),
            tag("b", count),
            nudge("plus", count + 1),
        )

    def _task_tools(self) -> Child:
        say, draft = self.say, self.draft
        kinds = [
            button(
                f"kind-{name}",
                partial(self._change, kind=name),
                say(f"mission-{name}-name"),
                aria_pressed=name == draft.kind,
            )
            for name in DRAWN_KINDS
        ]
        crate = partial(self._change, hold=() if draft.hold else ISLANDS[:1])
        cargo = [
            button(
                "crate",
                crate,
                art(pieces.crate(ISLANDS[0])),
                label=say("a-crate", good=ISLANDS[0]),
                kind="g-island",
                aria_pressed=bool(draft.hold),
            )
        ]
        for skill in ("captain", "helmsman"):
            press, drawn = partial(self._change, skills=draft.skills ^ {skill}), art(tokens.card(f"skill-{skill}"))
            cargo.append(
                button(
                    skill,
                    press,
                    drawn,
                    label=say(f"skill-{skill}"),
                    kind="g-island",
                    aria_pressed=skill in draft.skills,
                )
            )
        return [
            tag(".g-row.g-kinds", kinds),
            self.tray.view() if draft.has_dice else None,
            tag(".g-row", say("editor-aboard"), cargo),
        ]

    def _word_tools(self) -> Child:
        say = self.say

        def write(key: str, text: str) -> None:
            self._show(self.draft.with_text(key, say.lang, text))

        usual = {"task": self.mission.kind.task(say)} if self.mission else {}
        return [
            tag(
                "label.g-column",
                say(f"editor-{key}"),
                field(
                    key,
                    self.draft.text(key, say.lang),
                    partial(write, key),
                    say(f"editor-{key}"),
                    maxlength=most,
                    placeholder=usual.get(key),
                ),
            )
            for key, most in (("title", 60), ("task", 300), ("hints", 300))
        ]

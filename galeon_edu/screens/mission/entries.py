"""The ways of giving an answer. Each is made for one mission and calls `changed` after every edit."""

from collections.abc import Callable
from functools import partial
from typing import Any

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.shapes import Shape
from galeon_edu.drawing.story import Beat
from galeon_edu.engine.dice import read_code, write_code
from galeon_edu.engine.names import ISLANDS
from galeon_edu.missions import Mission, Option, Verdict
from galeon_edu.missions.kinds.penalty import PenaltyQuiz
from galeon_edu.missions.kinds.share import Share
from galeon_edu.missions.kinds.trade import Trade
from galeon_edu.missions.tiles import write_tiles
from galeon_edu.screens.board.steering import Steering
from galeon_edu.screens.board.tray import Tray
from galeon_edu.screens.mission.blocks.in_python import tiles_twin
from galeon_edu.screens.mission.program_box import ProgramBox, lit_line
from galeon_edu.screens.mission.tile_tray import TileTray
from galeon_edu.ui import components
from galeon_edu.ui.hearing import sound, speaker
from galeon_edu.ui.markup import Child, Html, art, button, die, field, sign, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.ui.stage import stage
from galeon_edu.words.spoken import spoken

GO = "sail"  # the button that hands an answer in


class Entry:
    go: str | None = "check"  # the message on that button; None where one tap is the answer
    restores = False  # it opens with the answer as the pupil left it
    starts_over = False  # after a verdict it begins again, and is not edited
    watched = False  # the pupil sees it happen while giving it, so it is not played again
    on_order = False  # it is given on the mission's own order, and so shows that itself

    def __init__(
        self,
        screen: Screen,
        mission: Mission,
        text: str | None,
        changed: Callable[[], None],
        hand_in: Callable[[], None],
    ) -> None:
        self.screen, self.say, self.kind = screen, screen.say, mission.kind
        self.input = mission.kind.input(screen.say)
        self.starter = self.kind.in_language(mission.starter, self.say)
        self.text, self.changed, self.hand_in = text if text and self.restores else self.starter, changed, hand_in
        self.begin()

    def begin(self) -> None:
        """Set up from `text`, the starter or the pupil's last answer."""

    @property
    def ready(self) -> bool:
        return True

    def answer(self) -> str:
        """The answer as it is handed in."""
        return self.text

    def draft(self) -> str:
        return self.text

    def restore(self) -> None:
        self.text = self.starter
        self.begin()
        self.changed()

    def chart(self) -> Html | None:
        """The chart, if the answer is given on it."""
        return None

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        raise NotImplementedError

    def type(self, text: str) -> None:
        self.text = text
        self.changed()


class DiceEntry(Entry):
    go = "sail"
    restores = True

    def begin(self) -> None:
        dice = read_code(self.text)
        self.tray = Tray(self.screen, dice, self.changed, self.input.faces, self.input.roll)

    @property
    def ready(self) -> bool:
        return bool(self.tray.dice) and not self.tray.complaint

    def answer(self) -> str:
        self.tray.chosen = None
        return self.draft()

    def draft(self) -> str:
        return write_code(self.tray.dice)

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        return self.tray.view(beat, GO)


class TilesEntry(DiceEntry):
    tray: TileTray

    def begin(self) -> None:
        self.tray = TileTray(self.screen, self.text, self.changed, self.input.faces, self.input.most)
        if isinstance(self.kind, Share):
            self.tray.size = self.kind.size

    def answer(self) -> str:
        self.tray.open = None
        return super().answer()

    def draft(self) -> str:
        return write_tiles(self.tray.tiles())

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        """The youngest are shown no Python."""
        older = self.kind.scene and self.kind.scene.waters > 1 and self.tray.dice
        python = older and tiles_twin(self.say, self.draft(), beat and beat.slot, bool(beat and beat.scene.fault))
        return [super().view(beat, verdict), python or None]


class PoseEntry(Entry):
    starts_over = True

    def begin(self) -> None:
        assert self.kind.scene
        self.helm = Steering(self.screen, self.kind.scene, self.input.heading)

    def answer(self) -> str:
        poses = self.helm.path[1:] if self.input.name == "path" else []
        return ", ".join(
            " ".join(pose) if self.input.heading else pose.cell for pose in poses[-200:] or [self.helm.pose]
        )

    def chart(self) -> Html:
        return self.helm.chart()

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        return None if verdict else self.helm.view()


class ChoiceEntry(Entry):
    go = None

    def begin(self) -> None:
        kind = self.kind
        self.on_order = isinstance(kind, PenaltyQuiz) and kind.ask == "die" and len(kind.order) <= components.WINDOW

    def _order(self, beat: Beat | None) -> Html:
        """The faulty die is pointed out by tapping it."""
        chosen = int(self.text) - 1 if self.text.isdecimal() else None
        dice = components.slots(
            self.kind.order or (),
            self.say,
            beat,
            lambda place: self._choose(str(place + 1)),
            chosen,
            "option",
            wary=True,
        )
        return components.mat(self.say, dice, key="given")

    def _choose(self, answer: str) -> None:
        self.text = answer
        self.hand_in()

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        options = (
            button(
                f"option-{option.answer}",
                partial(self._choose, option.answer),
                self._picture(option),
                None if option.label == self._names(option) else tag("span", option.label),
                kind="g-option" + " g-numeral" * option.label.lstrip("−").isdecimal(),
                aria_pressed=option.answer == self.text,
                data_focus=not place,
                data_wary=True,
                data_speak=spoken(option.label, self.say),
            )
            for place, option in enumerate(self.input.options)
            if not (self.on_order and option.dice)
        )
        row = tag(".g-row.g-options", options, role="group", aria_label=self.say("panel-options"), data_id="options")
        if not self.on_order:
            return row
        how = self.say("panel-tap-die")
        return [tag("p.g-quiet.g-how", how, data_speak=how), self._order(beat), row]

    def _names(self, option: Option) -> str:
        return ", ".join(self.say(f"die-{face}") for face in option.dice)

    def _picture(self, option: Option) -> Child:
        if option.dice:
            return tag("span.g-row", map(die, option.dice), role="img", aria_label=self._names(option))
        good = option.answer if option.answer in ISLANDS else (*self.kind.hold[-1:], "addition")[0]
        drawn: dict[str, list[Shape]] = {good: pieces.crate(good), "good": pieces.crate(good), "reef": pieces.reef()}
        drawn["skill"] = tokens.card(f"skill-{min(self.kind.skills, default='captain')}")
        return art(drawn[option.answer]) if option.answer in drawn else None


class NumberEntry(Entry):
    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        label = self.say("panel-answer")
        return tag(
            "label.g-row", tag("b", label), field("number", self.text, self.type, label, data_enter=GO, data_focus=True)
        )


class TradeEntry(Entry):
    starts_over = watched = True

    def begin(self) -> None:
        self.text = ""

    def _deal(self, deal: str) -> None:
        self.type(f"{self.text}, {deal}" if self.text else deal)

    def _now(self) -> Beat:
        story = self.kind.story(self.kind.read(self.text), self.say)
        assert story
        return story.last

    def _route(self, ports_left: int) -> Html:
        assert isinstance(self.kind, Trade)
        here = len(self.kind.route) - ports_left
        ports = (
            tag(
                "li",
                art(pieces.island(island), self.say("an-island", island=island)),
                aria_current="step" if port == here else None,
            )
            for port, island in enumerate(self.kind.route)
        )
        return tag("ol.g-row.g-route", ports, aria_label=self.say("panel-route"))

    def chart(self) -> Html:
        return stage(self.screen.dressed(self._now().scene), self.say)

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        if verdict:
            return None
        now, pictures = self._now(), {"buy": sign("plus"), "sell": art(tokens.coin()), "next": sign("next")}
        deals = [
            button(
                f"deal-{option.answer}",
                partial(self._deal, option.answer),
                pictures.get(option.answer.split()[0]),
                option.label,
                kind="g-option",
                data_focus=True,
                data_wary=option.answer == "next",
                data_speak=spoken(option.label, self.say),
            )
            for option in self.kind.input(self.say, self.text).options
        ]
        undo = partial(self.type, self.text.rpartition(", ")[0]) if self.text else None
        cargo = components.cargo(self.say, now.hold, now.skills, self.kind.hold_size, coins=now.coins)
        return [
            tag(".g-row", self._route(len(now.scene.course)), cargo),
            components.says(
                now.text, key="books", live=True, speaker=speaker(self.say, now.text, "books") if self.text else None
            ),
            tag(
                ".g-row.g-options",
                deals,
                button("undo", undo, sign("undo"), label=self.say("helm-undo")),
                data_id="deals",
            ),
            sound("waves" if self.text.endswith("next") else "coins", len(self.text)) if self.text else None,
        ]


class PythonEntry(Entry):
    go: str | None = "run"
    restores = True

    def __init__(self, screen: Screen, mission: Mission, *rest: Any) -> None:
        super().__init__(screen, mission, *rest)
        self._keep_draft: Callable[[str], object] = lambda _: None
        self.box = ProgramBox(self.say, self.text, self.starter, self._typed, f"{self.starter}\n{mission.solution}")

    def take_up(self, draft: str | None, keep: Callable[[str], object]) -> None:
        """Go on from a draft, if there is one, and hand `keep` each change."""
        if draft is not None:
            self.text = self.box.text = draft or self.starter
        self._keep_draft = keep

    def _typed(self) -> None:
        self.text = self.box.text
        self._keep_draft(self.box.draft)
        self.changed()

    def restore(self) -> None:
        self.box.put(self.starter)

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        return self.lit(*lit_line(beat, verdict.read.run if verdict and verdict.read else None))

    def lit(self, line: int | None, faulty: bool) -> Html:
        if not self.go:  # the notebook's cell is the editor
            return components.listing(self.text, self.say, line, faulty)
        return self.box.view(GO, line, faulty)


ENTRIES: dict[str, type[Entry]] = {
    "dice": DiceEntry,
    "tiles": TilesEntry,
    "pose": PoseEntry,
    "path": PoseEntry,
    "choice": ChoiceEntry,
    "trade": TradeEntry,
    "number": NumberEntry,
    "python": PythonEntry,
}

"""A voyage told beat by beat: what the board plays, and what its log says."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from galeon_edu.drawing.patrols import tell_meeting
from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.dice import AHEAD, ANCHOR, Dice
from galeon_edu.engine.sailing import Penalty, Step, penalise, run_order
from galeon_edu.words import Words
from galeon_edu.words.points import pointing
from galeon_edu.words.sums import tell_work


class Beat(NamedTuple):
    """One thing that happens, and how everything stands after it."""

    text: str
    scene: Scene
    hold: tuple[str, ...] = ()
    skills: frozenset[str] = frozenset()
    coins: int | None = None  # None where money plays no part
    step: Step | None = None  # the die that ran
    slot: int | None = None  # its place in the story's dice, from 1
    line: int | None = None  # the line of the program that ran, from 1
    penalty: Penalty | None = None


@dataclass(frozen=True)
class Story:
    """`beats[0]` is the opening position."""

    beats: tuple[Beat, ...]
    dice: Dice
    ending: str
    source: str | None = None  # a pupil's program

    @property
    def last(self) -> Beat:
        return self.beats[-1]

    def in_waters(self, waters: int) -> "Story":
        beats = (beat._replace(scene=replace(beat.scene, waters=waters)) for beat in self.beats)
        return self if self.last.scene.waters == waters else replace(self, beats=tuple(beats))

    def log(self) -> list[str]:
        return [beat.text for beat in self.beats] + ([] if self.last.scene.fault else [self.ending])


class Teller:
    """Builds a story. A faulty die brings the captain's penalty with it."""

    def __init__(
        self,
        scene: Scene,
        say: Words,
        hold: Iterable[str] = (),
        skills: Iterable[str] = (),
        coins: int | None = None,
        penalties: bool = True,
    ) -> None:
        assert scene.ship
        say = pointing(say, scene.chart)
        self.say, self.penalties = say, penalties
        self.dice: list[int] = []
        self.fault = ""
        opening = say("story-start", cell=scene.ship.cell, heading=scene.ship.heading)
        self.beats = [Beat(opening, scene.worded(say), tuple(hold), frozenset(skills), coins)]

    def die(self, step: Step, line: int | None = None, name: str = "") -> None:
        """`name` is what to call the die, if not by its place in the order."""
        self.dice.append(step.die)
        slot, last = len(self.dice), self.beats[-1]
        text = tell_step(step, name or slot, self.say)
        text += tell_meeting(last.scene.chart, step, self.say)
        scene = last.scene.after(step)
        if len(scene.worked) > len(last.scene.worked):
            text += " " + tell_work(scene.worked[-1], scene.notation, self.say)
        self.beats.append(Beat(text, scene, last.hold, last.skills, last.coins, step, slot, line))
        if step.fault:
            self.fault = text
            self.penalty("captain", line)

    def penalty(self, role: str, line: int | None = None) -> None:
        last = self.beats[-1]
        penalty = penalise(role, last.hold, last.skills, self.penalties)
        text = tell_penalty(penalty, self.say, self.penalties)
        self.fault = f"{self.fault} {text}".strip()
        self.beats.append(
            Beat(text, last.scene, penalty.hold, penalty.skills, last.coins, None, last.slot, line, penalty)
        )

    def note(
        self,
        text: str,
        line: int | None = None,
        *,
        scene: Scene | None = None,
        hold: tuple[str, ...] | None = None,
        coins: int | None = None,
    ) -> None:
        """Anything but a die: a sale, a printed line, a cell marked. What is not given stays as it was."""
        last = self.beats[-1]
        hold, coins = last.hold if hold is None else hold, last.coins if coins is None else coins
        self.beats.append(Beat(text, scene or last.scene, hold, last.skills, coins, line=line))

    def story(self, dice: Dice | None = None, ending: str | None = None, source: str | None = None) -> Story:
        """`dice` is the whole order, where some of it did not run."""
        ship = self.beats[-1].scene.ship
        assert ship
        ending = ending or self.fault or self.say("story-end", cell=ship.cell, heading=ship.heading)
        return Story(tuple(self.beats), tuple(self.dice) if dice is None else dice, ending, source)


def tell_order(
    scene: Scene,
    dice: Dice,
    say: Words,
    hold: Iterable[str] = (),
    skills: Iterable[str] = (),
    penalties: bool = True,
    names: Sequence[str] = (),
) -> Story:
    assert scene.ship
    teller = Teller(scene, say, hold, skills, penalties=penalties)
    for place, step in enumerate(run_order(scene.chart, scene.ship, dice).steps):
        teller.die(step, name=names[place] if names else "")
    return teller.story(dice)


def tell_step(step: Step, slot: int | str, say: Words) -> str:
    what = step.fault or {AHEAD: "ahead", ANCHOR: "unload" if step.unloads else "anchor"}.get(
        step.die, f"turn-{step.die}"
    )
    return say(f"story-{what}", slot=slot, cell=step.after.cell, heading=step.after.heading)


def tell_penalty(penalty: Penalty, say: Words, penalties: bool = True) -> str:
    if penalty.lost:
        return say(f"story-lost-{penalty.kind}", **{penalty.kind: penalty.lost})
    return say("story-lost-nothing" if penalties else "story-no-penalties")

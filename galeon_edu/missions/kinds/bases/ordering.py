"""What the kinds share in which a pupil lays an order that must take the ship somewhere."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from galeon_edu.drawing.story import Story, tell_order
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import FACES, MOST_DICE, Dice, read_code, write_code
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.table import Reader, Table, flag, whole
from galeon_edu.missions import nets
from galeon_edu.missions.diagnoses import diagnose
from galeon_edu.missions.kind import A, Input, Mark
from galeon_edu.missions.misreckoning import Reckoned, sums_of
from galeon_edu.missions.setting import SETTING, Aboard, name_in, read_order
from galeon_edu.missions.stars import counted, stars_for
from galeon_edu.navigation.routes import Route
from galeon_edu.words import Words
from galeon_edu.words.points import pointing
from galeon_edu.words.sums import tell_miss


class Ordering(Aboard[A]):
    """Stars compare an answer's `size` with that of the `best` one; `most` is a size that it may not pass."""

    keys: ClassVar[tuple[str, ...]] = (*SETTING, "goal", "visit", "target", "heading", "anchor", "faces", "most")
    blank_is_answer = True
    needs_goal: ClassVar[bool] = True
    unit: ClassVar[str] = "dice"  # what `size` counts; the words are `mission-fewer-UNIT` and `mission-over-UNIT`

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        aimed = self.scene.goal or self.scene.stops or nets.asks_figure(self.chart) or self.scene.target is not None
        if self.needs_goal and not aimed:
            raise GaleonError("key-missing", key="goal")
        if self.chart.net and self.chart.net.nets > 1:
            raise GaleonError("net-only-one").at("key", "wake.nets")
        self.most = table.get("most", whole(1, MOST_DICE), None)
        self.route = Route(
            self.chart,
            self.start,
            self.scene.goal,
            table.get("heading", name_in(self.chart.headings, "heading"), None),
            frozenset(self.scene.stops),
            table.get("anchor", flag, False),
            tuple(sorted(set(table.get("faces", read_order, Dice(FACES))))),
            self.scene.target,
        )

    @abstractmethod
    def dice(self, answer: A) -> Dice: ...

    @abstractmethod
    def size(self, answer: A) -> int: ...

    @abstractmethod
    def write(self, answer: A) -> str: ...

    @abstractmethod
    def search(self) -> A | None:
        """A smallest answer that does the job."""

    @cached_property
    def best(self) -> A | None:
        best = self.search()
        return None if best is None or self._over(best) or len(self.dice(best)) > MOST_DICE else best

    @cached_property
    def fewest(self) -> int | None:
        return None if self.best is None else self.size(self.best)

    @property
    def hinted(self) -> A | None:
        """The best answer, unless its search is refused: a mission still opens then, with fewer hints."""
        with suppress(GaleonError):
            return self.best
        return None

    def refused(self, dice: Dice) -> int | None:
        """A die that is not on offer. Such an order cannot be laid, so the ship does not move."""
        return next((die for die in dice if die not in self.route.faces), None)

    def _over(self, answer: A) -> bool:
        return self.most is not None and self.size(answer) > self.most

    def solution(self) -> str | None:
        return None if self.best is None else self.write(self.best)

    def mark(self, answer: A) -> Mark:
        dice = self.dice(answer)
        if self.refused(dice):
            return Mark(0)
        end = self.route.run(self.route.first, dice)
        if isinstance(end, str):
            return Mark(0, end)
        if not self.route.ends(end) or self._over(answer):
            return Mark(0)
        return Mark(stars_for(self.size(answer), self.fewest or 0))

    def diagnose(self, answer: A) -> dict[str, Dice]:
        dice = self.dice(answer)
        steered = self.route if self.route.target is None else replace(self.route, target=None)
        if self.refused(dice) or steered.solved_by(dice) or steered.run(steered.first, dice) == "cannot-reckon":
            return {}  # if anything is wrong, it is not the steering
        passage, found = run_order(self.chart, self.start, dice), dict[str, Dice]()
        if self.chart.ruled and not passage.fault:
            wake = nets.sailed(passage.steps)
            found = nets.wrong_ideas(self.chart, wake, passage.pose.cell, self.route.goal, self.route.visit)
        return found if found or self.route.netting else diagnose(self.route, dice)

    def reckoned(self, answer: A) -> Reckoned | None:
        dice, route = self.dice(answer), self.route
        end = None if route.target is None or self.refused(dice) else route.follow(route.first, dice)
        if not (end and end.tally and route.ends(end._replace(tally=end.tally._replace(load=route.target)))):
            return None
        return sums_of(self.chart, run_order(self.chart, self.start, dice).steps, route.target)

    def input(self, say: Words, so_far: str = "") -> Input:
        return Input(self.takes, self.route.faces, most=self.most if self.unit == self.takes else None)

    def task(self, say: Words) -> str:
        aim = {(True, False): "goal", (False, True): "stops", (True, True): "both", (False, False): "anywhere"}[
            bool(self.route.goal), bool(self.route.visit)
        ]
        aims = [nets.aim(self.route.netting.net, say)] if self.route.netting else []
        if self.route.goal and self.chart.buried:
            aims.append(pointing(say, self.chart)("mission-aim-buried", goal=self.route.goal, aim=aim))
        elif aim != "anywhere" or not aims:
            aims.append(say(f"mission-aim-{aim}"))
        parts = [say(f"mission-{self.name}-task", aim=". ".join(aims))]
        if self.route.heading:
            parts.append(say("mission-aim-heading", heading=self.route.heading))
        if self.route.anchor:
            parts.append(say("mission-aim-anchor"))
        if self.most:
            parts.append(say(f"mission-most-{self.unit}", count=self.most))
        return " ".join(parts + [say("patrol-task")] * bool(self.chart.patrols))

    def hints(self, say: Words) -> list[str]:
        hints = super().hints(say)
        if (best := self.hinted) is not None and (dice := self.dice(best)):
            opening = dice[: max(1, min(len(dice) * 2 // 3, 8))]
            hints.append(say(f"mission-enough-{self.unit}", count=self.fewest))
            hints.append(say("mission-begin-with", dice=", ".join(say(f"die-{die}") for die in opening)))
        return hints

    def comment(self, answer: A, mark: Mark, say: Words) -> str:
        if mark.stars == 3 and self.route.netting:
            return say("net-right")
        if mark.stars:
            return say("mission-arrived" if mark.stars == 3 else f"mission-fewer-{self.unit}", count=self.fewest)
        dice, route = self.dice(answer), self.route
        if die := self.refused(dice):
            return say("mission-die-refused", die=say(f"die-{die}"))
        end = route.follow(route.first, dice)
        if end is None:
            return next(beat.text for beat in self.story(answer, say).beats if beat.scene.fault)
        if not dice:
            return say("mission-no-dice")
        if end.left:
            return say("mission-stop-missed", cell=next(cell for cell in self.scene.stops if cell in end.left))
        if route.goal not in (None, end.pose.cell):
            return nets.elsewhere(self.chart, end.pose.cell, route.goal, say)
        if short := nets.net_shortfall(self.chart, end.wake):
            return short(say)
        if route.heading not in (None, end.pose.heading):
            return say("mission-other-heading", heading=route.heading)
        if end.tally and end.tally.load is not None and route.target is not None and route.target != end.tally.load:
            return tell_miss(end.tally.load, route.target, self.chart.reckoning, say)
        if not route.ends(end):
            return say("mission-no-anchor")
        return say(f"mission-over-{self.unit}", count=self.most)

    def facts(self, answer: A) -> dict[str, object]:
        dice = self.dice(answer)
        tally = run_order(self.chart, self.start, () if self.refused(dice) else dice).tally
        return {"load": str(tally.load)} if tally and self.chart.reckoning else {}

    def die_names(self, answer: A, say: Words) -> list[str]:
        """What to call each die as it runs, where that is not its place in the order."""
        return []

    def story(self, answer: A, say: Words) -> Story:
        dice = () if self.refused(self.dice(answer)) else self.dice(answer)
        return tell_order(self.scene, dice, say, self.hold, self.skills, names=self.die_names(answer, say))

    def spell(self, answer: A, say: Words) -> str:
        return self.write(answer)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return super().own_figures() | {"fewest": lambda: self.fewest, "most": lambda: self.most}


class Laying(Ordering[Dice]):
    """The answer is plain dice."""

    takes = "dice"

    def read(self, text: str, did: object = None) -> Dice:
        return read_code(text)

    def dice(self, answer: Dice) -> Dice:
        return answer

    def size(self, answer: Dice) -> int:
        return counted(answer)

    def write(self, answer: Dice) -> str:
        return write_code(answer)

    def search(self) -> Dice | None:
        return self.route.shortest

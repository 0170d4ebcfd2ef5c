"""Where each pupil stands, worked out by checking their answers again. No source is ever run."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import Mission, Verdict, lesson_missions
from galeon_edu.missions.learner import Belief, believe
from galeon_edu.missions.topics import IDEAS, practised
from galeon_edu.missions.voyages import ROUTE, VOYAGES, in_order, lesson_label, voyage_of
from galeon_edu.navigation.effort import Allowance
from galeon_edu.navigation.long_work import steps
from galeon_edu.storage.progress.collecting import HandedIn
from galeon_edu.storage.progress.file import Attempt, Progress
from galeon_edu.storage.progress.marks import Marks, recheck
from galeon_edu.storage.progress.roll import Roll, named_by_picture
from galeon_edu.words import Words, words
from galeon_edu.words.alphabet import alphabetical
from galeon_edu.words.portraits import portrait_name
from galeon_edu.words.typed import plain


@dataclass(frozen=True)
class Standing:
    progress: Progress
    allowance: Allowance = field(default_factory=Allowance, compare=False)
    on_paper: frozenset[int] = frozenset()  # lessons

    @cached_property
    def marks(self) -> Marks:
        return recheck(self.progress, self.allowance)

    @property
    def stars(self) -> int:
        return sum(self.marks.stars.values())

    @cached_property
    def attempts(self) -> dict[str, list[tuple[Attempt, Verdict]]]:
        by_mission: dict[str, list[tuple[Attempt, Verdict]]] = {}
        for checked in self.marks.checked:
            by_mission.setdefault(checked[0].mission, []).append(checked)
        return by_mission

    @property
    def latest(self) -> Mission | None:
        return self.marks.checked[-1][1].mission if self.marks.checked else None

    @cached_property
    def practice(self) -> list[Mission]:
        """The missions that were made for them alone."""
        return [mission for checked in self.attempts.values() if practised(mission := checked[0][1].mission)]

    @cached_property
    def belief(self) -> Belief:
        return believe(verdict for _, verdict in self.marks.checked)

    @cached_property
    def idea(self) -> str | None:
        """The wrong idea that they most likely hold now."""
        return self.belief.idea

    @cached_property
    def ideas(self) -> list[str]:
        return self.belief.ideas

    def can_do(self, say: Words) -> list[str]:
        """A sentence for each lesson: its skill once its core missions are solved, else how far they have come."""
        sentences = []
        solved = [self.attempts[name][0][1].mission for name in self.marks.solved]
        for lesson in in_order({mission.lesson for mission in solved if mission.lesson}):
            count = sum(mission.lesson == lesson for mission in solved)
            if self._waiting(lesson):
                most = len(lesson_missions(lesson))
                sentences.append(say("report-can-some", lesson=lesson_label(lesson), count=count, most=most))
            else:
                sentences.append(say(f"report-can-{lesson}"))
        sentences += [say("report-can-paper", lesson=lesson_label(lesson)) for lesson in in_order(self.on_paper)]
        if others := sum(not mission.lesson for mission in solved):
            sentences.append(say("report-can-others", count=others))
        return sentences or [say("report-can-try" if self.marks.checked else "report-can-start")]

    def next_step(self, say: Words) -> str:
        if self.idea:
            return say(f"report-next-{self.idea}")
        begun = {checked[0][1].mission.lesson for checked in self.attempts.values()} | self.on_paper
        lesson = next((lesson for lesson in reversed(ROUTE) if lesson in begun), ROUTE[0])
        voyage = VOYAGES[voyage_of(lesson)]
        waiting = (
            ([] if lesson in self.on_paper else self._waiting(lesson))
            or [mission for later in voyage[voyage.index(lesson) + 1 :][:1] for mission in lesson_missions(later)]
            or self._waiting(lesson, "harder")
        )
        if not waiting:
            return say("report-next-make")
        return say("report-next-mission", title=waiting[0].title(say), lesson=lesson_label(waiting[0].lesson or lesson))

    def _waiting(self, lesson: int, level: str = "core") -> list[Mission]:
        return [
            mission
            for mission in lesson_missions(lesson)
            if mission.level == level and not self.marks.stars.get(mission.id)
        ]


class Report:
    """An `earlier` report lends the standings of pupils whose work has not changed. `lang` orders the names."""

    def __init__(self, found: Roll | Iterable[HandedIn], earlier: "Report | None" = None, lang: str = "en") -> None:
        self.roll = found if isinstance(found, Roll) else Roll(found)
        self.handed_in = self.roll.counted
        known = {standing.progress.id: standing for standing in earlier.pupils} if earlier else {}
        self._allowance = Allowance()
        standings = []
        for work in steps(self.roll.pupils):
            on_paper = frozenset(self.roll.on_paper.get(work.id, ()))
            same = work.id in known and (known[work.id].progress, known[work.id].on_paper) == (work, on_paper)
            standings.append(known[work.id] if same else Standing(work, self._allowance, on_paper))
            _ = standings[-1].idea  # now, while the steps are counted
        self.pupils: list[Standing] = sorted(
            standings, key=lambda pupil: (alphabetical(pupil.progress.pupil, words(lang)), pupil.progress.id)
        )

    def skipped(self, say: Words) -> list[tuple[str, str]]:
        """Each file or attempt that could not be used, and why."""
        problems: list[tuple[str, GaleonError]] = []
        troubled = {pupil.progress.id for pupil in self.pupils if pupil.marks.problems}
        for file, work, _ in self.handed_in:
            if isinstance(work, GaleonError):
                problems.append((file, work))
            elif isinstance(work, Progress) and self.roll.now(work.id) in troubled:
                problems += [(file, error) for error in self._problems(work)]
        return [(file, say.explain(error)) for file, error in problems]

    def _problems(self, work: Progress) -> list[GaleonError]:
        """A pupil's only file has been checked already; one of several is checked by itself."""
        marks = next((pupil.marks for pupil in self.pupils if pupil.progress is work), None)
        return (marks or recheck(work, self._allowance)).problems

    def label(self, pupil: Standing, say: Words) -> str:
        """A name that no other pupil has, for where no picture can be shown."""
        work = pupil.progress
        if sum(other.progress.pupil == work.pupil for other in self.pupils) == 1:
            return work.pupil
        return f"{work.pupil} ({portrait_name(work.picture, say) if work.picture else work.id})"

    @cached_property
    def twins(self) -> list[tuple[Progress, Progress]]:
        """Pairs who may be one child: one name, or no name and the picture from the other's card."""
        asked = {each.work.id: each.work.picture for each in self.handed_in if isinstance(each.work, Progress)}
        works = sorted((pupil.progress for pupil in self.pupils), key=lambda work: work.id not in self.roll.listed)
        pairs = []
        for place, giver in enumerate(works):
            name = set(plain(giver.pupil).split())
            if named_by_picture(giver.pupil):
                takers = [work for work in works if work is not giver and work.picture == asked.get(giver.id)]
            else:
                takers = [work for work in works[:place] if name <= set(plain(work.pupil).split())]
            if giver.id not in self.roll.listed and len(takers) == 1:
                pairs.append((giver, takers[0]))
        return pairs

    def own_missions(self) -> list[Mission]:
        """Those from outside the course, without practice."""
        return [mission for mission in self.missions().get(0, []) if not practised(mission)]

    def groups(self) -> dict[str, list[Standing]]:
        """Pupils by their ideas, the biggest group first. One pupil may be in several."""
        groups = {name: [pupil for pupil in self.pupils if name in pupil.ideas] for name in IDEAS}
        return {name: group for name, group in sorted(groups.items(), key=lambda pair: -len(pair[1])) if group}

    def missions(self) -> dict[int, list[Mission]]:
        """Every mission of each lesson that someone has begun; under 0, those from outside the course."""
        tried = {name: checked[0][1].mission for pupil in self.pupils for name, checked in pupil.attempts.items()}
        lessons = in_order({mission.lesson for mission in tried.values() if mission.lesson})
        others = [mission for mission in tried.values() if not mission.lesson]
        return {lesson: list(lesson_missions(lesson)) for lesson in lessons} | ({0: others} if others else {})

    def summary(self, say: Words) -> dict[str, object]:
        pupils = [
            {
                "id": pupil.progress.id,
                "pupil": pupil.progress.pupil,
                "solved": sorted(pupil.marks.solved),
                "stars": pupil.stars,
                "idea": pupil.idea,
            }
            for pupil in self.pupils
        ]
        told = {"pupils": pupils, "skipped": [{"file": file, "why": why} for file, why in self.skipped(say)]}
        guests = [{"id": guest.id, "attempts": len(guest.attempts)} for guest in self.roll.guests if guest.attempts]
        more = {"class": self.roll.name, "guests": guests}
        return told | {key: value for key, value in more.items() if value}

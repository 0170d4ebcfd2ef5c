"""How far a pupil has sailed: coins, captives and the ship's outfit. All of it follows from the answers."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from galeon_edu.drawing.art.outfits import OUTFITS
from galeon_edu.missions import course_mission, lesson_missions
from galeon_edu.missions.voyages import ROUTE, VOYAGES, voyage_of
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.marks import recheck

# Stars for each thing. The first comes within a first lesson, and any one voyage can earn them all.
PRICES = dict(zip(OUTFITS, (6, 14, 24, 35, 46, 57, 68, 80), strict=True))
PLAIN = "plain"  # the choice to wear nothing


@dataclass(frozen=True)
class Journey:
    """With no arguments, that of someone who has not yet sailed."""

    stars: Mapping[str, int] = field(default_factory=dict)  # the best for each mission tried
    last: int | None = None  # the lesson worked on last
    choice: str | None = None  # the things chosen for the ship, with spaces between

    @cached_property
    def lesson_stars(self) -> dict[int, int]:
        """For each lesson that has been begun. No other lesson's missions need be read."""
        found: dict[int, int] = {}
        for mission_id, count in self.stars.items():
            if (mission := course_mission(mission_id)) and mission.lesson:
                found[mission.lesson] = found.get(mission.lesson, 0) + count
        return found

    @property
    def total(self) -> int:
        return sum(self.lesson_stars.values())

    @cached_property
    def coins(self) -> set[int]:
        """The lessons whose core missions are all solved."""
        return {
            lesson
            for lesson in self.lesson_stars
            if all(self.stars.get(mission.id) for mission in lesson_missions(lesson) if mission.level == "core")
        }

    @property
    def ransom(self) -> tuple[int, int]:
        """The coins earned, and those needed, on the voyage that the pupil is on."""
        lessons = VOYAGES[voyage_of(self.last)]
        return len(self.coins.intersection(lessons)), len(lessons)

    def freed(self, voyage: int) -> bool:
        return self.coins.issuperset(VOYAGES[voyage])

    def way_on(self, opened: Container[int] = ROUTE) -> int | None:
        """The open lesson to go on with: the first from where the pupil is that has still to give its coin."""
        start = ROUTE.index(self.last) if self.last in ROUTE else 0
        ahead = [lesson for lesson in ROUTE[start:] + ROUTE[:start] if lesson in opened]
        own = next((lessons for lessons in VOYAGES.values() if self.last in lessons), ())
        waiting = sorted((lesson for lesson in ahead if lesson not in self.coins), key=lambda lesson: lesson not in own)
        return next(iter(waiting), None)

    @property
    def earned(self) -> list[str]:
        return [name for name, price in PRICES.items() if price <= self.total]

    def earned_in(self, lesson: int) -> list[str]:
        """The things that the pupil would not have without this lesson."""
        return [name for name in self.earned if PRICES[name] > self.total - self.lesson_stars.get(lesson, 0)]

    @property
    def outfit(self) -> tuple[str, ...]:
        """One earned thing a slot. Until the pupil chooses, the newest."""
        worn = [name for name in self.earned if self.choice is None or name in self.choice.split()]
        return tuple({OUTFITS[name].slot: name for name in worn}.values())

    def choosing(self, name: str) -> str:
        """The choice after a tap on this thing, which puts it on or takes it off."""
        others = [worn for worn in self.outfit if OUTFITS[worn].slot != OUTFITS[name].slot]
        return " ".join(others + [name] * (name not in self.outfit)) or PLAIN


def journey_of(progress: Progress | None) -> Journey:
    if not progress:
        return Journey()
    marks = recheck(progress)
    last = next((verdict.mission.lesson for _, verdict in reversed(marks.checked) if verdict.mission.lesson), None)
    return Journey(marks.stars, last, progress.outfit)

"""What can be practised: each topic with its wrong ideas, its lessons and its maker of fresh missions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from galeon_edu.engine.names import one_of
from galeon_edu.files.table import whole
from galeon_edu.missions.diagnoses import DIAGNOSES
from galeon_edu.missions.makers.nets import net_practice
from galeon_edu.missions.makers.packing import packing_practice
from galeon_edu.missions.makers.patrols import patrol_practice
from galeon_edu.missions.makers.sharing import sharing_practice
from galeon_edu.missions.makers.sums import sum_practice
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.practice import DIFFICULTIES, practice, practice_level
from galeon_edu.missions.timing import TIMING
from galeon_edu.words import LANGUAGES, words

Maker = Callable[[int | str, int, str | None], Mission]  # from a seed, a level, and the idea to bring to light


class Topic(NamedTuple):
    """Its name is `topic-NAME`. An idea's words are `diagnosis-IDEA-name`, `-advice` and `report-next-IDEA`."""

    lessons: tuple[int, ...]  # after which it is suggested
    ideas: tuple[str, ...]
    make: Maker
    levels: int = 3


def _of_sums(numbers: str, lessons: tuple[int, ...], *ideas: str) -> Topic:
    return Topic(lessons, ideas, partial(sum_practice, numbers))


def _of_figures(lessons: tuple[int, ...], *ideas: str) -> Topic:
    def make(seed: int | str, level: int, idea: str | None) -> Mission:
        return net_practice(seed, level, idea or ideas[int(Random(str(seed)).random() * len(ideas))])

    return Topic(lessons, ideas, make)


STEERING = "steering"
TOPICS = {
    STEERING: Topic((13, 1, 2, 3, 4, 5, 6), DIAGNOSES, practice, len(DIFFICULTIES)),
    "adding": _of_sums("adding", (14, 15)),
    "multiplying": _of_sums("multiplying", (17, 19), "signs-out-of-order"),
    "sharing": Topic(
        (18,),
        ("unequal-shares", "islets-as-share", "remainder-too-big", "remainder-given", "sharing-for-grouping"),
        sharing_practice,
    ),
    "area": _of_figures((21,), "area-for-perimeter", "scale-adds"),
    "fractions": _of_sums("fractions", (22,), "adds-denominators"),
    "decimals": _of_sums("decimals", (22,), "decimals-misaligned"),
    "patrols": Topic((23,), TIMING, patrol_practice),
    "negatives": _of_sums("negatives", (24,), "smaller-from-larger", "minus-set-aside", "minus-a-negative"),
    "packing": Topic((25,), ("edges-added", "one-layer", "surface-for-volume", "length-as-crates"), packing_practice),
    "percentages": _of_sums("percentages", (26,), "percent-wrong-whole", "percent-as-number"),
    "figures": _of_figures((27,), "swapped-xy", "slid-not-mirrored"),
}
TOPIC_OF = {idea: name for name, topic in TOPICS.items() for idea in topic.ideas}
IDEAS = tuple(TOPIC_OF)


def topic_practice(topic: str, seed: int | str, level: int = 1, idea: str | None = None) -> Mission:
    """The same arguments give the same mission on every machine. It says what it practises, for `practised`."""
    _, ideas, make, levels = TOPICS[topic := one_of(topic, TOPICS, "value")]
    mission = make(seed, level := whole(1, levels)(level), idea and one_of(idea, ideas, "value"))
    if topic == STEERING:
        return mission
    title = {lang: words(lang)(f"topic-{topic}") for lang in LANGUAGES}
    return replace(
        mission, written_title=title, table={**mission.table, "title": title, "practice": f"{topic} {level}"}
    )


def practised(mission: Mission) -> tuple[str, int] | None:
    """The topic and level of a mission that was made as practice; None for any other."""
    topic, _, level = str(mission.table.get("practice", "")).partition(" ")
    if topic in TOPICS and level in map(str, range(1, TOPICS[topic].levels + 1)):
        return topic, int(level)
    return (STEERING, found) if (found := practice_level(mission)) else None

"""Fresh `share` missions from a seed, at three levels."""

from random import Random

from galeon_edu.engine.chart import cell_at
from galeon_edu.engine.dice import AHEAD, ANCHOR, write_code
from galeon_edu.engine.names import one_of
from galeon_edu.files.table import FORMAT, whole
from galeon_edu.missions.kinds.share import IDEAS, Share
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.reading import read_mission
from galeon_edu.words import LANGUAGES, words

LEVELS = {1: (range(2, 5), range(2, 6)), 2: (range(3, 6), range(2, 6)), 3: (range(4, 7), range(3, 8))}  # islets, share
_MOST_LOAD = 30
_OF_PORTIONS = ("sharing-for-grouping", "other-portion", "one-portion-too-many")
_OF_BOTH = ("remainder-too-big", "remainder-given")


def sharing_practice(seed: int | str, level: int = 1, idea: str | None = None) -> Mission:
    """The same arguments give the same mission everywhere. With an `idea`, its foreseen wrong answer shows it."""
    level = whole(1, len(LEVELS))(level)
    idea = idea and one_of(idea, IDEAS, "value")
    chance = Random(f"share {seed} {level} {idea}")

    def pick(numbers: range) -> int:
        return numbers[int(chance.random() * len(numbers))]  # only `random()` is the same in every Python

    while True:
        served, share = map(pick, LEVELS[level])
        portions = idea in _OF_PORTIONS or (idea in (None, *_OF_BOTH) and chance.random() < 0.4)
        has_rest = (level > 1 and idea not in _OF_PORTIONS) or idea == "remainder-given"
        load = served * share + (pick(range(1, share if portions else served)) if has_rest else 0)
        if served == share or load > _MOST_LOAD:
            continue
        islets = max(served + pick(range(1, 3)), share * (idea == "sharing-for-grouping")) if portions else served
        table = {
            "format": FORMAT,
            "kind": "share",
            "title": {lang: words(lang)("mission-practice") for lang in LANGUAGES},
            "chart": {"grid": "square", "columns": islets + 1, "rows": 3 if level == 3 else 2},
            "start": {"cell": "A2", "heading": "E"},
            "islets": [cell_at(place + 2, pick(range(1, 4, 2)) if level == 3 else 1) for place in range(islets)],
            "load": load,
        } | ({"each": share} if portions else {})
        if not idea:
            return read_mission(table)
        deal = _wrong_deal(idea, served, share, load - served * share, portions)
        slip = write_code(die for given in deal for die in (AHEAD, *[ANCHOR] * given))
        mission = read_mission(table | {"wrong": [{"answer": slip}]})
        if isinstance(mission.kind, Share) and mission.kind.idea(mission.kind.read(slip)) == idea:
            return mission


def _wrong_deal(idea: str, served: int, share: int, rest: int, portions: bool) -> list[int]:
    fair = [share] * served
    return {
        "unequal-shares": [share + 1, share - 1, *fair[2:]],
        "islet-left-out": fair[1:],
        "islets-as-share": [served] * served,
        "remainder-too-big": fair[1:] if portions else [share - 1] * served,
        "remainder-given": [*fair, rest] if portions else [*fair[1:], share + rest],
        "share-too-big": [share + 1] * served,
        "sharing-for-grouping": [served] * share,
        "other-portion": [share - 1] * served,
        "one-portion-too-many": [*fair, share],
    }[idea]

"""Which wrong ideas of mathematics an answer puts to the test: a pupil who acted on one could not have been right."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from galeon_edu.missions import misreckoning
from galeon_edu.missions.kinds.bases.ordering import Ordering
from galeon_edu.missions.kinds.bases.tracing import Tracing
from galeon_edu.missions.kinds.pack import Counting, InHold, Pack
from galeon_edu.missions.kinds.share import Share
from galeon_edu.missions.learner.evidence import shortest_orders
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.timing import TIMING, believed, mistimed
from galeon_edu.missions.verdict import Verdict


def has_mathematics(mission: Mission) -> bool:
    scene = mission.kind.scene
    return isinstance(mission.kind, InHold) or bool(scene and (scene.chart.changes or scene.chart.ruled))


def tested(verdict: Verdict) -> frozenset[str]:
    sums = _of_sums(verdict.reckoned) if verdict.reckoned else frozenset()
    if not verdict.solved:  # it may have missed the signs, which says as much as any other wrong answer
        sums |= {wrong.diagnosis for wrong in verdict.mission.wrong if wrong.diagnosis}
    return _of_mission(verdict.mission) | sums


@lru_cache(maxsize=1 << 12)
def _of_sums(reckoned: misreckoning.Reckoned) -> frozenset[str]:
    return frozenset(idea for idea in misreckoning.IDEAS if misreckoning.slips(idea, reckoned.start, reckoned.signs))


@lru_cache(maxsize=1 << 12)
def _of_mission(mission: Mission) -> frozenset[str]:
    foreseen = {wrong.diagnosis for wrong in mission.wrong if wrong.diagnosis not in misreckoning.IDEAS}
    return frozenset(filter(None, foreseen)) | {idea for idea, could in _chances(mission) if could}


def _chances(mission: Mission) -> Iterator[tuple[str, object]]:
    kind = mission.kind
    if isinstance(kind, InHold):
        counts = isinstance(kind, Counting) or (isinstance(kind, Pack) and kind.wanted)
        yield from (("edges-added", counts), ("surface-for-volume", counts), ("one-layer", kind.size[2] > 1))
        yield "length-as-crates", kind.edge > 1
    if not kind.scene:
        return
    chart, goal = kind.scene.chart, kind.scene.goal
    if isinstance(kind, Share) and chart.reckoning:
        by = kind.each or len(chart.jetties)
        result, rest = divmod(chart.reckoning.load, by)
        yield from (("remainder-too-big", True), ("remainder-given", rest), ("unequal-shares", not kind.each))
        yield "sharing-for-grouping" if kind.each else "islets-as-share", result != by
    if net := chart.net:
        yield "area-for-perimeter", net.area != net.perimeter
        yield "scale-adds", net.scale and net.scale > 1
        yield "slid-not-mirrored", net.mirror
    yield "swapped-xy", chart.origin and chart.buried and goal and len(set(chart.point_of(goal))) > 1
    if chart.patrols and isinstance(kind, Ordering):
        for hasty in shortest_orders(replace(kind.route, chart=replace(chart, patrols={}))):
            yield from ((idea, not kind.route.solved_by(hasty)) for idea in mistimed(kind.route, hasty))
    if chart.patrols and isinstance(kind, Tracing) and kind.order:
        yield from (
            (idea, believed(chart, kind.start, kind.order, idea)[-1].after != kind.passage.pose) for idea in TIMING
        )

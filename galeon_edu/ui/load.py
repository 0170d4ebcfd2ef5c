"""Under a chart with signs: the load as a number and as things, the target, and the working so far."""

from galeon_edu.drawing.art import loads, pieces
from galeon_edu.drawing.reckoning import FRACTION
from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.reckoning import load_name
from galeon_edu.ui.hearing import speaker
from galeon_edu.ui.markup import Child, Html, art, picture, tag
from galeon_edu.words import Words

_MOST_STEPS = 4  # the last ones
_MOST_JOINED = 6


def stacked(text: str) -> list[Child]:
    """Each fraction over and under its line."""
    parts = FRACTION.split(text)
    shown: list[Child] = [parts[0]]
    for top, bottom, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        shown += [tag("span.g-fraction", tag("span", top), tag("span.g-unseen", "/"), tag("span", bottom)), after]
    return shown


def load_board(scene: Scene, say: Words, key: str) -> Html:
    reckoning, load, target, written = scene.chart.reckoning, scene.load, scene.target, scene.notation
    assert reckoning and load is not None
    things = loads.things(loads.suited(reckoning, target), load, reckoning.load, target)
    aim = target is not None and tag(
        ".g-amount.g-target",
        tag("small", art(pieces.flag()), say("sum-target")),
        tag("b", stacked(written.number(target))),
    )
    called = say(f"sum-{load_name(reckoning)}")
    amounts = tag(
        ".g-amounts",
        tag(".g-amount", tag("small", called), tag("b", stacked(written.number(load)), data_id=f"{key}-load")),
        picture(things),
        aim or None,
        class_="g-met" if load == target else None,
    )
    return tag(".g-load", amounts, _working(scene, say, key), data_id=key)


def _working(scene: Scene, say: Words, key: str) -> Html:
    """Two lines' worth, so that the controls under it stay where they are."""
    worked, written = scene.worked, scene.notation
    whole = written.expression(worked) if len(worked) <= _MOST_JOINED else ""
    if scene.waters == 1 and "(" in whole:  # the youngest have not met brackets
        whole = ""
    recent = worked[-(_MOST_STEPS - bool(whole)) :]
    steps = (
        tag("span.g-worked", stacked(written.step(work)), class_="g-faulty" if work.result is None else None)
        for work in recent
    )
    shown: Child = ["…" * (len(worked) > len(recent)), steps, tag("b.g-worked", stacked(whole)) if whole else None]
    told = " ".join([*(written.step(work) + "." for work in worked[-_MOST_JOINED:]), scene.tell_load(say)])
    if given := [share for share in (scene.tally.shares if scene.tally else ()) if share]:
        ashore = " + ".join(map(str, given)) + f" = {sum(given)}" * (len(given) > 1)
        shown = tag("b.g-worked", told := say("share-ashore", sum=ashore))
    lines = tag(".g-grow", shown if worked or given else tag("span.g-quiet", say("sum-waiting")))
    return tag(".g-sums", lines, speaker(say, told, key), data_id=f"{key}-working")

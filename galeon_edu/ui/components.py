"""What lies beside the chart while a story plays: the order, the cargo, the program, and what is being said."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.shapes import icon
from galeon_edu.drawing.story import Beat, Story
from galeon_edu.engine.sailing import Penalty
from galeon_edu.engine.state import Rules
from galeon_edu.pupil_python.run import Run
from galeon_edu.ui.markup import Child, Html, art, button, die, picture, tag
from galeon_edu.words import Words

_HOLDS = Rules().hold_size
WINDOW = 40  # dice on the page at once, so that a long order costs no more than a short one


@cache
def _cross() -> Html:
    return picture(icon(pieces.cross(), 46))


def passed(well: bool, say: Words) -> Html:
    """A tick or a cross."""
    return picture(
        icon(pieces.tick() if well else pieces.cross(), 46), say("blocks-passed" if well else "blocks-failed")
    )


def slots(
    dice: Sequence[int],
    say: Words,
    beat: Beat | None = None,
    choose: Callable[[int], object] | None = None,
    chosen: int | None = None,
    key: str = "slot",
    wary: bool = False,
) -> list[Html]:
    """An order's dice, counted from 0. The `beat`'s die is lit, or crossed; with `choose` each is a button."""
    lit = beat.slot - 1 if beat and beat.slot else None
    faulty = lit if beat and beat.scene.fault else None
    middle = next(place for place in (chosen, lit, len(dice)) if place is not None)
    first = max(0, min(middle - WINDOW // 2, len(dice) - WINDOW))

    def slot(place: int) -> Html:
        wrong, unrun = place == faulty, faulty is not None and place > faulty
        label = say("order-faulty" if wrong else "order-slot", slot=place + 1, face=say(f"die-{dice[place]}"))
        kind = "g-slot" + " g-faulty" * wrong + " g-unrun" * unrun
        face, current = [die(dice[place]), _cross() if wrong else None], "step" if place == lit else None
        if not choose:
            return tag("span", face, class_=kind, role="img", aria_label=label, aria_current=current)
        press = partial(choose, place)
        return button(
            f"{key}-{place + 1}",
            press,
            face,
            label=label,
            kind=kind,
            aria_pressed=place == chosen,
            aria_current=current,
            data_wary=wary,
        )

    shown = [slot(place) for place in range(first, min(first + WINDOW, len(dice)))]
    return [tag("b", "…")] * (first > 0) + shown + [tag("b", "…")] * (first + WINDOW < len(dice))


def mat(say: Words, *children: Child, key: str = "order") -> Html:
    """The strip that an order lies on."""
    return tag(
        ".g-order", *children, role="group", aria_label=say("order-label"), data_id=key, data_follow=True, tabindex=0
    )


def cargo(
    say: Words,
    hold: Sequence[str],
    skills: Iterable[str],
    places: int = 0,
    penalty: Penalty | None = None,
    coins: int | None = None,
) -> Html:
    """The holds and the skill cards. What the `penalty` took falls out and leaves a cross."""

    def thing(kind: str, name: str, lost: bool = False) -> Html:
        label = say("a-crate", good=name) if kind == "good" else say(f"skill-{name}")
        label = say("cargo-lost", thing=label) if lost else label
        drawn = art(pieces.crate(name) if kind == "good" else tokens.card(f"skill-{name}"))
        gone = "g-lost" if lost else None
        return tag(
            "span.g-place", drawn, _cross() if lost else None, class_=gone, role="img", aria_label=label, title=label
        )

    things = {
        "good": [thing("good", good) for good in hold],
        "skill": [thing("skill", skill) for skill in sorted(skills)],
    }
    if penalty and penalty.lost:
        things[penalty.kind].append(thing(penalty.kind, penalty.lost, lost=True))
    things["good"] += [tag("span.g-place")] * (min(places, 8) - len(things["good"]))
    rows = [tag(".g-row", say(f"cargo-{kind}"), row) for kind, row in things.items() if row]
    purse = None if coins is None else tag(".g-row", tag("span.g-place", art(tokens.coin())), say("coins", count=coins))
    return tag(".g-row.g-cargo", rows, purse, data_id="cargo")


def story_cargo(say: Words, story: Story, beat: Beat, places: int = _HOLDS) -> Html | None:
    opening = story.beats[0]
    if not (opening.hold or opening.skills or beat.hold or beat.coins is not None):
        return None
    return cargo(say, beat.hold, beat.skills, max(len(opening.hold), places), beat.penalty, beat.coins)


def numbered(source: str, line: int | None, faulty: bool) -> list[Html]:
    """A program's lines, with one of them lit."""
    lit = {"aria_current": "step", "class_": "g-faulty" if faulty else None}
    lines = enumerate(source.split("\n"), 1)
    return [tag(".g-line", tag("span", number), text, **(lit if number == line else {})) for number, text in lines]


def listing(source: str, say: Words, line: int | None = None, faulty: bool = False) -> Html:
    lines = numbered(source.rstrip(), line, faulty)
    label = say("program-label")
    return tag(".g-listing", lines, role="group", aria_label=label, tabindex=0, data_follow=True, data_id="listing")


def printout(run: Run, say: Words) -> Html:
    """What a program printed and drew."""
    text = run.output(say)
    printed = tag("pre.g-printed", text, tabindex=0, role="group", aria_label=say("program-printed")) if text else None
    bars = (tag(".g-figure.g-bars", picture(chart.picture(), repr(chart))) for chart in run.bar_charts)
    return tag(".g-column", printed, bars, data_id="printout")


def worded(text: str) -> list[Child]:
    """A mission's text, with `code` between backticks."""
    return [tag("code", part) if place % 2 else part for place, part in enumerate(re.split("`([^`]+)`", text))]


def says(
    text: Child, mood: str = "", badge: Html | None = None, key: str = "says", live: bool = False, speaker: Child = None
) -> Html:
    """A sentence in a bubble. `mood` is `wrong`, `right`, `hint` or nothing; a screen reader reads a `live` one."""
    badge = badge or {"wrong": _cross(), "right": picture(icon(pieces.tick(), 46))}.get(mood)
    return tag(
        ".g-says",
        badge,
        tag(".g-grow", text),
        speaker,
        class_=mood and f"g-{mood}",
        data_id=key,
        role="status" if live else None,
    )

"""What a program holds at one moment: a card for each call, with its loops and its variables."""

from collections import Counter
from collections.abc import Iterator, Sequence

from galeon_edu.pupil_python.watching.moments import Call, Round, Snapshot
from galeon_edu.pupil_python.watching.recorder import OUTER_CALLS
from galeon_edu.pupil_python.watching.values import FIRST_ITEMS, Value
from galeon_edu.ui.markup import Child, Html, sign, tag
from galeon_edu.words import Words


def memory(moments: Sequence[Snapshot], at: int, say: Words) -> Html:
    moment, cards = moments[at], list[Child]()
    for depth, call in enumerate(moment.calls):
        if moment.hidden_calls and depth == OUTER_CALLS + 1:
            cards.append(tag("p.g-quiet", say("watch-more-calls", count=moment.hidden_calls)))
        if not (depth or call.variables or len(moment.calls) == 1 or moment.calls[1].line):
            continue  # it has ended, and left nothing
        running = call is moment.calls[-1]
        before = _last_seen(moments, at, call)
        rows = [
            _variable(name, value, before.get(name), running and name in moment.names, call.rounds, say)
            for name, value in call.variables.items()
        ]
        cards.append(
            tag(
                ".g-card-of-call",
                tag(".g-row", _heading(call, say), (_round(each, say) for each in call.rounds)),
                tag(".g-variables", rows) if rows else None,
                tag("p.g-quiet", say("watch-no-variables")) if not rows and len(moment.calls) == 1 else None,
                class_="g-under-way" if running else None,
                style=f"margin-left:{min(depth, 4) * 10}px",
                aria_current="step" if running and depth else None,
            )
        )
    label = say("watch-memory")
    return tag(".g-memory", cards, role="group", aria_label=label, tabindex=0, data_follow=True, data_id="memory")


def _last_seen(moments: Sequence[Snapshot], at: int, call: Call) -> dict[str, Value]:
    """Its variables when they were last shown."""
    if call.serial < 0:
        return call.variables
    for place in range(at - 1, -1, -1):
        calls = moments[place].calls
        if earlier := next((each for each in (calls[0], calls[-1]) if each.serial == call.serial), None):
            return earlier.variables
    return {}


def _heading(call: Call, say: Words) -> Child:
    if not call.text:
        return tag("b", say("watch-main"))
    called = say("watch-called-from", number=str(call.line)) if call.line else say("watch-called-by-mission")
    return tag("b", tag("code", call.text)), tag("span.g-quiet", called)


def _round(each: Round, say: Words) -> Html:
    numbers = {"line": str(each.line), "number": each.number, "of": each.of or 0}
    return tag("span.g-round", sign("repeat"), say("watch-loop-of" if each.of else "watch-loop", **numbers))


def _variable(name: str, value: Value, before: Value | None, set_: bool, rounds: Sequence[Round], say: Words) -> Html:
    changed = value != before or set_
    note = tag("span.g-unseen", say("watch-changed")) if changed else None
    if not value.kind:
        was = before and not before.kind and before != value and [tag("s", before.text), tag("span", "→")]
        shown: Child = [
            tag("b", name),
            was or None,
            tag("span.g-value", value.text, class_=(changed and "g-new") or None),
        ]
    else:
        taken = next((each.number - 1 for each in reversed(rounds) if each.through == name), None)
        items = _items(value, before if before and before.kind == value.kind else Value(value.kind), taken, say)
        size = tag("span.g-quiet", say(f"watch-{value.kind}", count=value.size))
        shown = [tag(".g-row", tag("b", name), size), tag("ol.g-items", items) if value.size else None]
    kind = f"g-{value.kind or 'plain'}-variable" + " g-changed" * changed
    return tag(".g-variable", shown, note, class_=kind, aria_current="step" if changed and not value.kind else None)


def _items(value: Value, before: Value, taken: int | None, say: Words) -> Iterator[Html]:
    """`taken` is the index of the item that a loop has got to."""
    new = _new_items(value, before)
    for place, (key, text) in enumerate(value.items):
        index = int(key) if value.kind in ("list", "tuple") else None
        if place == FIRST_ITEMS and value.size > len(value.items):
            yield tag("li.g-more", "…")
        served = taken is not None and index is not None and index < taken
        in_hand = taken is not None and index == taken
        kinds = {"g-new": (key, text) in new, "g-served": served, "g-in-hand": in_hand}
        yield tag(
            "li",
            tag("span.g-key", key) if key else None,
            tag("span.g-value", text),
            tag("span.g-unseen", say("watch-in-hand")) if in_hand else None,
            class_=" ".join(kind for kind, applies in kinds.items() if applies),
            aria_current="step" if kinds["g-new"] else None,
        )
    if value.kind == "set" and value.size > len(value.items):
        yield tag("li.g-more", "…")


def _new_items(value: Value, before: Value) -> set[tuple[str, str]]:
    """Items that have only moved up or down a list, after `pop(0)` or `insert`, are not new."""
    new = set(value.items) - set(before.items)
    if value.kind != "list" or value.size == before.size:
        return new
    gained = Counter(text for _, text in value.items) - Counter(text for _, text in before.items)
    whole = value.size == len(value.items)
    return {(key, text) for key, text in new if text in gained or (not whole and int(key) >= before.size)}

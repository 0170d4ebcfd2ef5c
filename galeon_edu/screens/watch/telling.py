"""One moment of a program, in a sentence."""

from collections.abc import Sequence

from galeon_edu.drawing.story import Beat
from galeon_edu.pupil_python.watching.moments import Snapshot
from galeon_edu.pupil_python.watching.recording import Recording
from galeon_edu.pupil_python.watching.values import Value
from galeon_edu.words import Words


def tell_moment(recording: Recording, at: int, beats: Sequence[Beat], say: Words) -> str:
    """Code stands between backticks."""
    moment = recording.moments[at]
    if moment.kind == "mistake":
        problem = recording.run.problem  # a mission's own complaint is worded by its verdict
        return say("ship-log-stopped") if problem and problem.code.startswith("python-") else recording.run.error(say)
    if moment.line is None:
        return say(f"watch-{moment.kind}")
    sentence = _done(recording, at, beats, say) if moment.kind == "line" else _decided(moment, say)
    return say("ship-at-line", number=str(moment.line), sentence=sentence)


def _decided(moment: Snapshot, say: Words) -> str:
    call = moment.calls[-1]
    text = _code(call.text if moment.kind == "call" else moment.text)
    if moment.kind == "round":
        return " ".join([say("watch-round", number=moment.rounds), *_settings(moment, say)])
    key = f"watch-{moment.kind}"
    if moment.kind in ("if", "while"):
        key += "-yes" if moment.answer else "-no"
    return say(key, code=text, count=moment.rounds)


def _done(recording: Recording, at: int, beats: Sequence[Beat], say: Words) -> str:
    before, moment = recording.moments[at - 1 : at + 1]
    told, was, now = _settings(moment, say), before.calls[-1], moment.calls[-1]
    if was.serial == now.serial:
        changed = (name for name, value in now.variables.items() if was.variables.get(name) != value)
        told += [say("watch-altered", name=_code(name)) for name in changed if name not in moment.names]
    if moment.printed > before.printed:
        told.append(_printed(recording, moment.printed, say))
    elif moment.happened > before.happened:
        told.append(beats[moment.happened].text)
    if not told and len(before.calls) + before.hidden_calls > len(moment.calls) + moment.hidden_calls:
        return say("watch-back", code=_code(before.calls[min(len(moment.calls), len(before.calls) - 1)].text))
    return " ".join(told) or say("watch-line")


def _printed(recording: Recording, count: int, say: Words) -> str:
    lines = recording.run.printout.first
    text = lines[count - 1].strip() if count <= len(lines) else ""
    return say("watch-prints", code=_code(text[:80] + "…" * (len(text) > 80))) if text else say("watch-line")


def _settings(moment: Snapshot, say: Words) -> list[str]:
    variables = moment.calls[0].variables | moment.calls[-1].variables
    return [_setting(name, variables[name], say) for name in moment.names[:3] if name in variables]


def _setting(name: str, value: Value, say: Words) -> str:
    if value.kind:
        return say("watch-holds", name=_code(name), what=say(f"watch-{value.kind}", count=value.size))
    return say("watch-is", name=_code(name), code=_code(value.text))


def _code(text: str) -> str:
    return "`" + text.replace("`", "'") + "`"

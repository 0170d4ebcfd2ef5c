"""A mission from its table, and back."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import read_code, write_code
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import one_of
from galeon_edu.files.charts import STANDARD, load_chart
from galeon_edu.files.table import FORMAT, Table, text
from galeon_edu.missions import misreckoning, nets
from galeon_edu.missions.diagnoses import DIAGNOSES
from galeon_edu.missions.kind import Kind
from galeon_edu.missions.kinds import KINDS, kind_named
from galeon_edu.missions.mission import LEVELS, STEPS, Foreseen, Mission
from galeon_edu.missions.on_paper import read_on_paper
from galeon_edu.missions.setting import few, name_in
from galeon_edu.missions.texts import FALLBACK, Text, read_words
from galeon_edu.missions.timing import TIMING
from galeon_edu.missions.voyages import voyage_of
from galeon_edu.navigation.effort import within
from galeon_edu.words import words
from galeon_edu.words.typed import canonical

COMMON = ("title", "task", "hints", "praise", "solution", "starter", "wrong", "figures", "step", "level", "paper")
_MADE = "practice"  # the key by which `topics` knows its own missions
MOST_LISTED = 40


def read_mission(data: object, folder: Path | None = None) -> Mission:
    """A mission from outside the course. A chart's path starts from `folder`; without one, no file is opened."""
    with within():
        mission = build_mission(data, folder, "", None)
    return replace(mission, id=_own_id(mission))


def build_mission(data: object, folder: Path | None, mission_id: str, lesson: int | None) -> Mission:
    table = Table(data, None, versioned=True)
    if "kind" not in table:
        table.allow(["format", "kind", *COMMON, *(key for name in KINDS for key in kind_named(name).keys)])
    kind_class = kind_named(table.get("kind", lambda typed: one_of(typed, KINDS, "kind")))
    table.allow(["format", "kind", *kind_class.keys, *COMMON, *[_MADE] * (_MADE in table)])

    def read_chart(value: object) -> Chart:
        name = canonical(value)
        standard = isinstance(name, str) and name.strip().casefold() in STANDARD
        if folder is None and not standard and not isinstance(value, Mapping | Chart):
            raise GaleonError("mission-chart-apart", typed=shown(value))
        if isinstance(value, Mapping):  # the mission's format is its chart's too
            value = {"format": FORMAT, **Table(value, None).data}
        return load_chart(name if standard else value, folder or Path())

    kind = kind_class.from_table(table, read_chart)
    kind.sail_in(voyage_of(lesson))

    def read_text(value: object) -> Text:
        written = read_words(value)
        if lesson is None:  # the course's figures are proved by its tests, and worked out only when shown
            for one in written.values():
                kind.words({FALLBACK: one}, words(FALLBACK))
        return written

    def read_answer(value: object) -> str:
        if kind.takes == "python":
            return source + "\n" if (source := text(value)) else ""
        written = write_code(read_code(value)) if isinstance(value, list) else value
        answer = kind.words(read_words(str(written) if type(written) is float else written), words(FALLBACK))
        if answer:
            kind.read(answer)
        return answer

    def read_wrong(value: object) -> Foreseen:
        wrong = Table(value, ("answer", "message", "diagnosis", *(("has", "lacks") if kind.takes == "python" else ())))
        answer = wrong.get("answer", read_answer)
        if not answer:
            kind.read(answer)
        diagnosis = wrong.get("diagnosis", name_in((*DIAGNOSES, *TIMING, *nets.IDEAS, *misreckoning.IDEAS)), None)
        return Foreseen(answer, wrong.get("message", read_text, {}), diagnosis)

    task: Text = table.get("task", read_text, {})
    if kind.asks_in_words and not task:
        raise GaleonError("key-missing", key="task")
    return Mission(
        id=mission_id,
        lesson=lesson,
        kind=kind,
        step=table.get("step", name_in(STEPS), "run"),
        level=table.get("level", name_in(LEVELS), "core"),
        starter=table.get("starter", read_answer, kind.starter),
        wrong=table.get("wrong", few(read_wrong, MOST_LISTED), ()),
        written_title=table.get("title", read_text, {}),
        written_task=task,
        written_hints=table.get("hints", few(read_text, MOST_LISTED), ()),
        written_solution=table.get("solution", read_answer, None),
        praise=table.get("praise", read_text, {}),
        table=table.data,
        paper=table.get("paper", lambda value: read_on_paper(value, read_text), None),
    )


def mission_data(mission: Mission) -> dict[str, object]:
    """What `read_mission` reads back, with nothing left in other files."""
    return {"format": FORMAT, **mission.table, "kind": mission.kind.name, **mission.kind.inlined()}


def _own_id(mission: Mission) -> str:
    """The same task has the same id everywhere; a new title or hint does not change it."""
    kind: Kind[Any] = mission.kind
    counted = {"kind", "figures", *kind.keys, *(["task"] if kind.asks_in_words else [])}
    task = {key: value for key, value in mission_data(mission).items() if key in counted}
    if "goal" in task and kind.scene:
        task["goal"] = kind.scene.goal
    spelt = json.dumps(_plain({key: value for key, value in task.items() if value not in ([], {}, ())}), sort_keys=True)
    return f"own-{hashlib.sha256(spelt.encode()).hexdigest()[:12]}"


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return "".join(str(value).casefold().split())

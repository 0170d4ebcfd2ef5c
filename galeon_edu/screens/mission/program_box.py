"""Where a program is typed. It is a plain text box until a page loads `static/code_editor.js`, which takes it over."""

import json
import re
from collections.abc import Callable
from functools import partial
from itertools import count

from galeon_edu.drawing.story import Beat
from galeon_edu.pupil_python.run import Run
from galeon_edu.pupil_python.translation import VERBS, translate
from galeon_edu.ui import components
from galeon_edu.ui.markup import Html, button, field, sign, tag
from galeon_edu.words import Words

_STEERING = ("ahead", "left", "right")
_COMMANDS = {*_STEERING, "anchor", "order", "sail_to", "buy", "sell", "mark", "bar_chart", "print"}  # give no value
_ASHORE = {"roll", "bar_chart", "simulate", "tournament", "column", "row"}  # verbs that need no ship
_VERBS = [verb for verb in next(iter(VERBS.values())) if verb.islower()]
_editions = count(1)


def lit_line(beat: Beat | None, run: Run | None) -> tuple[int | None, bool]:
    """The line to light, and whether it is the one at fault."""
    line, faulty = (beat.line, bool(beat.scene.fault)) if beat else (None, False)
    return (run.line, True) if run and run.problem and line in (None, run.line) else (line, faulty)


class ProgramBox:
    """The verbs that `model` calls, in any language, get keys on a tablet."""

    def __init__(self, say: Words, text: str, starter: str, changed: Callable[[], object], model: str) -> None:
        self.say, self.text, self.starter, self.changed = say, text, starter, changed
        called = set(re.findall(r"(?<![.\w])(\w+)\(", translate(model, say.lang, {})))
        used = {verb for verb in _VERBS if translate(verb, say.lang, {}) in called}
        self.sails = bool(used - _ASHORE)
        offered = [verb for verb in _VERBS if verb in used or (self.sails and verb in _STEERING)]
        offered += [name for name in ("range", "len", "print") if name in called]
        self._verbs = {translate(verb, say.lang, {}): verb in _COMMANDS for verb in offered}
        self._replaced: str | None = None  # what the pupil had, until they type again
        self._edition = next(_editions)  # each gets a new editor, and late keys from an old one do nothing

    @property
    def draft(self) -> str:
        """As `Drafts` keeps it."""
        return "" if self.text == self.starter else self.text

    def type(self, text: str) -> None:
        self.text, self._replaced = text, None
        self.changed()

    def put(self, text: str, undoable: bool = True) -> None:
        """Replace the whole program."""
        self._replaced = self.text if undoable and self.draft else None
        self.text, self._edition = text, next(_editions)
        self.changed()

    def view(self, go: str, line: int | None, faulty: bool) -> Html:
        """The plain box lies over a listing of the same text, which numbers the lines and lights the running one."""
        say = self.say
        listing = components.numbered(self.text + "\n" * max(3 - self.text.count("\n"), 0), line, faulty)
        box = field("source", self.text, self.type, say("program-label"), 2, data_enter=go, wrap="off")
        plain = tag("div", tag("div", listing, aria_hidden=True), box)
        key = f"code-{self._edition}"
        names = ("label", "leave", "keys", "key-indent", "key-dedent", "key-undo", "key-line")
        editor = tag(
            "galeon-code",
            data_id=key,
            data_line=line,
            data_faulty=faulty,
            data_verbs=json.dumps(self._verbs),
            data_words=json.dumps({name: say(f"program-{name}") for name in names}, ensure_ascii=False),
        )
        editor.actions = {key: box.actions["source"]}
        back = self._replaced is not None and button(
            "program-back", partial(self.put, self._replaced, False), sign("undo"), say("program-back"), data_wary=True
        )
        return tag(
            ".g-column.g-program",
            editor,
            tag(".g-listing.g-editor", plain, data_follow=bool(line), data_id="editor"),
            tag(".g-row", back) if back else None,
            data_id="program",
        )

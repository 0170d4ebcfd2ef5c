"""The dice tray: build an order by tapping, dragging, keys or typing."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from galeon_edu.drawing.story import Beat
from galeon_edu.engine.dice import AHEAD, FACES, MOST_DICE, Dice, read_code, write_code
from galeon_edu.engine.errors import GaleonError
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, die, field, sign, tag
from galeon_edu.ui.screen import Screen

_FALL = re.compile(r"(\S+) (?:out|(\d{1,6}) (\d{1,3}))", re.ASCII)  # as ui/static/drag.js writes it
_IN_SIGHT = 12  # dice; more may have to be scrolled


class Tray:
    """With a `roll`, only its dice can be laid, each once. `changed` is called after every edit."""

    def __init__(
        self,
        screen: Screen,
        dice: Sequence[int] = (),
        changed: Callable[[], object] = lambda: None,
        faces: Sequence[int] = FACES,
        roll: Dice | None = None,
        most: int = MOST_DICE,
    ) -> None:
        self.screen, self.changed, self.faces, self.roll = screen, changed, faces, roll
        self.dice, self.most = list(dice), most if roll is None else len(roll)
        self.chosen: int | None = None
        self.typed: str | None = None  # the text box, while it is open
        self.complaint = ""
        self._taken = list(range(len(roll or ())))  # places in the roll: of like dice, the first here is laid first

    def lay(self, face: int, place: int | None = None) -> None:
        """At the end, or in place of the chosen die. `place` says which of a roll's like dice was tapped."""
        self._take(place)
        if self.chosen is None:
            self.dice.append(face)
        else:
            self.dice[self.chosen] = face
        self._edited()

    def _take(self, place: int | None) -> None:
        if self.roll and place is not None:
            laid = self._laid()
            self._taken.sort(key=lambda other: (other not in laid, other != place))

    def remove(self) -> None:
        self._lift(-1 if self.chosen is None else self.chosen)
        self._edited()

    def drop(self, fall: object) -> None:
        """A dragged die's key, then `out`, or how many dice lie before its gap and which repeat tile that is in."""
        if not (found := _FALL.fullmatch(str(fall))):
            return
        key, self.chosen = found[1], None
        source = {f"slot-{place + 1}": place for place in range(len(self.dice))}.get(key)
        if found[2]:
            self._drop_in(key, source, min(int(found[2]), len(self.dice)), int(found[3]))
        elif source is not None:
            self._lift(source)
            self._edited()

    def _drop_in(self, key: str, source: int | None, gap: int, tile: int) -> None:
        if source is not None:
            self._put(gap - (source < gap), self._lift(source))
        elif (offer := self._offered().get(key)) and len(self.dice) < self.most and offer[1] not in self._laid():
            self._take(offer[1])
            self._put(gap, offer[0])
        else:
            return
        self._edited()

    def _lift(self, place: int) -> int:
        return self.dice.pop(place)

    def _put(self, place: int, face: int) -> None:
        self.dice.insert(place, face)

    def insert(self) -> None:
        """A new die before the chosen one. It stays chosen, so that one more tap gives it another face."""
        place = self.chosen or 0
        self.dice.insert(place, AHEAD if AHEAD in self.faces else self.faces[0])
        self._edited()
        self.chosen = place

    def clear(self) -> None:
        self.dice = []
        self._edited()

    def choose(self, place: int) -> None:
        self.chosen = None if place == self.chosen else place

    def type(self, text: str) -> None:
        try:
            self.dice = list(read_code(text))
            self._edited()
        except GaleonError as error:
            self.complaint = self.screen.say.explain(error)
        self.typed = text

    def _edited(self) -> None:
        self.chosen, self.complaint = None, ""
        self.typed = None if self.typed is None else write_code(self.dice)
        self.changed()

    def view(self, beat: Beat | None = None, go: str = "sail") -> Html:
        """`beat` lights the running die; `go` is the button that Enter presses in the text box."""
        say, box = self.screen.say, None
        if self.typed is not None:
            box = field("typed", self.typed, self.type, say("tray-type"), data_enter=go, inputmode="numeric")
        tray = tag(
            ".g-column" + ".g-long" * (len(self.dice) > _IN_SIGHT),
            self.order(beat),
            tag(".g-row", self.palette(), tag(".g-row", self.tools()), role="group", aria_label=say("tray-label")),
            box,
            components.says(self.complaint, "wrong", key="complaint", live=True) if self.complaint else None,
            tag("p.g-unseen", self.spoken(), role="status"),
            data_id="tray",
        )
        tray.actions = {**tray.actions, "tray": lambda fall, _: self.drop(fall)}
        return tray

    def spoken(self) -> str:
        say = self.screen.say
        return say("tray-order", count=len(self.dice), faces=", ".join(say(f"die-{face}") for face in self.dice[-12:]))

    def order(self, beat: Beat | None) -> Html:
        free = self.most - len(self.dice)
        empty = [tag("span.g-slot.g-empty")] * (free if self.most <= 12 else min(free, 1))
        return components.mat(
            self.screen.say, components.slots(self.dice, self.screen.say, beat, self.choose, self.chosen), empty
        )

    def _laid(self) -> list[int]:
        """The places in the roll of the dice on the mat, but for the chosen one."""
        kept = [face for place, face in enumerate(self.dice) if place != self.chosen]
        like = {face: [place for place in self._taken if self.roll and self.roll[place] == face] for face in kept}
        return [place for face, places in like.items() for place in places[: kept.count(face)]]

    def _offered(self) -> dict[str, tuple[int, int]]:
        """Each die to lay, by its key: its face and its place."""
        faces = list(self.faces if self.roll is None else self.roll)
        twins = [faces[:place].count(face) for place, face in enumerate(faces)]  # which of a roll's like dice each is
        return {
            f"die-{face}" + f"-{twin + 1}" * bool(twin): (face, place)
            for place, (face, twin) in enumerate(zip(faces, twins, strict=True))
        }

    def palette(self) -> Child:
        room, laid = len(self.dice) - (self.chosen is not None) < self.most, self._laid()
        buttons = []
        for key, (face, place) in self._offered().items():
            press = partial(self.lay, face, place) if room and place not in laid else None
            name = self.screen.say(f"die-{face}")
            buttons.append(
                button(key, press, die(face), name, kind="g-big g-die", keys=str(face), data_focus=not place)
            )
        return buttons

    def tools(self) -> Child:
        say, any_dice = self.screen.say, bool(self.dice)
        label = say("tray-remove-last" if self.chosen is None else "tray-remove")
        tools = [
            button("remove", self.remove if any_dice else None, sign("erase"), label=label, keys="Backspace Delete")
        ]
        if self.chosen is not None and self.roll is None and len(self.dice) < self.most:
            tools.append(button("insert", self.insert, sign("plus"), label=say("tray-insert"), keys="Insert +"))
        else:
            tools.append(button("clear", self.clear if any_dice else None, sign("bin"), label=say("tray-clear")))
        if self.roll is None and self.most == MOST_DICE:
            tools.append(
                button(
                    "type",
                    self._toggle_box,
                    sign("keyboard"),
                    label=say("tray-type"),
                    aria_pressed=self.typed is not None,
                )
            )
        return tools

    def _toggle_box(self) -> None:
        self.typed, self.complaint = write_code(self.dice) if self.typed is None else None, ""

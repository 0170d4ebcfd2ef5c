"""The dice tray with a repeat tile."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from galeon_edu.drawing.story import Beat
from galeon_edu.missions.tiles import MOST_INSIDE, MOST_TIMES, Tile, count_tiles, lone, read_tiles
from galeon_edu.screens.board.tray import Tray
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag
from galeon_edu.ui.screen import Screen


@dataclass(eq=False)
class RepeatTile:
    times: int = 2


class TileTray(Tray):
    """`within` says which repeat each die lies in. While a repeat is `open`, new dice go into it."""

    def __init__(self, screen: Screen, text: str, changed: Callable[[], object], faces: Sequence[int]) -> None:
        tiles = read_tiles(text)
        super().__init__(screen, [die for tile in tiles for die in tile.dice], changed, faces, most=components.WINDOW)
        repeats = [RepeatTile(tile.times) if tile.times > 1 else None for tile in tiles]
        self.within = [repeat for tile, repeat in zip(tiles, repeats, strict=True) for _ in tile.dice]
        self.open: RepeatTile | None = None

    def lay(self, face: int, place: int | None = None) -> None:
        if self.chosen is None:
            self.within.append(self.open)
            if self.within.count(self.open) == MOST_INSIDE:
                self.open = None
        super().lay(face)

    def remove(self) -> None:
        del self.within[-1 if self.chosen is None else self.chosen]
        super().remove()

    def insert(self) -> None:
        repeat = self.within[self.chosen or 0]
        if not repeat or self.within.count(repeat) < MOST_INSIDE:
            self.within.insert(self.chosen or 0, repeat)
            super().insert()

    def clear(self) -> None:
        self.within, self.open = [], None
        super().clear()

    def _runs(self) -> list[tuple[RepeatTile | None, list[int]]]:
        return [(repeat, list(places)) for repeat, places in groupby(range(len(self.dice)), self.within.__getitem__)]

    def tiles(self) -> tuple[Tile, ...]:
        runs = ((repeat, tuple(self.dice[place] for place in places)) for repeat, places in self._runs())
        return tuple(tile for repeat, dice in runs for tile in ([Tile(repeat.times, dice)] if repeat else lone(dice)))

    def _toggle(self) -> None:
        self.open, self.chosen = None if self.open else RepeatTile(), None

    def _count(self, repeat: RepeatTile, more: int) -> None:
        repeat.times += more
        self.changed()

    def spoken(self) -> str:
        return self.screen.say("panel-tiles", count=count_tiles(self.tiles()))

    def order(self, beat: Beat | None) -> Html:
        say, runs = self.screen.say, self._runs()
        unrolled = [place for repeat, places in runs for place in places * (repeat.times if repeat else 1)]
        if beat and beat.slot:
            beat = beat._replace(slot=unrolled[beat.slot - 1] + 1)
        slots, empty = components.slots(self.dice, say, beat, self.choose, self.chosen), tag("span.g-slot.g-empty")
        if self.open and self.open not in self.within:
            runs.append((self.open, []))
        shown: list[Child] = []
        for number, (repeat, places) in enumerate(runs, 1):
            dice = [slots[place] for place in places if place < len(slots)]
            shown.append(
                self._repeat(repeat, number, [*dice, empty] if repeat is self.open else dice) if repeat else dice
            )
        return components.mat(
            say, shown, None if self.open else empty, tag("b.g-count", self.spoken(), aria_hidden=True)
        )

    def _repeat(self, repeat: RepeatTile, number: int, dice: list[Html]) -> Html:
        say = self.screen.say

        def nudge(name: str, more: int) -> Html:
            press = partial(self._count, repeat, more) if 2 <= repeat.times + more <= MOST_TIMES else None
            return button(f"{name}-{number}", press, sign(name), label=say(f"panel-repeat-{name}", times=repeat.times))

        count = [nudge("minus", -1), tag("b", f"{repeat.times}×"), nudge("plus", 1)]
        return tag(
            ".g-row.g-repeat", count, dice, role="group", aria_label=say("panel-repeat-label", times=repeat.times)
        )

    def palette(self) -> Child:
        name = self.screen.say("panel-repeat-end" if self.open else "panel-repeat")
        picture = sign("tick" if self.open else "repeat")
        return [super().palette(), button("repeat", self._toggle, picture, name, kind="g-big g-tile", keys="x r")]

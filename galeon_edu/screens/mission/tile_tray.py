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

    def __init__(
        self, screen: Screen, text: str, changed: Callable[[], object], faces: Sequence[int], room: int | None = None
    ) -> None:
        self.room = room  # the most tiles that count; more may be laid, so that a long order can be tried first
        self.size: Callable[[tuple[Tile, ...]], int] = count_tiles
        tiles = read_tiles(text)
        super().__init__(screen, [die for tile in tiles for die in tile.dice], changed, faces, most=components.WINDOW)
        repeats = [RepeatTile(tile.times) if tile.times > 1 else None for tile in tiles]
        self.within = [repeat for tile, repeat in zip(tiles, repeats, strict=True) for _ in tile.dice]
        self.open: RepeatTile | None = None
        self._target: RepeatTile | None = None  # of the die that is being put down

    def lay(self, face: int, place: int | None = None) -> None:
        if self.chosen is not None:
            super().lay(face)
            return
        self._target = self.open
        self._put(self._end(), face)
        self._edited()

    def remove(self) -> None:
        self._lift(self._end() - 1 if self.chosen is None else self.chosen)
        self._edited()

    def _end(self) -> int:
        """Where the next die goes: at the end of the open repeat, or of the order."""
        inside = [place for place, repeat in enumerate(self.within) if repeat and repeat is self.open]
        return inside[-1] + 1 if inside else len(self.dice)

    def _drop_in(self, key: str, source: int | None, gap: int, tile: int) -> None:
        runs = self._shown_runs()
        self._target, places = runs[tile - 1] if 0 < tile <= len(runs) else (None, [])
        if self._target:
            if len(places) == MOST_INSIDE and source not in places:
                return
            gap = min(max(gap, places[0]), places[-1] + 1) if places else len(self.dice)
        else:
            while 0 < gap < len(self.dice) and self.within[gap] and self.within[gap] is self.within[gap - 1]:
                gap += 1  # a loose die never splits a repeat
        super()._drop_in(key, source, gap, tile)

    def _lift(self, place: int) -> int:
        del self.within[place]
        return super()._lift(place)

    def _put(self, place: int, face: int) -> None:
        self.within.insert(place, self._target)
        super()._put(place, face)

    def _edited(self) -> None:
        if self.within.count(self.open) == MOST_INSIDE:
            self.open = None
        super()._edited()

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

    def _shown_runs(self) -> list[tuple[RepeatTile | None, list[int]]]:
        return self._runs() + ([(self.open, [])] if self.open and self.open not in self.within else [])

    def tiles(self) -> tuple[Tile, ...]:
        runs = ((repeat, tuple(self.dice[place] for place in places)) for repeat, places in self._runs())
        return tuple(tile for repeat, dice in runs for tile in ([Tile(repeat.times, dice)] if repeat else lone(dice)))

    def _toggle(self) -> None:
        self.open, self.chosen = None if self.open else RepeatTile(), None

    def _reopen(self, repeat: RepeatTile) -> None:
        self.open, self.chosen = None if repeat is self.open else repeat, None

    def _count(self, repeat: RepeatTile, more: int) -> None:
        repeat.times += more
        self.changed()

    def spoken(self) -> str:
        say, count = self.screen.say, self.size(self.tiles())
        return say("panel-tiles-of", count=count, most=self.room) if self.room else say("panel-tiles", count=count)

    def order(self, beat: Beat | None) -> Html:
        say, runs = self.screen.say, self._shown_runs()
        unrolled = [place for repeat, places in runs for place in places * (repeat.times if repeat else 1)]
        if beat and beat.slot:
            beat = beat._replace(slot=unrolled[beat.slot - 1] + 1)
        slots, empty = components.slots(self.dice, say, beat, self.choose, self.chosen), tag("span.g-slot.g-empty")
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

        reopen = partial(self._reopen, repeat) if self.within.count(repeat) < MOST_INSIDE else None
        label, times = say("panel-repeat-open", times=repeat.times), f"{repeat.times}×"
        lid = button(f"open-{number}", reopen, sign("repeat"), times, label=label, aria_pressed=repeat is self.open)
        count, label = [nudge("minus", -1), lid, nudge("plus", 1)], say("panel-repeat-label", times=repeat.times)
        return tag(".g-row.g-repeat", count, dice, role="group", aria_label=label, data_tile=number)

    def palette(self) -> Child:
        name = self.screen.say("panel-repeat-end" if self.open else "panel-repeat")
        picture = sign("tick" if self.open else "repeat")
        return [super().palette(), button("repeat", self._toggle, picture, name, kind="g-big g-tile", keys="x r")]

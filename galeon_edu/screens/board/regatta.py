"""A tournament as races to watch: the bots' ships on one chart, and a lane each that ends at the ransom."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from galeon_edu.drawing import fleet
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Group
from galeon_edu.drawing.story import Beat, Story
from galeon_edu.drawing.timeline import Act
from galeon_edu.engine import events as ev
from galeon_edu.engine.chart import Pose
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import State
from galeon_edu.pupil_python.run import Run
from galeon_edu.ui.markup import Html, art, button, sign, tag
from galeon_edu.ui.playback import Playback
from galeon_edu.ui.screen import Screen

_TURN_SECONDS, _LAST_SHIP_SECONDS = 0.7, 0.1  # a ship left to sail alone is hurried
_MOST_CRATES = 3  # that are drawn


class Leg(NamedTuple):
    """One ship's turn."""

    route: Sequence[Pose]
    state: State
    robbed: bool = False


def legs(record: Record) -> list[Leg]:
    """The start, then each turn."""
    found: dict[int, Leg] = {}
    pose = record.opening().pose
    for state, events in record.replay():
        leg = found.get(state.turn, Leg([pose], state))
        sailed = [step.after for event in events if isinstance(event, ev.Sailed) for step in event.passage.steps]
        blown = [event.after for event in events if isinstance(event, ev.Blown)]
        robbed = any(isinstance(event, ev.Duelled) and event.coins_lost for event in events)
        found[state.turn], pose = Leg([*leg.route, *sailed, *blown], state, leg.robbed or robbed), state.pose
    return list(found.values())


class Regatta(Playback):
    """A race is one game of the tournament, which every bot played with the same luck. A beat is a turn."""

    def __init__(self, screen: Screen, entrants: Sequence[tuple[str, Sequence[Record]]]) -> None:
        self.say, self.entrants = screen.say, entrants
        self.races, self.race, self.revealed = len(entrants[0][1]), 0, False
        super().__init__(screen, self._line_up())
        self.play()

    @classmethod
    def of(cls, screen: Screen, run: Run) -> "Regatta | None":
        """A program that failed or sailed its own ship has something else to show."""
        return cls(screen, run.regatta) if run.regatta and not (run.problem or run.used_chart) else None

    @property
    def decided(self) -> bool:
        """Whether the program's printout would no longer give the first race away."""
        return self.revealed or self.seen

    def _line_up(self) -> Story:
        self.legs = [legs(records[self.race]) for _, records in self.entrants]
        return Story(tuple(map(self._beat, range(max(map(len, self.legs))))), (), "")

    def _at(self, turn: int) -> list[Leg]:
        return [each[turn] if turn < len(each) else Leg([each[-1].state.pose], each[-1].state) for each in self.legs]

    def _beat(self, turn: int) -> Beat:
        states = [leg.state for leg in self._at(turn)]
        coins = (
            f"{name}: {self.say('coins', count=state.coins)}"
            for (name, _), state in zip(self.entrants, states, strict=True)
        )
        scene = fleet.Fleet(states[0].chart, ships=tuple(state.pose for state in states))
        return Beat(f"{self.say('table-turn', turn=turn)}. {', '.join(coins)}.", scene)

    def _leading_to(self, place: int, before: Scene) -> Act:
        assert isinstance(before, fleet.Fleet)
        alone = sum(place < len(each) for each in self.legs) < 2 and any(
            leg.state.outcome == "won" for leg in self._at(place - 1)
        )
        return Act(
            before,
            before.sailing([leg.route for leg in self._at(place)]),
            _LAST_SHIP_SECONDS if alone else _TURN_SECONDS,
        )

    def _start(self, race: int) -> None:
        self.race, self.revealed = race, True
        self.load(self._line_up())
        self.play()

    def water(self) -> Html:
        return tag(".g-column.g-regatta", self.chart(), self.controls(), data_id="regatta")

    def lanes(self) -> Html:
        say, now = self.say, self._at(self.place)
        home = sorted(leg.state.turn for leg in now if leg.state.outcome == "won")
        places = {turn: home.index(turn) + 1 for turn in home}  # ships that finish on one turn share a place

        def turn_to(name: str, drawn: str, race: int) -> Html:
            press = partial(self._start, race) if 0 <= race < self.races else None
            return button(f"race-{name}", press, sign(drawn), label=say(f"regatta-{name}"))

        title = tag(
            "h3.g-grow",
            say("regatta-race", race=self.race + 1, races=self.races),
            " · ",
            say("table-turn", turn=self.place),
        )
        finish = button("race-finish", None if self.finished else partial(self.go_to, self.end), say("regatta-finish"))
        winners = [
            name
            for (name, _), leg in zip(self.entrants, now, strict=True)
            if leg.state.outcome == "won" and leg.state.turn == home[0]
        ]
        result = say("regatta-won", count=len(winners), names=", ".join(winners)) if winners or self.finished else ""
        return tag(
            ".g-column.g-lanes",
            tag(
                ".g-row",
                title,
                finish,
                turn_to("before", "previous", self.race - 1),
                turn_to("next", "next", self.race + 1),
            ),
            tag("ol", (self._lane(racer, leg, places) for racer, leg in enumerate(now))),
            tag("p", result or say("regatta-about", ransom=now[0].state.rules.ransom), role="status"),
            self.log() if self.log_open else None,
            data_id="lanes",
        )

    def _lane(self, racer: int, leg: Leg, places: Mapping[int, int]) -> Html:
        say, state = self.say, leg.state
        standing = say("coins", count=state.coins)
        if state.outcome == "won":
            standing = say("regatta-place", place=places[state.turn], turn=state.turn)
        elif state.outcome or self.place >= len(self.legs[racer]) - 1:
            standing = say(f"regatta-{state.outcome or 'unfinished'}")
        elif leg.robbed:
            standing = say("regatta-robbed")
        # A crate counts for what it cost, or a ship would seem to sail backwards whenever it buys.
        share = 1 if state.outcome == "won" else min((state.coins + len(state.hold)) / state.rules.ransom, 0.95)
        crates = tag("span.g-laden", (art(pieces.crate(good)) for good in state.hold[:_MOST_CRATES]))
        runner = tag("span.g-runner", crates, art(fleet.from_side(racer)), style=f"left:{share:.0%}")
        first = state.outcome == "won" and places[state.turn] == 1
        return tag(
            "li.g-lane",
            art([Group(fleet.number(racer), scale=2.3)]),
            tag("span.g-entrant", tag("b", self.entrants[racer][0]), tag("span", standing)),
            tag("span.g-course", tag("span", runner)),
            art(tokens.star() if first else pieces.flag()),
            class_="g-wrong" if leg.robbed or state.outcome == "lost" else None,
        )

"""Every search is capped and remembered. Effort is counted in positions, not seconds, so machines agree on it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock
from typing import NamedTuple, TypeVar, cast

from galeon_edu.engine.errors import GaleonError

T = TypeVar("T")

TOO_HARD = "mission-too-hard"
MOST_SEARCHED = 200_000  # positions in one search; the largest chart has 4,056
MIDDLING = 30_000  # enough for eight stops on the largest chart
LIGHT = 1_500  # enough for a route on 15 × 15 hexagons; never refused, and not counted
AMPLE, ALLOWED = 100_000, 520_000  # spent by one job: until the first, any search; until the second, middling ones
MOST_REMEMBERED = 2048


class Allowance:
    """What the searches of one job share, such as a report. The more is spent, the smaller a search must be."""

    def __init__(self, spent: float = 0) -> None:
        self.spent = spent

    @property
    def largest(self) -> int:
        return MOST_SEARCHED if self.spent < AMPLE else MIDDLING if self.spent < ALLOWED else LIGHT


_allowance: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


@contextmanager
def within(allowance: Allowance | None = None) -> Iterator[Allowance]:
    """Searches inside draw on this allowance, unless they are already part of a larger job."""
    allowance = _allowance.get() or allowance or Allowance()
    token = _allowance.set(allowance)
    try:
        yield allowance
    finally:
        _allowance.reset(token)


class Effort:
    """One search's count. `weight` is what one of its positions costs, against a position of a plain route."""

    def __init__(self, weight: float = 1) -> None:
        self.allowance, self.weight, self.positions = _allowance.get() or Allowance(), weight, 0
        largest = self.allowance.largest
        self.most = largest if largest == MOST_SEARCHED else largest / weight

    def spend(self, positions: int = 1) -> None:
        if self.positions + positions > self.most:
            raise GaleonError(TOO_HARD)
        self.positions += positions
        if self.positions * self.weight > LIGHT:
            self.allowance.spent += positions * self.weight


class _Refused(NamedTuple):
    most: float  # it needs more positions than this
    cost: float = 0


_found: OrderedDict[Hashable, object] = OrderedDict()
_lock = Lock()


def remembered(question: Hashable, search: Callable[[Effort], T], weight: float = 1) -> T:
    """The search's result or its refusal, worked out once for all missions that ask the same question."""
    effort = Effort(weight)
    before = effort.allowance.spent
    with _lock:
        known = _found.get(question, _Refused(0))
    if isinstance(known, _Refused) and known.most < effort.most:
        try:
            known = search(effort)
        except GaleonError as error:
            if error.code != TOO_HARD:
                raise
            known = _Refused(effort.most, effort.allowance.spent - before)
    elif isinstance(known, _Refused):  # else each reading of a bad file would get further, and take as long again
        effort.allowance.spent += known.cost
    with _lock:
        _found[question] = known
        _found.move_to_end(question)
        if len(_found) > MOST_REMEMBERED:
            _found.popitem(last=False)
    if isinstance(known, _Refused):  # raised out here, so that no traceback keeps the search's memory
        raise GaleonError(TOO_HARD)
    return cast(T, known)

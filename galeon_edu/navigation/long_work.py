"""Long work counts its steps, and whoever started it may listen and show them."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 0.5  # seconds before the first word, and between two

_listener: ContextVar[Callable[[int, int], None] | None] = ContextVar("listener", default=None)


@contextmanager
def showing_steps(show: Callable[[int, int], object]) -> Iterator[None]:
    """`show` gets the steps done and the steps in all. Quick work shows nothing."""
    last = monotonic()

    def listen(done: int, total: int) -> None:
        nonlocal last
        if monotonic() - last >= PATIENCE:
            show(done, total)
            last = monotonic()

    token = _listener.set(listen)
    try:
        yield
    finally:
        _listener.reset(token)


def step(done: int, total: int) -> None:
    if listen := _listener.get():
        listen(done, total)


def steps(items: Collection[T]) -> Iterator[T]:
    for done, item in enumerate(items):
        step(done, len(items))
        yield item

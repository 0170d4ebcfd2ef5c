"""The class's kernels: one for each tablet and one for the teacher, with a few more warmed up and waiting."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from time import monotonic

from galeon_edu.hosts.server.kernel import Kernel, KernelError, log

TEACHER = "teacher"
MOST_TABLETS = 36  # as many as there are pictures
SPARE = 3
IDLE_SECONDS = 15 * 60  # with no tap
AWAY_SECONDS = 5 * 60  # with no window
HELD_SECONDS = 60  # in a full class, a tablet with no window keeps its kernel only so long


class Pool:
    """`prepare` gives a warm kernel its owner's page. Enough stay warm for the `expected` pupils to come at once."""

    def __init__(
        self, launch: Callable[[], Kernel], prepare: Callable[[Kernel, str], Awaitable[None]], expected: int
    ) -> None:
        self._launch, self._prepare, self.expected = launch, prepare, expected
        self.kernels: dict[str, Kernel] = {}
        self._coming: dict[str, asyncio.Task[None]] = {}
        self._waiting = 0  # of those, the ones that have no kernel yet
        self._warm: asyncio.Queue[Kernel] = asyncio.Queue()
        self._warming: set[asyncio.Task[None]] = set()

    async def seat(self, owner: str, patience: float) -> bool:
        """Give the owner a kernel, or go on trying after `patience` seconds. False if the class is full."""
        self.tidy()
        if kernel := self.kernels.get(owner):
            kernel.used = monotonic()
            return True
        if owner not in self._coming:
            if owner != TEACHER and not self._make_room():
                return False
            self._coming[owner] = asyncio.create_task(self._give(owner))
        await asyncio.wait([self._coming[owner]], timeout=patience)
        return True

    def tidy(self) -> None:
        """Close the idle and the dead, and warm up more. The teacher's page, on a projector, may go untouched."""
        for owner, kernel in list(self.kernels.items()):
            limit = IDLE_SECONDS if kernel.window else AWAY_SECONDS
            idle = monotonic() - kernel.used > limit and not (owner == TEACHER and kernel.window)
            if idle or not kernel.alive:
                self.kernels.pop(owner).close(rest=idle)
        self._stock()

    def dismiss_all(self) -> None:
        for task in self._coming.values():
            task.cancel()
        self._coming.clear()
        while self.kernels:
            self.kernels.popitem()[1].close()

    def close(self) -> None:
        self.dismiss_all()
        for task in self._warming:
            task.cancel()
        while not self._warm.empty():
            self._warm.get_nowait().close()

    def _make_room(self) -> bool:
        if len({*self.kernels, *self._coming} - {TEACHER}) < MOST_TABLETS:
            return True
        away = {owner: kernel.used for owner, kernel in self.kernels.items() if owner != TEACHER and not kernel.window}
        longest = min(away, key=away.__getitem__, default=None)
        if longest is None or monotonic() - away[longest] < HELD_SECONDS:
            return False
        self.kernels.pop(longest).close()
        return True

    def _stock(self) -> None:
        """Spares start one at a time, to leave the processor to those who are working."""
        taken = len(self.kernels) + len(self._coming) - self._waiting
        wanted = (
            min(max(self._waiting + SPARE, self.expected + 1 - taken), MOST_TABLETS + 1 - taken) - self._warm.qsize()
        )
        for _ in range(min(wanted, max(self._waiting, 1), os.cpu_count() or 1) - len(self._warming)):
            task = asyncio.create_task(self._warm_one())
            self._warming.add(task)
            task.add_done_callback(self._warmed)

    def _warmed(self, task: asyncio.Task[None]) -> None:
        self._warming.discard(task)
        if not task.cancelled():
            self._stock()

    async def _warm_one(self) -> None:
        kernel = None
        try:
            kernel = self._launch()
            await kernel.warm()
            self._warm.put_nowait(kernel)
            kernel = None
        except (KernelError, OSError) as error:
            log.error("%s", error)
            await asyncio.sleep(5)
        finally:
            if kernel:
                kernel.close()

    async def _give(self, owner: str) -> None:
        self._waiting += 1
        try:
            self._stock()
            kernel = await self._warm.get()
        finally:
            self._waiting -= 1
        try:
            await self._prepare(kernel, owner)
            self.kernels[owner] = kernel
        except KernelError as error:
            log.error("%s", error)
        finally:
            if self.kernels.get(owner) is not kernel:
                kernel.close()
        del self._coming[owner]

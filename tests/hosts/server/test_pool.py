import asyncio

import pytest

from galeon_edu.hosts.server import pool as pools
from galeon_edu.hosts.server.kernel import KernelError
from galeon_edu.hosts.server.pool import TEACHER, Pool


class Pretend:
    """A kernel with no process."""

    def __init__(self):
        self.alive, self.window, self.used, self.rest = True, None, pools.monotonic(), None

    async def warm(self):
        await asyncio.sleep(0)

    def close(self, rest=False):
        self.alive, self.rest = False, rest


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(pools, "MOST_TABLETS", 3)

    def run(scene):
        launched = []

        def launch():
            launched.append(Pretend())
            assert sum(kernel.alive for kernel in launched) <= 4
            return launched[-1]

        async def prepare(kernel, owner):
            await asyncio.sleep(0)
            if owner == "broken":
                raise KernelError(owner)

        async def main():
            pool = Pool(launch, prepare, expected=0)
            await scene(pool, launched)
            pool.close()
            await asyncio.sleep(0.01)

        asyncio.run(main())
        assert not any(kernel.alive for kernel in launched)

    return run


def test_a_rush_fills_the_class_and_leaves_a_kernel_for_the_teacher(run):
    async def scene(pool, launched):
        assert await asyncio.gather(*(pool.seat(owner, 5) for owner in "aabcde")) == [True] * 4 + [False] * 2
        assert await pool.seat(TEACHER, 5)
        assert (set(pool.kernels), len(launched)) == ({"a", "b", "c", TEACHER}, 4)

    run(scene)


@pytest.mark.parametrize(("expected", "warm"), [(0, 1), (2, 3), (50, 4)])
def test_kernels_are_warm_before_anyone_asks(run, monkeypatch, expected, warm):
    monkeypatch.setattr(pools, "SPARE", 1)

    async def scene(pool, launched):
        pool.expected = expected
        pool.tidy()
        for _ in range(100):
            await asyncio.sleep(0)
        assert len(waiting := list(launched)) == warm
        await pool.seat("a", 5)
        assert pool.kernels["a"] in waiting

    run(scene)


def test_a_newcomer_takes_the_place_of_a_tablet_that_has_gone_but_not_of_one_at_work(run):
    async def scene(pool, _):
        for owner in "abc":
            await pool.seat(owner, 5)
            pool.kernels[owner].used -= pools.HELD_SECONDS + 1
            pool.kernels[owner].window = owner != "b"
        assert [await pool.seat("d", 5), await pool.seat("e", 5)] == [True, False]
        assert set(pool.kernels) == {"a", "c", "d"}

    run(scene)


def test_idle_and_dead_kernels_are_closed_but_the_projector_stays(run):
    async def scene(pool, _):
        for owner in ("idle", "away", "dead", TEACHER):
            await pool.seat(owner, 5)
        idle, away, dead, teacher = pool.kernels.values()
        idle.window = teacher.window = True
        for kernel in (idle, away, teacher):
            kernel.used -= pools.AWAY_SECONDS + 1
        dead.alive = False
        pool.tidy()
        assert (set(pool.kernels), dead.rest, away.alive) == ({"idle", TEACHER}, False, False)
        idle.used = teacher.used = idle.used - pools.IDLE_SECONDS
        pool.tidy()
        assert (set(pool.kernels), idle.rest) == ({TEACHER}, True)

    run(scene)


def test_a_page_that_fails_holds_no_place(run):
    async def scene(pool, _):
        await pool.seat("broken", 5)
        assert [await pool.seat(owner, 5) for owner in "abc"] == [True] * 3
        assert set(pool.kernels) == set("abc")

    run(scene)

"""Running a program of blocks in the hold, and the program that packs a cuboid."""

from collections.abc import Iterator

from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.stowing import COMMANDS, Place, Size, Stowed, cuboid, stow
from galeon_edu.missions.blocks.language import Block, Blocks, walk
from galeon_edu.missions.blocks.text import read_blocks

PALETTE = (*COMMANDS, "repeat")
MOST_STEPS = 2500  # blocks begun and rounds made


def read_packing(typed: str) -> Blocks:
    program = read_blocks(typed)
    if stray := next((block.kind for block in walk(program) if block.kind not in PALETTE), None):
        raise GaleonError("pack-block", typed=stray)
    return program


def _steps(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        if not block.mouths:
            yield block
        for _ in range(block.times if block.mouths else 0):
            yield block
            yield from _steps(block.body)


def commands(program: Blocks) -> tuple[list[Block], bool]:
    """Those that it gives, in order, and whether it had to be cut short."""
    steps = [block for _, block in zip(range(MOST_STEPS + 1), _steps(program), strict=False)]
    return [block for block in steps if not block.mouths], len(steps) > MOST_STEPS


def packed(size: Size, program: Blocks) -> list[tuple[Block, Stowed]]:
    """The hold after each command, up to and including the first fault."""
    run, stowed = [], Stowed()
    for block in commands(program)[0]:
        run.append((block, stowed := stow(size, stowed, block.kind)))
        if stowed.fault:
            break
    return run


def intended(program: Blocks) -> Size | None:
    """The cuboid that it would pack if there were no walls."""
    crates, place = list[Place](), Stowed().place
    for block in commands(program)[0]:
        if block.kind == "crate":
            crates.append(place)
            place = place[0] + 1, place[1], place[2]
        else:
            place = stow((0, 0, 0), Stowed(place=place), block.kind).place
    return cuboid(crates)


def program_for(size: Size) -> str:
    written = "crate"
    for times, then in zip(size, ("", " row", " layer"), strict=True):
        written = f"{times}x({written}{then})" if times > 1 else written
    return written

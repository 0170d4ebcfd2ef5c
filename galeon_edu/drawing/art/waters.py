"""What gives each voyage's sea its character besides colour: its waves, its creatures and its sky."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Circle, Path, Shape, placed, polar, through

_FISH = "M10 0Q2 -9 -6 -1L-12 -6L-12 6L-6 1Q2 9 10 0Z"

WAVES = {
    1: "M-16 0Q-8 8 0 0Q8 8 16 0",
    2: "M-21 5Q-11 5 -6 -5Q-4 5 3 5Q11 5 15 -3Q16 4 22 5",
    3: "M-20 -2Q-10 -8 0 -2Q10 4 20 -2M-8 7L8 7",
}
# A shoal, a dolphin and a whale.
CREATURES = {
    1: placed(_FISH, 10, -5) + placed(_FISH, -12, 6, 0.8, 0.8),
    2: "M25 4L18 0Q14 -9 3 -9L-4 -15L-4 -8Q-15 -5 -19 4L-27 5L-21 8L-19 14L-16 7Q-6 0 4 3L2 9L10 3Z",
    3: "M24 3Q24 -11 8 -11Q-4 -11 -11 0Q-17 1 -17 -5L-12 -12L-19 -9L-26 -12L-22 -4Q-21 12 4 12Q24 12 24 3Z",
}


def sky(voyage: int) -> list[Shape]:
    """For the chart's corner: the sun, a cloud or the moon."""
    if voyage == 1:
        rays = through(polar(11 if step % 2 else 17, step * 18) for step in range(20))
        return [Path(rays, "#ff9f1c"), Circle(0, 0, 10, c.GOLD)]
    if voyage == 2:
        return [Path("M-11 8C-20 7 -18 -4 -9 -3C-8 -13 7 -13 8 -3C18 -5 20 7 11 8Z", c.WHITE, c.SEA_LINE)]
    return [Path("M3 -13C-18 -13 -18 15 3 14Q10 13 13 6C0 9 -6 -5 3 -13Z", c.GOLD, c.GOLD_DARK, 1.5)]

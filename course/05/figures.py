"""Lesson 5: the division in the exit question. The builder supplies `figure`."""

spins, headings = (figure(name, "l5-fewest-turns") for name in ("spins", "headings"))

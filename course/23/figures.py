"""Lesson 23: the laps in the strait and in the exit question. The builder supplies `figure` and `place`."""


def laps(mission):
    """The red pirate's, the black one's, and their lowest common multiple."""
    return [figure(name, mission) for name in ("lap('red')", "lap('black')", "lap")]


red, black, both = laps("l23-both-on-zero")
short_lap, long_lap, relief = laps("l23-changing-the-guard")


def nth(name):
    return place(f"l23-{name}")

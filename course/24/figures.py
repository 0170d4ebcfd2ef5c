"""Lesson 24: a mission's number, by its short name. The builder supplies `place`."""


def nth(name):
    return place(f"l24-{name}")

"""Lesson 4: the rules of a first game."""

from galeon_edu.engine.state import PRESETS

first = PRESETS["first"]

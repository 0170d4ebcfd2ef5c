"""Galeon: algorithms and mathematics with dice and a galleon."""

from galeon_edu.widgets.voyage import make_voyage


def sail(code="", *, chart="square", start="B2", heading="E", hold=(), skills=(), lang="en"):  # type: ignore[no-untyped-def]
    return make_voyage(code, chart, start, heading, hold, skills, lang)

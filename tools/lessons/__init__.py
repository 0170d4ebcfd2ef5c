"""Builds `lessons/` and `teacher_guide/` from `course/`. See docs/lessons.md."""

"""The teacher's view of a class's work."""

from galeon_edu.widgets.class_view.overview import ClassView

__all__ = ["ClassView"]

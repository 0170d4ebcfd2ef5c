from galeon_edu.storage.course import find_lesson, lessons

__all__ = ["find_lesson", "lessons"]

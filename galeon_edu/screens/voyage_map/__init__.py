"""The voyage map, the scenes around a lesson, and dressing the ship."""

"""A beginner's mistakes, each with a likely repair."""

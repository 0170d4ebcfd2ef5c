"""Watching a program think: line by line, with its variables, loops and calls."""

"""The verbs of a pupil's Python, and running such a program."""

"""A pupil's answers: the file, the folder that several windows write, and what the answers are worth."""

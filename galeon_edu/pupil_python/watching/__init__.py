"""Running a program a second time, to note what it thinks at each line."""

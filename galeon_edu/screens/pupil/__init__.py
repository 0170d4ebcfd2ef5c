"""Who is working, and a pupil's tablet in a class."""

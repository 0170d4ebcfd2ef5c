"""From the files that pupils hand in to who can do what."""

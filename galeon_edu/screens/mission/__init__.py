"""One mission: its task, the ways to answer it, and the verdict."""

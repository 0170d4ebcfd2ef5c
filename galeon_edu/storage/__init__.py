"""What is kept on disk: progress, saved games, own missions, a class's folder, and the built course."""

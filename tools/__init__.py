"""Scripts that build the repository's generated files."""

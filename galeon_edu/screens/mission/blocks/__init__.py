"""The block editor."""

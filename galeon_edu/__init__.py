"""Galeon: algorithms and mathematics with dice and a galleon."""

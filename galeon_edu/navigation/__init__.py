"""Shortest codes, odds, bots and simulation."""

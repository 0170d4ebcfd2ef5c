"""Missions in a row: a lesson, a cell, or practice."""

"""Screens in a notebook, and the JupyterLab that serves the lessons."""

"""Progress, reports, printables, and starting Jupyter."""

"""The mission panel: a lesson's tasks, one at a time."""

"""The editor: tapping out a chart and a mission."""

"""What shows a screen. The hosts do not import each other."""

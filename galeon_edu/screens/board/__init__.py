"""The board: a voyage to watch, the dice tray and the helm."""

"""What screens are made of: the screen and its host, markup, playback, scripts and styles."""

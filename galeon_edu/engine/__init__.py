"""The rules of the game. Standard library only: no I/O, no sentences, no random numbers."""

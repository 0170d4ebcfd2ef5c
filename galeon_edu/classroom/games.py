from galeon_edu.storage.games import load_game

__all__ = ["load_game"]

"""Escape: the lobby, the rooms, the duel and the endings."""

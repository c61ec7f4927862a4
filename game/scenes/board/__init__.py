"""The board: the whole class's rockets against this week's machine. Start with `board.py`."""

"""The Baron's six fights in the window. The rules are in `game.rules.fights`.

This package shows how one scene can play six games. `scene.py`, the place to start, has all that
they share. What differs is in `boards/`: each draws one fight's puzzle, and names its machine.
"""

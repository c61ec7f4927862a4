"""Number Arcade: four number games for children.

Programs may rely on the command line, and on the parts of `game.rules` that docs/architecture.md
names. The rest is documented for readers of the code, and may change between releases.
"""

__version__ = "3.0.0"

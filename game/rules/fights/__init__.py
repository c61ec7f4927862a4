"""The Baron's six fights, in which the maths is the move and more than one move is right.

This package shows how six games can share one set of rules. `battle.py` has what they share: the
hearts, the phases and the clock. Each of the others only deals a puzzle, and judges a move.
`mixed.py` has no puzzle of its own, and deals the other five in turn.

Start with `fight.py`, then read `frames.py`, which is the shortest fight, and then `battle.py`.
"""

from game.rules.fights.balloons import BALLOONS
from game.rules.fights.frames import FRAMES
from game.rules.fights.mixed import MIXED
from game.rules.fights.number_line import NUMBER_LINE
from game.rules.fights.rock import ROCK
from game.rules.fights.shells import SHELLS

__all__ = ["BALLOONS", "FIGHTS", "FRAMES", "MIXED", "NUMBER_LINE", "ROCK", "SHELLS"]

FIGHTS = (FRAMES, SHELLS, NUMBER_LINE, BALLOONS, ROCK, MIXED)
"""One for each stretch of the star map, in the same order."""

"""Where things go in the Quiz: the rocket and its speech on the left, and the meteor ahead."""

from game.stage.answer_bar import WORLD
from game.stage.parts import TOP_BAR
from game.ui.layout import FILL, columns, inset, rows

_TOP, _SKY = rows(WORLD, TOP_BAR.height, FILL)
_NEAR, AHEAD = columns(inset(_SKY, 20, 14), 400, FILL, gap=20)
SPEECH, ROCKET, HINT = rows(_NEAR, 124, FILL, 68)

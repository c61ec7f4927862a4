"""The rocket on its way from the launch pad to the moon, over the space backdrop."""

from game.ui.canvas import Canvas
from game.ui.motion import Motion, mix

_X, _LAUNCH_PAD, _MOON = 125, 574, 262


def draw_rocket(canvas: Canvas, motion: Motion, height: float, boost: float = 0) -> None:
    """`height` and `boost` go from 0 to 1."""
    y = mix(_LAUNCH_PAD, _MOON, height)
    if height > 0:
        y += 4 * motion.sway(2.2)
        burn = 0.8 + 0.08 * motion.sway(0.5) + 0.6 * boost
        canvas.sprite("space/flame", (_X, y + 85 + 39 * burn), zoom=burn)
    canvas.sprite("space/rocket", (_X, y))

"""Draws the fox's rocket, submarine and hat with the prizes that the player is wearing."""

from game.learning.prizes import Slot
from game.stage.scene import Scene
from game.ui.canvas import Canvas
from game.ui.viewport import Point

PLAIN = {
    Slot.HAT: "",
    Slot.ROCKET: "rockets/classic",
    Slot.SUBMARINE: "sea/submarine",
    Slot.TRAIL: "space/exhaust",
}
"""What each slot has before any prize is won."""

# For each sprite with the fox in it: where the hat's middle goes, and its size.
_HAT_PLACES = {
    "fox/idle": (0, -96, 0.9),
    "fox/blink": (0, -96, 0.9),
    "fox/cheer": (0, -99, 0.9),
    "fox/think": (-7, -96, 0.9),
    "fox/shrug": (8, -93, 0.9),
    "fox/walk-1": (4, -94, 0.9),
    "fox/walk-2": (0, -99, 0.9),
    "rocket": (12, -30, 0.52),
    "submarine": (39, -12, 0.5),
}


def draw_dressed_fox(
    canvas: Canvas, scene: Scene, pose: str, centre: Point, size: float = 1, flip: bool = False
) -> None:
    canvas.sprite(f"fox/{pose}", centre, size, flip=flip)
    _draw_hat(canvas, scene, f"fox/{pose}", centre, size, flip)


def draw_rocket(canvas: Canvas, scene: Scene, centre: Point, size: float, mood: str = "") -> None:
    """Draw the rocket flying right. `mood` is "cheer", "ouch" or nothing."""
    wearing = {**PLAIN, **scene.wearing}
    x, y = centre
    flicker = 5 * scene.motion.sway(0.45)
    canvas.sprite(wearing[Slot.TRAIL], (x - (164 + flicker) * size, y), size)
    canvas.sprite(wearing[Slot.ROCKET], centre, size)
    pilot = f"space/pilot-{mood}" if mood else "space/pilot"
    canvas.sprite(pilot, (x + 12 * size, y), size)
    _draw_hat(canvas, scene, "rocket", centre, size)


def draw_submarine(
    canvas: Canvas, scene: Scene, centre: Point, size: float = 1, flip: bool = False
) -> None:
    wearing = scene.wearing
    x, y = centre
    if Slot.TRAIL in wearing:  # The plain trail is a flame, which would not do under water.
        behind = (165 if flip else -165) * size
        canvas.sprite(wearing[Slot.TRAIL], (x + behind, y + 19 * size), size, flip=flip)
    canvas.sprite({**PLAIN, **wearing}[Slot.SUBMARINE], centre, size, flip=flip)
    _draw_hat(canvas, scene, "submarine", centre, size, flip)


def _draw_hat(
    canvas: Canvas, scene: Scene, wearer: str, centre: Point, size: float, flip: bool = False
) -> None:
    if hat := scene.wearing.get(Slot.HAT):
        across, down, scale = _HAT_PLACES[wearer]
        if flip:
            across = -across
        x, y = centre
        place = x + across * size, y + down * size
        canvas.sprite(hat, place, size * scale, flip=flip)

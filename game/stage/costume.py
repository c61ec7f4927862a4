"""Draws the fox's rocket, submarine and hat with the prizes that the player is wearing."""

from collections.abc import Mapping

from game.learning.prizes import Slot
from game.rules.sides import Side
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

_PILOTS = ("space/pilot", "space/friend")
"""Two children may have the same rocket, so the one on the right is a silver fox."""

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
    _draw_hat(canvas, scene.wearing, f"fox/{pose}", centre, size, flip)


def draw_rocket(
    canvas: Canvas,
    scene: Scene,
    centre: Point,
    size: float,
    mood: str = "",
    side: Side = Side.LEFT,
    flip: bool = False,
) -> None:
    """Draw a player's rocket, flying right unless flipped.

    `mood` is "cheer", "ouch", "strain" or nothing.
    """
    wearing = {**PLAIN, **_worn_by(scene, side)}
    ahead = -size if flip else size
    x, y = centre
    flicker = 5 * scene.motion.sway(0.45)
    canvas.sprite(wearing[Slot.TRAIL], (x - (164 + flicker) * ahead, y), size, flip=flip)
    canvas.sprite(wearing[Slot.ROCKET], centre, size, flip=flip)
    pilot = f"{_PILOTS[side]}-{mood}" if mood else _PILOTS[side]
    canvas.sprite(pilot, (x + 12 * ahead, y), size)
    _draw_hat(canvas, wearing, "rocket", centre, size, flip)


def draw_rocket_wearing(
    canvas: Canvas, wearing: Mapping[Slot, str], centre: Point, size: float, mood: str
) -> None:
    """Draw the rocket of someone who is not playing here, with a pilot to be seen from afar."""
    x, y = centre
    canvas.sprite(PLAIN[Slot.TRAIL], (x - 138 * size, y), 0.6 * size)
    canvas.sprite(wearing.get(Slot.ROCKET, PLAIN[Slot.ROCKET]), centre, size)
    large = 1.5 * size
    seat = x - 6 * size, y + 4 * size
    pilot = f"space/pilot-{mood}" if mood else "space/pilot"
    canvas.sprite(pilot, (seat[0] + 12 * large, seat[1]), large)
    _draw_hat(canvas, wearing, "rocket", seat, large, flip=False)


def draw_submarine(
    canvas: Canvas,
    scene: Scene,
    centre: Point,
    size: float = 1,
    flip: bool = False,
    side: Side = Side.LEFT,
) -> None:
    wearing = _worn_by(scene, side)
    x, y = centre
    if Slot.TRAIL in wearing:  # The plain trail is a flame, which would not do under water.
        behind = (165 if flip else -165) * size
        canvas.sprite(wearing[Slot.TRAIL], (x + behind, y + 19 * size), size, flip=flip)
    canvas.sprite({**PLAIN, **wearing}[Slot.SUBMARINE], centre, size, flip=flip)
    if side is Side.RIGHT:  # Each submarine is drawn with the red fox in it, whom this covers.
        porthole = x + (-39 if flip else 39) * size, y + 17 * size
        canvas.sprite(_PILOTS[side], porthole, size)
    _draw_hat(canvas, wearing, "submarine", centre, size, flip)


def _worn_by(scene: Scene, side: Side) -> Mapping[Slot, str]:
    is_one_of_two = scene.is_for_two or side is Side.RIGHT
    return scene.state.wearing_of(side) if is_one_of_two else scene.wearing


def _draw_hat(
    canvas: Canvas, wearing: Mapping[Slot, str], wearer: str, centre: Point, size: float, flip: bool
) -> None:
    if hat := wearing.get(Slot.HAT):
        across, down, scale = _HAT_PLACES[wearer]
        if flip:
            across = -across
        x, y = centre
        place = x + across * size, y + down * size
        canvas.sprite(hat, place, size * scale, flip=flip)

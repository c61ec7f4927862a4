"""What Guess for two draws besides the sea: the hiding of a number, and each child's guesses."""

from game.games.guess import words
from game.games.guess.scenes.gauges import RUNNING_LOW, draw_gauge
from game.games.guess.scenes.places import depths_in
from game.games.guess.scenes.water import draw_sea_life
from game.rules.hide_and_seek import HideAndSeek, Turn
from game.rules.sides import Side
from game.stage.costume import draw_submarine
from game.stage.for_two.badges import EMBLEMS
from game.stage.for_two.console import WORLD
from game.stage.scene import Scene
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import BIG, HEADING

DEPTHS = depths_in(inset(WORLD, 0, 14))
_TOP, WATER = rows(WORLD, DEPTHS.card.bottom, FILL)

_COUNTS = cells(inset(columns(DEPTHS.card, FILL, 284)[1], 12, 0), 1, 2, gap=6)
_HALVES = cells(inset(WATER, 60, 24), 2, gap=100)
_BLINDFOLDED = ("sea/blindfold-pilot", "sea/blindfold-friend")


def draw_hiding(canvas: Canvas, scene: Scene, hider: Side, seekers_name: str) -> None:
    """Draw the hider's submarine over a treasure, and the seeker in a blindfold."""
    motion = scene.motion
    draw_sea_life(canvas, motion)
    above, below = cells(_HALVES[hider], 1, 2)
    centre = above.move(0, 6 * motion.sway(3)).center
    draw_submarine(canvas, scene, centre, flip=hider is Side.RIGHT, side=hider)
    canvas.sprite("sea/treasure", below.center)
    canvas.text("?", inset(below, 200, 60), BIG)

    panel = _HALVES[hider.other]
    face, line = rows(inset(panel, 24), FILL, 100)
    canvas.panel(panel)
    canvas.sprite(_BLINDFOLDED[hider.other], face.move(8 * motion.sway(2), 0).center, 3.6)
    canvas.text(_("Shut your eyes, {name}!").format(name=seekers_name), line, HEADING)


def draw_counts(canvas: Canvas, game: HideAndSeek) -> None:
    """Draw the limit, and then the guesses made, so that the second seeker knows what to beat."""
    for area, (side, search) in zip(_COUNTS, game.searches.items(), strict=False):
        count = words.guesses(search.guesses_made)
        left = search.guesses_left
        if (
            not search.over
            and left is not None
            and (left <= RUNNING_LOW or not search.guesses_made)
        ):
            count = words.guesses_left(left)
        draw_gauge(canvas, area, EMBLEMS[side], count)
    allowed = game.settings.allowed_guesses
    if game.turn is Turn.HIDE and allowed is not None:
        area = _COUNTS[len(game.searches)]
        draw_gauge(canvas, area, EMBLEMS[game.seeker], words.guesses_left(allowed))

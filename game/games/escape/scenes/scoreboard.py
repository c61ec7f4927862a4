"""What stands round the duel: the score, the boss's throws so far, and what beats what."""

from collections.abc import Sequence

from game.games.escape.scenes.castle import TOP_LEFT, TOP_RIGHT
from game.rules.duel import Round, Throw, Winner
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, columns_as_read, inset
from game.ui.motion import pop
from game.ui.theme import CREAM, LABEL, SLATE
from game.ui.viewport import Area

_REMEMBERED_THROWS = 5


def draw_score(canvas: Canvas, rounds: Sequence[Round], needed: int, growth: float) -> None:
    """Draw a star for each round won. The last round's star pops in as `growth` goes to 1."""
    width = min(TOP_LEFT.width, 90 + 50 * needed)
    sides = (
        (Winner.PLAYER, "fox/head", columns(TOP_LEFT, width, FILL)[0]),
        (Winner.BOSS, "boss/smug", columns(TOP_RIGHT, FILL, width)[1]),
    )
    for side, face, pill in sides:
        portrait, stars = columns(inset(pill, 12, 4), 62, FILL)
        canvas.pill(pill)
        canvas.icon(face, portrait.center, portrait.height)
        wins = [played.winner for played in rounds].count(side)
        for count, place in enumerate(cells(stars, needed), start=1):
            size = place.width / 70
            canvas.sprite("icons/star-empty", place.center, size)
            if count <= wins:
                is_new = count == wins and rounds[-1].winner is side
                grown = pop(growth) if is_new else 1
                canvas.sprite("icons/star", place.center, size, zoom=grown)


def draw_history(canvas: Canvas, area: Area, rounds: Sequence[Round]) -> None:
    """Draw his last throws in a row, where a habit can be seen."""
    if not rounds:
        return
    label, throws = columns_as_read(inset(area, 12, 4), 116, FILL, mirrored=canvas.mirrored, gap=4)
    canvas.box(area, CREAM, radius=20, outline=4)
    canvas.text(_("He threw:"), label, LABEL)
    places = columns_as_read(throws, *[FILL] * _REMEMBERED_THROWS, mirrored=canvas.mirrored)
    for played, place in zip(rounds[-_REMEMBERED_THROWS:], places, strict=False):
        canvas.icon(f"items/{played.boss}", place.center, place.width)


def draw_what_beats_what(canvas: Canvas, area: Area, ruled_out: Throw | None) -> None:
    """A throw that he will not make is crossed out, which shows the one that is safe."""
    for throw, card in zip(Throw, cells(area, 1, 3, gap=6), strict=True):
        phrase = inset(card, 10, 4)
        winner, verb, loser = columns_as_read(phrase, 56, FILL, 56, mirrored=canvas.mirrored)
        canvas.box(card, SLATE if throw is ruled_out else CREAM, radius=20, outline=4)
        canvas.icon(f"items/{throw}", winner.center, winner.height)
        # Translators: Between two pictures. The one that is read first beats the other.
        canvas.text(_("beats"), verb, LABEL)
        canvas.icon(f"items/{throw.beats}", loser.center, loser.height)
        if throw is ruled_out:
            canvas.icon("icons/cross-out", winner.center, winner.height)

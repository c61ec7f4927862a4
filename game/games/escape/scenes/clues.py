"""The cards that help in a room: a riddle's clues, and which way to go after a miss."""

from game.games.escape import words
from game.rules.escape import Room
from game.rules.guess import Reply
from game.rules.riddles import Clue
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset, row
from game.ui.motion import Cue, hop
from game.ui.theme import HEADING, SAND
from game.ui.viewport import Area

_WIDEST_CARD = 460
_GAP = 14


def draw_clues(canvas: Canvas, area: Area, room: Room, opening: Cue) -> None:
    cards = [(_mark(room, clue), words.clue(clue)) for clue in room.clues]
    if room.hint is Reply.TOO_LOW and not room.over:
        cards.append(("icons/arrow-right", _("Go higher!")))
    elif room.hint is Reply.TOO_HIGH and not room.over:
        cards.append(("icons/arrow-left", _("Go lower!")))
    if not cards:
        return
    width = min(_WIDEST_CARD, (area.width + _GAP) / len(cards) - _GAP)
    places = row(len(cards), area.center, width, area.height, _GAP)
    for card, (icon, sentence) in zip(places, cards, strict=True):
        picture, line = columns(inset(card, 14, 6), 56, FILL, gap=8)
        canvas.box(card, SAND, radius=22, outline=5)
        jump = 12 * hop(opening.part(0.2, 0.6))
        canvas.icon(icon, (picture.centerx, picture.centery - jump), picture.width)
        canvas.text(sentence, line, HEADING)


def _mark(room: Room, clue: Clue) -> str:
    """Once a chest has been opened, show whether its number fitted this clue."""
    if not room.found and not room.misses:
        return "castle/scroll"
    return "icons/tick" if room.found or clue.fits(room.misses[-1]) else "icons/cross"

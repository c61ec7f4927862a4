"""What the castle's scenes share: the hearts, the items, the story panel and the cheat's note."""

from pygame import FRect

from game.games.escape.begin import EscapePlay
from game.rules.duel import Throw
from game.rules.names import is_cheat
from game.stage.answer_bar import WORLD
from game.stage.play_scene import PlayScene
from game.state import State
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, rows
from game.ui.motion import Cue, wobble
from game.ui.theme import BANNER, BERRY, CREAM, HEADING, LABEL, PLUM, SENTENCE, SUN
from game.ui.viewport import Area, Point

_TOP, SCENERY = rows(inset(WORLD, 18, 16), 66, FILL, gap=12)
"""`SCENERY` is what lies between the top strip and the answer bar."""
_BACK, TOP_LEFT, TITLE, TOP_RIGHT = columns(_TOP, 68, 280, FILL, 280, gap=14)
_SLOTS = cells(columns(TOP_RIGHT, FILL, 226)[1], 3, gap=8)


class CastleScene(PlayScene):
    """A place in the castle. The lobby, the rooms and the duel are each one of these."""

    preload = ("fox/*", "chests/*", "castle/*", "boss/*")

    def __init__(self, state: State, play: EscapePlay) -> None:
        super().__init__(state, play.start)
        self.play = play
        self.game = play.rules
        self.story = play.level.settings.story
        self.cheating = is_cheat(play.player)

    def item_slot(self, item: Throw) -> FRect:
        prizes = [room.prize for room in self.game.settings.rooms]
        return _SLOTS[prizes.index(item)]

    def draw_status(
        self, canvas: Canvas, title: str, breaking: Cue | None = None, flying: Throw | None = None
    ) -> None:
        """Draw the top strip. A `flying` item has not reached its slot yet."""
        canvas.text(_(title), TITLE, BANNER)
        self._draw_hearts(canvas, breaking)
        for item in Throw:
            held = item in self.game.items and item is not flying
            slot = self.item_slot(item)
            canvas.box(slot, CREAM if held else PLUM, outline=4)
            canvas.sprite(f"items/{item}", slot.center, 0.46, opacity=1 if held else 0.3)

    def draw_story(self, canvas: Canvas, area: Area, line: str, urgent: bool = False) -> None:
        """A refusal takes the place of the story, and like an `urgent` line it is in heavy type."""
        style = HEADING if urgent else SENTENCE
        if self.refusal:
            line = self.refusal
            style = HEADING.coloured(BERRY)
        # A short line gets a short panel, which hides less of the castle.
        width = min(area.width, canvas.text_width(line, style) + 70)
        panel = around((WORLD.centerx, area.centery), width, area.height).clamp(area)
        panel.x += 10 * wobble(self.refused.progress)
        canvas.panel(panel)
        canvas.text(line, inset(panel, 22, 6), style)

    def draw_secret(self, canvas: Canvas, text: str, area: Area) -> None:
        if self.cheating:
            canvas.box(area, SUN, radius=14, outline=3)
            canvas.text(text, inset(area, 10, 2), LABEL)

    def _draw_hearts(self, canvas: Canvas, breaking: Cue | None) -> None:
        lives = self.game.lives
        most = self.game.settings.lives
        step = min(50, (TOP_LEFT.width - 28) / most)
        pill, _spare = columns(TOP_LEFT, step * most + 28, FILL)
        canvas.pill(pill)
        for index, place in enumerate(cells(inset(pill, 14), most)):
            canvas.icon("icons/heart" if index < lives else "icons/heart-empty", place.center, step)
            if index == lives and breaking and breaking.progress < 1:
                _draw_breaking_heart(canvas, place.center, breaking)


def _draw_breaking_heart(canvas: Canvas, centre: Point, cue: Cue) -> None:
    fall = cue.part(0.3, 1)
    opacity = 1 - cue.part(0.7, 1)
    for half, side in (("left", -1), ("right", 1)):
        spot = centre[0] + side * (3 + 34 * fall), centre[1] + 130 * fall**2
        canvas.sprite(f"icons/heart-{half}", spot, 1.2, angle=-side * 50 * fall, opacity=opacity)

"""What the castle's scenes share: the hearts, the items, the story panel and the cheat's note."""

from pygame import FRect

from game.games.escape.begin import EscapePlay
from game.rules.duel import Throw
from game.rules.names import is_cheat
from game.stage.play_scene import PlayScene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Cue, wobble
from game.ui.theme import BERRY, CREAM, INK, PLUM, SUN, Align, banner, body, display
from game.ui.viewport import Point
from game.wording.language import _

STORY_PANEL = FRect(30, 574, 1220, 128)
FIELD = FRect(920, 602, 150, 72)
GO_BUTTON = FRect(1090, 600, 136, 76)


class CastleScene(PlayScene):
    preload = ("fox/*", "chests/*", "castle/*", "boss/*")

    def __init__(self, state: State, play: EscapePlay) -> None:
        super().__init__(state)
        self.play = play
        self.game = play.rules
        self.story = play.level.settings.story
        self.cheating = is_cheat(state.player)

    def item_slot(self, item: Throw) -> Point:
        prizes = [room.prize for room in self.game.settings.rooms]
        return 1058 + 82 * prizes.index(item), 52

    def draw_status(
        self, canvas: Canvas, title: str, breaking: Cue | None = None, flying: Throw | None = None
    ) -> None:
        """Draw the top strip. A `flying` item has not reached its slot yet."""
        canvas.text(_(title), FRect(400, 16, 596, 68), banner(46))
        self._draw_hearts(canvas, breaking)
        for item in Throw:
            held, slot = item in self.game.items and item is not flying, self.item_slot(item)
            canvas.box(around(slot, 76, 76), CREAM if held else PLUM, outline=4)
            canvas.sprite(f"items/{item}", slot, 0.52, opacity=1 if held else 0.3)

    def draw_story(self, canvas: Canvas, line: str, advice: str, urgent: bool = False) -> None:
        """A refusal takes the place of the story, and like an `urgent` line it is in heavy type."""
        canvas.panel(STORY_PANEL)
        style = body(27, align=Align.LEFT)
        if self.refusal or urgent:
            style = display(36, BERRY if self.refusal else INK, Align.LEFT)
        area = FRect(56 + 10 * wobble(self.refused.progress), 584, 850, 68)
        canvas.text(self.refusal or line, area, style)
        if advice != self.refusal:
            canvas.text(advice, FRect(56, 654, 850, 38), body(25, PLUM, Align.LEFT))

    def draw_secret(self, canvas: Canvas, text: str, centre: Point) -> None:
        if self.cheating:
            note = around(centre, 340, 50)
            canvas.box(note, SUN, radius=14, outline=4)
            canvas.text(text, note.inflate(-24, -6), display(26))

    def _draw_hearts(self, canvas: Canvas, breaking: Cue | None) -> None:
        lives, most = self.game.lives, self.game.settings.lives
        step = min(50, 254 / most)
        size = step / 64
        canvas.pill(FRect(100, 18, step * most + 28, 62))
        for index in range(most):
            x, y = 114 + step * (index + 0.5), 50
            canvas.sprite("icons/heart" if index < lives else "icons/heart-empty", (x, y), size)
            if index == lives and breaking and not breaking.done:
                fall = breaking.part(0.2, 1)
                for half, side in (("left", -1), ("right", 1)):
                    canvas.sprite(
                        f"icons/heart-{half}",
                        (x + side * (3 + 34 * fall), y + 130 * fall**2),
                        size * 1.5,
                        angle=-side * 50 * fall,
                        opacity=1 - breaking.part(0.7, 1),
                    )

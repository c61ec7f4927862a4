"""Escape's two endings: the meadow, or the Baron's kitchen."""

from functools import partial

from game.games.escape import ESCAPE, words
from game.games.escape.begin import EscapePlay
from game.games.escape.level import Castle
from game.rules.duel import Throw
from game.rules.escape import EscapeGame
from game.stage.answer_bar import WORLD, draw_bar
from game.stage.ending import EndingScene
from game.stage.parts import draw_fox
from game.state import State
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, inset, row, rows
from game.ui.motion import ease, hop, mix
from game.ui.theme import BIG, CREAM, LABEL, SENTENCE

_PANEL, _STARS, _CAST, _SAVE_STATUS = rows(inset(WORLD, 200, 14), 170, 150, FILL, 16)
_HEADING, _LINE = rows(inset(_PANEL, 30, 8), 68, FILL)
_PRIZES, _FOX, _BARON = cells(_CAST, 3)
_REASON = around((_STARS.centerx, _STARS.bottom - 12), 700, 46)


class EscapeResultScene(EndingScene[EscapeGame, Castle]):
    """The end of the story, with the items that were won."""

    save_status_centre = _SAVE_STATUS.center

    def __init__(self, state: State, play: EscapePlay) -> None:
        super().__init__(state, play, again=partial(ESCAPE.first_scene, state, play.start))
        self._game = play.rules
        self.backdrop = "meadow" if self._game.won else "kitchen"
        self._line = words.ending(self._game, play.level.settings.story, play.player)
        if self._game.won:
            self.celebrate(_STARS.center)
        self.offer(self.play_again, self.way_back)

    def back(self) -> None:
        self.go_home()  # The scene underneath may be the lobby of the game that has ended.

    def draw_result(self, canvas: Canvas) -> None:
        game = self._game
        if game.won:
            self._draw_meadow(canvas)
        else:
            self._draw_kitchen(canvas)
        self._draw_prizes(canvas)
        if game.stars:
            self.draw_stars(canvas, _STARS.center, game.stars)
        if game.stars and not game.won:
            canvas.pill(_REASON)
            canvas.text(words.reward(game), inset(_REASON, 20, 4), LABEL.coloured(CREAM))
        canvas.panel(_PANEL)
        canvas.text(_("You escaped!") if game.won else _("Washing-up time!"), _HEADING, BIG)
        canvas.text(self._line, _LINE, SENTENCE)
        draw_bar(canvas)

    def _draw_meadow(self, canvas: Canvas) -> None:
        """The fox bounds down the path from the castle, and the Baron is left behind."""
        bob = 3 * self.motion.sway(1.8)
        canvas.sprite("boss/friendly", _BARON.move(100, bob - 30).center, 0.6)
        x = mix(_BARON.x, _FOX.centerx, ease(self.reveal.progress))
        draw_fox(canvas, self, (x, _FOX.bottom), "cheer", self.reveal)

    def _draw_kitchen(self, canvas: Canvas) -> None:
        bob = 3 * self.motion.sway(2.2)
        canvas.sprite("boss/smug", _BARON.move(60, bob - 8).center, 0.75)
        draw_fox(canvas, self, _FOX.midbottom, "idle" if self._game.stars else "shrug")
        for index, lane in enumerate(cells(_FOX, 5)):
            rise = self.motion.loop(4 + index * 0.6, index * 0.37)
            x = lane.centerx + 10 * self.motion.sway(2, index / 3)
            y = mix(lane.bottom, lane.top, rise)
            canvas.sprite("sea/bubble", (x, y), 1.1, opacity=min(1, 5 * (1 - rise)))

    def _draw_prizes(self, canvas: Canvas) -> None:
        """The prizes that were won hop in turn. The others are faint."""
        places = row(3, rows(_PRIZES, FILL, 110)[1].center, 90, 90, 4)
        for index, (item, place) in enumerate(zip(Throw, places, strict=True)):
            held = item in self._game.items
            jump = 30 * hop(self.reveal.part(index / 4, index / 4 + 0.4)) if held else 0
            spot = place.move(0, -jump).center
            canvas.sprite(f"items/{item}", spot, 0.75, opacity=1 if held else 0.25)

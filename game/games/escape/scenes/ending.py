"""Escape's two endings: the meadow, or the Baron's kitchen."""

from game.games.escape import ESCAPE, words
from game.games.escape.begin import EscapePlay
from game.rules.duel import Throw
from game.stage.answer_bar import BAR, WORLD, draw_bar
from game.stage.parts import add_end_buttons, draw_fox, draw_save_status, draw_stars
from game.stage.play_scene import AfterPlayScene
from game.stage.scene import Home
from game.state import State
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import FILL, around, cells, inset, row, rows
from game.ui.motion import ease, hop, mix
from game.ui.theme import BIG, CREAM, LABEL, SENTENCE
from game.wording.language import _

_PANEL, _STARS, _CAST, _SAVING = rows(inset(WORLD, 200, 14), 170, 150, FILL, 16)
_HEADING, _LINE = rows(inset(_PANEL, 30, 8), 68, FILL)
_PRIZES, _FOX, _BARON = cells(_CAST, 3)
_REASON = around((_STARS.centerx, _STARS.bottom - 12), 700, 46)


class EndingScene(AfterPlayScene):
    preload = ("hall/cabinet-*",)

    def __init__(self, state: State, play: EscapePlay) -> None:
        super().__init__(state)
        self.play = play
        game = self._game = play.rules
        self.backdrop = "meadow" if game.won else "kitchen"
        self._line = words.ending(game, play.level.settings.story, play.player)
        self._cue = self.motion.cue(1.4)
        self._confetti = (
            Confetti(self.motion, state.decoration, _STARS.center) if game.won else None
        )
        add_end_buttons(self, BAR.center, lambda: ESCAPE.first_scene(state, play.start))

    def back(self) -> None:
        self.go(Home())

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        if game.won:
            self._draw_meadow(canvas)
        else:
            self._draw_kitchen(canvas)
        self._draw_prizes(canvas)
        if game.stars:
            draw_stars(canvas, _STARS.center, game.stars, self._cue, self.play.is_new_best)
        if game.stars and not game.won:
            canvas.pill(_REASON)
            canvas.text(words.reward(game), inset(_REASON, 20, 4), LABEL.coloured(CREAM))
        canvas.panel(_PANEL)
        canvas.text(_("You escaped!") if game.won else _("Washing-up time!"), _HEADING, BIG)
        canvas.text(self._line, _LINE, SENTENCE)
        draw_save_status(canvas, self, _SAVING.center)
        draw_bar(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)

    def _draw_meadow(self, canvas: Canvas) -> None:
        """The fox bounds down the path from the castle, and the Baron is left behind."""
        canvas.sprite(
            "boss/friendly", _BARON.move(100, -30 + 3 * self.motion.sway(1.8)).center, 0.6
        )
        x = mix(_BARON.x, _FOX.centerx, ease(self._cue.progress))
        draw_fox(canvas, self, (x, _FOX.bottom), "cheer", self._cue)

    def _draw_kitchen(self, canvas: Canvas) -> None:
        canvas.sprite("boss/smug", _BARON.move(60, -8 + 3 * self.motion.sway(2.2)).center, 0.75)
        draw_fox(canvas, self, _FOX.midbottom, "idle" if self._game.stars else "shrug")
        for index, lane in enumerate(cells(_FOX, 5)):
            rise = self.motion.loop(4 + index * 0.6, index * 0.37)
            spot = (
                lane.centerx + 10 * self.motion.sway(2, index / 3),
                mix(lane.bottom, lane.y, rise),
            )
            canvas.sprite("sea/bubble", spot, 1.1, opacity=min(1, 5 * (1 - rise)))

    def _draw_prizes(self, canvas: Canvas) -> None:
        """The prizes that were won hop in turn. The others are faint."""
        places = row(3, rows(_PRIZES, FILL, 110)[1].center, 90, 90, 4)
        for index, (item, place) in enumerate(zip(Throw, places, strict=True)):
            held = item in self._game.items
            jump = 30 * hop(self._cue.part(index / 4, index / 4 + 0.4)) if held else 0
            spot = place.move(0, -jump).center
            canvas.sprite(f"items/{item}", spot, 0.75, opacity=1 if held else 0.25)

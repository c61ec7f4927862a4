"""A deep dive under way: pearl after pearl, in wider and wider seas."""

from functools import partial

from game.games.guess import words
from game.games.guess.begin import begin_deep
from game.games.guess.scenes.deep_result import DeepResultScene
from game.games.guess.scenes.dive import DiveScene
from game.games.guess.scenes.gauges import PRIZE
from game.games.guess.scenes.places import LINE
from game.games.guess.scenes.water import SHALLOW_LIFE
from game.play import Start
from game.rules.deep import DeepSettings
from game.rules.guess import GuessSettings, Reply
from game.stage.answer_bar import WORLD
from game.stage.scene import Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import around, cells, inset
from game.ui.motion import arc, mix, pop
from game.ui.theme import PLUM

_LIFE = (
    SHALLOW_LIFE,
    ("sea/jellyfish", "sea/fish-1"),
    ("sea/anglerfish", "sea/jellyfish"),
)
"""What lives in each third of the way down."""
_DEEP_WATER = "#2a1070"
_DEEPEST_SHADE = 0.6
_RUSHING_BUBBLES = 14


class DeepScene(DiveScene):
    """A dive through several seas on one tank. The water darkens with each pearl."""

    def __init__(self, state: State, start: Start[GuessSettings], settings: DeepSettings) -> None:
        self.play = begin_deep(state, start, settings)
        super().__init__(state, self.play, self.play.rules.sea)
        self._slots = cells(inset(PRIZE, 14, 8), len(settings.seas))
        self._found = self.motion.effect(0)
        self._found_at = LINE.midtop

    def ending(self) -> Scene:
        again = partial(DeepScene, self.state, self.play.start, self.play.rules.settings)
        return DeepResultScene(self.state, self.play, again, self.sea.submarine.centre)

    def announce(self, reply: Reply, number: int) -> None:
        if reply is not Reply.FOUND:
            super().announce(reply, number)
            return
        game = self.play.rules
        self._found = self.motion.effect(1.5)
        self._found_at = self.sea.view.x(number + 0.5), LINE.top - 40
        self.sea.widen(game.sea)
        self.sea.life = _LIFE[len(_LIFE) * game.pearls // len(self._slots)]
        self.card.say("sea/pearl", words.pearl_found(number), words.next_sea(game.sea))

    def draw(self, canvas: Canvas) -> None:
        if pearls := self.play.rules.pearls:
            shade = _DEEPEST_SHADE * pearls / len(self._slots)
            canvas.box(canvas.viewport.visible, _DEEP_WATER, radius=0, opacity=shade)
        self._draw_rush(canvas)
        super().draw(canvas)
        self._draw_pearls(canvas)

    def _draw_rush(self, canvas: Canvas) -> None:
        """Bubbles rush up, so the submarine seems to sink."""
        for index, lane in enumerate(cells(WORLD, _RUSHING_BUBBLES)):
            start = 0.3 + 0.06 * (index * 3 % 5)
            rise = self._found.part(start, start + 0.45)
            if 0 < rise < 1:
                canvas.sprite("sea/bubble", (lane.centerx, mix(lane.bottom, lane.top, rise)))

    def _draw_pearls(self, canvas: Canvas) -> None:
        """The newest pearl comes up from the line, and then flies to its place."""
        pearls = self.play.rules.pearls
        flight = self._found.part(0.45, 0.85)
        landed = pearls if flight == 1 else pearls - 1
        canvas.pill(PRIZE)
        for index, slot in enumerate(self._slots):
            if index < landed:
                canvas.icon("sea/pearl", slot.center, min(slot.size))
            else:
                canvas.box(around(slot.center, 20, 20), PLUM, radius=10)
        if landed < pearls:
            spot = arc(self._found_at, self._slots[landed].center, flight**2, 60)
            zoom = pop(self._found.part(0.1, 0.3)) * mix(1, 0.35, flight)
            canvas.sprite("sea/pearl", spot, 2, zoom=zoom)

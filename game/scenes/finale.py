"""The end of the story. The Baron aims one last pie, and gets his sum wrong."""

import math
from enum import IntEnum, auto

from game.learning.garden import age_of, free_pals, pal_sprite
from game.stage.answer_bar import BAR, draw_bar
from game.stage.parts import draw_fox
from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import STAGE, around, inset
from game.ui.motion import arc, hop, mix, wobble
from game.ui.theme import CREAM, HEADING, MINT, SUN, banner, body
from game.wording.typed import yes_words

_SPEECH = around((STAGE.centerx + 30, 82), 1000, 124)
_BUTTON = around(BAR.center, 320, 74)
_GROUND = 548
_NUMBER_PLACES = {53: 150, 54: 390, 55: 630, 56: 870, 57: 1110}
_FOX = _NUMBER_PLACES[54]
_BARON = _NUMBER_PLACES[56]
_SPRING = _NUMBER_PLACES[57]
_BARON_AT_THE_PARTY = STAGE.centerx + 100
_BARON_SIZE = 0.9
_BARON_MIDDLE = _GROUND - 170
_OUT_OF_SIGHT = -420
_LANDS_AT = 0.25
_DROPS = 12
_PARTY_PLACES = (
    *((x, 410) for x in (380, 960, 250, 1080, 120, 1200)),
    *((x, 590) for x in (340, 970, 210, 1090, 80, 1210)),
)


class Act(IntEnum):
    """The steps of the story. Each waits for Next, so a slow reader misses nothing."""

    BOAST = auto()
    AIM = auto()
    DOUBT = auto()
    SPLAT = auto()
    PARTY = auto()


_MOODS = {Act.BOAST: "cross", Act.AIM: "laugh", Act.DOUBT: "smug", Act.SPLAT: "shocked"}


def _baron_says(act: Act, name: str) -> str:
    return {
        Act.BOAST: _("Beaten by a fox? Never! I still have my biggest pie."),
        Act.AIM: _("It will land on 7 × 8. That is 54, right on top of you!"),
        Act.DOUBT: _("Why are you all giggling? Seven eights are..."),
        Act.SPLAT: _("Oh. 7 × 8 = 56."),
        Act.PARTY: _("You win, {name}! Will you teach me sums? I will bring the pies."),
    }[act].format(name=name)


class FinaleScene(Scene):
    """A little play, on a number line and then in the garden."""

    backdrop = "map-5"
    preload = ("finale/*", "boss/*")

    def __init__(self, state: State) -> None:
        super().__init__(state)
        progress = state.progress
        self._pals = [pal_sprite(name, age_of(progress, name)) for name in free_pals(progress)]
        self._confetti: Confetti | None = None
        self._button = self.form.add(Button(_BUTTON, _("Next"), self._go_on, MINT))
        self._button.also_called = yes_words()
        self.add_back_button()
        self._begin(Act.BOAST)

    def _begin(self, act: Act) -> None:
        self._act = act
        self._cue = self.motion.cue(1.6)
        self.protect_result(0.8)
        if act is Act.PARTY:
            self.backdrop = "garden"
            self._button.label = _("Hooray!")
            self._confetti = Confetti(self.motion, self.state.decoration, STAGE.center)

    def _go_on(self) -> None:
        if self._act is Act.PARTY:
            self.back()
        else:
            self._begin(Act(self._act + 1))

    def draw(self, canvas: Canvas) -> None:
        if self._act is Act.PARTY:
            self._draw_the_party(canvas)
        else:
            self._draw_the_number_line(canvas)
            self._draw_the_onlookers(canvas)
            self._draw_the_baron(canvas)
            self._draw_the_pie(canvas)
        if self._act is not Act.SPLAT or self._has_landed:
            canvas.panel(_SPEECH)
            speaker = _BARON_AT_THE_PARTY if self._act is Act.PARTY else _BARON
            canvas.sprite("garden/tail", (speaker, _SPEECH.bottom + 9))
            canvas.text(_baron_says(self._act, self.state.player), inset(_SPEECH, 30, 10), body(38))
        draw_bar(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)

    @property
    def _has_landed(self) -> bool:
        return self._act is Act.SPLAT and self._cue.progress >= _LANDS_AT

    def _draw_the_number_line(self, canvas: Canvas) -> None:
        canvas.sprite("finale/ground", (STAGE.centerx, _GROUND + 40))
        canvas.box(around((STAGE.centerx, _GROUND + 44), 1200, 8), CREAM, radius=4)
        for number, x in _NUMBER_PLACES.items():
            plate = around((x, _GROUND + 44), 88, 54)
            is_hit = x == _BARON and self._has_landed
            canvas.box(plate, SUN if is_hit else CREAM, outline=4)
            canvas.text(str(number), plate, HEADING)

    def _draw_the_onlookers(self, canvas: Canvas) -> None:
        is_giggling = self._act >= Act.DOUBT
        for index, sprite in enumerate(self._pals[:3]):
            jump = 16 * hop(self.motion.loop(0.5, index / 3)) if is_giggling else 0
            canvas.sprite(sprite, (70 + 96 * index, _GROUND - 62 - jump), 0.62)
        pose = "cheer" if self._has_landed else "think" if self._act is Act.AIM else "idle"
        draw_fox(canvas, self, (_FOX, _GROUND), pose, self._cue if self._has_landed else None)

    def _draw_the_baron(self, canvas: Canvas) -> None:
        if self._act is Act.DOUBT:  # The pie's shadow grows around him.
            shadow = mix(0.4, 1, self._cue.progress)
            canvas.sprite("garden/shadow", (_BARON, _GROUND - 8), 3.6, zoom=shadow)
        after_landing = self._cue.part(_LANDS_AT, 1)
        squash = 12 * wobble(after_landing) if self._has_landed else 0
        stamp = 18 * hop(self._cue.progress, 4) if self._act is Act.BOAST else 0
        middle = _BARON, _BARON_MIDDLE + squash - stamp
        canvas.sprite(f"boss/{_MOODS[self._act]}", middle, _BARON_SIZE)
        if not self._has_landed:
            return
        canvas.sprite("finale/splat", (middle[0], middle[1] - 14), _BARON_SIZE)
        if after_landing < 1:
            for drop in range(_DROPS):
                end = _BARON + 520 * math.cos(math.pi * drop / (_DROPS - 1)), _GROUND
                place = arc((_BARON, _BARON_MIDDLE - 120), end, after_landing, 90 + 50 * (drop % 3))
                canvas.sprite("finale/cream-drop", place)

    def _draw_the_pie(self, canvas: Canvas) -> None:
        on_the_spring = _GROUND - 178
        canvas.sprite("finale/spring", (_SPRING, _GROUND - 52))
        if self._act is Act.BOAST:
            canvas.sprite("finale/pie", (_SPRING, on_the_spring + 4 * self.motion.sway(1)), 0.45)
        elif self._act is Act.AIM and not self._cue.done:
            wind_up = 26 * hop(self._cue.part(0, 0.5))
            y = mix(on_the_spring, _OUT_OF_SIGHT, self._cue.part(0.5, 1)) + wind_up
            canvas.sprite("finale/pie", (_SPRING, y), 0.45)
        elif self._act is Act.SPLAT and not self._has_landed:
            y = mix(_OUT_OF_SIGHT / 2, _BARON_MIDDLE - 190, self._cue.part(0, _LANDS_AT))
            canvas.sprite("finale/pie", (_BARON, y), 0.6, angle=180)

    def _draw_the_party(self, canvas: Canvas) -> None:
        canvas.text(_("The End"), around((STAGE.centerx - 200, 226), 480, 110), banner(96, SUN))
        for index, (sprite, (x, y)) in enumerate(zip(self._pals, _PARTY_PLACES, strict=False)):
            jump = 18 * hop(self.motion.loop(0.8, index / 4))
            canvas.sprite("garden/shadow", (x, y - 4), 0.75)
            canvas.sprite(sprite, (x, y - 62 - jump), 0.62)
        canvas.sprite("boss/friendly", (_BARON_AT_THE_PARTY, 420), 0.85)
        draw_fox(canvas, self, (STAGE.centerx - 150, 584), "cheer", self._cue)
        canvas.sprite("finale/teacup", (STAGE.centerx - 50, 580), 0.7)

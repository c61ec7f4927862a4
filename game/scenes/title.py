"""The arcade hall: three cabinets, one for each game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from pygame import FRect

from game.games import GAMES
from game.scenes.instructions import InstructionsScene
from game.scenes.name import NameScene
from game.scenes.options import OptionsScene
from game.scenes.robot.setup import RobotSetupScene
from game.scenes.stars import StarsScene
from game.stage.game import Game
from game.stage.parts import draw_save_status
from game.stage.scene import Push, Quit, Scene
from game.state import State
from game.ui.buttons import Button, Hotspot, Stepper
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.inputs import Input, Typed
from game.ui.layout import around, row
from game.ui.motion import Glide, mix
from game.ui.theme import CREAM, LILAC, SUN, banner, body, display
from game.ui.viewport import Point
from game.wording import common
from game.wording.language import ENGLISH, _, languages, pgettext, use_language

_CABINETS = dict(zip(GAMES, row(len(GAMES), (640, 400), 300, 450, 10), strict=True))
_SHORTCUTS = {str(number): game for number, game in enumerate(GAMES, start=1)}


class TitleScene(Scene):
    backdrop = "hall"
    preload = ("how-to/*",)
    lively_seconds = 1.5  # This screen is left open all day.

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._lifts = {game: Glide(self.motion, 0) for game in GAMES}
        self._arrange()
        state.session.refresh()

    def _arrange(self) -> None:
        form = self.form = Form()
        self._cabinets = {
            game: form.add(Hotspot(area, game.title(), partial(self._choose, game)))
            for game, area in _CABINETS.items()
        }
        self._player = form.add(
            Button(FRect(20, 640, 340, 66), "", self._opening(NameScene), icon="fox/head")
        )
        stars, robot = row(2, (640, 673), 250, 66, 20)
        form.add(Button(stars, _("My stars"), self._opening(StarsScene), LILAC))
        form.add(Button(robot, _("Robot plays"), self._opening(RobotSetupScene), LILAC))
        if not self.state.settings.kiosk:
            form.add(Button(FRect(1090, 640, 170, 66), _("Quit"), partial(self.go, Quit())))
        own_name = pgettext("the name of this language, in this language", "English")
        self._language = form.add(
            Stepper(FRect(20, 20, 200, 64), own_name, self._next_language, icon="icons/globe")
        )
        gear, options = FRect(1192, 20, 68, 66), self._opening(OptionsScene)
        form.add(Button(gear, _("Options"), options, icon="icons/gear", show_label=False))
        self.on_return()

    def _opening(self, scene: Callable[[State], Scene]) -> partial[None]:
        return partial(self._open, scene)

    def _open(self, scene: Callable[[State], Scene]) -> None:
        self.state.notice = ""
        self.go(Push(scene(self.state)))

    def _choose(self, game: Game[Any]) -> None:
        offer = self.state.session.offer
        if not (offer.allows_game(game.name) and self.state.offered_levels(game.levels)):
            self.state.notice = common.not_on_offer()
            return
        self._open(partial(InstructionsScene, game=game))

    def _next_language(self) -> None:
        codes, settings = languages(), self.state.settings
        code = codes[(codes.index(settings.language or ENGLISH) + 1) % len(codes)]
        self.state.settings, self.state.notice = replace(settings, language=code), ""
        use_language(code)
        self._arrange()
        self.form.focus(self._language)

    def on_return(self) -> None:
        self._player.label = self.state.player or _("Who are you?")
        self.motion.reduced = self.state.settings.reduced_motion

    def back(self) -> None:
        """There is nothing behind the title."""

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed) and event.as_number in _SHORTCUTS:
            self._choose(_SHORTCUTS[event.as_number])
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        for game, cabinet in self._cabinets.items():
            height = 16 if cabinet.focused or cabinet.hovered else 0
            if height != self._lifts[game].target:
                self._lifts[game].to(height, 0.2)

    def draw(self, canvas: Canvas) -> None:
        for cabinet in self._cabinets.values():
            if cabinet.focused:
                canvas.glow(cabinet.area.center, 1.5)
        for number, game in enumerate(GAMES, start=1):
            self._draw_cabinet(canvas, game, number)
        if self.state.notice:
            area = FRect(250, 24, 900, 112)
            canvas.panel(area)
            canvas.sprite("fox/head", (area.x + 66, area.centery), 0.62)
            canvas.text(self.state.notice, FRect(380, 34, 750, 92), body(28))
        else:
            canvas.text("NUMBER ARCADE", FRect(250, 22, 780, 108), banner(92, SUN))
            draw_save_status(canvas, self, (640, 141))

    def _draw_cabinet(self, canvas: Canvas, game: Game[Any], number: int) -> None:
        cabinet = self._cabinets[game]
        x, y = cabinet.area.centerx, cabinet.area.centery + 8 - self._lifts[game].value
        cabinet.draw_focus_ring(canvas, around((x, y - 186), 294, 80))
        canvas.sprite(f"hall/cabinet-{game.name}", (x, y))
        self._draw_loop(canvas, game, (x, y - 46), playing=cabinet.focused)
        canvas.text(cabinet.label, around((x, y - 186), 228, 62), display(48))
        canvas.text(str(number), around((x, y + 158), 40, 44), display(34))
        if not self.state.session.offer.allows_game(game.name):
            sign = around((x, y - 44), 240, 110)
            canvas.panel(sign)
            canvas.text(_("Closed for now"), sign.inflate(-24, -16), display(34))
        elif stars := self._stars(game):
            tag = around((x - 82, y + 158), 96, 44)
            canvas.box(tag, CREAM, radius=22, outline=3)
            canvas.sprite("icons/star", (tag.x + 22, tag.centery), 0.5)
            canvas.text(str(stars), FRect(tag.x + 40, tag.y + 4, 48, 36), display(26))

    def _draw_loop(self, canvas: Canvas, game: Game[Any], centre: Point, playing: bool) -> None:
        time = self.motion.loop(3) if playing else 0
        for sprite, size, path in game.cabinet:
            for (start, *here), (end, *there) in pairwise(path):
                if start <= time < end:
                    x, y = (
                        mix(a, b, (time - start) / (end - start))
                        for a, b in zip(here, there, strict=True)
                    )
                    canvas.sprite(sprite, (centre[0] + x, centre[1] + y), size)

    def _stars(self, game: Game[Any]) -> int:
        player = self.state.player
        return self.state.session.progress(player).stars(game.name) if player else 0

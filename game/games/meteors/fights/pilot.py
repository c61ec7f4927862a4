"""The fox's rocket in a fight: its shots, and the Baron's pies."""

import math
from typing import Any

from game.games.meteors.fights.boards.board import BREAKING_SECONDS, SHOT_LANDS_AT, Board
from game.games.meteors.fights.machine import Machine
from game.rules.fights.battle import Battle
from game.rules.fights.events import Event, Hit, Missed
from game.rules.sides import Side
from game.stage.costume import draw_rocket
from game.stage.scene import Scene
from game.ui.canvas import Canvas, Particle
from game.ui.layout import around
from game.ui.motion import arc, hop, mix, wobble
from game.ui.theme import CREAM
from game.ui.viewport import Point

_PIE_LANDS_AT = 0.45
_STONE_GAP = 38


class Pilot:
    """The rocket. It cheers at a hit, and wears a pie for as long as a miss is shown."""

    def __init__(self, scene: Scene, battle: Battle, board: Board[Any], machine: Machine) -> None:
        self._scene = scene
        self._motion = scene.motion
        self._battle = battle
        self._board = board
        self._machine = machine
        self._faces_left = board.side is Side.RIGHT
        self._ahead = -1 if self._faces_left else 1
        self._shot = self._motion.effect(0)
        self._target = board.rocket_place
        self._pie = self._motion.cue(0)
        self._pie_from = board.rocket_place

    @property
    def _nose(self) -> Point:
        x, y = self._board.rocket_place
        return x + 110 * self._ahead * self._board.rocket_size, y

    def react(self, event: Event) -> None:
        match event:
            case Hit(puzzle, move):
                self._shot = self._motion.effect(BREAKING_SECONDS)
                self._target = self._board.target(puzzle, move)
            case Missed(too_slow=too_slow):
                self._pie = self._motion.cue(0.9)
                self._pie_from = self._pie_place(1) if too_slow else self._machine.centre

    def draw(self, canvas: Canvas) -> None:
        size = self._board.rocket_size
        is_splatted = self._battle.correction and self._pie.progress >= _PIE_LANDS_AT
        x, y = self._board.rocket_place
        recoil = 24 * hop(self._shot.part(0, 0.5)) + 20 * wobble(self._pie.part(_PIE_LANDS_AT, 1))
        x -= self._ahead * recoil
        y += 4 * self._motion.sway(1.7)
        is_glad = self._battle.won or not self._shot.done
        mood = "ouch" if is_splatted else "cheer" if is_glad else ""
        draw_rocket(canvas, self._scene, (x, y), size, mood, self._board.side, self._faces_left)
        if is_splatted:
            canvas.sprite("fights/splat", (x + 100 * self._ahead * size, y), 0.8 * size)
        elif self._battle.correction:
            flown = self._pie.part(0, _PIE_LANDS_AT)
            canvas.sprite("fights/pie", arc(self._pie_from, self._nose, flown, 130), 0.8)
        elif allowed := self._battle.seconds_allowed:
            self._draw_clock(canvas, self._battle.seconds_thinking / allowed)

    def draw_shot(self, canvas: Canvas) -> None:
        if self._shot.done or self._motion.reduced:
            return
        from_x, from_y = self._nose
        to_x, to_y = self._target
        flown = self._shot.part(0, SHOT_LANDS_AT)
        if flown < 1:
            angle = math.degrees(math.atan2(from_y - to_y, to_x - from_x))
            shares = (flown, 0.8 * flown, 0.6 * flown)
            trail = [Particle(mix(from_x, to_x, at), mix(from_y, to_y, at), angle) for at in shares]
            canvas.particles("meteors/bolt", trail, size=1.4)
        elif self._shot.progress < 0.45:
            canvas.sprite("fights/hit-star", self._target, 1.7)

    def _draw_clock(self, canvas: Canvas, share_used: float) -> None:
        """The clock is a penguin, who carries a pie along a row of stepping stones."""
        stones = round(math.dist(self._pie_place(0), self._pie_place(1)) / _STONE_GAP)
        for stone in range(math.ceil(share_used * stones), stones + 1):
            x, y = self._pie_place(stone / stones)
            canvas.box(around((x, y + 26), 18, 14), CREAM, outline=3)
        canvas.sprite("fights/pie-cart", self._pie_place(share_used), 1.15, flip=self._faces_left)

    def _pie_place(self, share: float) -> Point:
        x, y = self._board.pie_starts_at
        return mix(x, self._nose[0] + 40 * self._ahead, share), y
